/* How the menu looks. */
#include "engine/draw/parts.h"
#include "engine/words.h"
#include "menu/state.h"

#include <math.h>
#include <stdio.h>

static const FgColor BACKDROP = 0x17141fff, SHADE = 0x0c0a12b8, PANEL = 0x272231ff, RIM = 0x433c52ff,
                     BUTTON = 0x3a3447ff, TRACK = 0x6d6580ff, ACCENT = 0xf2553fff, LIGHT = 0xfff6e3ff,
                     FAINT = 0xb9b1c7ff, DARK = 0x1f1a28ff, FLOATING = 0x17141fe8;

/* Words */

static const char *translate(const FgMenu *menu, const char *text) {
  return menu->host.translate ? menu->host.translate(text) : text;
}

static void append(FgLabel *label, const char *text, size_t most) {
  size_t length = strlen(label->text), room = sizeof label->text - 1 - length;
  strncat(label->text, text, fg_utf8_clip(text, most < room ? most : room));
}

static FgLabel join(FgLabel label, const char *between, const char *text) {
  append(&label, between, SIZE_MAX);
  append(&label, text, SIZE_MAX);
  return label;
}

/* A translation is never used as a printf() format, since a page carries it as data. */
static FgLabel fill_in(const FgMenu *menu, FgWord word, const char *value) {
  const char *pattern = translate(menu, fg_menu_words[word]), *blank = strstr(pattern, "%s");
  FgLabel label = {""};
  append(&label, pattern, blank ? (size_t)(blank - pattern) : SIZE_MAX);
  return blank ? join(label, value, blank + 2) : label;
}

static FgLabel plain(const FgMenu *menu, FgWord word) {
  return fill_in(menu, word, "");
}

static FgLabel with_number(const FgMenu *menu, FgWord word, double number) {
  char digits[FG_NUMBER_TEXT_SIZE];
  fg_number_format(number, digits);
  return fill_in(menu, word, digits);
}

static const char *key_name(const FgMenu *menu, uint32_t key) {
  const char *label = fg_key_at(key)->label;
  return *menu->key_names[key] ? menu->key_names[key] : label[1] ? translate(menu, label) : label;
}

static FgLabel chord_name(const FgMenu *menu, FgChord chord) {
  FgLabel label = {""};
  for (uint32_t modifier = 0; fg_modifier_names[modifier].name; modifier++)
    if (chord.modifiers & 1U << modifier)
      label = join(label, key_name(menu, fg_bindings_real_key(&menu->bindings, modifier)), "+");
  return join(label, "", key_name(menu, fg_bindings_real_key(&menu->bindings, chord.key)));
}

static FgLabel page_number(const FgMenu *menu) {
  char numbers[FG_NUMBER_TEXT_SIZE];
  (void)snprintf(numbers, sizeof numbers, "%u/%u", menu->first_line / menu->lines_shown + 1,
                 (menu->line_count - 1) / menu->lines_shown + 1);
  return fill_in(menu, FG_WORD_MORE, numbers);
}

static FgLabel item_name(const FgMenu *menu, const FgMenuItem *item) {
  static const FgWord words[] = {
      [FG_ITEM_RESUME] = FG_WORD_RESUME,
      [FG_ITEM_VOLUME] = FG_WORD_VOLUME,
      [FG_ITEM_FULL_SCREEN] = FG_WORD_FULL_SCREEN,
      [FG_ITEM_CONTROLS] = FG_WORD_CONTROLS,
      [FG_ITEM_CREDITS] = FG_WORD_CREDITS,
      [FG_ITEM_TOGETHER] = FG_WORD_TOGETHER,
      [FG_ITEM_QUIT] = FG_WORD_QUIT,
      [FG_ITEM_BACK] = FG_WORD_BACK,
      [FG_ITEM_RESET] = FG_WORD_RESET,
  };
  static const FgWord requests[] = {
      [FG_PARTY_INVITE] = FG_WORD_INVITE,          [FG_PARTY_JOIN] = FG_WORD_JOIN,
      [FG_PARTY_COPY_LINK] = FG_WORD_COPY_LINK,    [FG_PARTY_RENEW_LINK] = FG_WORD_RENEW_LINK,
      [FG_PARTY_SWITCH_NETWORK] = FG_WORD_NETWORK, [FG_PARTY_REMOVE] = FG_WORD_REMOVE,
      [FG_PARTY_STOP] = FG_WORD_STOP_SHARING,
  };
  if (item->kind == FG_ITEM_REQUEST)
    return plain(menu, requests[item->request]);
  return item->kind == FG_ITEM_KEY    ? chord_name(menu, item->chord)
         : item->kind == FG_ITEM_MORE ? page_number(menu)
                                      : plain(menu, words[item->kind]);
}

static FgLabel prompt(const FgMenu *menu) {
  const FgMenuItem *item = &menu->items.items[menu->focus];
  if (!menu->awaits_key)
    return plain(menu, FG_WORD_CHOOSE);
  bool is_pad = fg_key_at(item->chord.key)->device == FG_DEVICE_GAMEPAD;
  return fill_in(menu, is_pad ? FG_WORD_PRESS_BUTTON : FG_WORD_PRESS_KEY, item->control->description);
}

static const char *sources(const FgMenu *menu) {
  return fg_cartridge_string(menu->cartridge, menu->cartridge->header.sources);
}

/* Empty for a game with no author. */
static FgLabel byline(const FgMenu *menu) {
  const char *author = fg_cartridge_string(menu->cartridge, menu->cartridge->header.author);
  return *author ? fill_in(menu, FG_WORD_BY, author) : (FgLabel){""};
}

static bool has_several_players(const FgMenu *menu) {
  return menu->controls.items[menu->controls.count - 1].player > 1;
}

static bool is_switch(const FgMenuItem *item) {
  return item->kind == FG_ITEM_FULL_SCREEN || item->request == FG_PARTY_SWITCH_NETWORK;
}

static bool is_switched_on(const FgMenu *menu, const FgMenuItem *item) {
  return item->kind == FG_ITEM_FULL_SCREEN ? menu->surroundings.is_full_screen
                                           : menu->party.is_open_to_network;
}

FgLabel fg_menu_focus_label(const FgMenu *menu) {
  if (!fg_menu_is_open(menu))
    return (FgLabel){""};
  if (menu->awaits_key)
    return prompt(menu);
  const FgMenuItem *item = &menu->items.items[menu->focus];
  FgLabel name = item_name(menu, item);
  if (item->kind == FG_ITEM_VOLUME)
    return join(name, ": ", with_number(menu, FG_WORD_PERCENT, menu->volume).text);
  if (is_switch(item))
    return join(name, ": ", plain(menu, is_switched_on(menu, item) ? FG_WORD_ON : FG_WORD_OFF).text);
  if (item->player)
    return join(name, ": ", with_number(menu, FG_WORD_PLAYER, item->player).text);
  if (item->kind != FG_ITEM_KEY)
    return menu->page == FG_PAGE_CREDITS ? join(name, "\n", sources(menu)) : name;
  FgLabel whose = {""};
  if (has_several_players(menu))
    whose = join(with_number(menu, FG_WORD_PLAYER, item->control->player), ", ", "");
  return join(join(whose, "", item->control->description), ": ", name.text);
}

/* Shapes */

typedef struct {
  const FgMenu *menu;
  FgDrawList *list;
} Easel;

static FgSprite sprite_in(const Easel *easel, FgArea area, FgColor color) {
  double scale = easel->menu->scale, left = round(area.x * scale), top = round(area.y * scale);
  double width = round(area.width * scale), height = round(area.height * scale);
  return (FgSprite){
      (float)(left + width / 2), (float)(top + height / 2), (float)width, (float)height, 0, color};
}

static void fill(const Easel *easel, FgArea area, double corners, FgColor color) {
  FgSprite sprite = sprite_in(easel, area, color);
  sprite.corners = (float)(corners * easel->menu->scale);
  fg_draw_sprite(easel->list, sprite);
}

static void cover(const Easel *easel, FgColor color) {
  double scale = easel->menu->scale;
  fill(easel, (FgArea){0, 0, easel->list->width / scale, easel->list->height / scale}, 0, color);
}

static FgArea inset(FgArea area, double across, double down) {
  return (FgArea){area.x + across, area.y + down, area.width - 2 * across, area.height - 2 * down};
}

typedef struct {
  double size;
  FgColor color;
  bool is_bold;
  FgAlign align;
} Pen;

static void letter(const Easel *easel, FgArea area, Pen pen, const char *text) {
  FgCaption caption = {.font = FG_NONE,
                       .size = (float)(pen.size * easel->menu->scale),
                       .align = pen.align,
                       .style = FG_CAPTION_SHRINKS | (pen.is_bold ? FG_CAPTION_BOLD : 0),
                       .shown = FG_NONE,
                       .caret = FG_NONE};
  fg_draw_text(easel->list, sprite_in(easel, area, pen.color), caption, text);
}

static void draw_bar(const Easel *easel, FgArea track, double part, FgColor rest) {
  fill(easel, track, track.height / 2, rest);
  track.width *= part;
  fill(easel, track, track.height / 2, ACCENT);
}

/* Items */

static void draw_slider(const Easel *easel, const FgMenuItem *item, FgColor ink) {
  FgArea track = fg_menu_volume_track(item);
  double part = (double)easel->menu->volume / FG_FULL_VOLUME;
  draw_bar(easel, track, part, TRACK);
  fill(easel, (FgArea){track.x + track.width * part - 9, track.y - 6, 18, 18}, 9, ink);
}

static void draw_switch(const Easel *easel, FgArea row, bool is_on) {
  FgArea track = {row.x + row.width - 59, row.y + row.height / 2 - 12, 44, 24};
  fill(easel, track, 12, is_on ? ACCENT : TRACK);
  fill(easel, (FgArea){track.x + (is_on ? 23 : 3), track.y + 3, 18, 18}, 9, FG_WHITE);
}

static void draw_button(const Easel *easel, const FgMenuItem *item, bool has_focus) {
  bool has_control = item->kind == FG_ITEM_VOLUME || is_switch(item);
  FgColor ink = has_focus ? DARK : LIGHT;
  FgArea words = inset(item->area, has_control ? 16 : 8, 4);
  fill(easel, item->area, 11, has_focus ? LIGHT : BUTTON);
  if (item->kind == FG_ITEM_VOLUME) {
    words.width = fg_menu_volume_track(item).x - 12 - words.x;
    draw_slider(easel, item, ink);
  } else if (is_switch(item)) {
    words.width -= 50;
    draw_switch(easel, item->area, is_switched_on(easel->menu, item));
  }
  letter(easel, words, (Pen){16, ink, true, has_control ? FG_ALIGN_LEFT : FG_ALIGN_CENTRE},
         item_name(easel->menu, item).text);
}

static void draw_description(const Easel *easel, const FgMenuItem *first_key) {
  const FgMenu *menu = easel->menu;
  FgArea area = {menu->panel.x + 22, first_key->area.y, first_key->area.x - menu->panel.x - 28,
                 first_key->area.height};
  if (has_several_players(menu)) {
    area.height -= 15;
    letter(easel, (FgArea){area.x, area.y + area.height, area.width, 15},
           (Pen){11, FAINT, .align = FG_ALIGN_LEFT},
           with_number(menu, FG_WORD_PLAYER, first_key->control->player).text);
  }
  letter(easel, area, (Pen){15, LIGHT, .align = FG_ALIGN_LEFT}, first_key->control->description);
}

/* A key that the player has changed has a dot. */
static void draw_key(const Easel *easel, const FgMenuItem *item, bool has_focus) {
  const FgMenu *menu = easel->menu;
  FgDevice device = fg_key_at(item->chord.key)->device;
  bool waits = has_focus && menu->awaits_key;
  double corners = device == FG_DEVICE_GAMEPAD ? item->area.height / 2 : 7;
  if (device == FG_DEVICE_MOUSE && !has_focus) {
    fill(easel, item->area, corners, BUTTON);
    fill(easel, inset(item->area, 1, 1), corners - 1, PANEL);
  } else {
    fill(easel, item->area, corners, waits ? ACCENT : has_focus ? LIGHT : BUTTON);
  }
  letter(easel, inset(item->area, 5, 2),
         (Pen){item->area.width < 70 ? 10 : 13, has_focus ? DARK : LIGHT, device == FG_DEVICE_KEYBOARD},
         waits ? "…" : item_name(menu, item).text);
  if (fg_bindings_real_key(&menu->bindings, item->chord.key) != item->chord.key)
    fill(easel, (FgArea){item->area.x + item->area.width - 7, item->area.y - 2, 9, 9}, 5, ACCENT);
}

/* Pages */

static void draw_heading(const Easel *easel, FgArea area, const char *title, const char *below,
                         FgColor color) {
  letter(easel, (FgArea){area.x + 20, area.y + 14, area.width - 40, 34}, (Pen){24, LIGHT, true}, title);
  letter(easel, (FgArea){area.x + 20, area.y + 47, area.width - 40, 26}, (Pen){14, color}, below);
}

static void draw_guests(const Easel *easel) {
  const FgMenu *menu = easel->menu;
  const FgMenuGuest *guest = &menu->party.guests[menu->first_line];
  FgArea area = inset(fg_menu_guest_area(menu), 16, 0);
  if (!menu->party.guest_count)
    letter(easel, area, (Pen){14, FAINT}, plain(menu, FG_WORD_NOBODY).text);
  FG_EACH_ITEM (item, menu->items) {
    if (!item->player)
      continue;
    FgArea line = {area.x, item->area.y, item->area.x - area.x - 8, 20};
    letter(easel, line, (Pen){15, LIGHT, true, FG_ALIGN_LEFT},
           with_number(menu, FG_WORD_PLAYER, item->player).text);
    letter(easel, (FgArea){line.x, line.y + 20, line.width, 16}, (Pen){12, FAINT, .align = FG_ALIGN_LEFT},
           guest++->whereabouts);
  }
}

static void draw_party(const Easel *easel) {
  const FgMenu *menu = easel->menu;
  const FgMenuParty *party = &menu->party;
  FgWord about = party->is_open_to_network ? FG_WORD_ABOUT_LINK
                 : *party->link            ? FG_WORD_ABOUT_LOCAL_LINK
                                           : FG_WORD_ABOUT_INVITING;
  draw_heading(easel, menu->panel, plain(menu, FG_WORD_TOGETHER).text, "", FAINT);
  letter(easel, (FgArea){menu->panel.x + 20, menu->panel.y + 50, menu->panel.width - 40, 44},
         (Pen){14, *party->news ? LIGHT : FAINT}, *party->news ? party->news : plain(menu, about).text);
  if (!*party->link)
    return;
  fill(easel, fg_menu_link_area(menu), 11, BACKDROP);
  letter(easel, inset(fg_menu_link_area(menu), 10, 4), (Pen){19, LIGHT, true}, party->link);
  draw_guests(easel);
}

static void draw_page(const Easel *easel) {
  const FgMenu *menu = easel->menu;
  cover(easel, SHADE);
  fill(easel, inset(menu->panel, -1, -1), 21, RIM);
  fill(easel, menu->panel, 20, PANEL);
  if (menu->page == FG_PAGE_CONTROLS) {
    draw_heading(easel, menu->panel, plain(menu, FG_WORD_CONTROLS).text, prompt(menu).text,
                 menu->awaits_key ? LIGHT : FAINT);
  } else if (menu->page == FG_PAGE_TOGETHER) {
    draw_party(easel);
  } else {
    FgWord state = menu->surroundings.is_shared ? FG_WORD_NOT_PAUSED : FG_WORD_PAUSED;
    FgLabel game = join((FgLabel){""}, "", fg_cartridge_title(menu->cartridge)), by = byline(menu);
    draw_heading(easel, menu->panel, plain(menu, menu->page == FG_PAGE_MAIN ? state : FG_WORD_CREDITS).text,
                 join(game, *game.text && *by.text ? " · " : "", by.text).text, FAINT);
  }
  if (menu->page == FG_PAGE_CREDITS) {
    letter(easel, fg_menu_credits_area(menu), (Pen){16, LIGHT}, sources(menu));
  }
  for (uint32_t i = 0; i < menu->items.count; i++) {
    const FgMenuItem *item = &menu->items.items[i];
    if (item->kind == FG_ITEM_KEY && (i == 0 || item[-1].control != item->control))
      draw_description(easel, item);
    (item->kind == FG_ITEM_KEY ? draw_key : draw_button)(easel, item, i == menu->focus);
  }
}

static FgArea centred(const Easel *easel, double width, double top, double height) {
  return (FgArea){(easel->list->width / easel->menu->scale - width) / 2, top, width, height};
}

static void draw_loading(const Easel *easel) {
  const FgMenu *menu = easel->menu;
  double middle = easel->list->height / menu->scale / 2;
  FgLabel below = *byline(menu).text ? byline(menu) : plain(menu, FG_WORD_LOADING);
  cover(easel, BACKDROP);
  draw_heading(easel, centred(easel, 360, middle - 70, 0), fg_cartridge_title(menu->cartridge), below.text,
               FAINT);
  draw_bar(easel, centred(easel, 260, middle + 20, 8), fmax(menu->surroundings.loaded, 0.04), BUTTON);
}

static void draw_over_play(const Easel *easel) {
  const FgMenu *menu = easel->menu;
  if (fg_menu_shows_button(menu)) {
    FgArea button = menu->items.items[0].area;
    fill(easel, button, button.width / 2, 0x433c52cc);
    for (int line = 0; line < 3; line++)
      fill(easel, (FgArea){button.x + 12, button.y + 13 + 6 * line, 16, 2}, 1, LIGHT);
  }
  uint32_t key = fg_menu_opening_key(menu, FG_DEVICE_KEYBOARD);
  if (menu->now < menu->hint_until && !menu->surroundings.is_touched && key != FG_NONE) {
    FgArea hint = {10, easel->list->height / menu->scale - 40, 240, 30};
    fill(easel, hint, 16, FLOATING);
    letter(easel, inset(hint, 10, 1), (Pen){13, LIGHT},
           fill_in(menu, FG_WORD_MENU_HINT, key_name(menu, key)).text);
  }
}

bool fg_menu_draw(FgMenu *menu, FgDrawList *list) {
  if (menu->is_drawn)
    return false;
  menu->is_drawn = true;
  fg_draw_list_copy(list, &(FgDrawList){.width = (uint32_t)menu->surroundings.width,
                                        .height = (uint32_t)menu->surroundings.height});
  Easel easel = {menu, list};
  if (menu->surroundings.loaded < 1)
    draw_loading(&easel);
  else if (fg_menu_is_open(menu))
    draw_page(&easel);
  else
    draw_over_play(&easel);
  return true;
}
