/* Buttons that jump to the headings of a long option list. It is hidden while the list is short. */
#pragma once

#include <gtk/gtk.h>

#define FG_TYPE_HEADING_BAR (fg_heading_bar_get_type())
G_DECLARE_FINAL_TYPE(FgHeadingBar, fg_heading_bar, FG, HEADING_BAR, GtkWidget)

/* Call after each fg_option_list_fill(). */
void fg_heading_bar_follow(FgHeadingBar *self, GtkListBox *list);
