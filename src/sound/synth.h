/* The synthesiser behind the sound maker, the stock sounds and the stock music. */
#pragma once

#include "sound/recipe.h"
#include "sound/sound.h"

enum { FG_SYNTH_RATE = 44100 };

/* Mono samples. What is added past the end comes round to the start, so a loop has no seam. */
typedef struct {
  float *samples;
  gsize frames;
} FgTrack;

FgTrack *fg_track_new(double seconds);
void fg_track_free(FgTrack *track);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgTrack, fg_track_free)

/* Adds one note. Of the recipe, `notes`, `step` and `echo` play no part. */
void fg_track_add_note(FgTrack *track, const FgRecipe *recipe, double start);
/* Adds `from`, brought to the recipe's volume, with its echoes `delay` seconds apart. */
void fg_track_mix(FgTrack *track, const FgTrack *from, const FgRecipe *recipe, double delay);
/* The sound whose loudest sample is `peak`. */
FgSound *fg_track_to_sound(const FgTrack *track, double peak);

/* The same recipe always gives the same sound. */
FgSound *fg_synthesise(const FgRecipe *recipe);
