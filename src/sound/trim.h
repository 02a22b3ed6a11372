/* Cuts the ends off a sound. */
#pragma once

#include "sound/sound.h"

/* Frames, from `start` up to but not including `end`. */
typedef struct {
  gsize start, end;
} FgClip;

/* Keeps at least one frame. An end that was cut fades, so that it does not click. */
FgSound *fg_sound_trim(const FgSound *sound, FgClip span);

/* All but the quiet at both ends. Empty for silence. */
FgClip fg_sound_find_audible(const FgSound *sound);

/* The loudest sample, from 0 to 1. */
double fg_sound_peak(const FgSound *sound, FgClip span);
