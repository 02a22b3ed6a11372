/* In random games, a world that takes the fast paths has the same hash and errors in every frame as one that
 * takes none.
 *
 *   test-fast-paths [-p /fast-paths/KIND] [FIRST_SEED [LAST_SEED]]
 *
 * With one seed, a failure prints its game. */
#include "arena.h"
#include "engine/studio/edit.h"
#include "engine/world/world.h"
#include "medley.h"
#include "support/game.h"

enum { FRAMES = 80, SNAPSHOT_FRAME = 45 };

#define KICK "30 down space"

static guint first_seed = 1, last_seed = 90;

/* The games in which each fast path could be seen to have a part. */
typedef struct {
  guint batches, crowds, giants, clearings, errors;
} Tally;

static void add_to_tally(Tally *tally, const FgTestGame *game) {
  const FgWorld *world = game->world;
  gboolean has_batch = FALSE, has_clearing = FALSE;
  FG_EACH_ITEM (slot, world->room.instances) {
    const FgClearing *clearing = &fg_owner(world, *slot)->presence.clearing;
    has_batch |= fg_owner_kind(world, *slot)->batching != FG_BATCHING_NEVER;
    has_clearing |= clearing->left < clearing->right;
  }
  tally->batches += has_batch;
  tally->clearings += has_clearing;
  tally->crowds += world->room.space.crowd.cells.capacity > 0;
  tally->giants += world->room.space.awake_sensed.items.count > 0;
  tally->errors += game->errors->len > 0;
}

static void pass_through_snapshot(FgWorld *world) {
  FgSnapshot *snapshot = fg_world_snapshot(world);
  fg_world_restore(world, snapshot);
  fg_snapshot_free(snapshot);
}

/* The order in which instances woke is no part of the hash, but can decide a later tie. */
static gboolean are_alike(const FgTestGame *a, const FgTestGame *b) {
  const FgIndexArray *awake = &a->world->room.awake, *other = &b->world->room.awake;
  return fg_world_hash(a->world) == fg_world_hash(b->world) && g_string_equal(a->errors, b->errors) &&
         awake->count == other->count &&
         !memcmp(awake->items, other->items, awake->count * sizeof *awake->items);
}

static void compare(guint seed, char *json, Tally *tally) {
  g_autoptr(FgProject) project = fg_test_project_new(json);
  g_autoptr(FgTestGame) fast = fg_test_game_start(project, seed), plain = fg_test_game_start(project, seed);
  plain->world->is_plain = true;
  fg_test_game_input(fast, KICK);
  fg_test_game_input(plain, KICK);
  for (guint frame = 1; frame <= FRAMES; frame++) {
    if (frame == SNAPSHOT_FRAME)
      pass_through_snapshot(fast->world);
    fg_test_game_step(fast, 1);
    fg_test_game_step(plain, 1);
    if (!are_alike(fast, plain)) {
      g_test_message("Seed %u differs in frame %u.", seed, frame);
      if (first_seed == last_seed)
        g_test_message("%s", g_strdelimit(json, "\n", ' '));
      g_test_fail();
      return;
    }
  }
  add_to_tally(tally, fast);
}

static void test_medleys(void) {
  Tally tally = {0};
  for (guint seed = first_seed; seed <= last_seed; seed++) {
    g_autofree char *json = medley_new(seed);
    compare(seed, json, &tally);
  }
  guint enough = (last_seed - first_seed + 1) / 8;
  g_assert_cmpuint(tally.batches, >=, enough);
  g_assert_cmpuint(tally.crowds, >=, enough);
  g_assert_cmpuint(tally.giants, >=, enough);
  g_assert_cmpuint(tally.clearings, >=, enough);
  g_assert_cmpuint(tally.errors, >=, enough);
}

static void test_arenas(void) {
  for (guint seed = first_seed; seed <= last_seed; seed += 3) {
    g_autoptr(Arena) arena = arena_new(seed, seed % (ARENA_TILES * 2));
    compare(seed, arena->game, &(Tally){0});
  }
}

/* The younger ones are woken by the first behavior, and the older by the second. */
static void test_waking(void) {
  g_autofree char *json = g_strdup(FG_JSON({
    "format": 1,
    "actors": [{"name": "A", "body": "fixed", "behaviors": [
      {"when": {"event": "every_frame"}, "if": ["frame == 5 and X > 2"], "do": [{"action": "set", "property": "VY", "value": 1}]},
      {"when": {"event": "every_frame"}, "if": ["frame == 5"], "do": [{"action": "set", "property": "VX", "value": 1}]}]}],
    "scenes": [{"name": "Main", "instances": [
      {"actor": "A", "x": 1}, {"actor": "A", "x": 2}, {"actor": "A", "x": 3}, {"actor": "A", "x": 4}]}]
  }));
  compare(1, json, &(Tally){0});
}

static void test_edited_tiles_end_a_clearing(void) {
  g_autoptr(FgProject) project = fg_test_project_new(FG_JSON({
    "format": 1, "tilesets": [{"name": "Set"}], "actors": [{"name": "A", "properties": {"VX": 60}}],
    "scenes": [{"name": "Main", "instances": [{"actor": "A", "x": 1, "y": 16}],
                "layers": [{"name": "Map", "tileset": "Set", "collides": false, "tiles": [{"at": [2, 0], "rows": ["A1"]}]},
                           {"name": "Far", "tileset": "Set", "tiles": [{"at": [0, 320], "rows": ["A1"]}]}]}]
  }));
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_step(game, 20);
  g_assert_cmpfloat(fg_owner(game->world, game->world->room.instances.items[0])->presence.clearing.right, >,
                    80);
  FgScene *scene = project->scenes->pdata[0];
  ((FgLayer *)scene->layers->pdata[0])->collides = TRUE;
  g_autoptr(FgTestGame) edited = fg_test_game_start(project, 1);
  fg_world_edit(game->world, edited->cartridge);
  fg_test_game_step(game, 60);
  g_assert_cmpfloat(fg_test_game_number(game, "A.X"), ==, 48);
  g_clear_pointer(&game, fg_test_game_free); /* before the cartridge that it now uses */
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  if (argc > 1) {
    first_seed = g_ascii_strtoull(argv[1], NULL, 10);
    last_seed = g_ascii_strtoull(argv[argc - 1], NULL, 10);
  }
  g_test_add_func("/fast-paths/medleys", test_medleys);
  g_test_add_func("/fast-paths/arenas", test_arenas);
  g_test_add_func("/fast-paths/waking", test_waking);
  g_test_add_func("/fast-paths/edited-tiles", test_edited_tiles_end_a_clearing);
  return g_test_run();
}
