/* In random games, no moving body is ever inside a solid or beyond one.
 *
 *   test-solids [-p /solids/KIND] [FIRST_SEED [LAST_SEED]]
 *
 * With one seed, a failure prints its game. */
#include "arena.h"
#include "support/game.h"

#include <math.h>

#define REST 0.01

enum { FRAMES = 120 };

static guint first_seed = 1, last_seed = 15;

typedef struct {
  guint count;
  Thing *before, *now;
  Thing *reading;
  gboolean has_shapes;
  guint rests; /* how often a body has ended a frame against a solid */
} Watch;

static void read_instance(void *data, const char *actor, const char *name) {
  Watch *watch = data;
  watch->reading = watch->reading ? watch->reading + 1 : watch->now;
  while (watch->reading->role == TILE)
    watch->reading++;
}

static void read_property(void *data, const char *name, FgReading value) {
  Watch *watch = data;
  if (g_str_equal(name, "X"))
    watch->reading->x = value.number;
  else if (g_str_equal(name, "Y"))
    watch->reading->y = value.number;
  else if (g_str_equal(name, "VX"))
    watch->reading->speed = fabs(value.number);
  else if (g_str_equal(name, "VY"))
    watch->reading->speed += fabs(value.number);
}

/* Whether the body was ahead of the solid along (x, y), and has not stayed so though it never went round. */
static gboolean has_crossed(const Watch *watch, guint body, guint solid, double x, double y) {
  const Thing *frames[] = {watch->before, watch->now};
  for (gsize i = 0; i < G_N_ELEMENTS(frames); i++)
    if (thing_gap(&frames[i][body], &frames[i][solid], y, x) > -REST ||
        thing_gap(&frames[i][solid], &frames[i][body], y, x) > -REST)
      return FALSE;
  return thing_gap(&watch->before[body], &watch->before[solid], x, y) >= 0 &&
         thing_gap(&watch->now[body], &watch->now[solid], x, y) < -REST;
}

/* The box that holds a thing at both ends of the frame. */
static Thing sweep_of(const Watch *watch, guint index) {
  const Thing *from = &watch->before[index], *to = &watch->now[index];
  return thing_box((from->x + to->x) / 2, (from->y + to->y) / 2, to->width + fabs(to->x - from->x),
                   to->height + fabs(to->y - from->y));
}

/* Whether the body can have met, in this frame, a mover or any solid other than that one. */
static gboolean may_have_met(const Watch *watch, guint body, guint except, gboolean only_movers) {
  Thing path = sweep_of(watch, body);
  for (guint i = 0; i < watch->count; i++) {
    Thing other = sweep_of(watch, i);
    if (i != body && i != except && (only_movers ? watch->now[i].role == MOVER : watch->now[i].is_solid) &&
        thing_depth(&path, &other) >= -REST)
      return TRUE;
  }
  return FALSE;
}

/* Whether the body can have met a solid other than that one, in an arena whose slopes and curves may turn it
 * any way. */
static gboolean may_have_been_turned(const Watch *watch, guint body, guint except) {
  const Thing *from = &watch->before[body];
  double reach = 2 * (from->throw +from->speed + 100) / FG_FRAME_RATE;
  Thing near = thing_box(from->x, from->y, from->width + 2 * reach, from->height + 2 * reach);
  for (guint i = 0; watch->has_shapes && i < watch->count; i++) {
    Thing other = sweep_of(watch, i);
    if (i != body && i != except && watch->now[i].is_solid && thing_depth(&near, &other) >= -REST)
      return TRUE;
  }
  return FALSE;
}

/* With nothing else in the way, a body ends on the side of the face or tangent that it met. So the straight
 * line to there misses the solid, whatever their shapes. */
static gboolean has_cut_through(const Watch *watch, guint body, guint solid) {
  const Thing *from = &watch->before[body], *to = &watch->now[body];
  Thing path = sweep_of(watch, body), between = *to;
  if (thing_depth(&path, &watch->now[solid]) <= REST || may_have_met(watch, body, solid, FALSE))
    return FALSE;
  for (int step = 1; step < 64; step++) {
    between.x = from->x + (to->x - from->x) * step / 64;
    between.y = from->y + (to->y - from->y) * step / 64;
    if (thing_depth(&between, &watch->now[solid]) > fmin(to->width, to->height) / 2)
      return TRUE;
  }
  return FALSE;
}

static const char *find_fault(const Watch *watch, guint body, guint solid) {
  Role role = watch->now[solid].role;
  gboolean is_inside = role != LEDGE && thing_depth(&watch->now[body], &watch->now[solid]) > REST;
  gboolean crossed = has_crossed(watch, body, solid, 0, 1);
  if (role != LEDGE)
    crossed |= has_crossed(watch, body, solid, 0, -1) || has_crossed(watch, body, solid, 1, 0) ||
               has_crossed(watch, body, solid, -1, 0);
  if (watch->now[body].shape || watch->now[solid].shape)
    crossed = (role == WALL || role == TILE) && has_cut_through(watch, body, solid);
  /* A mover goes on through a body that it squeezes against something else. */
  if (role == MOVER)
    return (is_inside || crossed) && !may_have_met(watch, body, solid, FALSE) &&
                   !may_have_been_turned(watch, body, solid)
               ? "went into the mover"
               : NULL;
  if (is_inside)
    return "is inside";
  /* A mover can turn a body back, and so take it round a solid within one frame. */
  return crossed && !may_have_met(watch, body, solid, TRUE) && !may_have_been_turned(watch, body, solid)
             ? "passed through"
             : NULL;
}

static char *check_body(Watch *watch, guint body) {
  const Thing *now = &watch->now[body], *before = &watch->before[body];
  if (!(now->x > 0 && now->x < ARENA_SIZE && now->y > 0 && now->y < ARENA_SIZE))
    return g_strdup_printf("T%u left the room", body);
  for (guint solid = 0; solid < watch->count; solid++) {
    if (watch->now[solid].role == BODY)
      continue;
    watch->rests += fabs(thing_depth(now, &watch->now[solid])) <= REST;
    const char *fault = find_fault(watch, body, solid);
    if (fault)
      return g_strdup_printf("T%u %s T%u, on its way from (%g, %g) to (%g, %g)", body, fault, solid,
                             before->x, before->y, now->x, now->y);
  }
  return NULL;
}

static char *play(FgTestGame *game, Watch *watch) {
  for (int frame = 0; frame < FRAMES; frame++) {
    memcpy(watch->before, watch->now, watch->count * sizeof(Thing));
    watch->reading = NULL;
    fg_test_game_step(game, 1);
    fg_world_inspect(game->world, &(FgInspector){watch, read_instance, read_property});
    for (guint i = 0; i < watch->count; i++) {
      char *fault = watch->now[i].role == BODY ? check_body(watch, i) : NULL;
      if (fault)
        return fault;
    }
  }
  return NULL;
}

static void test_arenas(const void *features) {
  guint rests = 0;
  for (guint seed = first_seed; seed <= last_seed; seed++) {
    g_autoptr(Arena) arena = arena_new(seed, GPOINTER_TO_UINT(features));
    g_autoptr(FgTestGame) game = fg_test_game_new(arena->game);
    g_autofree Thing *before = g_new(Thing, arena->things->len);
    Watch watch = {arena->things->len, before, &g_array_index(arena->things, Thing, 0),
                   .has_shapes = GPOINTER_TO_UINT(features) & ARENA_SHAPES};
    g_autofree char *fault = play(game, &watch);
    g_assert_cmpstr(game->errors->str, ==, "");
    rests += watch.rests;
    if (fault) {
      g_test_message("Seed %u, frame %u: %s", seed, fg_world_frame(game->world), fault);
      if (first_seed == last_seed)
        g_test_message("%s", g_strdelimit(arena->game, "\n", ' '));
      g_test_fail();
    }
  }
  g_assert_cmpuint(rests, >, (last_seed - first_seed + 1) * FRAMES / 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  if (argc > 1) {
    first_seed = g_ascii_strtoull(argv[1], NULL, 10);
    last_seed = g_ascii_strtoull(argv[argc - 1], NULL, 10);
  }
  g_test_add_data_func("/solids/still", NULL, test_arenas);
  g_test_add_data_func("/solids/bouncing", GUINT_TO_POINTER(ARENA_BOUNCING), test_arenas);
  g_test_add_data_func("/solids/movers", GUINT_TO_POINTER(ARENA_MOVERS), test_arenas);
  g_test_add_data_func("/solids/solid-bodies", GUINT_TO_POINTER(ARENA_SOLID_BODIES), test_arenas);
  g_test_add_data_func("/solids/shapes", GUINT_TO_POINTER(ARENA_SHAPES), test_arenas);
  g_test_add_data_func("/solids/tiles", GUINT_TO_POINTER(ARENA_SHAPES | ARENA_TILES | ARENA_BOUNCING),
                       test_arenas);
  g_test_add_data_func(
      "/solids/everything",
      GUINT_TO_POINTER(ARENA_MOVERS | ARENA_BOUNCING | ARENA_SOLID_BODIES | ARENA_SHAPES | ARENA_TILES),
      test_arenas);
  return g_test_run();
}
