/* The page's one game and its menu, as flat functions that take only numbers and addresses. */
#include "engine/array.h"
#include "engine/cartridge.h"
#include "menu/menu.h"
#include "paint/viewport.h"
#include "web/page.h"

#include <inttypes.h>
#include <stdio.h>

/* The scripts read these from memory. */
#ifdef __wasm__
_Static_assert(sizeof(FgSprite) == 60 && sizeof(FgCaption) == 32, "page/draw-list.js must follow");
_Static_assert(offsetof(FgDrawList, sprites) == 20 && offsetof(FgDrawList, field) == 56, "so must it here");
_Static_assert(sizeof(FgReading) == 24 && sizeof(FgCue) == 28, "page/engine.js must follow");
#endif

void FG_IN_PAGE(log)(uint32_t frame, const char *text);
void FG_IN_PAGE(error)(uint32_t frame, const char *where, const char *message);
const FgReading *FG_IN_PAGE(load)(const char *name);
void FG_IN_PAGE(save)(const char *name, const FgReading *value);
void FG_IN_PAGE(cue)(const FgCue *cue);
void FG_IN_PAGE(instance)(const char *actor, const char *name);
void FG_IN_PAGE(property)(const char *name, const FgReading *value);
void FG_IN_PAGE(file)(uint32_t table, const char *name, const uint8_t *bytes, uint32_t size, uint32_t width,
                      uint32_t height);
void FG_IN_PAGE(request)(FgMenuRequest request);
const char *FG_IN_PAGE(translate)(const char *text);

static FgCartridge *cartridge;
static FgWorld *world;
static FgMenu *menu;
static FgMenuSurroundings surroundings;
static FgDrawList game_list, menu_list;

/* The game */

static void tell_log(void *data, uint32_t frame, const char *text) {
  page_log(frame, text);
}

static void tell_error(void *data, const FgGameError *error) {
  page_error(error->frame, error->where, error->message);
}

static const FgReading *load(void *data, const char *name) {
  return page_load(name);
}

static void save(void *data, const char *name, const FgReading *value) {
  page_save(name, value);
}

static void tell_cue(void *data, const FgCue *cue) {
  page_cue(cue);
}

bool FG_FOR_PAGE(openCartridge)(const void *bytes, uint32_t size) {
  cartridge = fg_cartridge_open(bytes, size);
  return cartridge != NULL;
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
  fg_touch_describe(cartridge);
}

void FG_FOR_PAGE(start)(uint32_t seed) {
  world = fg_world_new(cartridge, seed, 0,
                       &(FgHost){NULL, tell_log, tell_error, .load = load, .save = save, .cue = tell_cue});
}

void FG_FOR_PAGE(step)(void) {
  fg_world_step(world);
}

void FG_FOR_PAGE(save)(void) {
  fg_world_save(world);
}

const FgDrawList *FG_FOR_PAGE(draw)(void) {
  fg_world_draw(world, &game_list);
  return &game_list;
}

/* Passes the menu by, for what needs no rebinding. */
void FG_FOR_PAGE(inputToGame)(FgInputKind kind, uint32_t code, double x) {
  fg_world_input(world, &(FgInput){kind, 1, code, x});
}

/* The state, for checking */

/* Gives the line's frame, 0 for an empty line and -1 for a mistake. With `apply` it is also input. */
int32_t FG_FOR_PAGE(readInputLine)(char *text, bool apply) {
  FgInputLine line;
  FgLineResult result = fg_input_parse_line(text, &line);
  if (result == FG_LINE_MISTAKE)
    page_error(0, line.word, line.mistake);
  if (result == FG_LINE_INPUT && apply)
    fg_world_input(world, &line.input);
  return result == FG_LINE_INPUT ? (int32_t)line.frame : -(result == FG_LINE_MISTAKE);
}

uint32_t FG_FOR_PAGE(frame)(void) {
  return fg_world_frame(world);
}

const char *FG_FOR_PAGE(sceneName)(void) {
  return fg_world_scene_name(world);
}

const char *FG_FOR_PAGE(hash)(void) {
  static char text[17];
  (void)snprintf(text, sizeof text, "%016" PRIx64, fg_world_hash(world));
  return text;
}

static void tell_instance(void *data, const char *actor, const char *name) {
  page_instance(actor, name);
}

static void tell_property(void *data, const char *name, FgReading value) {
  page_property(name, &value);
}

void FG_FOR_PAGE(inspect)(void) {
  fg_world_inspect(world, &(FgInspector){NULL, tell_instance, tell_property});
}

/* The menu */

static void send_to_game(void *data, const FgInput *input) {
  FgInput sent = *input;
  if (input->kind == FG_INPUT_POINTER) {
    FgViewport viewport = fg_viewport_fit(cartridge->header.window_width, cartridge->header.window_height,
                                          (int)surroundings.width, (int)surroundings.height);
    fg_viewport_to_game(&viewport, &sent.x, &sent.y);
  }
  fg_world_input(world, &sent);
}

static void pass_request(void *data, FgMenuRequest request) {
  page_request(request);
}

static const char *translate(const char *text) {
  return page_translate(text);
}

void FG_FOR_PAGE(startMenu)(const char *settings, bool can_fill_screen) {
  menu = fg_menu_new(cartridge, &(FgMenuHost){NULL, send_to_game, pass_request, translate,
                                              .can_fill_screen = can_fill_screen});
  fg_menu_restore_settings(menu, settings);
}

void FG_FOR_PAGE(updateMenu)(double width, double height, double density, bool is_full_screen,
                             bool is_touched, double now) {
  surroundings =
      (FgMenuSurroundings){width, height, density, 1, is_full_screen, game_list.field.width > 0, is_touched};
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
