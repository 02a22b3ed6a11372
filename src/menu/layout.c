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
  TOGETHER_WIDTH = 520,
  REMOVE_WIDTH = 130,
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
                        [FG_ITEM_TOGETHER] = menu->host.play_together,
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

/* Shares the lines evenly among as few pages as there can be, when `frame` is the height of all else. */
static void paginate(FgMenu *menu, uint32_t count, double frame) {
  double room = whole_surface(menu).height - 2 * MARGIN - frame;
  uint32_t fitting = (uint32_t)fmax(floor(room / (KEY_HEIGHT + GAP)), 1);
  uint32_t pages = (count + fitting - 1) / fitting;
  menu->line_count = count;
  menu->lines_shown = (count + pages - 1) / pages;
  menu->first_line = menu->first_line < count ? menu->first_line - menu->first_line % menu->lines_shown : 0;
}

static FgArea part_of(FgArea row, uint32_t part, uint32_t parts) {
  double step = (row.width + GAP) / parts;
  return (FgArea){row.x + part * step, row.y, step - GAP, row.height};
}

/* The third turns the page. */
static uint32_t footer_parts(const FgMenu *menu) {
  return menu->lines_shown < menu->line_count ? 3 : 2;
}

static void place_footer(FgMenu *menu, double top, double width) {
  FgArea row = {PADDING, top, width - 2 * PADDING, ROW};
  for (uint32_t i = 0; i < footer_parts(menu); i++)
    add(menu, FG_ITEM_BACK + i, part_of(row, i, footer_parts(menu)));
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
  paginate(menu, count, frame);
  uint32_t shown = menu->lines_shown;
  for (uint32_t line = 0; line < shown && menu->first_line + line < count; line++) {
    const FgControl *control = &menu->controls.items[menu->first_line + line];
    for (uint32_t i = 0; i < control->count; i++) {
      FgArea area = {width - PADDING + GAP - (columns - i) * step, HEADING + line * (KEY_HEIGHT + GAP),
                     step - GAP, KEY_HEIGHT};
      *FG_PUSH(menu->items) = (FgMenuItem){FG_ITEM_KEY, area, control, control->chords[i]};
    }
  }
  place_footer(menu, HEADING + shown * (KEY_HEIGHT + GAP) + 2 * GAP, width);
  centre_panel(menu, width, frame + shown * (KEY_HEIGHT + GAP));
}

static void add_request(FgMenu *menu, FgPartyRequest request, uint32_t player, FgArea area) {
  *FG_PUSH(menu->items) = (FgMenuItem){FG_ITEM_REQUEST, area, .request = request, .player = player};
}

/* The page for playing together has a heading of three lines, and rows below it. */
static FgArea together_row(double width, int row) {
  return (FgArea){PADDING, HEADING + PADDING + row * (ROW + GAP), width - 2 * PADDING, ROW};
}

static FgArea on_panel(const FgMenu *menu, FgArea area) {
  return (FgArea){menu->panel.x + area.x, menu->panel.y + area.y, area.width, area.height};
}

FgArea fg_menu_link_area(const FgMenu *menu) {
  return on_panel(menu, together_row(menu->panel.width, 0));
}

FgArea fg_menu_guest_area(const FgMenu *menu) {
  FgArea area = on_panel(menu, together_row(menu->panel.width, 3));
  area.height = KEY_HEIGHT;
  return area;
}

static void place_invitation(FgMenu *menu) {
  add_request(menu, FG_PARTY_INVITE, 0, together_row(MAIN_WIDTH, 0));
  add_request(menu, FG_PARTY_JOIN, 0, together_row(MAIN_WIDTH, 1));
  add(menu, FG_ITEM_BACK, together_row(MAIN_WIDTH, 2));
  centre_panel(menu, MAIN_WIDTH, together_row(MAIN_WIDTH, 2).y + ROW + PADDING);
}

/* With no guests, one line says so. */
static void place_party(FgMenu *menu) {
  const FgMenuParty *party = &menu->party;
  double width = fmin(TOGETHER_WIDTH, whole_surface(menu).width - 2 * MARGIN), top = together_row(width, 3).y;
  FgArea row = together_row(width, 1);
  add_request(menu, FG_PARTY_COPY_LINK, 0, part_of(row, 0, 2));
  add_request(menu, FG_PARTY_RENEW_LINK, 0, part_of(row, 1, 2));
  add_request(menu, FG_PARTY_SWITCH_NETWORK, 0, together_row(width, 2));
  paginate(menu, party->guest_count ? party->guest_count : 1, top + ROW + PADDING);
  for (uint32_t line = 0; line < menu->lines_shown && menu->first_line + line < party->guest_count; line++)
    add_request(
        menu, FG_PARTY_REMOVE, party->guests[menu->first_line + line].player,
        (FgArea){width - PADDING - REMOVE_WIDTH, top + line * (KEY_HEIGHT + GAP), REMOVE_WIDTH, KEY_HEIGHT});
  row.y = top + menu->lines_shown * (KEY_HEIGHT + GAP);
  add(menu, FG_ITEM_BACK, part_of(row, 0, footer_parts(menu)));
  add_request(menu, FG_PARTY_STOP, 0, part_of(row, 1, footer_parts(menu)));
  if (footer_parts(menu) > 2)
    add(menu, FG_ITEM_MORE, part_of(row, 2, 3));
  centre_panel(menu, width, row.y + ROW + PADDING);
}

void fg_menu_lay_out(FgMenu *menu) {
  const FgMenuSurroundings *around = &menu->surroundings;
  double wanted = fmax(around->density, fmin(around->width, around->height) / LARGEST_HEIGHT);
  uint32_t last_count = menu->items.count;
  double least_height = LEAST_HEIGHT + (menu->host.play_together ? ROW + GAP : 0);
  menu->scale = fmax(fmin(wanted, fmin(around->width / LEAST_WIDTH, around->height / least_height)), 0.01);
  menu->items.count = 0;
  menu->panel = (FgArea){0};
  if (menu->page == FG_PAGE_MAIN)
    place_main_page(menu);
  else if (menu->page == FG_PAGE_CONTROLS)
    place_controls_page(menu);
  else if (menu->page == FG_PAGE_CREDITS)
    place_credits_page(menu);
  else if (menu->page == FG_PAGE_TOGETHER)
    (*menu->party.link ? place_party : place_invitation)(menu);
  else
    place_button(menu);
  FG_EACH_ITEM (item, menu->items)
    item->area = on_panel(menu, item->area);
  if (menu->items.count != last_count) {
    menu->focus = 0;
    menu->pressed = FG_NONE;
    menu->awaits_key = false;
  }
  menu->is_drawn = false;
}
