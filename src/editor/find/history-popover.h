/* The undo history as a list, newest first. Choosing a step goes back or forward to just after it. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_HISTORY_POPOVER (fg_history_popover_get_type())
G_DECLARE_FINAL_TYPE(FgHistoryPopover, fg_history_popover, FG, HISTORY_POPOVER, GtkPopover)

GtkWidget *fg_history_popover_new(FgDocument *document);
