/* Shows a runtime's game, and sends it the keys and the pointer. While it has the focus, no key reaches the
 * rest of the window but those that play, pause, step and stop.
 *
 * Signal "painted" (): there is a new picture.
 * Signal "clicked" (double x, double y, gboolean with_control), in the surface's pixels: a handler that gives
 * TRUE keeps the click from the game. */
#pragma once

#include "runtime/runtime.h"

#include <gtk/gtk.h>

#define FG_TYPE_GAME_VIEW (fg_game_view_get_type())
G_DECLARE_FINAL_TYPE(FgGameView, fg_game_view, FG, GAME_VIEW, GtkWidget)

/* Borrows the runtime, so set NULL before freeing it. */
void fg_game_view_set_runtime(FgGameView *self, FgRuntime *runtime);
/* Until another runtime is set. */
void fg_game_view_ignore_gamepads(FgGameView *self);

/* The frame that is on show. */
guint fg_game_view_get_frame(FgGameView *self);

/* Whether the pointer is over the game, and where on its surface. */
gboolean fg_game_view_find_pointer(FgGameView *self, double *x, double *y);
/* The same for any widget, in its own coordinates. */
gboolean fg_widget_find_pointer(GtkWidget *widget, graphene_point_t *at);
