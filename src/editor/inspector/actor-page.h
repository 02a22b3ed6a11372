/* The inspector's pages for an actor's text and bar, and for its shape. */
#pragma once

#include "editor/document.h"

#include <gtk/gtk.h>

#define FG_TYPE_ACTOR_PAGE (fg_actor_page_get_type())
G_DECLARE_FINAL_TYPE(FgActorPage, fg_actor_page, FG, ACTOR_PAGE, GtkBox)

GtkWidget *fg_actor_page_new_for_text(void);
GtkWidget *fg_actor_page_new_for_shape(void);
/* Call it after every change. */
void fg_actor_page_show(FgActorPage *self, FgDocument *document, FgId actor);
void fg_actor_page_start_editing(FgActorPage *self, const char *key);
