/* Shows options in a GtkListBox whose selection is steered from a text entry. */
#pragma once

#include "editor/fields/option.h"

#include <gtk/gtk.h>

/* Selects the first row. `current` is the value to tick, or NULL. */
void fg_option_list_fill(GtkListBox *list, GPtrArray *options, gboolean with_headings, const char *current);
/* Puts a picture before each option. */
void fg_option_list_depict(GtkListBox *list, GtkWidget *(*depict)(gpointer data, const char *value),
                           gpointer data);
const FgOption *fg_option_list_get(GtkListBoxRow *row);

/* Selects the row nearest to `index`, and scrolls to it. */
void fg_option_list_select(GtkListBox *list, int index);
/* Moves the selection for Up, Down, Page Up and Page Down, and says whether the key was one of them. */
gboolean fg_option_list_steer(GtkListBox *list, guint keyval);
