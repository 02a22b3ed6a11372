/* Records from the computer's usual microphone. */
#pragma once

#include "sound/sound.h"

enum { FG_MAX_RECORDING_SECONDS = 60 };

typedef struct FgMicrophone FgMicrophone;

/* Starts recording. NULL if there is no microphone to be had. */
FgMicrophone *fg_microphone_new(void);
void fg_microphone_free(FgMicrophone *microphone);

/* All that it has heard so far, or NULL before the first sample. */
FgSound *fg_microphone_get_sound(FgMicrophone *microphone);
/* Whether it has reached the limit, or has been unplugged. */
gboolean fg_microphone_has_ended(FgMicrophone *microphone);
