#include "runtime/message.h"

void fg_message_free(FgMessage *message) {
  g_clear_pointer(&message->game, fg_game_unref);
  cairo_surface_destroy(message->picture);
  fg_sound_unref(message->sound);
  if (message->errand.free)
    message->errand.free(message->errand.data);
  g_free(message->text);
  g_free(message);
}

GAsyncQueue *fg_queue_new(void) {
  return g_async_queue_new_full((GDestroyNotify)fg_message_free);
}

void fg_post(GAsyncQueue *queue, FgMessage message) {
  g_async_queue_push(queue, g_memdup2(&message, sizeof message));
}

FgMessage *fg_receive(GAsyncQueue *queue, int64_t deadline) {
  if (deadline == FG_NEVER)
    return g_async_queue_pop(queue);
  int64_t wait = deadline - g_get_monotonic_time();
  return g_async_queue_timeout_pop(queue, MAX(wait, 0));
}
