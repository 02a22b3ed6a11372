#include "runtime/speaker.h"

#include "runtime/subsystem.h"

/* About 11 ms. */
enum { BUFFER_FRAMES = 512 };

struct FgSpeaker {
  SDL_AudioDeviceID device; /* 0 for none */
};

static void fill(void *mixer, Uint8 *bytes, int size) {
  fg_mixer_render(mixer, (float *)bytes, size / (2 * sizeof(float)));
}

FgSpeaker *fg_speaker_new(FgMixer *mixer) {
  FgSpeaker *speaker = g_new0(FgSpeaker, 1);
  SDL_AudioSpec wanted = {.freq = FG_MIXER_RATE,
                          .format = AUDIO_F32SYS,
                          .channels = 2,
                          .samples = BUFFER_FRAMES,
                          .callback = fill,
                          .userdata = mixer};
  speaker->device = fg_subsystem_open_audio(false, &wanted);
  return speaker;
}

void fg_speaker_free(FgSpeaker *speaker) {
  if (speaker->device)
    fg_subsystem_close_audio(speaker->device);
  g_free(speaker);
}
