/* Sends each input on to the game or to the menu, and keeps the settings. */
#include "engine/words.h"
#include "menu/state.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const double BUTTON_SECONDS = 2.5, HINT_SECONDS = 4, STICK_PUSHED = 0.5;

FgMenu *fg_menu_new(const FgCartridge *cartridge, const FgMenuHost *host) {
  FgMenu *menu = fg_allocate(1, sizeof *menu);
  *menu = (FgMenu){cartridge,          *host,     fg_controls_list(cartridge), .volume = FG_FULL_VOLUME,
                   .pressed = FG_NONE, .scale = 1};
  fg_bindings_reset(&menu->bindings);
  return menu;
}

void fg_menu_free(FgMenu *menu) {
  free(menu->controls.items);
  free(menu->items.items);
  free(menu->answer.items);
  free(menu);
}

void fg_menu_set_cartridge(FgMenu *menu, const FgCartridge *cartridge) {
  free(menu->controls.items);
  menu->cartridge = cartridge;
  menu->controls = fg_controls_list(cartridge);
  if (fg_menu_is_open(menu))
    fg_menu_show(menu, FG_PAGE_MAIN);
  else
    fg_menu_lay_out(menu);
}

/* The focus stays with its button, or goes to the first: never to the one that removes another guest. */
void fg_menu_set_party(FgMenu *menu, const FgMenuParty *party) {
  menu->party = *party;
  if (menu->page != FG_PAGE_TOGETHER)
    return;
  FgMenuItem last = menu->items.items[menu->focus];
  fg_menu_lay_out(menu);
  menu->focus = 0;
  menu->pressed = FG_NONE;
  for (uint32_t i = 0; i < menu->items.count; i++) {
    const FgMenuItem *item = &menu->items.items[i];
    if (item->kind == last.kind && item->request == last.request && item->player == last.player)
      menu->focus = i;
  }
}

bool fg_menu_is_open(const FgMenu *menu) {
  return menu->page != FG_PAGE_NONE;
}

void fg_menu_request(FgMenu *menu, FgMenuRequest request) {
  menu->is_drawn = false;
  menu->host.request(menu->host.data, request);
}

static void send(const FgMenu *menu, const FgInput *input) {
  menu->host.send(menu->host.data, input);
}

/* Opening and closing */

static void take_keys_from_game(FgMenu *menu) {
  for (uint32_t device = 0; device < FG_MAX_LOCAL_PLAYERS; device++)
    for (uint32_t key = 0; key < FG_MAX_KEYS; key++)
      menu->presses[device][key].is_sent = false;
  send(menu, &(FgInput){FG_INPUT_BLUR});
}

/* A stick that is held still says nothing by itself. */
static void tell_game_of_sticks(const FgMenu *menu) {
  for (uint32_t player = 1; player <= FG_MAX_LOCAL_PLAYERS; player++)
    for (uint32_t axis = 0; axis < FG_AXIS_COUNT; axis++)
      if (menu->axes[player - 1][axis] != 0)
        send(menu, &(FgInput){FG_INPUT_AXIS, player, axis, menu->axes[player - 1][axis]});
}

void fg_menu_show(FgMenu *menu, FgMenuPage page) {
  FgMenuPage last = menu->page;
  menu->page = page;
  menu->focus = menu->first_line = 0;
  menu->pressed = FG_NONE;
  menu->awaits_key = false;
  menu->button_until = menu->hint_until = 0;
  fg_menu_lay_out(menu);
  if (last == FG_PAGE_NONE) {
    take_keys_from_game(menu);
    fg_menu_request(menu, FG_MENU_PAUSE);
  } else if (page == FG_PAGE_NONE) {
    fg_menu_request(menu, FG_MENU_RESUME);
    tell_game_of_sticks(menu);
  }
}

static bool is_loading(const FgMenu *menu) {
  return menu->surroundings.loaded < 1;
}

static void open_menu(FgMenu *menu) {
  menu->opens_when_loaded = is_loading(menu);
  if (!menu->opens_when_loaded && !fg_menu_is_open(menu))
    fg_menu_show(menu, FG_PAGE_MAIN);
}

static bool is_free(const FgMenu *menu, uint32_t key) {
  return !fg_controls_use_key(menu->cartridge, menu->bindings.meanings[key]);
}

uint32_t fg_menu_opening_key(const FgMenu *menu, FgDevice device) {
  static const char *const names[] = {
      "escape", "p", "f1", "f2", "f4", "f8", "pad_start", "pad_back", "pad_left_stick", "pad_right_stick"};
  for (size_t i = 0; i < FG_COUNT(names); i++) {
    uint32_t key = fg_key_from_name(names[i]);
    if (fg_key_at(key)->device == device && is_free(menu, key))
      return key;
  }
  return FG_NONE;
}

/* Only a player who would try Escape in vain needs to be told. */
static void offer_hint(FgMenu *menu, FgDevice device) {
  uint32_t key = fg_menu_opening_key(menu, device);
  if (key != FG_NONE && key != fg_key_from_name("escape")) {
    menu->hint_until = menu->now + HINT_SECONDS;
    menu->is_drawn = false;
  }
}

static bool surroundings_equal(const FgMenuSurroundings *a, const FgMenuSurroundings *b) {
  return a->width == b->width && a->height == b->height && a->density == b->density &&
         a->loaded == b->loaded && a->is_full_screen == b->is_full_screen && a->is_touched == b->is_touched &&
         a->is_shared == b->is_shared;
}

static bool runs_out(const FgMenu *menu, double until, double now) {
  return menu->now < until && until <= now;
}

void fg_menu_update(FgMenu *menu, const FgMenuSurroundings *surroundings, double now) {
  bool was_loading = is_loading(menu), changes = !surroundings_equal(&menu->surroundings, surroundings);
  if (runs_out(menu, menu->button_until, now) || runs_out(menu, menu->hint_until, now))
    menu->is_drawn = false;
  menu->surroundings = *surroundings;
  menu->now = now;
  if (changes)
    fg_menu_lay_out(menu);
  if (was_loading && !is_loading(menu))
    offer_hint(menu, FG_DEVICE_KEYBOARD);
  if (menu->opens_when_loaded)
    open_menu(menu);
}

/* Input */

static bool is_typed(const FgMenu *menu, uint32_t key) {
  return menu->surroundings.is_typing && fg_key_at(key)->device == FG_DEVICE_KEYBOARD;
}

static bool opens_menu(const FgMenu *menu, uint32_t key) {
  bool is_character = !fg_key_at(key)->label[1];
  return key == fg_menu_opening_key(menu, fg_key_at(key)->device) && !(is_typed(menu, key) && is_character);
}

bool fg_menu_wants_key(const FgMenu *menu, uint32_t key) {
  return menu->awaits_key || !is_free(menu, key) || opens_menu(menu, key);
}

static uint32_t device_of(const FgInput *input) {
  return input->player > 1 && input->player <= FG_MAX_LOCAL_PLAYERS ? input->player - 1 : 0;
}

static void press_in_play(FgMenu *menu, const FgInput *input, FgPress *press) {
  if (opens_menu(menu, input->code)) {
    open_menu(menu);
    return;
  }
  if (input->code == fg_key_from_name("escape"))
    offer_hint(menu, FG_DEVICE_KEYBOARD);
  press->meaning = is_typed(menu, input->code) ? input->code : menu->bindings.meanings[input->code];
  press->is_sent = true;
  send(menu, &(FgInput){FG_INPUT_DOWN, input->player, press->meaning});
}

static void press_key(FgMenu *menu, const FgInput *input) {
  FgPress *press = &menu->presses[device_of(input)][input->code];
  bool is_repeat = press->is_down;
  press->is_down = true;
  if (input->code == fg_key_from_name("f11") && menu->host.can_fill_screen) {
    if (!is_repeat)
      fg_menu_request(menu, FG_MENU_SWITCH_FULL_SCREEN);
  } else if (input->code == fg_key_from_name("mouse_left") && fg_menu_press_pointer(menu)) {
    menu->is_drawn = false;
  } else if (fg_menu_is_open(menu)) {
    fg_menu_steer(menu, input->code, is_repeat);
  } else if (!is_repeat) {
    press_in_play(menu, input, press);
  } else if (press->is_sent && is_typed(menu, input->code)) {
    send(menu, &(FgInput){FG_INPUT_DOWN, input->player, press->meaning});
  }
}

static void release_key(FgMenu *menu, const FgInput *input) {
  FgPress *press = &menu->presses[device_of(input)][input->code];
  if (press->is_sent)
    send(menu, &(FgInput){FG_INPUT_UP, input->player, press->meaning});
  *press = (FgPress){0};
  if (input->code == fg_key_from_name("mouse_left"))
    fg_menu_release_pointer(menu);
}

static void move_stick(FgMenu *menu, const FgInput *input) {
  static const char *const arrows[][2] = {{"left", "right"}, {"up", "down"}};
  double *axis = &menu->axes[device_of(input)][input->code];
  bool is_pushed_anew = fabs(input->x) > STICK_PUSHED && *axis * copysign(1, input->x) <= STICK_PUSHED;
  *axis = input->x;
  if (!fg_menu_is_open(menu))
    send(menu, input);
  else if (is_pushed_anew && input->code < FG_COUNT(arrows) && !menu->awaits_key)
    fg_menu_steer(menu, fg_key_from_name(arrows[input->code][input->x > 0]), false);
}

static void move_pointer(FgMenu *menu, const FgInput *input) {
  bool has_moved = menu->pointer.player && (input->x != menu->pointer.x || input->y != menu->pointer.y);
  menu->pointer = (FgInput){FG_INPUT_POINTER, 1, .x = input->x, .y = input->y};
  if (fg_menu_is_open(menu)) {
    fg_menu_follow_pointer(menu);
    return;
  }
  send(menu, input);
  /* A game that is steered with the pointer would show the button all the time. */
  if (has_moved && input->y < menu->surroundings.height / 4) {
    menu->is_drawn &= fg_menu_shows_button(menu);
    menu->button_until = menu->now + BUTTON_SECONDS;
  }
}

/* The releases of the keyboard and the mouse will go to another window. */
static void lose_focus(FgMenu *menu) {
  for (uint32_t key = 0; key < fg_key_count(); key++)
    if (fg_key_at(key)->device != FG_DEVICE_GAMEPAD)
      release_key(menu, &(FgInput){FG_INPUT_UP, .code = key});
  if (!menu->surroundings.is_shared)
    open_menu(menu);
}

void fg_menu_input(FgMenu *menu, const FgInput *input) {
  if (input->code >= (input->kind == FG_INPUT_AXIS ? FG_AXIS_COUNT : fg_key_count()))
    return;
  if (input->kind == FG_INPUT_DOWN) {
    press_key(menu, input);
  } else if (input->kind == FG_INPUT_UP) {
    release_key(menu, input);
  } else if (input->kind == FG_INPUT_AXIS) {
    move_stick(menu, input);
  } else if (input->kind == FG_INPUT_POINTER) {
    move_pointer(menu, input);
  } else if (input->kind == FG_INPUT_BLUR) {
    menu->pressed = FG_NONE;
    lose_focus(menu);
  } else if (!fg_menu_is_open(menu)) {
    send(menu, input);
  }
}

/* Digits keep their names, though AZERTY has other signs on their keys too. */
void fg_menu_name_key(FgMenu *menu, uint32_t key, const char *name) {
  size_t length = strlen(name);
  if (key >= fg_key_count() || fg_key_at(key)->label[1] || fg_is_digit(*fg_key_at(key)->label) ||
      length >= FG_KEY_NAME_SIZE || (length && fg_utf8_clip(name, length - 1)))
    return;
  memcpy(menu->key_names[key], name, length + 1);
  menu->is_drawn &= !fg_menu_is_open(menu);
}

/* Settings */

/* The ear hears a square as more even than a straight line. */
double fg_menu_gain(const FgMenu *menu) {
  return (double)(menu->volume * menu->volume) / (FG_FULL_VOLUME * FG_FULL_VOLUME);
}

static void append(FgMenu *menu, const char *text) {
  for (; *text; text++)
    *FG_PUSH(menu->answer) = *text;
}

static const char *finish_answer(FgMenu *menu) {
  *FG_PUSH(menu->answer) = '\0';
  menu->answer.count = 0;
  return menu->answer.items;
}

const char *fg_menu_settings(FgMenu *menu) {
  char line[FG_LABEL_SIZE];
  (void)snprintf(line, sizeof line, "volume %d\n", menu->volume);
  append(menu, line);
  for (uint32_t key = 0; key < fg_key_count(); key++) {
    uint32_t meaning = menu->bindings.meanings[key];
    (void)snprintf(line, sizeof line, "%s %s\n", fg_key_at(meaning)->name, fg_key_at(key)->name);
    append(menu, meaning == key ? "" : line);
  }
  return finish_answer(menu);
}

const char *fg_menu_describe_focus(FgMenu *menu) {
  FgLabel label = fg_menu_focus_label(menu);
  append(menu, label.text);
  return finish_answer(menu);
}

void fg_menu_restore_settings(FgMenu *menu, const char *text) {
  for (; *text; text += strcspn(text, "\n"), text += strspn(text, "\n")) {
    char name[32], value[32];
    double volume = 0;
    if (sscanf(text, "%31s%*[ ]%31s", name, value) != 2)
      continue;
    if (strcmp(name, "volume") != 0)
      fg_bindings_bind(&menu->bindings, fg_key_from_name(name), fg_key_from_name(value));
    else if (fg_number_parse(value, &volume))
      menu->volume = (int)fmin(fmax(volume, 0), FG_FULL_VOLUME);
  }
  menu->is_drawn = false;
}
