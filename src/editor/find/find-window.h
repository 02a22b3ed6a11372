/* The window that finds words in the project, or lists the uses of a record. It is not modal, so the results
 * can be gone through one by one.
 *
 * Signal: "follow" (const FgSpot *spot). */
#pragma once

#include "editor/document.h"

#include <adwaita.h>

#define FG_TYPE_FIND_WINDOW (fg_find_window_get_type())
G_DECLARE_FINAL_TYPE(FgFindWindow, fg_find_window, FG, FIND_WINDOW, AdwWindow)

GtkWidget *fg_find_window_new(FgDocument *document);
/* With the last words selected. */
void fg_find_window_start_search(FgFindWindow *self);
void fg_find_window_show_uses(FgFindWindow *self, FgId record);
/* Shows the FgHits that used a record which is gone. */
void fg_find_window_show_former_uses(FgFindWindow *self, const char *name, GPtrArray *hits);
