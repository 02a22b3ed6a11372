/* A renderer task on a thread of its own, which paints a runtime's game into memory for a host to show. It
 * also passes the gamepads on to the game; keys and the pointer are the host's to send. */
#pragma once

#include "paint/viewport.h"
#include "runtime/runtime.h"

typedef struct FgOffscreen FgOffscreen;

/* The game, scaled to fit the surface and centred between black bars. */
typedef struct {
  GBytes *pixels; /* opaque, as CAIRO_FORMAT_ARGB32 and GDK_MEMORY_DEFAULT; take a reference to keep them */
  int width, height;
  size_t stride;
  uint32_t frame;
  FgTextField field;
} FgPainting;

/* Called on the thread that made the FgOffscreen, from its main context. A slow host gets only the newest. */
typedef void (*FgPaintedFunc)(void *data, const FgPainting *painting);

FgOffscreen *fg_offscreen_new(FgRuntime *runtime, FgPaintedFunc painted, void *data);

/* No painting arrives after this. Call it on the same thread, before freeing the runtime. */
void fg_offscreen_free(FgOffscreen *offscreen);

/* Gives the surface its size in device pixels. The first size makes it ready, which loading waits for. An
 * empty size loses it: the game plays on unseen until the next one. */
void fg_offscreen_set_size(FgOffscreen *offscreen, int width, int height);

/* For one of several that are shown at once, which would each hear the same gamepads. */
void fg_offscreen_ignore_gamepads(FgOffscreen *offscreen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgOffscreen, fg_offscreen_free)
