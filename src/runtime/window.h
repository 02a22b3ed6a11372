/* A renderer task on the main thread, which shows a runtime's game in a window of its own, with the menu of
 * menu/menu.h, and sends it the keys, the pointer and the gamepads. */
#pragma once

#include "runtime/runtime.h"

typedef struct {
  const FgCartridge *cartridge; /* for the credits, the size and the controls; it needs no media. The game
                                   that is painted then takes its place. */
  GBytes *icon;                 /* a PNG file, or NULL */
  const char *settings_path;    /* keeps the player's volume and keys */
  /* How far the loading is, from 0 to 1. Below 0 it has failed, which closes the window. */
  double (*loaded)(void *data);
  void *data;
  /* While others play too, neither the menu nor losing the focus pauses the game. It may be NULL. */
  bool (*is_shared)(void *data);
} FgWindowGame;

/* Returns when the window is closed. It opens at the game's size, or smaller to fit the screen. */
gboolean fg_window_run(FgRuntime *runtime, const FgWindowGame *game, GError **error);
