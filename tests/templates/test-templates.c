/* Wins and loses each template by replaying the play-tests that it holds. */
#include "launch/trial.h"
#include "model/stock.h"
#include "model/template.h"
#include "support/game.h"

static void replay(GBytes *cartridge, const FgPlayTest *test) {
  g_autoptr(FgTrial) trial = fg_trial_new(test);
  g_autoptr(FgVerdict) verdict = fg_trial_run(trial, cartridge, NULL);
  FG_EACH (char, fault, verdict->faults)
    g_test_fail_printf("%s: %s", test->name, fault);
  g_assert_cmpuint(verdict->cues, >, 0);
  g_assert_cmpuint(test->expect->len, >, 0);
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
  g_autoptr(GBytes) cartridge = fg_compile(project, FG_COMPILE_WITHOUT_MEDIA, problems);
  gboolean is_won = FALSE, is_lost = FALSE;
  FG_EACH (FgPlayTest, test, project->tests) {
    replay(cartridge, test);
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
