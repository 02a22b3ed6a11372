/* A game's input rows as a player thinks of them: one line for each thing to do, with the keys that do it. */
#pragma once

#include "engine/array.h"
#include "engine/engine.h"

/* A control with more keys than this goes on in a second line. */
enum { FG_CONTROL_KEYS = 4 };

typedef struct {
  uint32_t key, modifiers;
} FgChord;

typedef struct {
  const char *description;
  uint32_t player;
  bool goes_on; /* it only leaves a title screen or the like */
  uint32_t count;
  FgChord chords[FG_CONTROL_KEYS]; /* the keyboard's, then the mouse's, then the gamepad's */
} FgControl;

typedef FG_ARRAY(FgControl) FgControlList;

/* By player, and then in the order of the rows. The release of a key is listed only if nothing else uses that
 * key. Free `items`. */
FgControlList fg_controls_list(const FgCartridge *cartridge);

bool fg_controls_use_key(const FgCartridge *cartridge, uint32_t key);
bool fg_controls_read_stick(const FgCartridge *cartridge);
bool fg_control_has_chord(const FgControl *control, FgChord chord);
