/* What a page puts round its game, whether that runs in it or on a host: the files, the touch controls and
 * the menu. */
#include "engine/cartridge.h"
#include "menu/menu.h"
#include "paint/viewport.h"
#include "web/page.h"

void FG_IN_PAGE(cue)(const FgCue *cue);
void FG_IN_PAGE(file)(uint32_t table, const char *name, const uint8_t *bytes, uint32_t size, uint32_t width,
                      uint32_t height);
void FG_IN_PAGE(request)(FgMenuRequest request);
const char *FG_IN_PAGE(translate)(const char *text);

static const FgCartridge *cartridge;
static bool has_stick;
static FgInputFunc take_input;
static FgMenu *menu;
static FgMenuSurroundings surroundings;
static FgDrawList game_list, menu_list;

/* The game */

void fg_page_set_game(const FgCartridge *game, bool reads_stick, FgInputFunc input) {
  cartridge = game;
  has_stick = reads_stick;
  take_input = input;
  if (menu)
    fg_menu_set_cartridge(menu, game);
}

FgDrawList *fg_page_list(void) {
  return &game_list;
}

void fg_page_cue(void *data, const FgCue *cue) {
  page_cue(cue);
}

static void list_table(uint32_t table, const FgCompiledAsset *files, uint32_t count) {
  for (const FgCompiledAsset *file = files; file < files + count; file++)
    page_file(table, fg_cartridge_string(cartridge, file->name), cartridge->media + file->bytes.first,
              file->bytes.count, file->width, file->height);
}

void FG_FOR_PAGE(listFiles)(void) {
  list_table(0, cartridge->assets, cartridge->header.counts.assets);
  list_table(1, cartridge->sounds, cartridge->header.counts.sounds);
  list_table(2, cartridge->fonts, cartridge->header.counts.fonts);
}

void FG_FOR_PAGE(listTouchControls)(void) {
  fg_touch_describe(cartridge, has_stick);
}

/* Passes the menu by, for what needs no rebinding. */
void FG_FOR_PAGE(inputToGame)(FgInputKind kind, uint32_t code, double x) {
  take_input(NULL, &(FgInput){kind, 1, code, x});
}

/* The menu */

static void send_to_game(void *data, const FgInput *input) {
  FgInput sent = *input;
  if (input->kind == FG_INPUT_POINTER) {
    FgViewport viewport = fg_viewport_fit(cartridge->header.window_width, cartridge->header.window_height,
                                          (int)surroundings.width, (int)surroundings.height);
    fg_viewport_to_game(&viewport, &sent.x, &sent.y);
  }
  take_input(NULL, &sent);
}

static void pass_request(void *data, FgMenuRequest request) {
  page_request(request);
}

static const char *translate(const char *text) {
  return page_translate(text);
}

void FG_FOR_PAGE(startMenu)(const char *settings, bool can_fill_screen, bool is_shared) {
  surroundings.is_shared = is_shared;
  menu = fg_menu_new(cartridge, &(FgMenuHost){NULL, send_to_game, pass_request, translate,
                                              .can_fill_screen = can_fill_screen});
  fg_menu_restore_settings(menu, settings);
}

void FG_FOR_PAGE(updateMenu)(double width, double height, double density, bool is_full_screen,
                             bool is_touched, double now) {
  surroundings = (FgMenuSurroundings){width,          height,
                                      density,        1,
                                      is_full_screen, game_list.field.width > 0,
                                      is_touched,     surroundings.is_shared};
  fg_menu_update(menu, &surroundings, now);
}

void FG_FOR_PAGE(input)(FgInputKind kind, uint32_t player, uint32_t code, double x, double y,
                        const char *text) {
  fg_menu_input(menu, &(FgInput){kind, player, code, x, y, text});
}

/* NULL if it looks as it did. */
const FgDrawList *FG_FOR_PAGE(drawMenu)(void) {
  return fg_menu_draw(menu, &menu_list) ? &menu_list : NULL;
}

int32_t FG_FOR_PAGE(findKey)(const char *name) {
  return (int32_t)fg_key_from_name(name);
}

void FG_FOR_PAGE(nameKey)(uint32_t key, const char *name) {
  fg_menu_name_key(menu, key, name);
}

bool FG_FOR_PAGE(wantsKey)(uint32_t key) {
  return fg_menu_wants_key(menu, key);
}

double FG_FOR_PAGE(gain)(void) {
  return fg_menu_gain(menu);
}

const char *FG_FOR_PAGE(settings)(void) {
  return fg_menu_settings(menu);
}

const char *FG_FOR_PAGE(describeFocus)(void) {
  return fg_menu_describe_focus(menu);
}
