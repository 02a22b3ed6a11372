/* The renderer task, which runs on its host's thread: it tells the game cycle about the surface and the
 * gamepads, and paints the newest draw list. offscreen.c and window.c each give it a thread, a queue to sleep
 * on and something to paint on. */
#pragma once

#include "paint/painter.h"
#include "runtime/gamepads.h"
#include "runtime/message.h"

typedef struct FgRenderer FgRenderer;

/* `wake` is called from another thread, and must lead to fg_renderer_paint() on this one. Until then it is
 * not called again. A runtime has one renderer at a time. */
FgRenderer *fg_renderer_new(FgRuntime *runtime, void (*wake)(void *data), void *data);
void fg_renderer_free(FgRenderer *renderer);

/* What the gamepads do then goes to `send`, from within fg_renderer_paint(), and not to the runtime. */
void fg_renderer_divert_gamepads(FgRenderer *renderer, FgInputFunc send, void *data);

/* The surface is ready, was resized, or needs painting again. The renderer borrows `painter`. */
void fg_renderer_set_surface(FgRenderer *renderer, FgPainter *painter, FgSize size);
void fg_renderer_lose_surface(FgRenderer *renderer);

/* The one that it last painted, or NULL. */
FgGame *fg_renderer_get_game(const FgRenderer *renderer);

/* Has the next fg_renderer_paint() paint even a frame that it has painted before. */
void fg_renderer_repeat_frame(FgRenderer *renderer);

/* Gives the draw list that it painted, or NULL if there is no surface, no game, or nothing new. */
const FgDrawList *fg_renderer_paint(FgRenderer *renderer);
