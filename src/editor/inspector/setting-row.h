/* A list row that edits one setting of one record; see settings.h. A value is stored with every key that
 * makes it valid, and a name when the author finishes it. A mistake is explained below, and stays as typed.
 *
 * Properties: "label", "key", and "blank", which if set is what 0 or nothing is called: "Automatic". */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_SETTING_ROW (fg_setting_row_get_type())
G_DECLARE_FINAL_TYPE(FgSettingRow, fg_setting_row, FG, SETTING_ROW, GtkListBoxRow)

/* Call it after every change. What is being typed is replaced only if the record or its value is another. The
 * field hides itself if the record has no such setting. */
void fg_setting_row_show(FgSettingRow *self, FgDocument *document, FgId id);

/* A few small words under the label, or NULL. */
void fg_setting_row_show_note(FgSettingRow *self, const char *note);
/* Puts a button before the entry. */
void fg_setting_row_add_button(FgSettingRow *self, GtkWidget *button);

/* Focuses the entry, and selects its text. */
void fg_setting_row_start_editing(FgSettingRow *self);

/* Stores the name that is being typed in that window, if any. */
void fg_setting_row_finish_focused(GtkRoot *root);
