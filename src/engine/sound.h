/* What a game asks to be heard. A host gets every cue, in order, during the frame that gives it, and
 * docs/sound.md says how to play them. Nothing about sound ever comes back into a game. */
#pragma once

#include "engine/basics.h"

typedef enum {
  FG_CUE_PLAY_SOUND,
  FG_CUE_STOP_SOUNDS,
  FG_CUE_PLAY_MUSIC,
  FG_CUE_SET_MUSIC,
  FG_CUE_STOP_MUSIC,
} FgCueKind;

/* A volume or pitch that FG_CUE_SET_MUSIC leaves as it is. */
#define FG_CUE_UNCHANGED (-1.0F)

/* No cue goes beyond these. */
#define FG_LOUDEST 4.0
#define FG_LOWEST_PITCH 0.125
#define FG_HIGHEST_PITCH 8.0
#define FG_LONGEST_FADE 3600.0

typedef struct {
  uint32_t kind;
  uint32_t frame;
  uint32_t sound; /* its index in the cartridge, or FG_NONE */
  uint32_t loops;
  float volume, pitch;
  float seconds; /* that a fade or a change takes */
} FgCue;

typedef void (*FgCueFunc)(void *data, const FgCue *cue);
