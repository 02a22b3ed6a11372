/* What takes the game cycle's place in a remote runtime. */
#include "runtime/cycle.h"

typedef struct {
  FgCycle cycle;
  FgGame *shown; /* it stays while the next one loads */
} Remote;

static void give_cue(void *data, const FgCue *cue) {
  const Remote *remote = data;
  const GPtrArray *sounds = remote->shown->sounds;
  fg_mixer_cue(remote->cycle.runtime->mixer, cue,
               cue->sound < sounds->len ? sounds->pdata[cue->sound] : NULL);
}

static void publish(Remote *remote) {
  FgRuntime *runtime = remote->cycle.runtime;
  FgPublication *publication = &runtime->publication;
  g_mutex_lock(&runtime->update_lock);
  g_clear_pointer(&publication->game, fg_game_unref);
  if (remote->shown) {
    publication->game = fg_game_ref(remote->shown);
    runtime->remote.draw(runtime->remote.data, remote->shown, &publication->list, give_cue, remote);
  }
  g_atomic_int_inc(&publication->edition);
  g_mutex_unlock(&runtime->update_lock);
  fg_request_redraw(runtime);
}

static void handle(Remote *remote, FgMessage *message) {
  FgCycle *cycle = &remote->cycle;
  FgInput *input = &message->input;
  if (message->kind == FG_MESSAGE_TICK) {
    publish(remote);
    fg_tell(cycle->runtime, FG_TASK_TIMER, (FgMessage){FG_MESSAGE_TICK_DONE});
  } else if (message->kind == FG_MESSAGE_INSTALL) {
    fg_cycle_install(cycle, message->game);
  } else if (message->kind == FG_MESSAGE_INPUT ||
             (message->kind == FG_MESSAGE_POINT && fg_cycle_locate(cycle, &input->x, &input->y))) {
    cycle->runtime->remote.input(cycle->runtime->remote.data, input);
  } else if (message->kind == FG_MESSAGE_LOOK) {
    message->look.call(message->look.data, NULL);
  } else if (fg_message_is_of_loading(message) && fg_cycle_load_further(cycle, message)) {
    g_clear_pointer(&remote->shown, fg_game_unref);
    remote->shown = fg_game_ref(cycle->game);
    fg_cycle_open_speaker(cycle);
  }
}

void *fg_remote_cycle_run(void *data) {
  Remote remote = {{data}};
  fg_tell(data, FG_TASK_TIMER, (FgMessage){FG_MESSAGE_PLAY});
  for (;;) {
    g_autoptr(FgMessage) message = fg_receive(remote.cycle.runtime->queues[FG_TASK_GAME_CYCLE], FG_NEVER);
    if (message->kind == FG_MESSAGE_QUIT)
      break;
    handle(&remote, message);
  }
  g_clear_pointer(&remote.shown, fg_game_unref);
  publish(&remote);
  return NULL;
}
