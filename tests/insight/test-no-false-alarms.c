/* In random games, what a warning calls useless can be taken out, and the game still plays the same.
 * `test-no-false-alarms 1 5000` tries those seeds instead of the first few hundred. */
#include "insight/games.h"
#include "insight/review.h"
#include "model/fields.h"

#define PICK(random, ...)                                                                                    \
  ((const char *[]){__VA_ARGS__})[g_rand_int_range(random, 0, G_N_ELEMENTS(((const char *[]){__VA_ARGS__})))]

static guint first_seed = 1, last_seed = 300;

static const char *pick_property(GRand *random, gboolean has_other) {
  return has_other && g_rand_boolean(random) ? PICK(random, "other.A", "other.VX")
                                             : PICK(random, "A", "A", "A", "VX", "game.Score", "scene.Flag");
}

static void add_action(GString *rows, GRand *random, gboolean has_other) {
  const char *property = pick_property(random, has_other);
  int choice = g_rand_int_range(random, 0, 12);
  if (choice < 7)
    g_string_append_printf(rows, SET("%s", "%s") ",", property,
                           PICK(random, "0", "1", "0", "1", "60", "frame % 2", "1 - A"));
  else if (choice < 9)
    g_string_append_printf(rows, LOG("%s") ",", property);
  else
    g_string_append(rows, PICK(random, WAIT ",", "{`action`: `only_if`, `value`: `frame % 3`},",
                               "{`action`: `repeat`, `times`: 2},", LOG("speed()") ",", VANISH ",",
                               "{`action`: `add`, `property`: `A`, `value`: 1},"));
}

static char *make_rows(GRand *random) {
  GString *rows = g_string_new(NULL);
  for (int row = g_rand_int_range(random, 2, 6); row > 0; row--) {
    const char *event =
        PICK(random, ALWAYS, ALWAYS, ALWAYS, ON("load"), ON_COMMAND("jump"), ON_CHANGE("A"), ON("disappear"),
             ON_CONTACT("collision", "Hero", "any"), ON_CONTACT("while_colliding", "Hero", "any"));
    gboolean has_other = strstr(event, "`with`") != NULL;
    g_string_append_printf(rows, "{%s", event);
    if (g_rand_int_range(random, 0, 3) == 0)
      g_string_append_printf(rows, IF("%s %s"), pick_property(random, has_other),
                             PICK(random, "== 1", "== 0", "> 1", "", "!= 0 and frame > 4"));
    g_string_append(rows, ", `do`: [");
    for (int action = g_rand_int_range(random, 1, 3); action > 0; action--)
      add_action(rows, random, has_other);
    g_string_append(rows, "]},");
  }
  return g_string_free(rows, FALSE);
}

static char *play(const FgProject *project) {
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_input(game, "3 command jump\n3 command jump\n4 command jump\n11 command jump");
  GString *story = g_string_new(NULL);
  for (int frame = 0; frame < 25; frame++) {
    FgReading x = {0};
    fg_test_game_step(game, 1);
    fg_test_game_find(game, "Hero.X", &x);
    g_string_append_printf(story, "%u %.17g %g\n", fg_test_game_count(game, "Hero"), x.number,
                           fg_test_game_number(game, "game.Score"));
  }
  return g_string_free(g_string_append(story, game->log->str), FALSE);
}

static char *play_without(const FgProject *project, FgSpot spot) {
  g_autoptr(FgProject) copy = fg_record_clone(project);
  FgBehavior *behavior = fg_project_find(copy, spot.record);
  if (!g_ptr_array_remove(behavior->actions, fg_project_find(copy, spot.call)))
    behavior->enabled = FALSE;
  return play(copy);
}

static void test_what_is_called_useless_is(void) {
  guint tried = 0;
  for (guint seed = first_seed; seed <= last_seed; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autofree char *rows = make_rows(random);
    g_autoptr(FgProject) project = new_game(&(Parts){
        rows, .instances = "{`actor`: `Hero`, `x`: 100, `y`: 450}, {`actor`: `Hero`, `x`: 110, `y`: 492},",
        .game_keys = "`commands`: [{`name`: `jump`, `privilege`: `player`}],"});
    g_autoptr(GPtrArray) problems = fg_review(project);
    g_autofree char *story = play(project);
    FG_EACH (FgProblem, problem, problems) {
      g_autofree char *other_story = problem->spot.call ? play_without(project, problem->spot) : NULL;
      tried += other_story != NULL;
      if (other_story && !g_str_equal(story, other_story))
        g_test_fail_printf("Seed %u: %s\n%s", seed, problem->message, rows);
    }
  }
  g_assert_cmpuint(tried, >, (last_seed - first_seed) / 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  if (argc == 3) {
    first_seed = (guint)g_ascii_strtoull(argv[1], NULL, 10);
    last_seed = (guint)g_ascii_strtoull(argv[2], NULL, 10);
  }
  g_test_add_func("/warnings/no-false-alarms", test_what_is_called_useless_is);
  return g_test_run();
}
