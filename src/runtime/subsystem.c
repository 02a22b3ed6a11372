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
