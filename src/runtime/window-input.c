#include "runtime/window-input.h"

#include <glib.h>

void fg_window_name_keys(FgMenu *menu) {
  for (uint32_t key = 0; key < fg_key_count(); key++) {
    SDL_Keycode sign =
        fg_key_at(key)->device == FG_DEVICE_KEYBOARD ? SDL_GetKeyFromScancode(fg_key_at(key)->code) : 0;
    char name[8] = "";
    if (g_unichar_validate(sign) && g_unichar_isgraph(sign))
      g_unichar_to_utf8(g_unichar_toupper(sign), name);
    fg_menu_name_key(menu, key, name);
  }
}

static void send_key(FgMenu *menu, FgDevice device, unsigned code, Uint8 state) {
  fg_menu_input(menu, &(FgInput){state == SDL_PRESSED ? FG_INPUT_DOWN : FG_INPUT_UP,
                                 .code = fg_key_from_code(device, code)});
}

static void paste_if_asked(FgMenu *menu, const SDL_KeyboardEvent *event) {
  if (!SDL_IsTextInputActive() || event->state != SDL_PRESSED || event->keysym.sym != SDLK_v ||
      !(event->keysym.mod & KMOD_CTRL))
    return;
  char *text = SDL_GetClipboardText();
  fg_menu_input(menu, &(FgInput){FG_INPUT_TYPE, .text = text});
  SDL_free(text);
}

void fg_window_take_input(FgMenu *menu, const SDL_Event *event, FgMenuSurroundings *surroundings) {
  switch (event->type) {
  case SDL_KEYDOWN:
  case SDL_KEYUP:
    paste_if_asked(menu, &event->key);
    send_key(menu, FG_DEVICE_KEYBOARD, event->key.keysym.scancode, event->key.state);
    break;
  case SDL_KEYMAPCHANGED:
    fg_window_name_keys(menu);
    break;
  case SDL_TEXTINPUT:
    fg_menu_input(menu, &(FgInput){FG_INPUT_TYPE, .text = event->text.text});
    break;
  case SDL_TEXTEDITING:
    fg_menu_input(menu, &(FgInput){FG_INPUT_COMPOSE, .text = event->edit.text});
    break;
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
    surroundings->is_touched = event->button.which == SDL_TOUCH_MOUSEID;
    send_key(menu, FG_DEVICE_MOUSE, event->button.button, event->button.state);
    break;
  case SDL_MOUSEMOTION:
    fg_menu_input(menu, &(FgInput){FG_INPUT_POINTER, .x = event->motion.x * surroundings->density,
                                   .y = event->motion.y * surroundings->density});
    break;
  case SDL_WINDOWEVENT:
    if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
      fg_menu_input(menu, &(FgInput){FG_INPUT_BLUR});
    break;
  default:
    break;
  }
}
