/* Plays a mixer on the computer's audio device. */
#pragma once

#include "sound/mixer.h"

typedef struct FgSpeaker FgSpeaker;

/* With no audio device it plays nothing. The mixer must outlive it. Both calls may wait for the device. */
FgSpeaker *fg_speaker_new(FgMixer *mixer);
void fg_speaker_free(FgSpeaker *speaker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgSpeaker, fg_speaker_free)
