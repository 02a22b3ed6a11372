/* Wins and loses each template by replaying the play-tests that it holds. */
#include "model/stock.h"
#include "model/template.h"
#include "model/text/json.h"
#include "support/game.h"

static FgReading read_subject(const FgTestGame *game, const char *subject) {
  if (g_str_equal(subject, "scene_name()"))
    return (FgReading){.text = fg_world_scene_name(game->world)};
  if (g_str_has_prefix(subject, "count(")) {
    g_autofree char *actor = g_strdup(subject + strlen("count("));
    return (FgReading){.number = fg_test_game_count(game, g_strstrip(g_strdelimit(actor, "')", ' ')))};
  }
  FgReading value;
  if (!fg_test_game_find(game, subject, &value))
    g_error("There is no %s in the scene %s", subject, fg_world_scene_name(game->world));
  return value;
}

/* Below, at or above zero, as `got` is to the number or quoted text that `wanted` spells. */
static int compare(FgReading got, const char *wanted) {
  if (got.text) {
    g_autofree char *quoted = g_strdup_printf("'%s'", got.text);
    return strcmp(quoted, wanted);
  }
  double number = 0;
  g_assert_true(fg_number_from_text(wanted, &number));
  return (got.number > number) - (got.number < number);
}

/* Knows expectations of the shape "game.Score >= 3". */
static void check_expectation(const FgTestGame *game, const char *test, const char *expectation) {
  g_auto(GStrv) parts = g_regex_split_simple(" ([=!<>]=|[<>]) ", expectation, 0, 0);
  g_assert_cmpuint(g_strv_length(parts), ==, 3);
  FgReading got = read_subject(game, parts[0]);
  int order = compare(got, parts[2]);
  gboolean holds = g_str_equal(parts[1], "!=") ? order != 0
                                               : strchr(parts[1], order < 0   ? '<'
                                                                  : order > 0 ? '>'
                                                                              : '=') != NULL;
  g_autofree char *number = fg_number_to_text(got.number);
  if (!holds)
    g_test_fail_printf("%s: expected %s, but it is %s", test, expectation, got.text ? got.text : number);
}

static void replay(const FgProject *project, const FgPlayTest *test) {
  g_autoptr(FgTestGame) game = fg_test_game_start(project, test->seed);
  FG_EACH (FgLine, line, test->input)
    fg_test_game_input(game, line->text);
  fg_test_game_step(game, test->frames);
  g_assert_cmpstr(game->errors->str, ==, "");
  g_assert_cmpstr(game->heard->str, !=, "");
  g_assert_cmpuint(test->expect->len, >, 0);
  FG_EACH (FgLine, line, test->expect)
    check_expectation(game, test->name, line->text);
}

static void test_template(const void *data) {
  const FgTemplate *template = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_template_load(template->name, &error);
  g_assert_no_error(error);
  g_autoptr(GPtrArray) problems = fg_check(project);
  g_autofree char *complaints = fg_test_problems_text(problems);
  g_assert_cmpstr(complaints, ==, "");
  if (g_str_equal(template->name, FG_TEMPLATE_EMPTY))
    return;
  g_autoptr(GBytes) picture = fg_template_picture(template);
  g_assert_nonnull(picture);
  gboolean is_won = FALSE, is_lost = FALSE;
  FG_EACH (FgPlayTest, test, project->tests) {
    replay(project, test);
    is_won |= g_str_has_prefix(test->name, "Win");
    is_lost |= g_str_has_prefix(test->name, "Lose");
  }
  g_assert_true(is_won && is_lost);
}

static void test_the_index_is_whole(const void *data) {
  const GPtrArray *templates = data;
  g_auto(GStrv) names = fg_stock_list("templates");
  g_assert_cmpuint(templates->len, ==, g_strv_length(names) - 1); /* less the index itself */
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autoptr(GPtrArray) templates = fg_template_list();
  g_test_add_data_func("/templates/index", templates, test_the_index_is_whole);
  FG_EACH (FgTemplate, template, templates) {
    g_autofree char *path = g_strconcat("/templates/", template->name, NULL);
    g_test_add_data_func(path, template, test_template);
  }
  return g_test_run();
}
