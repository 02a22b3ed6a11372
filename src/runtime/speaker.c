#include "runtime/speaker.h"

#include "runtime/subsystem.h"

/* About 11 ms. */
enum { BUFFER_FRAMES = 512 };

struct FgSpeaker {
  SDL_AudioDeviceID device; /* 0 for none */
  FgMixer *own_mixer;       /* may be NULL */
};

static void fill(void *mixer, Uint8 *bytes, int size) {
  fg_mixer_render(mixer, (float *)bytes, size / (2 * sizeof(float)));
}

/* ALSA fills the terminal with complaints when there is no sound card. */
static void pass_over_missing_card(void) {
#ifdef __linux__
  if (!g_file_test("/dev/snd", G_FILE_TEST_EXISTS))
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "pulseaudio,pipewire", SDL_HINT_DEFAULT);
#endif
}

FgSpeaker *fg_speaker_new(FgMixer *mixer) {
  FgSpeaker *speaker = g_new0(FgSpeaker, 1);
  SDL_AudioSpec wanted = {.freq = FG_MIXER_RATE,
                          .format = AUDIO_F32SYS,
                          .channels = 2,
                          .samples = BUFFER_FRAMES,
                          .callback = fill,
                          .userdata = mixer};
  fg_subsystem_lock();
  pass_over_missing_card();
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker->device)
      SDL_PauseAudioDevice(speaker->device, 0);
    else
      SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
  fg_subsystem_unlock();
  return speaker;
}

FgSpeaker *fg_speaker_new_for_sound(FgSound *sound) {
  FgMixer *mixer = fg_mixer_new();
  fg_mixer_cue(mixer, &(FgCue){FG_CUE_PLAY_SOUND, .volume = 1, .pitch = 1}, sound);
  FgSpeaker *speaker = fg_speaker_new(mixer);
  speaker->own_mixer = mixer;
  return speaker;
}

void fg_speaker_free(FgSpeaker *speaker) {
  if (speaker->device) {
    fg_subsystem_lock();
    SDL_CloseAudioDevice(speaker->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    fg_subsystem_unlock();
  }
  g_clear_pointer(&speaker->own_mixer, fg_mixer_free);
  g_free(speaker);
}
