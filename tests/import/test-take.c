/* Taking parts of one game into another. */
#include "import/library.h"
#include "import/take.h"
#include "model/compile.h"
#include "model/fields.h"
#include "model/text/text.h"

/* Single quotes stand for double ones. */
static FgProject *read_game(const char *json) {
  g_autoptr(GTree) files = fg_files_new();
  g_autoptr(GError) error = NULL;
  g_tree_insert(files, g_strdup(FG_TEXT_MAIN_FILE),
                g_bytes_new_take(g_strdelimit(g_strdup(json), "'", '"'), strlen(json)));
  FgProject *game = fg_text_read(fg_files_get, files, FG_TEXT_MAIN_FILE, &error);
  g_assert_no_error(error);
  return game;
}

static void assert_sound(const FgProject *game) {
  g_autoptr(GPtrArray) problems = fg_check(game);
  if (fg_problems_have_error(problems))
    FG_EACH (FgProblem, problem, problems)
      g_printerr("%s\n", problem->message);
  g_assert_false(fg_problems_have_error(problems));
}

static int take_first_actor(FgProject *game, const FgProject *source) {
  g_autoptr(FgImportReport) report = fg_import_report_new();
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(FgId));
  g_array_append_val(ids, ((FgRecord *)source->actors->pdata[0])->id);
  g_assert_true(fg_import_take(game, source, "other", ids, report, NULL));
  assert_sound(game);
  return g_array_index(report->arrivals, FgArrival, 0).how;
}

static void test_clashes(void) {
  g_autoptr(FgProject) source = read_game(
      "{'format':1,'properties':{'Score':0,'Ammo':3,'Unused':1},'commands':[{'name':'fire'}],"
      "'inputs':[{'key':'x','command':'fire'}],"
      "'actors':[{'name':'Gun','scripts':[{'name':'aim','source':'function trg_tick() Find(`Target`) end'}],"
      " 'behaviors':[{'when':{'event':'command','command':'fire'},'if':['game.Ammo > game.Score + "
      "scene.Wind'],"
      " 'do':[{'action':'spawn','actor':'Shot'},{'action':'change_scene','scene':'Level'}]}]},"
      " {'name':'Shot','size':[2,2]},{'name':'Target'},{'name':'Bystander'}],"
      "'scenes':[{'name':'Level','properties':{'Wind':4}}]}");
  g_strdelimit(((FgScript *)source->scripts->pdata[0])->source, "`", '\'');
  g_autoptr(FgProject) game = read_game("{'format':1,'properties':{'Score':7,'Ammo':'plenty'},"
                                        "'commands':[{'name':'fire','arguments':['power:int']}],"
                                        "'actors':[{'name':'Shot'}],'scenes':[{'name':'Level'}]}");
  g_assert_cmpint(take_first_actor(game, source), ==, FG_ARRIVAL_ADDED);
  FgOwner *gun = fg_records_find_named(game->actors, "Gun");
  const FgBehavior *behavior = gun->behaviors->pdata[0];
  g_assert_cmpstr(fg_call_get(behavior->event, "command"), ==, "fire2");
  g_assert_cmpstr(((FgInputRow *)game->inputs->pdata[0])->command, ==, "fire2");
  g_assert_cmpstr(fg_call_get(behavior->filters->pdata[0], "value"), ==,
                  "game.Ammo2 > game.Score + scene.Wind");
  g_assert_cmpstr(fg_call_get(behavior->actions->pdata[0], "actor"), ==, "Shot 2");
  g_assert_nonnull(fg_records_find_named(game->actors, "Target"));
  g_assert_cmpfloat(((FgProperty *)game->properties->pdata[0])->number, ==, 7);
  g_assert_cmpuint(game->properties->len, ==, 3);
  g_assert_cmpuint(game->scenes->len, ==, 1);

  ((FgOwner *)source->actors->pdata[0])->width = 99;
  g_assert_cmpint(take_first_actor(game, source), ==, FG_ARRIVAL_UPDATED);
  g_assert_cmpfloat(gun->width, ==, 99);
  g_assert_cmpint(take_first_actor(game, source), ==, FG_ARRIVAL_SHARED);
  g_assert_cmpuint(game->actors->len, ==, 4);
  g_assert_cmpuint(game->commands->len, ==, 2);
  g_assert_cmpuint(game->properties->len, ==, 3);
  g_assert_cmpuint(game->inputs->len, ==, 1);
}

static void test_library(void) {
  g_autoptr(FgProject) all = read_game("{'format':1,'scenes':[{'name':'Level'}]}");
  FG_EACH (FgLibraryEntry, entry, fg_library_get()->entries) {
    g_autoptr(FgProject) game = read_game("{'format':1,'scenes':[{'name':'Level'}]}");
    FgId id = fg_library_entry_take(entry, game, NULL);
    g_assert_cmpstr(fg_record_name(fg_project_find(game, id)), ==, fg_record_name(entry->record));
    assert_sound(game);
    g_assert_true(fg_library_entry_matches(entry, fg_record_name(entry->record)));
    g_assert_cmpint(fg_library_entry_take(entry, all, NULL), !=, 0);
  }
  assert_sound(all);
  g_assert_cmpuint(all->actors->len, ==, fg_library_get()->game->actors->len);
  g_assert_cmpuint(all->assets->len, ==, fg_library_get()->game->assets->len);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/take/clashes", test_clashes);
  g_test_add_func("/take/library", test_library);
  return g_test_run();
}
