#include "editor/project/settings.h"
#include "editor/scripts/script-edits.h"
#include "editor/scripts/suggestions.h"
#include "model/rename.h"
#include "model/script.h"
#include "model/shortcut.h"
#include "support/game.h"

static FgProject *new_project(void) {
  return fg_test_project_new(
      FG_JSON({
    "format": 1, "properties": {"Score": 0},
    "commands": [{"name": "ouch"}, {"name": "mend"}],
    "actors": [{"name": "Hero", "properties": {"Lives": 3}, "behaviors": [
                  {"when": {"event": "command", "command": "ouch"}, "do": [{"action": "send", "trigger": "hurt", "arguments": [1]}]},
                  {"when": {"event": "command", "command": "mend"}, "do": [{"action": "send", "trigger": "reset"}]}]},
               {"name": "Shot"}],
    "scenes": [{"name": "Level 1", "instances": [{"actor": "Hero", "x": 100, "y": 100}]}]
  }));
}

static FgScript *attach(FgProject *project, const char *name, const char *source) {
  g_autofree char *stock = fg_script_read_stock(name);
  FgScript *script = fg_script_add(project, name, source ? source : stock);
  fg_script_attach(project, project->actors->pdata[0], script);
  return script;
}

/* Each example prints what its comments say, and no more. */
static void test_manual(void) {
  g_autofree char *page = NULL;
  g_assert_true(g_file_get_contents(g_getenv("FUNGO_SCRIPTING_PAGE"), &page, NULL, NULL));
  g_auto(GStrv) examples = g_strsplit(page, "```lua\n", -1);
  g_assert_cmpuint(g_strv_length(examples), >, 4);
  for (char **example = examples + 1; *example; example++) {
    *strstr(*example, "```") = '\0';
    g_autoptr(FgProject) project = new_project();
    attach(project, "Example", *example);
    g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
    fg_test_game_input(game, "2 down space");
    fg_test_game_step(game, 60);
    g_assert_cmpstr(game->errors->str, ==, "");
    g_auto(GStrv) promises = g_strsplit(*example, "prints: ", -1);
    g_auto(GStrv) lines = g_strsplit(g_strdelimit(game->log->str, "\t", ' '), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, g_strv_length(promises));
    for (char **promise = promises + 1; *promise; promise++) {
      g_autofree char *line = g_strdup_printf(" %.*s\n", (int)strcspn(*promise, "\n"), *promise);
      g_assert_nonnull(strstr(game->log->str, line));
    }
  }
}

static char *list_controls(const char *name, const char *source) {
  g_autoptr(FgProject) project = new_project();
  attach(project, name, source);
  g_autoptr(GPtrArray) rows = fg_project_inputs(project);
  GString *text = g_string_new(NULL);
  g_assert_cmpuint(rows->len, ==, 7);
  FG_EACH (FgInputRow, row, rows)
    g_string_append_printf(text, "%s|%s|%d|%s\n", row->description, row->key, row->event, row->command);
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_input(game, "1 down up\n5 down right\n9 down space");
  fg_test_game_step(game, 20);
  g_assert_cmpuint(fg_test_game_count(game, "Shot"), ==, 1);
  g_string_append_printf(text, "%a %a", fg_test_game_number(game, "Hero.X"),
                         fg_test_game_number(game, "Hero.Y"));
  return g_string_free(text, FALSE);
}

static void test_pasting(void) {
  g_autofree char *stock = fg_script_read_stock("Ship");
  g_autoptr(GString) pasted = g_string_new(stock);
  g_string_replace(pasted, "\n", "\r\n", 0);
  g_string_replace(pasted, "('", "(‘", 0);
  g_string_replace(pasted, "'", "’", 0);
  g_autofree char *expected = list_controls("Ship", NULL);
  g_autofree char *found = list_controls("Pasted", pasted->str);
  g_assert_cmpstr(found, ==, expected);
}

/* The hero is 32 pixels wide, and is drawn before its bar's track and filling. */
static double play_to_bar(FgTestGame *game) {
  FgDrawList list = {0};
  fg_test_game_step(game, 10);
  fg_world_draw(game->world, &list);
  double part = list.sprite_count == 3 ? list.sprites[2].width / 32 : -1;
  fg_draw_list_clear(&list);
  return part;
}

static void test_health_bar(gconstpointer by_shortcut) {
  g_autoptr(FgProject) project = new_project();
  g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
  attach(project, "HealthBar", NULL);
  if (by_shortcut)
    g_assert_true(fg_shortcut_apply(fg_shortcut_find("Health", NULL), project, project->actors->pdata[0],
                                    values, NULL));
  else
    attach(project, "Health", NULL);
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_input(game,
                     "11 command ouch\n21 command mend\n31 command ouch\n32 command ouch\n41 command ouch");
  const double parts[] = {1, 2.0 / 3, 1, 1.0 / 3, -1};
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_assert_cmpfloat_with_epsilon(play_to_bar(game), parts[i], 1e-4);
  g_assert_cmpstr(game->errors->str, ==, "");
}

static void rename_first(FgProject *project, const GPtrArray *records, const char *name) {
  g_assert_true(fg_project_rename(project, ((FgRecord *)records->pdata[0])->id, name, NULL));
}

static void test_renaming(void) {
  g_autoptr(FgProject) project = new_project();
  const FgScript *own = attach(
      project, "Own",
      "function cmd_ouch() Spawn(\"hero\", self.Lives, t.self.Lives); print('Hero') end -- Spawn('Hero')\n"
      "function f(o) Is(g(1, 2), ‘Hero’); t.Spawn('Hero'); Spawn('Hero' .. 2); o.Lives = game.score end\n"
      "function h() DoCommand(self, 'ouch 1'); Add('Lives', 1); ChangeScene 'Level 1'; SetPriority(self, "
      "'Own', 1) end");
  const FgScript *shared = attach(project, "Shared", "function f() self.Lives = 1 end");
  const FgScript *method = attach(project, "Method", "local t = {}; function t:f() self.Lives = 1 end");
  fg_script_attach(project, project->actors->pdata[1], shared);
  rename_first(project, project->actors, "Bob's");
  rename_first(project, ((FgOwner *)project->actors->pdata[0])->properties, "Hearts");
  rename_first(project, project->properties, "Größe");
  rename_first(project, project->commands, "yelp");
  rename_first(project, project->scenes, "Cave");
  rename_first(project, project->scripts, "Mine");
  g_assert_cmpstr(
      own->source, ==,
      "function cmd_yelp() Spawn(\"Bob's\", self.Hearts, t.self.Lives); print('Hero') end -- Spawn('Hero')\n"
      "function f(o) Is(g(1, 2), 'Bob\\'s'); t.Spawn('Hero'); Spawn('Hero' .. 2); o.Lives = game['Größe'] "
      "end\n"
      "function h() DoCommand(self, 'yelp 1'); Add('Hearts', 1); ChangeScene 'Cave'; SetPriority(self, "
      "'Mine', 1) end");
  g_assert_nonnull(strstr(shared->source, "self.Lives"));
  g_assert_nonnull(strstr(method->source, "self.Lives"));
}

static void test_suggestions(void) {
  static const char *const expected[][2] = {{"x = changesc", "ChangeScene"},
                                            {"self.li", "Lives"},
                                            {"game.", "Score"},
                                            {"Spawn('", "Hero Shot"},
                                            {"ChangeScene('level ", "Level 1"},
                                            {"function cmd_o", "cmd_ouch"},
                                            {"print('", ""},
                                            {"-- Spa", ""},
                                            {"math.", ""},
                                            {"local a = 1; b = a", ""},
                                            {"b = self.X", ""},
                                            {"if a then end", ""},
                                            {"Spawn('Hero'", ""}};
  g_autoptr(FgProject) project = new_project();
  const FgScript *script = attach(project, "Empty", "");
  for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
    gsize typed = 0;
    g_autoptr(GPtrArray) options = fg_script_suggest(project, script->record.id, expected[i][0], &typed);
    g_autoptr(GString) found = g_string_new(NULL);
    FG_EACH (FgOption, option, options)
      g_string_append_printf(found, "%s%s", found->len ? " " : "", option->value);
    g_assert_cmpstr(found->str, ==, expected[i][1]);
  }
}

static void test_exposed(void) {
  g_autoptr(FgProject) project = new_project();
  const FgScript *ship = attach(project, "Ship", NULL);
  FgInstance *instance = ((FgScene *)project->scenes->pdata[0])->instances->pdata[0];
  g_autofree char *wraps = fg_setting_read(project, &instance->record, "Wraps");
  g_assert_cmpstr(wraps, ==, "true");
  g_assert_true(fg_setting_write(project, &instance->record, "Shot", "Bolt", NULL));
  g_assert_nonnull(fg_setting_override(project, &instance->record, "Shot"));
  fg_script_remove(project, ship);
  g_assert_cmpuint(instance->properties->len, ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scripts/manual", test_manual);
  g_test_add_func("/scripts/pasting", test_pasting);
  g_test_add_data_func("/scripts/bar-with-script", NULL, test_health_bar);
  g_test_add_data_func("/scripts/bar-with-shortcut", "", test_health_bar);
  g_test_add_func("/scripts/renaming", test_renaming);
  g_test_add_func("/scripts/suggestions", test_suggestions);
  g_test_add_func("/scripts/exposed", test_exposed);
  return g_test_run();
}
