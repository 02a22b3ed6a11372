#include "medley.h"

enum { ACTOR_COUNT = 6, FIELD = 400, TILE_SIDE = 16, TILE_COUNT = FIELD / TILE_SIDE };

typedef struct {
  GRand *rand;
  GString *text;
  gboolean is_tame; /* its behaviors meet no errors */
} Writer;

#define WRITE(writer, ...) g_string_append_printf((writer)->text, __VA_ARGS__)
#define ONE_OF(writer, ...)                                                                                  \
  ((const char *[]){__VA_ARGS__}[below(writer, G_N_ELEMENTS(((const char *[]){__VA_ARGS__})))])

static int below(Writer *writer, int end) {
  return g_rand_int_range(writer->rand, 0, end);
}

static gboolean one_in(Writer *writer, int count) {
  return below(writer, count) == 0;
}

/* Each % in the pattern becomes a random expression, each # a number, and each @ an actor. */
static void expand(Writer *writer, const char *pattern, int depth) {
  for (const char *at = pattern; *at; at++) {
    if (*at == '#')
      WRITE(writer, "%d", below(writer, 5) * (one_in(writer, 3) ? 50 : 1));
    else if (*at == '@' && !g_ascii_isalpha(at[1]))
      WRITE(writer, "K%d", below(writer, ACTOR_COUNT));
    else if (*at != '%')
      g_string_append_c(writer->text, *at == '~' ? '%' : *at);
    else if (depth == 0 || one_in(writer, 3))
      expand(writer, ONE_OF(writer, "#", "#", "A", "B", "X", "Y", "VX", "VY", "frame", "game.G", "scene.S"),
             0);
    else if (!writer->is_tame && one_in(writer, 6))
      expand(writer, ONE_OF(writer, "(% / %)", "(% ~ %)", "sqrt(%)", "T", "(T == %)", "(A and 1 / A)"),
             depth - 1);
    else
      expand(writer,
             ONE_OF(writer, "(% + %)", "(% - %)", "(% * 0.5)", "(% ~ 7)", "(% / 3)", "(-%)", "(not %)",
                    "(% and %)", "(% or %)", "(% < %)", "(% <= %)", "(% > %)", "(% >= %)", "(% == %)",
                    "(% != %)", "abs(%)", "min(%, %, %)", "floor(%)", "sin(%)", "approach(%, %, #)"),
             depth - 1);
  }
}

static void write_filter(Writer *writer) {
  if (one_in(writer, 2))
    return expand(writer, "'%'", 2);
  WRITE(writer, "'%s ", ONE_OF(writer, "A", "B", "X", "Y", writer->is_tame ? "VY" : "T"));
  WRITE(writer, "%s ", ONE_OF(writer, "<", "<=", ">", ">=", "==", "!="));
  expand(writer, "#'", 0);
}

#define SET(property, value) "{'action': 'set', 'property': '" property "', 'value': '" value "'}"
#define ADD(property, value) "{'action': 'add', 'property': '" property "', 'value': '" value "'}"

static const char *pick_own_action(Writer *writer) {
  if (one_in(writer, 12))
    return ONE_OF(writer, SET("X", "clamp(%, 0, 400)"), SET("Width", "4 + % ~ 20"), SET("T", "%"),
                  SET("VX", "0"));
  return ONE_OF(writer, SET("A", "% ~ 5"), ADD("A", "1"), SET("B", "clamp(%, -9, 9)"), ADD("B", "sign(%)"),
                SET("VX", "clamp(%, -90, 90)"), SET("VY", "clamp(-%, -200, 200)"), ADD("Angle", "#"));
}

static const char *pick_far_reaching_action(Writer *writer) {
  return ONE_OF(writer, "{'action': 'disappear'}", "{'action': 'spawn', 'actor': '@', 'x': 'X + #'}",
                ADD("game.G", "1"), ADD("scene.S", "1"), SET("VY", "random(-99, 99)"), SET("Y", "#"),
                SET("VX", "0") "," SET("VY", "0"), "{'action': 'send', 'trigger': 'poke'}",
                "{'action': 'for_each', 'actor': '@'}," ADD("A", "sign(other.B)"));
}

static void write_behavior(Writer *writer) {
  gboolean is_own = !one_in(writer, 3);
  const char *event = is_own
                          ? ONE_OF(writer, "'every_frame'", "'every_frame'", "'while_colliding', 'with': '@'",
                                   "'while_colliding', 'with': '@solid', 'side': 'bottom'")
                          : ONE_OF(writer, "'load'", "'timer', 'seconds': '0.3 + A ~ 3 / 9', 'repeat': true",
                                   "'command', 'command': 'kick'", "'trigger', 'trigger': 'poke'",
                                   "'uncollide', 'with': '@'", "'collision', 'with': '@', 'side': 'left'",
                                   "'collision', 'with': '@solid'", "'every_frame'");
  WRITE(writer, "{'when': {'event': ");
  expand(writer, event, 0);
  WRITE(writer, "}, 'if': [");
  if (!is_own && g_str_equal(event, "'every_frame'"))
    expand(writer, "'A == #'", 0);
  else if (!one_in(writer, 3))
    write_filter(writer);
  WRITE(writer, "], 'do': [");
  expand(writer, pick_own_action(writer), 3);
  WRITE(writer, ",");
  const char *second = is_own ? pick_own_action(writer) : pick_far_reaching_action(writer);
  /* Spawning that feeds itself would make the game too large to be quick. */
  expand(writer, strstr(second, "spawn") && !strstr(event, "command") ? ADD("B", "1") : second, 2);
  WRITE(writer, "]},\n");
}

static void write_actor(Writer *writer, int index) {
  gboolean is_scenery = index == 0 || one_in(writer, 6);
  WRITE(writer, "%s\n{'name': 'K%d', 'body': '%s', ", index ? "," : "", index,
        is_scenery ? "fixed" : ONE_OF(writer, "moving", "moving", "ghost"));
  WRITE(writer, "'solid': %s, ",
        is_scenery          ? ONE_OF(writer, "true", "true", "['top']", "false")
        : one_in(writer, 8) ? "true"
                            : "false");
  WRITE(writer, "'shape': '%s', ", one_in(writer, 6) ? ONE_OF(writer, "circle", "slope_left") : "box");
  WRITE(writer, "'size': [%s], ", is_scenery ? "32, 16" : ONE_OF(writer, "8, 8", "8, 8", "12, 16", "2, 3"));
  WRITE(writer, "'properties': {'A': 0, 'B': 0, 'T': 0, 'Gravity': %d",
        !is_scenery && one_in(writer, 2) ? 900 : 0);
  WRITE(writer, "%s}, 'behaviors': [\n", one_in(writer, 12) ? ", 'Bounciness': 0.5, 'Friction': 20" : "");
  for (int count = below(writer, is_scenery ? 3 : 6); count > 0; count--)
    write_behavior(writer);
  expand(writer,
         ONE_OF(writer, "{'when': {'event': 'collision'}", "{'when': {'event': 'collision', 'with': '@'}",
                "{'when': {'event': 'collision', 'with': '@'}", "{'when': {'event': 'load'}"),
         0);
  WRITE(writer, ", 'do': [" ADD("B", "1") "]}]}");
}

/* Places and speeds are coarse, so that many are exactly level. */
static void write_instance(Writer *writer, int actor) {
  int x = below(writer, FIELD / 16) * 16, y = below(writer, FIELD / 32) * 32;
  WRITE(writer, "{'actor': 'K%d', 'x': %d, 'y': %d, 'properties': {'A': %d", actor, x, y, below(writer, 5));
  if (one_in(writer, actor ? 1 : 10))
    expand(writer,
           ONE_OF(writer, "", ", 'VX': 60", ", 'VX': -#, 'VY': #", ", 'VX': #, 'VY': -#", ", 'VY': #.5e1"),
           0);
  if (one_in(writer, 30))
    WRITE(writer, "%s", ONE_OF(writer, ", 'Width': 300, 'Height': 90", ", 'Width': 70", ", 'Height': 0"));
  if (!writer->is_tame && one_in(writer, 10))
    WRITE(writer, ", 'T': 'text'");
  WRITE(writer, "}},\n");
}

static void write_tiles(Writer *writer) {
  WRITE(writer, ", 'layers': [{'name': 'Map', 'tileset': 'Set', 'tiles': [");
  for (int i = 0; i < 6; i++) {
    int column = below(writer, TILE_COUNT), row = below(writer, TILE_COUNT);
    WRITE(writer, "%s{'at': [%d, %d], 'rows': ['A1 A1 %s A1']}", i ? "," : "", column, row,
          ONE_OF(writer, "A1", "B1", "."));
  }
  WRITE(writer, "]}]");
}

char *medley_new(guint32 seed) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  Writer *writer = &(Writer){rand, g_string_new(NULL), seed % 3 != 0};
  WRITE(writer,
        "{'format': 1, 'properties': {'G': 2}, 'commands': [{'name': 'kick'}], "
        "'inputs': [{'key': 'space', 'command': 'kick'}], 'tilesets': [{'name': 'Set', 'tile': [%d, %d], "
        "'tiles': [{'name': 'B1', 'shape': '%s'}]}], 'actors': [",
        TILE_SIDE, TILE_SIDE, ONE_OF(writer, "one_way", "low_slope_left"));
  for (int actor = 0; actor < ACTOR_COUNT; actor++)
    write_actor(writer, actor);
  WRITE(writer, "],\n'scenes': [{'name': 'Main', 'properties': {'S': 1}, 'instances': [\n");
  for (int run = 0; run < ACTOR_COUNT + 2; run++)
    for (int count = one_in(writer, 40) ? 150 : below(writer, 24); count > 0; count--)
      write_instance(writer, run % ACTOR_COUNT);
  WRITE(writer, "{'actor': 'K0', 'x': %d, 'y': %d, 'properties': {'Width': %d}}]", FIELD / 2, FIELD + 16,
        2 * FIELD);
  if (one_in(writer, 3))
    write_tiles(writer);
  WRITE(writer, "}]}");
  return g_strdelimit(g_string_free(writer->text, FALSE), "'", '"');
}
