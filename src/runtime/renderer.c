#include "runtime/renderer.h"

#include "runtime/tasks.h"

struct FgRenderer {
  FgRuntime *runtime;
  FgPainter *painter;   /* NULL while there is no surface */
  FgGamepads *gamepads; /* NULL if the system has none to offer */
  FgInputFunc send;
  void *receiver;
  FgPublication taken;
  bool is_painted;
};

static void set_doorbell(FgDoorbell *doorbell, void (*ring)(void *data), void *data) {
  g_mutex_lock(&doorbell->lock);
  doorbell->ring = ring;
  doorbell->data = data;
  doorbell->rung = false;
  g_mutex_unlock(&doorbell->lock);
}

static void answer_doorbell(FgDoorbell *doorbell) {
  g_mutex_lock(&doorbell->lock);
  doorbell->rung = false;
  g_mutex_unlock(&doorbell->lock);
}

void fg_request_redraw(FgRuntime *runtime) {
  FgDoorbell *doorbell = &runtime->doorbell;
  g_mutex_lock(&doorbell->lock);
  if (doorbell->ring && !doorbell->rung)
    doorbell->ring(doorbell->data);
  doorbell->rung = true;
  g_mutex_unlock(&doorbell->lock);
}

static void send_input(void *data, const FgInput *input) {
  FgRenderer *renderer = data;
  if (renderer->send)
    renderer->send(renderer->receiver, input);
  else
    fg_runtime_input(renderer->runtime, input);
}

FgRenderer *fg_renderer_new(FgRuntime *runtime, void (*wake)(void *data), void *data) {
  FgRenderer *renderer = g_new0(FgRenderer, 1);
  renderer->runtime = runtime;
  renderer->gamepads = fg_gamepads_new(send_input, renderer);
  set_doorbell(&runtime->doorbell, wake, data);
  return renderer;
}

void fg_renderer_free(FgRenderer *renderer) {
  set_doorbell(&renderer->runtime->doorbell, NULL, NULL);
  fg_renderer_lose_surface(renderer);
  g_clear_pointer(&renderer->gamepads, fg_gamepads_free);
  g_clear_pointer(&renderer->taken.game, fg_game_unref);
  fg_draw_list_clear(&renderer->taken.list);
  g_free(renderer);
}

void fg_renderer_divert_gamepads(FgRenderer *renderer, FgInputFunc send, void *data) {
  renderer->send = send;
  renderer->receiver = data;
}

FgGame *fg_renderer_get_game(const FgRenderer *renderer) {
  return renderer->taken.game;
}

void fg_renderer_repeat_frame(FgRenderer *renderer) {
  renderer->is_painted = false;
}

void fg_renderer_set_surface(FgRenderer *renderer, FgPainter *painter, FgSize size) {
  FgMessageKind kind = renderer->painter ? FG_MESSAGE_SURFACE_RESIZED : FG_MESSAGE_SURFACE_READY;
  renderer->painter = painter;
  renderer->is_painted = false;
  fg_tell(renderer->runtime, FG_TASK_GAME_CYCLE, (FgMessage){kind, .size = size});
  fg_request_redraw(renderer->runtime);
}

void fg_renderer_lose_surface(FgRenderer *renderer) {
  if (!renderer->painter)
    return;
  fg_painter_forget_textures(g_steal_pointer(&renderer->painter));
  fg_tell(renderer->runtime, FG_TASK_GAME_CYCLE, (FgMessage){FG_MESSAGE_SURFACE_LOST, .size = {0, 0}});
}

static void take_publication(FgRenderer *renderer) {
  FgPublication *newest = &renderer->runtime->publication, *taken = &renderer->taken;
  FgGame *last_game = taken->game;
  g_mutex_lock(&renderer->runtime->update_lock);
  taken->game = newest->game ? fg_game_ref(newest->game) : NULL;
  taken->edition = g_atomic_int_get(&newest->edition);
  fg_draw_list_copy(&taken->list, &newest->list);
  g_mutex_unlock(&renderer->runtime->update_lock);
  if (!fg_game_looks_like(taken->game, last_game))
    fg_painter_forget_textures(renderer->painter);
  g_clear_pointer(&last_game, fg_game_unref);
  renderer->is_painted = false;
}

const FgDrawList *fg_renderer_paint(FgRenderer *renderer) {
  answer_doorbell(&renderer->runtime->doorbell);
  if (renderer->gamepads)
    fg_gamepads_poll(renderer->gamepads);
  if (!renderer->painter)
    return NULL;
  if (renderer->taken.edition != g_atomic_int_get(&renderer->runtime->publication.edition))
    take_publication(renderer);
  if (renderer->is_painted || !renderer->taken.game)
    return NULL;
  fg_painter_paint(renderer->painter, &renderer->taken.list, renderer->taken.game->pictures,
                   renderer->taken.game->cartridge);
  renderer->is_painted = true;
  return &renderer->taken.list;
}
