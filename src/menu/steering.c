/* What keys, gamepads and the pointer do in the menu. */
#include "menu/state.h"

#include <math.h>
#include <string.h>

enum { VOLUME_STEP = 10, FINE_VOLUME_STEP = 5 };

static const FgMenuItem *focused(const FgMenu *menu) {
  return &menu->items.items[menu->focus];
}

static void focus_on(FgMenu *menu, FgItemKind kind) {
  for (uint32_t i = menu->items.count; i-- > 0;)
    if (menu->items.items[i].kind == kind)
      menu->focus = i;
}

static void set_volume(FgMenu *menu, double wanted) {
  int volume = (int)fmin(fmax(wanted, 0), FG_FULL_VOLUME);
  if (volume == menu->volume)
    return;
  menu->volume = volume;
  fg_menu_request(menu, FG_MENU_KEEP_SETTINGS);
}

static void turn_page(FgMenu *menu) {
  menu->first_line += menu->lines_shown;
  fg_menu_lay_out(menu);
  focus_on(menu, FG_ITEM_MORE);
}

static void go_back(FgMenu *menu) {
  FgMenuPage page = menu->page;
  fg_menu_show(menu, page == FG_PAGE_MAIN ? FG_PAGE_NONE : FG_PAGE_MAIN);
  focus_on(menu, page == FG_PAGE_CREDITS    ? FG_ITEM_CREDITS
                 : page == FG_PAGE_TOGETHER ? FG_ITEM_TOGETHER
                                            : FG_ITEM_CONTROLS);
}

static void activate(FgMenu *menu) {
  const FgMenuItem *item = focused(menu);
  switch (item->kind) {
  case FG_ITEM_OPEN:
    fg_menu_show(menu, FG_PAGE_MAIN);
    break;
  case FG_ITEM_RESUME:
  case FG_ITEM_BACK:
    go_back(menu);
    break;
  case FG_ITEM_FULL_SCREEN:
    fg_menu_request(menu, FG_MENU_SWITCH_FULL_SCREEN);
    break;
  case FG_ITEM_CONTROLS:
    fg_menu_show(menu, FG_PAGE_CONTROLS);
    break;
  case FG_ITEM_CREDITS:
    fg_menu_show(menu, FG_PAGE_CREDITS);
    break;
  case FG_ITEM_TOGETHER:
    fg_menu_show(menu, FG_PAGE_TOGETHER);
    break;
  case FG_ITEM_REQUEST:
    menu->host.play_together(menu->host.data, item->request, item->player);
    break;
  case FG_ITEM_QUIT:
    fg_menu_request(menu, FG_MENU_QUIT);
    break;
  case FG_ITEM_KEY:
    menu->awaits_key = fg_key_at(item->chord.key)->device != FG_DEVICE_MOUSE;
    break;
  case FG_ITEM_RESET:
    fg_bindings_reset(&menu->bindings);
    fg_menu_request(menu, FG_MENU_KEEP_SETTINGS);
    break;
  case FG_ITEM_MORE:
    turn_page(menu);
    break;
  case FG_ITEM_VOLUME:
    break;
  }
}

/* Keys and gamepads */

static uint32_t neighbour(const FgMenu *menu, uint32_t item, int way) {
  return (item + menu->items.count + way) % menu->items.count;
}

/* Items are in reading order. This goes to the nearest one in the next row, and round at the ends. */
static void move_to_row(FgMenu *menu, int way) {
  const FgMenuItem *items = menu->items.items;
  FgArea from = focused(menu)->area;
  uint32_t next = neighbour(menu, menu->focus, way);
  while (next != menu->focus && items[next].area.y == from.y)
    next = neighbour(menu, next, way);
  menu->focus = next;
  for (uint32_t i = 0; i < menu->items.count; i++)
    if (items[i].area.y == items[next].area.y &&
        fabs(items[i].area.x - from.x) < fabs(focused(menu)->area.x - from.x))
      menu->focus = i;
}

static void move_sideways(FgMenu *menu, int way) {
  uint32_t next = neighbour(menu, menu->focus, way);
  if (focused(menu)->kind == FG_ITEM_VOLUME)
    set_volume(menu, menu->volume + way * VOLUME_STEP);
  else if (menu->items.items[next].area.y == focused(menu)->area.y)
    menu->focus = next;
}

static bool is_either(uint32_t key, const char *name, const char *button) {
  return key == fg_key_from_name(name) || key == fg_key_from_name(button);
}

/* Escape, or anything of another device, gives up. */
static void take_new_key(FgMenu *menu, uint32_t key) {
  menu->awaits_key = false;
  if (key != fg_key_from_name("escape") && fg_bindings_bind(&menu->bindings, focused(menu)->chord.key, key))
    fg_menu_request(menu, FG_MENU_KEEP_SETTINGS);
}

static void obey_once(FgMenu *menu, uint32_t key) {
  if (menu->awaits_key)
    take_new_key(menu, key);
  else if (is_either(key, "enter", "pad_a") || key == fg_key_from_name("space"))
    activate(menu);
  else if (is_either(key, "escape", "pad_b"))
    go_back(menu);
  else if (key == fg_key_from_name("pad_start") || key == fg_menu_opening_key(menu, fg_key_at(key)->device))
    fg_menu_show(menu, FG_PAGE_NONE);
}

void fg_menu_steer(FgMenu *menu, uint32_t key, bool is_repeat) {
  int across = is_either(key, "right", "pad_right") - is_either(key, "left", "pad_left");
  int down = is_either(key, "down", "pad_down") - is_either(key, "up", "pad_up");
  menu->is_drawn = false;
  if (menu->awaits_key || !(across || down || key == fg_key_from_name("tab"))) {
    if (!is_repeat)
      obey_once(menu, key);
  } else if (across) {
    move_sideways(menu, across);
  } else if (down) {
    move_to_row(menu, down);
  } else {
    menu->focus = neighbour(menu, menu->focus, menu->presses[0][fg_key_from_name("shift")].is_down ? -1 : 1);
  }
}

/* The pointer */

static uint32_t item_under_pointer(const FgMenu *menu) {
  double x = menu->pointer.x / menu->scale, y = menu->pointer.y / menu->scale;
  for (uint32_t i = 0; i < menu->items.count; i++) {
    FgArea area = menu->items.items[i].area;
    if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height)
      return i;
  }
  return FG_NONE;
}

static double place_on_track(const FgMenu *menu, const FgMenuItem *item) {
  FgArea track = fg_menu_volume_track(item);
  return (menu->pointer.x / menu->scale - track.x) / track.width;
}

void fg_menu_follow_pointer(FgMenu *menu) {
  uint32_t item = menu->pressed == FG_NONE ? item_under_pointer(menu) : menu->pressed;
  if (item == FG_NONE || menu->awaits_key)
    return;
  menu->is_drawn &= item == menu->focus;
  menu->focus = item;
  if (item == menu->pressed && focused(menu)->kind == FG_ITEM_VOLUME)
    set_volume(menu, FINE_VOLUME_STEP *
                         round(place_on_track(menu, focused(menu)) * FG_FULL_VOLUME / FINE_VOLUME_STEP));
}

bool fg_menu_press_pointer(FgMenu *menu) {
  uint32_t item = item_under_pointer(menu);
  if (!fg_menu_is_open(menu) && (item == FG_NONE || !fg_menu_shows_button(menu)))
    return false;
  bool is_on_label = item != FG_NONE && menu->items.items[item].kind == FG_ITEM_VOLUME &&
                     place_on_track(menu, &menu->items.items[item]) < -0.1;
  menu->pressed = menu->awaits_key || is_on_label ? FG_NONE : item;
  menu->awaits_key = false;
  fg_menu_follow_pointer(menu);
  return true;
}

/* Items act on the release, which is when a browser allows a finger to ask for the full screen. */
void fg_menu_release_pointer(FgMenu *menu) {
  uint32_t item = menu->pressed;
  menu->pressed = FG_NONE;
  if (item == FG_NONE || item != item_under_pointer(menu))
    return;
  menu->focus = item;
  menu->is_drawn = false;
  activate(menu);
}
