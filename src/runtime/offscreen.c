#include "runtime/offscreen.h"

#include "paint/canvas.h"
#include "runtime/relay.h"
#include "runtime/renderer.h"

/* Wakes the host's main context when there is a painting. */
struct FgOffscreen {
  GSource source;
  FgRuntime *runtime;
  FgPaintedFunc painted;
  void *data;
  GAsyncQueue *queue;
  GThread *thread;
  FgPainting *newest;   /* atomic */
  int ignores_gamepads; /* atomic */
};

/* What only the renderer's thread touches. */
typedef struct {
  FgOffscreen *offscreen;
  FgRenderer *renderer;
  FgCanvas *canvas;
  FgSize size;
} Easel;

static void painting_free(FgPainting *painting) {
  g_bytes_unref(painting->pixels);
  g_free(painting);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgPainting, painting_free)

static void redraw(Easel *easel) {
  const FgDrawList *list = fg_renderer_paint(easel->renderer);
  if (!list)
    return;
  FgSize size = easel->size;
  FgPainting painting = {
      fg_canvas_read(easel->canvas), size.width,  size.height,
      (size_t)size.width * 4,        list->frame, fg_viewport_find_field(list, size.width, size.height)};
  FgPainting *unseen =
      g_atomic_pointer_exchange(&easel->offscreen->newest, g_memdup2(&painting, sizeof painting));
  g_clear_pointer(&unseen, painting_free);
  g_source_set_ready_time(&easel->offscreen->source, 0);
}

static void resize(Easel *easel, FgSize size) {
  if (size.width == easel->size.width && size.height == easel->size.height)
    return;
  FgCanvas *old = easel->canvas;
  easel->size = size;
  easel->canvas = size.width > 0 && size.height > 0 ? fg_canvas_new(size.width, size.height) : NULL;
  if (easel->canvas)
    fg_renderer_set_surface(easel->renderer, fg_canvas_painter(easel->canvas), size);
  else
    fg_renderer_lose_surface(easel->renderer);
  g_clear_pointer(&old, fg_canvas_free);
}

static void wake(void *queue) {
  fg_post(queue, (FgMessage){FG_MESSAGE_REDRAW});
}

static void pass_gamepad(void *data, const FgInput *input) {
  FgOffscreen *offscreen = data;
  if (!g_atomic_int_get(&offscreen->ignores_gamepads))
    fg_runtime_input(offscreen->runtime, input);
}

static void *run(void *data) {
  FgOffscreen *offscreen = data;
  Easel easel = {offscreen, fg_renderer_new(offscreen->runtime, wake, offscreen->queue)};
  fg_renderer_divert_gamepads(easel.renderer, pass_gamepad, offscreen);
  for (;;) {
    g_autoptr(FgMessage) message = fg_receive(offscreen->queue, FG_NEVER);
    if (message->kind == FG_MESSAGE_QUIT)
      break;
    if (message->kind == FG_MESSAGE_SET_SIZE)
      resize(&easel, message->size);
    else
      redraw(&easel);
  }
  fg_renderer_free(easel.renderer);
  g_clear_pointer(&easel.canvas, fg_canvas_free);
  SDL_TLSCleanup(); /* SDL does this only for threads that it started. */
  return NULL;
}

static gboolean show_newest(GSource *source, GSourceFunc unused, void *data) {
  FgOffscreen *offscreen = (FgOffscreen *)source;
  g_source_set_ready_time(source, -1);
  g_autoptr(FgPainting) painting = g_atomic_pointer_exchange(&offscreen->newest, NULL);
  if (painting)
    offscreen->painted(offscreen->data, painting);
  return G_SOURCE_CONTINUE;
}

FgOffscreen *fg_offscreen_new(FgRuntime *runtime, FgPaintedFunc painted, void *data) {
  static GSourceFuncs functions = {.dispatch = show_newest};
  FgOffscreen *offscreen = (FgOffscreen *)g_source_new(&functions, sizeof(FgOffscreen));
  offscreen->runtime = runtime;
  offscreen->painted = painted;
  offscreen->data = data;
  offscreen->queue = fg_queue_new();
  g_source_set_priority(&offscreen->source, FG_HOST_PRIORITY);
  g_source_attach(&offscreen->source, g_main_context_get_thread_default());
  offscreen->thread = g_thread_new("renderer", run, offscreen);
  return offscreen;
}

void fg_offscreen_free(FgOffscreen *offscreen) {
  fg_post(offscreen->queue, (FgMessage){FG_MESSAGE_QUIT});
  g_thread_join(offscreen->thread);
  g_async_queue_unref(offscreen->queue);
  g_clear_pointer(&offscreen->newest, painting_free);
  g_source_destroy(&offscreen->source);
  g_source_unref(&offscreen->source);
}

void fg_offscreen_ignore_gamepads(FgOffscreen *offscreen) {
  g_atomic_int_set(&offscreen->ignores_gamepads, TRUE);
}

void fg_offscreen_set_size(FgOffscreen *offscreen, int width, int height) {
  fg_post(offscreen->queue, (FgMessage){FG_MESSAGE_SET_SIZE, .size = {width, height}});
}
