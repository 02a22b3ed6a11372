/* Turns a game's cues into stereo samples. One thread may render while others call the rest. */
#pragma once

#include "engine/sound.h"
#include "sound/sound.h"

enum { FG_MIXER_RATE = 48000, FG_MAX_VOICES = 32 };

typedef struct FgMixer FgMixer;

FgMixer *fg_mixer_new(void);
void fg_mixer_free(FgMixer *mixer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgMixer, fg_mixer_free)

/* `sound` is the one that the cue names. NULL plays as silence. */
void fg_mixer_cue(FgMixer *mixer, const FgCue *cue, FgSound *sound);

/* Holds everything where it is. Meanwhile the music follows its cues, and new sounds are dropped. */
void fg_mixer_set_paused(FgMixer *mixer, bool paused);
/* The player's own volume, from 0 to 1. It outlasts a stop. */
void fg_mixer_set_volume(FgMixer *mixer, double volume);
/* Ends every sound, the music and the pause. */
void fg_mixer_stop(FgMixer *mixer);

/* Fills `samples` with left and right in turn, from -1 to 1. */
void fg_mixer_render(FgMixer *mixer, float *samples, size_t frames);
