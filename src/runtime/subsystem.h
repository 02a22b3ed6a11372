/* SDL counts the users of its subsystems without a lock, and sound starts on a thread of its own. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Hold this to start or quit one. */
void fg_subsystem_lock(void);
void fg_subsystem_unlock(void);

/* These take the lock themselves. */
bool fg_subsystem_start(Uint32 subsystem);
void fg_subsystem_quit(Uint32 subsystem);
/* Opens and starts the usual speaker or microphone. 0 if there is none. */
SDL_AudioDeviceID fg_subsystem_open_audio(bool records, const SDL_AudioSpec *wanted);
void fg_subsystem_close_audio(SDL_AudioDeviceID device);
