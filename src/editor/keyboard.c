#include "editor/keyboard.h"

#include <glib/gi18n-lib.h>

enum { EVDEV_OFFSET = 8 };

uint32_t fg_keyboard_key(guint keyval, guint keycode) {
  uint32_t key = keycode > EVDEV_OFFSET ? fg_key_from_evdev(keycode - EVDEV_OFFSET) : FG_NONE;
  /* Remote desktops and on-screen keyboards send keys from no known place. */
  const char *name = gdk_keyval_name(keyval);
  return key == FG_NONE && name ? fg_key_from_name(name) : key;
}

uint32_t fg_keyboard_mouse_button(guint button) {
  enum { GDK_BACK = 8, GDK_FORWARD = 9, SDL_BACK = 4 };
  if (button == GDK_BACK || button == GDK_FORWARD)
    button = button - GDK_BACK + SDL_BACK;
  return fg_key_from_code(FG_DEVICE_MOUSE, button);
}

FgModifiers fg_keyboard_modifiers(GdkModifierType state) {
  return (state & GDK_SHIFT_MASK ? FG_MODIFIER_SHIFT : 0) |
         (state & GDK_CONTROL_MASK ? FG_MODIFIER_CONTROL : 0) | (state & GDK_ALT_MASK ? FG_MODIFIER_ALT : 0);
}

/* Layouts differ only in the block of letters, digits and punctuation. */
static gboolean depends_on_layout(const FgKey *key) {
  enum { USAGE_A = 4, USAGE_0 = 39, USAGE_MINUS = 45, USAGE_SLASH = 56 };
  return key->device == FG_DEVICE_KEYBOARD && ((key->code >= USAGE_A && key->code <= USAGE_0) ||
                                               (key->code >= USAGE_MINUS && key->code <= USAGE_SLASH));
}

static gunichar printed_character(const FgKey *key) {
  GdkDisplay *display = gdk_display_get_default();
  guint keyval = 0;
  if (!display || !depends_on_layout(key) ||
      !gdk_display_translate_key(display, key->evdev + EVDEV_OFFSET, 0, 0, &keyval, NULL, NULL, NULL))
    return 0;
  return gdk_keyval_to_unicode(gdk_keyval_to_upper(keyval));
}

char *fg_keyboard_key_label(uint32_t key) {
  const FgKey *described = fg_key_at(key);
  gunichar character = printed_character(described);
  if (character && g_unichar_isgraph(character))
    return g_ucs4_to_utf8(&character, 1, NULL, NULL, NULL);
  return g_strdup(_(described->label));
}
