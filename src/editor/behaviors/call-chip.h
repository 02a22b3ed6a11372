/* One part of a behavior's sentence: a joining word, and the button that opens the call's form. */
#pragma once

#include "editor/behaviors/place.h"

#include <gtk/gtk.h>

#define FG_TYPE_CALL_CHIP (fg_call_chip_get_type())
G_DECLARE_FINAL_TYPE(FgCallChip, fg_call_chip, FG, CALL_CHIP, GtkBox)

GtkWidget *fg_call_chip_new(FgSite site);

void fg_call_chip_refresh(FgCallChip *self, gboolean is_open, const GPtrArray *problems);
/* The style class that gives a call its colour. */
const char *fg_call_chip_get_style(FgPlace place);
