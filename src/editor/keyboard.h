/* GDK's keys and buttons as the keys of engine/keys.h, and what the user's keyboard calls them. */
#pragma once

#include "engine/keys.h"

#include <gtk/gtk.h>

/* The key at the place that a key event came from, or FG_NONE. */
uint32_t fg_keyboard_key(guint keyval, guint keycode);
/* FG_NONE for a button that a game cannot use. */
uint32_t fg_keyboard_mouse_button(guint button);
FgModifiers fg_keyboard_modifiers(GdkModifierType state);

/* Translated, and true to the user's layout: the key "w" is "Z" on a French keyboard. */
char *fg_keyboard_key_label(uint32_t key);
