/* An exported page's one game, as flat functions that take only numbers and addresses. */
#include "engine/array.h"
#include "engine/cartridge.h"
#include "menu/controls.h"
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
void FG_IN_PAGE(instance)(const char *actor, const char *name);
void FG_IN_PAGE(property)(const char *name, const FgReading *value);

static FgCartridge *cartridge;
static FgWorld *world;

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

static void take_input(void *data, const FgInput *input) {
  fg_world_input(world, input);
}

bool FG_FOR_PAGE(openCartridge)(const void *bytes, uint32_t size) {
  cartridge = fg_cartridge_open(bytes, size);
  if (cartridge)
    fg_page_set_game(cartridge, fg_controls_read_stick(cartridge), take_input);
  return cartridge != NULL;
}

void FG_FOR_PAGE(start)(uint32_t seed) {
  world = fg_world_new(cartridge, seed, 0,
                       &(FgHost){NULL, tell_log, tell_error, .load = load, .save = save, .cue = fg_page_cue});
}

void FG_FOR_PAGE(step)(void) {
  fg_world_step(world);
}

void FG_FOR_PAGE(save)(void) {
  fg_world_save(world);
}

const FgDrawList *FG_FOR_PAGE(draw)(void) {
  fg_world_draw(world, fg_page_list());
  return fg_page_list();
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
