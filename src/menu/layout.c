/* Places the items of the page that shows. */
#include "engine/cartridge.h"
#include "menu/state.h"

#include <math.h>

/* In the menu's units. */
enum {
  LEAST_WIDTH = 360,
  LEAST_HEIGHT = 380,
  LARGEST_HEIGHT = 720,
  MARGIN = 10,
  PADDING = 20,
  GAP = 6,
  HEADING = 82,
  ROW = 44,
  MAIN_WIDTH = 340,
  CREDITS_WIDTH = 460,
  CREDIT_HEIGHT = 40,
  DESCRIPTION_WIDTH = 190,
  KEY_WIDTH = 112,
  KEY_HEIGHT = 36,
  BUTTON_SIDE = 40,
};

static FgArea whole_surface(const FgMenu *menu) {
  return (FgArea){0, 0, menu->surroundings.width / menu->scale, menu->surroundings.height / menu->scale};
}

static void centre_panel(FgMenu *menu, double width, double height) {
  FgArea room = whole_surface(menu);
  menu->panel = (FgArea){(room.width - width) / 2, (room.height - height) / 2, width, height};
}

static void add(FgMenu *menu, FgItemKind kind, FgArea area) {
  *FG_PUSH(menu->items) = (FgMenuItem){kind, area};
}

/* The game's own buttons tend to be in its corners, so this takes a corner only where that is a black bar. */
static void place_button(FgMenu *menu) {
  uint32_t width, height;
  fg_cartridge_window(menu->cartridge, &width, &height);
  FgArea room = whole_surface(menu);
  double fit = fmin(room.width / width, room.height / height);
  double bar = fmax(room.width - width * fit, room.height - height * fit) / 2;
  double x = bar >= BUTTON_SIDE + MARGIN ? room.width - BUTTON_SIDE - MARGIN : (room.width - BUTTON_SIDE) / 2;
  add(menu, FG_ITEM_OPEN, (FgArea){x, MARGIN, BUTTON_SIDE, BUTTON_SIDE});
}

bool fg_menu_shows_button(const FgMenu *menu) {
  return menu->surroundings.loaded >= 1 && (menu->surroundings.is_touched || menu->now < menu->button_until);
}

/* Controls and Credits share a row. */
static void place_main_page(FgMenu *menu) {
  const bool shown[] = {[FG_ITEM_RESUME] = true,
                        [FG_ITEM_VOLUME] = true,
                        [FG_ITEM_FULL_SCREEN] = menu->host.can_fill_screen,
                        [FG_ITEM_CONTROLS] = menu->controls.count > 0,
                        [FG_ITEM_CREDITS] =
                            *fg_cartridge_string(menu->cartridge, menu->cartridge->header.sources),
                        [FG_ITEM_QUIT] = menu->host.can_quit};
  FgArea row = {PADDING, HEADING, MAIN_WIDTH - 2 * PADDING, ROW};
  for (FgItemKind kind = 0; kind < FG_COUNT(shown); kind++) {
    if (shown[kind] && kind == FG_ITEM_CREDITS && shown[FG_ITEM_CONTROLS]) {
      FgArea *left = &menu->items.items[menu->items.count - 1].area;
      left->width = (row.width - GAP) / 2;
      add(menu, kind, (FgArea){left->x + left->width + GAP, left->y, left->width, ROW});
    } else if (shown[kind]) {
      add(menu, kind, row);
      row.y += ROW + GAP;
    }
  }
  centre_panel(menu, MAIN_WIDTH, row.y - GAP + PADDING);
}

static void place_credits_page(FgMenu *menu) {
  FgArea room = whole_surface(menu);
  double width = fmin(CREDITS_WIDTH, room.width - 2 * MARGIN),
         height = HEADING + CREDIT_HEIGHT + ROW + 2 * PADDING;
  for (const char *text = fg_cartridge_string(menu->cartridge, menu->cartridge->header.sources); *text;
       text++)
    height += *text == '\n' ? CREDIT_HEIGHT : 0;
  height = fmin(height, room.height - 2 * MARGIN);
  add(menu, FG_ITEM_BACK, (FgArea){PADDING, height - PADDING - ROW, width - 2 * PADDING, ROW});
  centre_panel(menu, width, height);
}

FgArea fg_menu_credits_area(const FgMenu *menu) {
  FgArea panel = menu->panel;
  return (FgArea){panel.x + PADDING, panel.y + HEADING, panel.width - 2 * PADDING,
                  panel.height - HEADING - ROW - 2 * PADDING};
}

FgArea fg_menu_volume_track(const FgMenuItem *item) {
  FgArea area = item->area;
  return (FgArea){area.x + area.width * 0.44, area.y + area.height / 2 - 3, area.width * 0.56 - 24, 6};
}

static void place_footer(FgMenu *menu, double top, double width) {
  uint32_t count = menu->controls_shown < menu->controls.count ? 3 : 2;
  double step = (width - 2 * PADDING + GAP) / count;
  for (uint32_t i = 0; i < count; i++)
    add(menu, FG_ITEM_BACK + i, (FgArea){PADDING + i * step, top, step - GAP, ROW});
}

static void place_controls_page(FgMenu *menu) {
  FgArea room = whole_surface(menu);
  uint32_t columns = 2, count = menu->controls.count;
  FG_EACH_ITEM (control, menu->controls)
    columns = control->count > columns ? control->count : columns;
  double wanted = DESCRIPTION_WIDTH + columns * (KEY_WIDTH + GAP);
  double width = fmin(wanted + 2 * PADDING, room.width - 2 * MARGIN);
  double step = (KEY_WIDTH + GAP) * (width - 2 * PADDING) / wanted;
  double frame = HEADING + 2 * GAP + ROW + PADDING;
  uint32_t fitting = (uint32_t)fmax(floor((room.height - 2 * MARGIN - frame) / (KEY_HEIGHT + GAP)), 1);
  uint32_t pages = (count + fitting - 1) / fitting, shown = (count + pages - 1) / pages;
  menu->controls_shown = shown;
  menu->first_control -= menu->first_control % shown;
  for (uint32_t line = 0; line < shown && menu->first_control + line < count; line++) {
    const FgControl *control = &menu->controls.items[menu->first_control + line];
    for (uint32_t i = 0; i < control->count; i++) {
      FgArea area = {width - PADDING + GAP - (columns - i) * step, HEADING + line * (KEY_HEIGHT + GAP),
                     step - GAP, KEY_HEIGHT};
      *FG_PUSH(menu->items) = (FgMenuItem){FG_ITEM_KEY, area, control, control->chords[i]};
    }
  }
  place_footer(menu, HEADING + shown * (KEY_HEIGHT + GAP) + 2 * GAP, width);
  centre_panel(menu, width, frame + shown * (KEY_HEIGHT + GAP));
}

void fg_menu_lay_out(FgMenu *menu) {
  const FgMenuSurroundings *around = &menu->surroundings;
  double wanted = fmax(around->density, fmin(around->width, around->height) / LARGEST_HEIGHT);
  uint32_t last_count = menu->items.count;
  menu->scale = fmax(fmin(wanted, fmin(around->width / LEAST_WIDTH, around->height / LEAST_HEIGHT)), 0.01);
  menu->items.count = 0;
  menu->panel = (FgArea){0};
  if (menu->page == FG_PAGE_MAIN)
    place_main_page(menu);
  else if (menu->page == FG_PAGE_CONTROLS)
    place_controls_page(menu);
  else if (menu->page == FG_PAGE_CREDITS)
    place_credits_page(menu);
  else
    place_button(menu);
  FG_EACH_ITEM (item, menu->items) {
    item->area.x += menu->panel.x;
    item->area.y += menu->panel.y;
  }
  if (menu->items.count != last_count) {
    menu->focus = 0;
    menu->pressed = FG_NONE;
    menu->awaits_key = false;
  }
  menu->is_drawn = false;
}
