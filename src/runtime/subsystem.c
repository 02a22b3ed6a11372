#include "runtime/subsystem.h"

#include <glib.h>

static GMutex lock;

void fg_subsystem_lock(void) {
  g_mutex_lock(&lock);
}

void fg_subsystem_unlock(void) {
  g_mutex_unlock(&lock);
}

bool fg_subsystem_start(Uint32 subsystem) {
  fg_subsystem_lock();
  bool started = SDL_InitSubSystem(subsystem) == 0;
  fg_subsystem_unlock();
  return started;
}

void fg_subsystem_quit(Uint32 subsystem) {
  fg_subsystem_lock();
  SDL_QuitSubSystem(subsystem);
  fg_subsystem_unlock();
}

/* ALSA fills the terminal with complaints when there is no sound card. */
static void pass_over_missing_card(void) {
#ifdef __linux__
  if (!g_file_test("/dev/snd", G_FILE_TEST_EXISTS))
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "pulseaudio,pipewire", SDL_HINT_DEFAULT);
#endif
}

SDL_AudioDeviceID fg_subsystem_open_audio(bool records, const SDL_AudioSpec *wanted) {
  SDL_AudioDeviceID device = 0;
  fg_subsystem_lock();
  pass_over_missing_card();
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    device = SDL_OpenAudioDevice(NULL, records, wanted, NULL, 0);
    if (device)
      SDL_PauseAudioDevice(device, 0);
    else
      SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
  fg_subsystem_unlock();
  return device;
}

void fg_subsystem_close_audio(SDL_AudioDeviceID device) {
  fg_subsystem_lock();
  SDL_CloseAudioDevice(device);
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
  fg_subsystem_unlock();
}
