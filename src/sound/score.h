/* Plays the note data in data/sounds, whose README describes it. */
#pragma once

#include "sound/sound.h"

/* A note outside both the key and the chord of its bar is an error. */
FgSound *fg_score_render(const char *text, GError **error);
