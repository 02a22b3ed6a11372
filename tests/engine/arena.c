#include "arena.h"

#include <math.h>

enum { SOLID_COUNT = 16, BODY_COUNT = 8 };

enum { BOX, CIRCLE, SLOPE_LEFT, SLOPE_RIGHT, TILE_SIDE = 20 };

static const char *const shape_names[] = {"box", "circle", "slope_left", "slope_right"};

/* A shape is the polygon of these corners, from its centre, grown by the radius that this gives. */
static double find_corners(const Thing *thing, double corners[4][2]) {
  double radius = thing->shape == CIRCLE ? fmin(thing->width, thing->height) / 2 : 0;
  for (int i = 0; i < 4; i++) {
    gboolean is_right = i & 1, is_low = i & 2;
    is_low |= thing->shape == (is_right ? SLOPE_LEFT : SLOPE_RIGHT);
    corners[i][0] = (thing->width / 2 - radius) * (is_right ? 1 : -1);
    corners[i][1] = (thing->height / 2 - radius) * (is_low ? 1 : -1);
  }
  return radius;
}

static double reach_of(const Thing *thing, double x, double y) {
  double corners[4][2], radius = find_corners(thing, corners), reach = -INFINITY;
  for (int i = 0; i < 4; i++)
    reach = fmax(reach, corners[i][0] * x + corners[i][1] * y);
  return reach + radius;
}

Thing thing_box(double x, double y, double width, double height) {
  return (Thing){WALL, BOX, x, y, width, height, .is_solid = TRUE};
}

double thing_gap(const Thing *a, const Thing *b, double x, double y) {
  return (b->x - a->x) * x + (b->y - a->y) * y - reach_of(a, x, y) - reach_of(b, -x, -y);
}

static double gap_across(const Thing *a, const Thing *b, double x, double y) {
  double length = hypot(x, y);
  return length > 0 ? fmax(thing_gap(a, b, x / length, y / length), thing_gap(b, a, x / length, y / length))
                    : -INFINITY;
}

/* Two convex shapes are apart if an edge's normal, or the line through two corners, parts them. */
double thing_depth(const Thing *a, const Thing *b) {
  double gap = fmax(gap_across(a, b, 1, 0), gap_across(a, b, 0, 1)), from[4][2], to[4][2];
  if (gap > 1 || (a->shape == BOX && b->shape == BOX))
    return -gap;
  find_corners(a, from);
  find_corners(b, to);
  for (int i = 0; i < 4; i++) {
    const Thing *slope = i & 1 ? a : b;
    gap = fmax(gap, gap_across(a, b, slope->height, i & 2 ? slope->width : -slope->width));
    for (int j = 0; j < 4; j++)
      gap = fmax(gap,
                 gap_across(a, b, b->x + to[j][0] - a->x - from[i][0], b->y + to[j][1] - a->y - from[i][1]));
  }
  return -gap;
}

/* Quarters are exact in the text form, and make edges meet exactly now and then. */
static double pick(GRand *rand, int low, int high) {
  return g_rand_int_range(rand, 4 * low, 4 * high) / 4.0;
}

static Thing pick_thing(GRand *rand, Role role, ArenaFeatures features) {
  int shape =
      g_rand_int_range(rand, 0, features & ARENA_SHAPES && role != LEDGE ? G_N_ELEMENTS(shape_names) : 1);
  Thing thing = {role, shape, .is_solid = TRUE};
  int longest = role == BODY ? 40 : 200;
  thing.x = pick(rand, 0, ARENA_SIZE);
  thing.y = pick(rand, 0, ARENA_SIZE);
  thing.width = pick(rand, 1, longest);
  thing.height = pick(rand, 1, longest);
  if (role != BODY && shape == BOX && g_rand_int_range(rand, 0, 4))
    *(role == LEDGE || g_rand_boolean(rand) ? &thing.height : &thing.width) = 0.25 + pick(rand, 0, 2);
  return thing;
}

static gboolean is_clear(const GArray *things, const Thing *thing) {
  for (guint i = 0; i < things->len; i++)
    if (thing_depth(&g_array_index(things, Thing, i), thing) > 0)
      return FALSE;
  return TRUE;
}

/* They come in clumps, so that there are joins. */
static void pick_tiles(GRand *rand, GArray *things) {
  const int cells = ARENA_SIZE / TILE_SIDE;
  for (int cell = 0; cell < cells * cells; cell++) {
    int column = cell % cells, row = cell / cells,
        shape = g_rand_int_range(rand, 0, G_N_ELEMENTS(shape_names));
    Thing tile = {TILE,
                  shape == CIRCLE ? BOX : shape,
                  (column + 0.5) * TILE_SIDE,
                  (row + 0.5) * TILE_SIDE,
                  TILE_SIDE,
                  TILE_SIDE,
                  TRUE};
    if (column % 10 < 4 && row % 8 > 5 && g_rand_int_range(rand, 0, 4))
      g_array_append_val(things, tile);
  }
}

static GArray *pick_things(GRand *rand, ArenaFeatures features) {
  const double size = ARENA_SIZE, middle = size / 2;
  const Thing room[] = {thing_box(0, middle, 1, size), thing_box(size, middle, 1, size),
                        thing_box(middle, 0, size, 1), thing_box(middle, size, size, 1)};
  GArray *things = g_array_new(FALSE, FALSE, sizeof(Thing));
  g_array_append_vals(things, room, G_N_ELEMENTS(room));
  for (int i = 0; i < SOLID_COUNT; i++) {
    Thing solid =
        pick_thing(rand, g_rand_int_range(rand, WALL, features & ARENA_MOVERS ? MOVER + 1 : MOVER), features);
    g_array_append_val(things, solid);
  }
  if (features & ARENA_TILES)
    pick_tiles(rand, things);
  for (int placed = 0; placed < BODY_COUNT;) {
    Thing body = pick_thing(rand, BODY, features);
    body.throw = (double[]){300, 6000, 60000}[g_rand_int_range(rand, 0, 3)];
    body.is_solid = features & ARENA_SOLID_BODIES;
    if (is_clear(things, &body)) {
      g_array_append_val(things, body);
      placed++;
    }
  }
  return things;
}

static void write_timer(GString *game, double seconds, const char *vx, const char *vy) {
  g_string_append_printf(game,
                         "{'when': {'event': 'timer', 'seconds': %g, 'repeat': true}, 'do': ["
                         "{'action': 'set', 'property': 'VX', 'value': '%s'},"
                         "{'action': 'set', 'property': 'VY', 'value': '%s'}]}",
                         seconds, vx, vy);
}

/* It is thrown anew several times a second, at up to a thousand pixels a frame. */
static void write_body(GString *game, GRand *rand, const Thing *body, ArenaFeatures features) {
  g_autofree char *speed = g_strdup_printf("random(-%g, %g)", body->throw, body->throw);
  int gravity = g_rand_boolean(rand) ? 2000 : 0, mass = g_rand_int_range(rand, 1, 20);
  g_string_append_printf(game, "'solid': %s, 'properties': {'Gravity': %d, 'Mass': %d}, 'behaviors': [",
                         features & ARENA_SOLID_BODIES ? "true" : "false", gravity, mass);
  write_timer(game, g_rand_int_range(rand, 1, 20) / 60.0, speed, speed);
  if (features & ARENA_BOUNCING)
    g_string_append(game,
                    ", {'when': {'event': 'collision', 'with': '@solid'}, 'do': [{'action': 'bounce'}]}");
  g_string_append(game, "]");
}

/* It goes to and fro. */
static void write_mover(GString *game, GRand *rand) {
  int fastest = g_rand_boolean(rand) ? 200 : 3000;
  double vx = pick(rand, -fastest, fastest), vy = pick(rand, -fastest, fastest);
  g_string_append_printf(game, ", 'properties': {'VX': %g, 'VY': %g}, 'behaviors': [", vx, vy);
  write_timer(game, 200.0 / fastest, "-VX", "-VY");
  g_string_append(game, "]");
}

static char *write_game(GRand *rand, const GArray *things, ArenaFeatures features) {
  GString *game = g_string_new("{'format': 1, 'actors': [");
  g_autoptr(GString) instances = g_string_new(NULL);
  g_autoptr(GString) tiles = g_string_new(NULL);
  for (guint i = 0; i < things->len; i++) {
    const Thing *thing = &g_array_index(things, Thing, i);
    const char *comma = i ? "," : "";
    if (thing->role == TILE) {
      g_string_append_printf(tiles, "%s{'at': [%d, %d], 'rows': ['%c1']}", tiles->len ? "," : "",
                             (int)thing->x / TILE_SIDE, (int)thing->y / TILE_SIDE, 'A' + thing->shape);
      continue;
    }
    g_string_append_printf(instances, "%s\n{'actor': 'T%u', 'x': %g, 'y': %g}", comma, i, thing->x, thing->y);
    g_string_append_printf(game, "%s\n{'name': 'T%u', 'shape': '%s', 'size': [%g, %g], ", comma, i,
                           shape_names[thing->shape], thing->width, thing->height);
    if (thing->role == BODY)
      write_body(game, rand, thing, features);
    else
      g_string_append_printf(game, "'body': 'fixed', 'solid': %s", thing->role == LEDGE ? "['top']" : "true");
    if (thing->role == MOVER)
      write_mover(game, rand);
    g_string_append(game, "}");
  }
  g_string_append_printf(game,
                         "],\n'tilesets': [{'name': 'Set', 'tile': [%d, %d], 'tiles': [{'name': 'C1', "
                         "'shape': 'slope_left'}, {'name': 'D1', 'shape': 'slope_right'}]}],"
                         "\n'scenes': [{'name': 'Arena', 'instances': [%s], 'layers': [{'name': 'Tiles', "
                         "'tileset': 'Set', 'tiles': [%s]}]}]}",
                         TILE_SIDE, TILE_SIDE, instances->str, tiles->str);
  return g_strdelimit(g_string_free(game, FALSE), "'", '"');
}

Arena *arena_new(guint32 seed, ArenaFeatures features) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  Arena *arena = g_new(Arena, 1);
  arena->things = pick_things(rand, features);
  arena->game = write_game(rand, arena->things, features);
  return arena;
}

void arena_free(Arena *arena) {
  g_array_unref(arena->things);
  g_free(arena->game);
  g_free(arena);
}
