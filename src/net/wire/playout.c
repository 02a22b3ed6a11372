#include "net/wire/playout.h"

#include "engine/maths.h"

#include <math.h>
#include <string.h>

/* The time between two updates, with a little to spare; the most that uneven arrival may add to it; and the
 * longest that a glide or a late sound can take without seeming wrong. */
static const double INTERVAL = 36, MOST_SLACK = 250, LONGEST_GLIDE = 150, LATEST_SOUND = 250;

/* How much slower or faster than real time it may play in order to change its delay. */
static const double SLOWING = 0.3, HURRYING = 0.03;

void fg_playout_clear(FgPlayout *playout) {
  for (uint32_t i = 0; i < FG_PLAYOUT_SIGHTS; i++)
    fg_sight_clear(&playout->sights[i]);
  *playout = (FgPlayout){0};
}

static FgSight *sight_at(FgPlayout *playout, uint32_t number) {
  return &playout->sights[number % FG_PLAYOUT_SIGHTS];
}

static double time_at(const FgPlayout *playout, uint32_t number) {
  return playout->times[number % FG_PLAYOUT_SIGHTS];
}

void fg_playout_add(FgPlayout *playout, FgReader *update, double now) {
  uint32_t number = ++playout->newest;
  const FgSight *before = sight_at(playout, number - 1);
  FgSight *sight = sight_at(playout, number);
  fg_delta_read(update, before, sight);
  double time = time_at(playout, number - 1) + (sight->fields[FG_SIGHT_TIME] - before->fields[FG_SIGHT_TIME]);
  playout->times[number % FG_PLAYOUT_SIGHTS] = time;
  playout->lags[(number - 1) % FG_PLAYOUT_LAGS] = now - time;
  if (number - playout->shown > FG_PLAYOUT_SIGHTS - 2)
    playout->shown++;
}

void fg_playout_catch_up(FgPlayout *playout) {
  playout->shown = playout->newest;
  playout->has_music = false;
}

static void adjust_delay(FgPlayout *playout, double now) {
  double least = INFINITY, most = -INFINITY, passed = fg_max(now - playout->last_drawn, 0);
  for (uint32_t i = 0; i < playout->newest && i < FG_PLAYOUT_LAGS; i++) {
    least = fg_min(least, playout->lags[i]);
    most = fg_max(most, playout->lags[i]);
  }
  double wrong = fg_min(most, least + MOST_SLACK) + INTERVAL - playout->delay;
  bool jumps = !playout->last_drawn || fabs(wrong) > MOST_SLACK / 2;
  playout->delay += jumps ? wrong : fg_clamp(wrong, -HURRYING * passed, SLOWING * passed);
  playout->last_drawn = now;
}

static void cue_sounds(const FgSight *sight, FgCueFunc cue, void *data) {
  FG_EACH_ITEM (note, sight->notes) {
    FgCue sound = fg_note_to_cue(note, sight->fields[FG_SIGHT_FRAME]);
    if (sound.kind == FG_CUE_PLAY_SOUND || sound.kind == FG_CUE_STOP_SOUNDS)
      cue(data, &sound);
  }
}

/* A tune that plays once may be long over when a guest comes. */
static void cue_music(FgPlayout *playout, const FgSight *sight, FgCueFunc cue, void *data) {
  FgCue music = fg_note_to_cue(&sight->music, sight->fields[FG_SIGHT_FRAME]);
  bool starts = !playout->has_music || playout->music_starts != sight->fields[FG_SIGHT_MUSIC_STARTS];
  bool is_silent = music.kind != FG_CUE_PLAY_MUSIC || (!playout->has_music && !music.loops);
  music.kind = is_silent ? FG_CUE_STOP_MUSIC : starts ? FG_CUE_PLAY_MUSIC : FG_CUE_SET_MUSIC;
  if (starts || memcmp(&playout->music, &sight->music, sizeof sight->music) != 0)
    cue(data, &music);
  playout->music = sight->music;
  playout->music_starts = sight->fields[FG_SIGHT_MUSIC_STARTS];
  playout->has_music = true;
}

bool fg_playout_draw(FgPlayout *playout, double now, FgDrawList *list, FgCueFunc cue, void *data) {
  if (!playout->newest)
    return false;
  adjust_delay(playout, now);
  double time = now - playout->delay;
  while (playout->shown < playout->newest && (!playout->shown || time > time_at(playout, playout->shown))) {
    playout->shown++;
    if (time - time_at(playout, playout->shown) < LATEST_SOUND)
      cue_sounds(sight_at(playout, playout->shown), cue, data);
  }
  uint32_t shown = playout->shown;
  double length = fg_clamp(time_at(playout, shown) - time_at(playout, shown - 1), 1, LONGEST_GLIDE);
  cue_music(playout, sight_at(playout, shown), cue, data);
  fg_sight_draw(sight_at(playout, shown - 1), sight_at(playout, shown),
                fg_clamp(1 - (time_at(playout, shown) - time) / length, 0, 1), list);
  return true;
}
