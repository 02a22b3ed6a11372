/* A whole picture with its grid and the numbers of its cells.
 *
 * Signal: "cell-clicked" (int cell), from 1. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_SHEET_VIEW (fg_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(FgSheetView, fg_sheet_view, FG, SHEET_VIEW, GtkWidget)

/* Call it after every change. It marks the cells in `frames`, or if that is NULL the origin. It hides itself
 * for a record that is no picture. */
void fg_sheet_view_show(FgSheetView *self, FgDocument *document, FgId picture, const char *frames);
