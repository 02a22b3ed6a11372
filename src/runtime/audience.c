#include "runtime/bench/bench-private.h"

static void follow_music(FgMusic *music, const FgCue *cue) {
  if (cue->kind != FG_CUE_SET_MUSIC) {
    music->cue = *cue;
    music->starts++;
    return;
  }
  music->cue.volume = cue->volume == FG_CUE_UNCHANGED ? music->cue.volume : cue->volume;
  music->cue.pitch = cue->pitch == FG_CUE_UNCHANGED ? music->cue.pitch : cue->pitch;
  music->cue.seconds = cue->seconds;
}

void fg_cycle_cue(FgCycle *cycle, const FgCue *cue, FgSound *sound) {
  fg_mixer_cue(cycle->runtime->mixer, cue, sound);
  if (cue->kind != FG_CUE_PLAY_SOUND && cue->kind != FG_CUE_STOP_SOUNDS)
    follow_music(&cycle->music, cue);
  else if (cycle->audience.hear)
    cycle->audience.hear(cycle->audience.data, cue);
}

void fg_cycle_tell_audience(FgCycle *cycle) {
  if (!cycle->audience.watch)
    return;
  FgGame *game = cycle->bench && cycle->world  ? fg_timeline_game(cycle->bench->timeline)
                 : cycle->loading == FG_LOADED ? cycle->game
                                               : NULL;
  cycle->audience.watch(cycle->audience.data, &(FgSpectacle){game, cycle->world, cycle->state, cycle->music});
}

static void release(FgAudience *audience) {
  if (audience->release)
    audience->release(audience->data);
  *audience = (FgAudience){0};
}

void fg_cycle_dismiss_audience(FgCycle *cycle) {
  release(&cycle->audience);
}

static void seat(FgCycle *cycle, void *data) {
  FgAudience *audience = data;
  release(&cycle->audience);
  cycle->audience = *audience;
  *audience = (FgAudience){0};
  fg_cycle_tell_audience(cycle);
}

static void free_audience(void *audience) {
  release(audience);
  g_free(audience);
}

void fg_runtime_set_audience(FgRuntime *runtime, const FgAudience *audience) {
  fg_tell(
      runtime, FG_TASK_GAME_CYCLE,
      (FgMessage){FG_MESSAGE_ERRAND, .errand = {seat, g_memdup2(audience, sizeof *audience), free_audience}});
}
