/* A drop-down list of records by name, such as the pictures or the scenes.
 *
 * Signal "picked" (gint64 id) follows the author's choice, and never fg_record_picker_show(). */
#pragma once

#include "model/project.h"

#include <adwaita.h>

#define FG_TYPE_RECORD_PICKER (fg_record_picker_get_type())
G_DECLARE_FINAL_TYPE(FgRecordPicker, fg_record_picker, FG, RECORD_PICKER, AdwBin)

/* `none` labels a first choice whose id is 0, or is NULL for no such choice. */
void fg_record_picker_show(FgRecordPicker *self, const GPtrArray *records, const char *none, FgId chosen);

/* The button that takes the focus, and so needs an accessible name. */
GtkWidget *fg_record_picker_get_button(FgRecordPicker *self);
