/* An actor's states: their list, a preview of the chosen one, and its settings. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_STATE_PAGE (fg_state_page_get_type())
G_DECLARE_FINAL_TYPE(FgStatePage, fg_state_page, FG, STATE_PAGE, GtkBox)

/* Call it after every change. */
void fg_state_page_show(FgStatePage *self, FgDocument *document, FgId actor);
void fg_state_page_choose(FgStatePage *self, FgId state);
