#include "arena.h"

#include <math.h>

enum { SOLID_COUNT = 16, BODY_COUNT = 8 };

static double reach_of_box(const Thing *box, double x, double y) {
  return (fabs(x) * box->width + fabs(y) * box->height) / 2;
}

static const Shape shapes[] = {{"", reach_of_box}};

Thing thing_box(double x, double y, double width, double height) {
  return (Thing){WALL, &shapes[0], x, y, width, height, .is_solid = TRUE};
}

double thing_gap(const Thing *a, const Thing *b, double x, double y) {
  return (b->x - a->x) * x + (b->y - a->y) * y - a->shape->reach(a, x, y) - b->shape->reach(b, -x, -y);
}

/* Two convex shapes are apart if some axis parts them. A shape with other edges adds their normals here. */
double thing_depth(const Thing *a, const Thing *b) {
  static const double axes[][2] = {{1, 0}, {0, 1}};
  double gap = -INFINITY;
  for (gsize i = 0; i < G_N_ELEMENTS(axes); i++)
    gap = fmax(gap, fmax(thing_gap(a, b, axes[i][0], axes[i][1]), thing_gap(b, a, axes[i][0], axes[i][1])));
  return -gap;
}

/* Quarters are exact in the text form, and make edges meet exactly now and then. */
static double pick(GRand *rand, int low, int high) {
  return g_rand_int_range(rand, 4 * low, 4 * high) / 4.0;
}

static Thing pick_thing(GRand *rand, Role role) {
  Thing thing = {role, &shapes[g_rand_int_range(rand, 0, G_N_ELEMENTS(shapes))], .is_solid = TRUE};
  int longest = role == BODY ? 40 : 200;
  thing.x = pick(rand, 0, ARENA_SIZE);
  thing.y = pick(rand, 0, ARENA_SIZE);
  thing.width = pick(rand, 1, longest);
  thing.height = pick(rand, 1, longest);
  if (role != BODY && g_rand_int_range(rand, 0, 4))
    *(role == LEDGE || g_rand_boolean(rand) ? &thing.height : &thing.width) = 0.25 + pick(rand, 0, 2);
  return thing;
}

static gboolean is_clear(const GArray *things, const Thing *thing) {
  for (guint i = 0; i < things->len; i++)
    if (thing_depth(&g_array_index(things, Thing, i), thing) > 0)
      return FALSE;
  return TRUE;
}

static GArray *pick_things(GRand *rand, ArenaFeatures features) {
  const double size = ARENA_SIZE, middle = size / 2;
  const Thing room[] = {thing_box(0, middle, 1, size), thing_box(size, middle, 1, size),
                        thing_box(middle, 0, size, 1), thing_box(middle, size, size, 1)};
  GArray *things = g_array_new(FALSE, FALSE, sizeof(Thing));
  g_array_append_vals(things, room, G_N_ELEMENTS(room));
  for (int i = 0; i < SOLID_COUNT; i++) {
    Thing solid = pick_thing(rand, g_rand_int_range(rand, WALL, features & ARENA_MOVERS ? MOVER + 1 : MOVER));
    g_array_append_val(things, solid);
  }
  for (int placed = 0; placed < BODY_COUNT;) {
    Thing body = pick_thing(rand, BODY);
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
static void write_body(GString *game, GRand *rand, ArenaFeatures features) {
  static const char *const throws[] = {"random(-300, 300)", "random(-6000, 6000)", "random(-60000, 60000)"};
  const char *speed = throws[g_rand_int_range(rand, 0, G_N_ELEMENTS(throws))];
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
  for (guint i = 0; i < things->len; i++) {
    const Thing *thing = &g_array_index(things, Thing, i);
    const char *comma = i ? "," : "";
    g_string_append_printf(instances, "%s\n{'actor': 'T%u', 'x': %g, 'y': %g}", comma, i, thing->x, thing->y);
    g_string_append_printf(game, "%s\n{'name': 'T%u', %s'size': [%g, %g], ", comma, i, thing->shape->keys,
                           thing->width, thing->height);
    if (thing->role == BODY)
      write_body(game, rand, features);
    else
      g_string_append_printf(game, "'body': 'fixed', 'solid': %s", thing->role == LEDGE ? "['top']" : "true");
    if (thing->role == MOVER)
      write_mover(game, rand);
    g_string_append(game, "}");
  }
  g_string_append_printf(game, "],\n'scenes': [{'name': 'Arena', 'instances': [%s]}]}", instances->str);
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
