/* Actions that give the host a cue. */
#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"

#include <math.h>

/* Leaves `amount` as it is if the argument is absent. */
static bool measure(FgContext *context, const FgOperand *operand, double low, double high, float *amount) {
  double number = 0;
  if (operand->index == FG_NONE)
    return true;
  if (!fg_evaluate_number(context, operand, &number))
    return false;
  *amount = (float)fmin(fmax(number, low), high);
  return true;
}

/* The volume, and the pitch after it. */
static bool measure_voice(FgContext *context, const FgOperand *operands, FgCue *cue) {
  return measure(context, &operands[0], 0, FG_LOUDEST, &cue->volume) &&
         measure(context, &operands[1], FG_LOWEST_PITCH, FG_HIGHEST_PITCH, &cue->pitch);
}

static bool measure_time(FgContext *context, const FgOperand *operand, FgCue *cue) {
  return measure(context, operand, 0, FG_LONGEST_FADE, &cue->seconds);
}

static bool give(const FgContext *context, FgCue cue) {
  const FgHost *host = &context->world->host;
  cue.frame = context->world->frame;
  if (host->cue)
    host->cue(host->data, &cue);
  return true;
}

static bool play_sound(FgContext *context, const FgOperand *operands) {
  FgCue cue = {FG_CUE_PLAY_SOUND, .sound = operands[0].index};
  return measure_voice(context, &operands[1], &cue) && give(context, cue);
}

const FgDescriptor fg_action_play_sound = {
    .name = "play_sound",
    .label = N_("Play a sound"),
    .category = FG_CATEGORY_SOUND,
    .sentence = N_("Play the sound {sound}[, at volume {volume}][, at pitch {pitch}]"),
    .help =
        N_("Plays it once, over whatever else is playing. Volume 0.5 is softer than 1. Pitch 2 is an octave "
           "higher and twice as fast, and random(0.9, 1.1) keeps a frequent sound lively."),
    .parameters = {{"sound", N_("Sound"), FG_PARAMETER_SOUND, .required = true},
                   {"volume", N_("Volume"), FG_PARAMETER_NUMBER, .fallback = "1"},
                   {"pitch", N_("Pitch"), FG_PARAMETER_NUMBER, .fallback = "1"}},
    .run = play_sound,
};

static bool stop_sounds(FgContext *context, const FgOperand *operands) {
  return give(context, (FgCue){FG_CUE_STOP_SOUNDS, .sound = FG_NONE});
}

const FgDescriptor fg_action_stop_sounds = {
    .name = "stop_sounds",
    .label = N_("Stop all sounds"),
    .category = FG_CATEGORY_SOUND,
    .sentence = N_("Stop all sounds"),
    .help = N_("Silences every sound that is playing. The music goes on."),
    .run = stop_sounds,
};

static bool play_music(FgContext *context, const FgOperand *operands) {
  FgCue cue = {FG_CUE_PLAY_MUSIC, .sound = operands[0].index, .loops = operands[4].index};
  return measure_voice(context, &operands[1], &cue) && measure_time(context, &operands[3], &cue) &&
         give(context, cue);
}

const FgDescriptor fg_action_play_music = {
    .name = "play_music",
    .label = N_("Play music"),
    .category = FG_CATEGORY_SOUND,
    .sentence = N_("Play the music {sound}[, at volume {volume}][, at pitch {pitch}][, fading in for {fade} "
                   "s][, just once{loop}]"),
    .help =
        N_("Takes the place of the music that was playing, and goes on from scene to scene. Music that is "
           "playing already does not start again."),
    .parameters = {{"sound", N_("Music"), FG_PARAMETER_SOUND, .required = true},
                   {"volume", N_("Volume"), FG_PARAMETER_NUMBER, .fallback = "1"},
                   {"pitch", N_("Pitch"), FG_PARAMETER_NUMBER, .fallback = "1"},
                   {"fade", N_("Seconds to fade"), FG_PARAMETER_NUMBER, .fallback = "0"},
                   {"loop", N_("Loop"), FG_PARAMETER_FLAG, .fallback = "true"}},
    .run = play_music,
};

static bool set_music(FgContext *context, const FgOperand *operands) {
  FgCue cue = {FG_CUE_SET_MUSIC, .sound = FG_NONE, .volume = FG_CUE_UNCHANGED, .pitch = FG_CUE_UNCHANGED};
  return measure_voice(context, &operands[0], &cue) && measure_time(context, &operands[2], &cue) &&
         give(context, cue);
}

const FgDescriptor fg_action_set_music = {
    .name = "set_music",
    .label = N_("Change the music’s volume or pitch"),
    .category = FG_CATEGORY_SOUND,
    .sentence = N_("Change the music[, to volume {volume}][, to pitch {pitch}][, over {seconds} s]"),
    .help = N_("Makes the music that is playing louder, softer, faster or slower. What you leave empty stays "
               "as it is."),
    .parameters = {{"volume", N_("Volume"), FG_PARAMETER_NUMBER},
                   {"pitch", N_("Pitch"), FG_PARAMETER_NUMBER},
                   {"seconds", N_("Seconds"), FG_PARAMETER_NUMBER, .fallback = "0"}},
    .run = set_music,
};

static bool stop_music(FgContext *context, const FgOperand *operands) {
  FgCue cue = {FG_CUE_STOP_MUSIC, .sound = FG_NONE};
  return measure_time(context, &operands[0], &cue) && give(context, cue);
}

const FgDescriptor fg_action_stop_music = {
    .name = "stop_music",
    .label = N_("Stop the music"),
    .category = FG_CATEGORY_SOUND,
    .sentence = N_("Stop the music[, fading out for {fade} s]"),
    .help = N_("Ends the music, at once or by fading it out."),
    .parameters = {{"fade", N_("Seconds to fade"), FG_PARAMETER_NUMBER, .fallback = "0"}},
    .run = stop_music,
};
