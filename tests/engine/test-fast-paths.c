/* In random games, a world that takes the fast paths has the same hash and errors in every frame as one that
 * takes none.
 *
 *   test-fast-paths [-p /fast-paths/KIND] [FIRST_SEED [LAST_SEED]]
 *
 * With one seed, a failure prints its game. */
#include "arena.h"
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
    if (fg_world_hash(fast->world) != fg_world_hash(plain->world) ||
        !g_string_equal(fast->errors, plain->errors)) {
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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  if (argc > 1) {
    first_seed = g_ascii_strtoull(argv[1], NULL, 10);
    last_seed = g_ascii_strtoull(argv[argc - 1], NULL, 10);
  }
  g_test_add_func("/fast-paths/medleys", test_medleys);
  g_test_add_func("/fast-paths/arenas", test_arenas);
  return g_test_run();
}
