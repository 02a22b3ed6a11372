/* Finding words and uses, the words that pickers are searched by, and the runs of a fold. */
#include "editor/behaviors/keywords.h"
#include "editor/behaviors/offers.h"
#include "editor/behaviors/runs.h"
#include "editor/fields/typing.h"
#include "editor/find/deletion.h"
#include "editor/find/hits.h"
#include "editor/number-text.h"
#include "support/game.h"
#include "support/scratch.h"

static const char game[] = FG_JSON({
  "format": 1, "title": "Hop", "properties": {"Score": 0},
  "commands": [{"name": "jump"}], "inputs": [{"key": "space", "command": "jump"}],
  "groups": [{"name": "Loot"}],
  "actors": [
    {"name": "Coin", "groups": ["Loot"], "label": {"text": "{game.Score}"}},
    {"name": "Hero", "scripts": [{"name": "Magnet", "source": "-- Coin\nfunction trg_go() Spawn('Coin') end"}],
     "behaviors": [
      {"name": "Grab", "note": "Für später", "when": {"event": "collision", "with": "Coin"},
       "do": [{"action": "add", "property": "game.Score", "value": 1}, {"action": "log", "value": "'Coin'"}]},
      {"when": {"event": "command", "command": "jump"}}]}],
  "scenes": [{"name": "Level", "instances": [{"actor": "Coin"}, {"actor": "Hero"}, {"actor": "Coin"}]}]
});

static void assert_hits(GPtrArray *found, const char *wanted) {
  g_autoptr(GPtrArray) hits = found;
  g_autoptr(GString) text = g_string_new(NULL);
  FG_EACH (FgHit, hit, hits)
    g_string_append_printf(text, "%s: %s [%s]\n", hit->holder, hit->text, hit->detail);
  fg_assert_matches(text->str, wanted);
}

static void test_words(void) {
  g_autoptr(FgProject) project = fg_test_project_new(game);
  assert_hits(fg_find_words(project, " SPATER fur"), "Hero: Für später [Note on behavior 1: Grab]\n");
  assert_hits(fg_find_words(project, "space"), "Inputs: space sends jump [Input row]\n");
  assert_hits(fg_find_words(project, "trg_go"), "Magnet: function * [Line 2 of the script]\n");
  assert_hits(fg_find_words(project, "score"), "The Game: Score [Property]\nCoin: {game.Score} [Label]\n"
                                               "Hero: Add 1 to game.Score [Behavior 1: Grab]\n");
  assert_hits(fg_find_words(project, " "), "");
}

static void test_uses(void) {
  g_autoptr(FgProject) project = fg_test_project_new(game);
  g_autoptr(GPtrArray) hits = fg_find_uses(project, project->actors->pdata[0]);
  g_assert_cmpuint(hits->len, ==, 3);
  assert_hits(g_ptr_array_ref(hits), "Magnet: * [Line 2 of the script]\nHero: *Coin* [Behavior 1: Grab]\n"
                                     "Level: 2 instances [Placed in the scene]\n");
  assert_hits(fg_find_uses(project, project->groups->pdata[0]), "Coin: Coin [Actor that has this group]\n");
  assert_hits(fg_find_uses(project, project->scripts->pdata[0]), "Hero: Hero [Actor that has this script]\n");
  assert_hits(fg_find_uses(project, project->commands->pdata[0]),
              "Inputs: space sends jump [Input row]\nHero: On the command jump [Behavior 2: *]\n");
  assert_hits(fg_find_uses(project, project->properties->pdata[0]),
              "Coin: {game.Score} [Label]\nHero: Add 1 to game.Score [Behavior 1: Grab]\n");
}

static void test_uses_of_a_shared_name(void) {
  g_autoptr(FgProject) project = fg_test_project_new(FG_JSON({
    "format": 1,
    "actors": [{"name": "Bat", "behaviors": [{"when": {"event": "load"}, "do": [{"action": "show_layer", "layer": "Sky"}]}]}],
    "scenes": [{"name": "One", "layers": [{"name": "Sky"}]}, {"name": "Two", "layers": [{"name": "Sky"}]}]
  }));
  assert_hits(fg_find_uses(project, ((FgScene *)project->scenes->pdata[0])->layers->pdata[0]),
              "Bat: Show the layer “Sky” [Behavior 1: *]\n");
}

static void test_deleting_tells_what_used_it(void) {
  FgScratch *scratch = fg_scratch_new();
  const char *path = fg_scratch_path(scratch, "game.fungo");
  g_autoptr(FgProject) project = fg_test_project_new(game);
  g_assert_true(fg_store_write(path, project, NULL));
  FgDocument *document = fg_document_new(fg_store_open(path, NULL));
  g_autoptr(GPtrArray) users = NULL;
  g_autofree char *report =
      fg_delete_and_report(document, ((FgRecord *)project->actors->pdata[0])->id, &users);
  g_assert_cmpstr(report, ==, "“Coin” deleted, with 2 instances. It was used in Magnet, Hero.");
  g_assert_cmpuint(users->len, ==, 2);
  g_object_unref(document);
  fg_scratch_free(scratch);
}

static void test_everyday_words(void) {
  for (FgRole role = FG_ROLE_EVENT; role <= FG_ROLE_ACTION; role++)
    for (guint32 i = 0; i < fg_descriptor_count(role); i++)
      if (!fg_keywords_of(role, fg_descriptor_at(role, i)->name))
        g_test_fail_printf("%s needs words in keywords.c", fg_descriptor_at(role, i)->name);
  static const struct {
    FgRole role;
    const char *query, *best;
  } searches[] = {{FG_ROLE_ACTION, "die", "disappear"}, {FG_ROLE_ACTION, "destroy", "disappear"},
                  {FG_ROLE_ACTION, "shoot", "shoot"},   {FG_ROLE_ACTION, "wait", "wait"},
                  {FG_ROLE_EVENT, "die", "disappear"},  {FG_ROLE_EVENT, "key", "command"},
                  {FG_ROLE_EVENT, "wait", "timer"},     {FG_ROLE_EVENT, "bump", "collision"},
                  {FG_ROLE_FILTER, "random", "chance"}};
  g_autoptr(FgProject) project = fg_test_project_new(game);
  FgOwner *hero = project->actors->pdata[1];
  for (gsize i = 0; i < G_N_ELEMENTS(searches); i++) {
    g_autoptr(GPtrArray) options =
        fg_offer_calls((FgPlace){project, hero, hero->behaviors->pdata[0]}, searches[i].role);
    fg_options_search(options, searches[i].query);
    g_assert_cmpstr(options->len ? ((FgOption *)options->pdata[0])->value : NULL, ==, searches[i].best);
  }
}

static void test_runs(void) {
  g_autoptr(FgProject) project = fg_test_project_new(game);
  FgOwner *hero = project->actors->pdata[1];
  FgBehavior *grab = hero->behaviors->pdata[0];
  g_ptr_array_remove_index(hero->behaviors, 1);
  g_assert_true(fg_shortcut_apply(fg_shortcut_find("Jump", NULL), project, hero, NULL, NULL));
  g_assert_false(fg_rows_move(hero->behaviors, 1, 3, 4));
  g_assert_true(fg_rows_move(hero->behaviors, 1, 2, 0));
  g_assert_true(hero->behaviors->pdata[2] == grab);
  g_autoptr(GPtrArray) split = fg_runs_list(hero);
  g_assert_cmpuint(split->len, ==, 2);
  g_assert_null(fg_runs_find_at(split, 2));
  g_assert_true(fg_runs_find_at(split, 3)->continues);
  g_assert_true(fg_rows_move(hero->behaviors, 0, 2, 3));
  g_autoptr(GPtrArray) joined = fg_runs_list(hero);
  g_assert_cmpuint(fg_runs_find_at(joined, 1)->count, ==, 3);
  g_assert_cmpstr(((FgBehavior *)hero->behaviors->pdata[1])->name, ==, "Reset");
}

/* In a setting, in a behavior and in a shortcut's form. */
static void test_decimal_comma(void) {
  double number = 0;
  g_assert_true(fg_number_read_typed("1,5", &number));
  g_assert_cmpfloat(number, ==, 1.5);
  g_autofree char *value = fg_typing_normalize("1,5"), *call = fg_typing_normalize("min(1,5)");
  g_assert_cmpstr(value, ==, "1.5");
  g_assert_cmpstr(call, ==, "min(1,5)");
  g_autoptr(FgProject) project = fg_test_project_new(game);
  FgOwner *coin = project->actors->pdata[0];
  g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_insert(values, "height", "1,5");
  g_assert_true(fg_shortcut_apply(fg_shortcut_find("Jump", NULL), project, coin, values, NULL));
  g_assert_cmpfloat(((FgProperty *)fg_records_find_named(coin->properties, "JumpHeight"))->number, ==, 1.5);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/find/words", test_words);
  g_test_add_func("/find/uses", test_uses);
  g_test_add_func("/find/uses-of-a-shared-name", test_uses_of_a_shared_name);
  g_test_add_func("/find/deleting-tells-what-used-it", test_deleting_tells_what_used_it);
  g_test_add_func("/find/everyday-words", test_everyday_words);
  g_test_add_func("/folds/runs", test_runs);
  g_test_add_func("/pitfalls/decimal-comma/typed-in-any-field", test_decimal_comma);
  return g_test_run();
}
