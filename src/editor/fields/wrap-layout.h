/* Lays children out like words: side by side, and on a new line when one is full. */
#pragma once

#include <gtk/gtk.h>

/* The style class of a child that must not start a line. */
#define FG_WRAP_WITH_PREVIOUS "with-previous"

#define FG_TYPE_WRAP_LAYOUT (fg_wrap_layout_get_type())
G_DECLARE_FINAL_TYPE(FgWrapLayout, fg_wrap_layout, FG, WRAP_LAYOUT, GtkLayoutManager)
