/* A renderer task on the main thread, which shows a runtime's game in a window of its own, with the menu of
 * menu/menu.h, and sends it the keys, the pointer and the gamepads. */
#pragma once

#include "menu/menu.h"
#include "runtime/runtime.h"

typedef enum {
  FG_PLAYS_ALONE,
  FG_PLAYS_WITH_OTHERS, /* so neither the menu nor losing the focus pauses the game */
  FG_PLAYS_ELSEWHERE,   /* which closes the window */
} FgPartyState;

typedef struct {
  void *data;
  /* It is called often, and keeps the menu's party up to date. */
  FgPartyState (*attend)(void *data, FgMenu *menu);
  FgPartyFunc obey; /* with NULL the menu does not offer to play together */
} FgWindowParty;

typedef struct {
  const FgCartridge *cartridge; /* for the credits, the size and the controls; it needs no media. The game
                                   that is painted then takes its place. */
  GBytes *icon;                 /* a PNG file, or NULL */
  const char *settings_path;    /* keeps the player's volume and keys */
  /* How far the loading is, from 0 to 1. Below 0 it has failed, which closes the window. */
  double (*loaded)(void *data);
  void *data;
  FgWindowParty party;
} FgWindowGame;

/* Returns when the window is closed. It opens at the game's size, or smaller to fit the screen. */
gboolean fg_window_run(FgRuntime *runtime, const FgWindowGame *game, GError **error);
