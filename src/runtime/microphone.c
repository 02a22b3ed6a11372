#include "runtime/microphone.h"

#include "runtime/subsystem.h"

enum { RATE = 44100, BUFFER_FRAMES = 1024, MAX_FRAMES = RATE * FG_MAX_RECORDING_SECONDS };

struct FgMicrophone {
  SDL_AudioDeviceID device;
  gint16 *samples;
  gsize frames;
};

FgMicrophone *fg_microphone_new(void) {
  SDL_AudioDeviceID device = fg_subsystem_open_audio(
      true, &(SDL_AudioSpec){.freq = RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = BUFFER_FRAMES});
  if (!device)
    return NULL;
  FgMicrophone *microphone = g_new(FgMicrophone, 1);
  *microphone = (FgMicrophone){device, g_new(gint16, MAX_FRAMES)};
  return microphone;
}

void fg_microphone_free(FgMicrophone *microphone) {
  fg_subsystem_close_audio(microphone->device);
  g_free(microphone->samples);
  g_free(microphone);
}

FgSound *fg_microphone_get_sound(FgMicrophone *microphone) {
  Uint32 room = (MAX_FRAMES - microphone->frames) * sizeof(gint16);
  microphone->frames +=
      SDL_DequeueAudio(microphone->device, microphone->samples + microphone->frames, room) / sizeof(gint16);
  if (microphone->frames == 0)
    return NULL;
  return fg_sound_new(g_memdup2(microphone->samples, microphone->frames * sizeof(gint16)), microphone->frames,
                      1, RATE);
}

gboolean fg_microphone_has_ended(FgMicrophone *microphone) {
  return microphone->frames == MAX_FRAMES ||
         SDL_GetAudioDeviceStatus(microphone->device) == SDL_AUDIO_STOPPED;
}
