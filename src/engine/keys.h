/* The keys that an input row can name. Keyboard keys are places on the keyboard, called by what a US layout
 * prints there, so a game steered with WASD keeps its shape on every layout. */
#pragma once

#include "engine/basics.h"

enum { FG_MAX_KEYS = 256 };

typedef enum { FG_DEVICE_KEYBOARD, FG_DEVICE_MOUSE, FG_DEVICE_GAMEPAD } FgDevice;

typedef enum { FG_KEY_DOWN, FG_KEY_UP, FG_KEY_HELD } FgKeyEvent;

typedef enum {
  FG_MODIFIER_SHIFT = 1 << 0,
  FG_MODIFIER_CONTROL = 1 << 1,
  FG_MODIFIER_ALT = 1 << 2,
} FgModifiers;

typedef struct {
  const char *name;
  const char *label; /* to be translated */
  FgDevice device;
  /* The keyboard's USB usage (SDL's scancode), the mouse's button as SDL and GDK number it, or SDL's game
   * controller button. */
  uint16_t code;
  uint16_t evdev; /* the Linux key code, which is GDK's hardware keycode less 8 */
} FgKey;

/* Indexed by FgKeyEvent, and by the bit's position in FgModifiers. */
extern const FgChoice fg_key_events[];
extern const FgChoice fg_modifier_names[];

uint32_t fg_key_count(void);
const FgKey *fg_key_at(uint32_t key);

/* These give FG_NONE for an unknown key. A name may be in any letter case, or a common alias ("ctrl"). */
uint32_t fg_key_from_name(const char *name);
uint32_t fg_key_from_code(FgDevice device, unsigned code);
uint32_t fg_key_from_evdev(unsigned evdev);
