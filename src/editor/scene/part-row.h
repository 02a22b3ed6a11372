/* A row for one of a scene's layers, paths or included scenes. */
#pragma once

#include "editor/project/selection.h"

#include <gtk/gtk.h>

#define FG_TYPE_PART_ROW (fg_part_row_get_type())
G_DECLARE_FINAL_TYPE(FgPartRow, fg_part_row, FG, PART_ROW, GtkBox)

/* An FgViewFunc. */
GtkWidget *fg_part_row_new(gpointer unused, FgId id);

/* `action` is what a click on the name does with `target`. */
void fg_part_row_show(FgPartRow *self, const char *name, const char *action, FgId target, FgId deleted);
void fg_part_row_show_layer(FgPartRow *self, FgSelection *selection, const FgLayer *layer);
