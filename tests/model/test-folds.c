/* Folds, and behaviors on the clipboard. */
#include "model/clipboard.h"
#include "model/fields.h"
#include "model/fold.h"
#include "model/rename.h"
#include "model/template.h"
#include "model/text/text.h"
#include "support/game.h"
#include "support/projects.h"

static const char bare_game[] = FG_JSON({
  "format": 1, "actors": [{"name": "Box"}, {"name": "Rock"}], 
  "scenes": [{"name": "Level", "instances": [{"actor": "Rock", "name": "Rock"}]}, {"name": "Cave"}]
});

static GHashTable *one_value(const char *name, const char *value) {
  GHashTable *values = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_insert(values, (char *)name, (char *)value);
  return values;
}

static FgOwner *give(FgProject *project, const FgShortcut *shortcut, GHashTable *values) {
  FgOwner *owner = fg_project_list(project, shortcut->owner_kind)->pdata[0];
  return fg_shortcut_apply(shortcut, project, owner, values, NULL) ? owner : NULL;
}

static guint change(FgProject *project, FgOwner *owner, const char *fold, const char *name,
                    const char *value) {
  g_autoptr(GHashTable) values = one_value(name, value);
  g_autoptr(GError) error = NULL;
  guint misses = 0;
  fg_fold_change(project, owner, fg_records_find_named(owner->folds, fold), values, &misses, &error);
  g_assert_no_error(error);
  return misses;
}

static char *spell_rows(const FgOwner *owner, const char *fold) {
  GString *text = g_string_new(NULL);
  g_autoptr(GPtrArray) rows = fg_fold_list_rows(owner, fg_records_find_named(owner->folds, fold));
  FG_EACH (FgBehavior, row, rows) {
    g_autofree char *json = fg_behavior_to_json(row);
    g_string_append(text, json);
  }
  return g_string_free(text, FALSE);
}

static void assert_no_errors(const FgProject *project) {
  g_autoptr(GPtrArray) problems = fg_check(project);
  FG_EACH (FgProblem, problem, problems)
    g_assert_cmpstr(problem->severity == FG_SEVERITY_ERROR ? problem->message : NULL, ==, NULL);
}

static char *another_value(const FgShortcutParameter *parameter) {
  for (const FgChoice *choice = parameter->choices; choice->name; choice++)
    if (!g_str_equal(choice->name, parameter->fallback))
      return g_strdup(choice->name);
  switch (parameter->type) {
  case FG_PARAMETER_NUMBER:
    return g_strdup_printf("%d", (int)MIN(parameter->high, g_ascii_strtod(parameter->fallback, NULL) + 1));
  case FG_PARAMETER_FLAG:
    return g_strdup(g_str_equal(parameter->fallback, "true") ? "false" : "true");
  case FG_PARAMETER_SCENE:
    return g_strdup("Cave");
  case FG_PARAMETER_SOUND:
    return g_strdup("Blip");
  default:
    return g_strdup("Rock");
  }
}

static void assert_change_is_as_given(const FgShortcut *shortcut, const FgShortcutParameter *parameter) {
  g_autofree char *value = another_value(parameter);
  g_autoptr(GHashTable) values = one_value(parameter->name, value);
  g_autoptr(FgProject) given = fg_test_project_new(bare_game), changed = fg_test_project_new(bare_game);
  FgOwner *wanted = give(given, shortcut, values), *owner = give(changed, shortcut, NULL);
  g_test_message("%s %s=%s", shortcut->name, parameter->name, value);
  g_assert_nonnull(wanted);
  if (!fg_records_find_named(owner->folds, shortcut->name))
    return; /* it added no rows, so there is no heading to change it from */
  g_assert_cmpuint(change(changed, owner, shortcut->name, parameter->name, value), ==, 0);
  g_autofree char *rows = spell_rows(owner, shortcut->name),
                  *wanted_rows = spell_rows(wanted, shortcut->name);
  g_assert_cmpstr(rows, ==, wanted_rows);
  FG_EACH (FgProperty, property, wanted->properties)
    g_assert_cmpfloat(((FgProperty *)fg_records_find_named(owner->properties, property->name))->number, ==,
                      property->number);
  g_autofree char *kept =
      fg_fold_get_value(changed, owner, fg_records_find_named(owner->folds, shortcut->name), parameter);
  g_assert_cmpstr(kept, ==, value);
  assert_no_errors(changed);
}

static void test_every_parameter_can_change(void) {
  const GPtrArray *shortcuts = fg_shortcuts();
  FG_EACH (FgShortcut, shortcut, shortcuts)
    FG_EACH (FgShortcutParameter, parameter, shortcut->parameters)
      assert_change_is_as_given(shortcut, parameter);
}

static void test_edits_stay(void) {
  g_autoptr(FgProject) project = fg_test_project_new(bare_game);
  FgOwner *box = give(project, fg_shortcut_find("Shoot", NULL), NULL);
  FgBehavior *row = box->behaviors->pdata[0];
  FgCall *shoot = row->actions->pdata[0], *sound = row->actions->pdata[1];
  fg_set_text(&row->name, "Pew");
  fg_call_set(project, shoot, "distance", "7");
  fg_call_set(project, sound, "sound", "Mine");
  g_assert_true(fg_project_rename(project, ((FgRecord *)fg_records_find_named(project->actors, "Shot"))->id,
                                  "Bolt", NULL));
  g_assert_cmpuint(change(project, box, "Shoot", "shot", "Rock"), ==, 0);
  g_assert_cmpuint(change(project, box, "Shoot", "sound", "Blip"), ==, 1);
  g_assert_cmpstr(row->name, ==, "Pew");
  g_assert_cmpstr(fg_call_get(shoot, "actor"), ==, "Rock");
  g_assert_cmpstr(fg_call_get(shoot, "distance"), ==, "7");
  g_assert_cmpstr(fg_call_get(sound, "sound"), ==, "Mine");

  g_autoptr(FgProject) before = fg_record_clone(project);
  g_autoptr(GHashTable) wrong = one_value("speed", "fast");
  g_autoptr(GError) error = NULL;
  g_assert_false(fg_fold_change(project, box, box->folds->pdata[0], wrong, &(guint){0}, &error));
  fg_test_assert_error(&error, FG_ERROR_INVALID, "fast");
  fg_test_assert_same(before, project, TRUE);
}

static const char source_game[] = FG_JSON({
  "format": 1, "properties": {"Score": 5, "Unused": 0},
  "commands": [{"name": "fire"}, {"name": "dash"}],
  "inputs": [{"key": "f", "command": "fire"}, {"key": "g", "command": "fire"}],
  "groups": [{"name": "Foes"}],
  "actors": [
    {"name": "Hero", "properties": {"Ammo": 3}, "states": [{"name": "idle"}, {"name": "hurt"}], "behaviors": [
      {"name": "Fire", "note": "Pew", "when": {"event": "command", "command": "fire"}, "if": ["Ammo > scene.Cost"],
       "do": [{"action": "spawn", "actor": "Bolt"}, {"action": "set_state", "state": "hurt"}]},
      {"when": {"event": "collision", "with": "Rock"}, "if": ["count(Foes) == 0"],
       "do": [{"action": "add", "property": "game.Score", "value": "other.Worth"}]}]},
    {"name": "Bolt", "groups": ["Foes"]}, {"name": "Rock", "properties": {"Worth": 2, "Age": 1}}],
  "scenes": [{"name": "One", "properties": {"Cost": 1}}]
});

static void test_pasting_brings_needs(void) {
  g_autoptr(FgProject) source = fg_test_project_new(source_game);
  g_autoptr(FgProject) project = fg_test_project_new(FG_JSON({
    "format": 1, "commands": [{"name": "go"}], "inputs": [{"key": "g", "command": "go"}],
    "actors": [{"name": "Box"}, {"name": "Rock"}], "scenes": [{"name": "Level", "instances": [{"actor": "Box"}]}]
  }));
  FgOwner *hero = source->actors->pdata[0], *box = project->actors->pdata[0],
          *rock = project->actors->pdata[1];
  g_autofree char *text = fg_clipboard_write_behaviors(source, hero, hero->behaviors);
  g_autoptr(GPtrArray) rows = fg_clipboard_paste_behaviors(project, box, 0, text, NULL);
  g_assert_cmpuint(rows->len, ==, 2);
  for (guint i = 0; i < rows->len; i++) {
    g_autofree char *pasted = fg_behavior_to_json(rows->pdata[i]);
    g_autofree char *copied = fg_behavior_to_json(hero->behaviors->pdata[i]);
    g_assert_cmpstr(pasted, ==, copied);
  }
  g_assert_cmpuint(project->properties->len, ==, 1);
  g_assert_cmpuint(project->inputs->len, ==, 2);
  g_assert_cmpuint(rock->properties->len, ==, 1);
  g_autoptr(FgTestGame) game = fg_test_game_start(project, 1);
  fg_test_game_input(game, "1 down f");
  fg_test_game_step(game, 1);
  g_assert_cmpuint(fg_test_game_count(game, "Bolt"), ==, 1);
}

static void test_pasting_at_home_adds_only_rows(void) {
  g_autoptr(FgProject) project = fg_test_project_new(source_game);
  FgOwner *hero = give(project, fg_shortcut_find("Jump", NULL), NULL);
  g_autoptr(FgProject) before = fg_record_clone(project);
  g_autofree char *text = fg_clipboard_write_behaviors(project, hero, hero->behaviors);
  g_autoptr(GPtrArray) rows = fg_clipboard_paste_behaviors(project, hero, 5, text, NULL);
  g_assert_cmpstr(((FgBehavior *)rows->pdata[4])->fold, ==, "Jump 2");
  g_assert_cmpstr(fg_fold_get_label(hero->folds->pdata[1]), ==, "Jump");
  g_ptr_array_set_size(hero->behaviors, 5);
  fg_folds_prune(hero);
  fg_test_assert_same(before, project, TRUE);

  const char *const wrong[] = {"", "[1]", "{\"own\": 1}",
                               ("{\"own\": {\"behaviors\": [{\"when\": {\"event\": "
                                "\"load\"}}]}, \"game\": {\"actors\": [7]}}")};
  for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(fg_clipboard_paste_behaviors(project, hero, 0, wrong[i], &error));
    g_assert_nonnull(error);
    fg_test_assert_same(before, project, TRUE);
  }
}

static void test_pasting_a_template_s_actors(void) {
  g_autoptr(FgProject) source = fg_template_load("platformer", NULL);
  for (const char *const *name = (const char *const[]){"Hero", "King slime", "Saw", "Coin", NULL}; *name;
       name++) {
    const FgOwner *actor = fg_records_find_named(source->actors, *name);
    g_autoptr(FgProject) project = fg_test_project_new(bare_game);
    g_autofree char *text = fg_clipboard_write_behaviors(source, actor, actor->behaviors);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) rows =
        fg_clipboard_paste_behaviors(project, project->actors->pdata[0], 0, text, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(rows->len, ==, actor->behaviors->len);
    assert_no_errors(project);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/folds/every-parameter-can-change", test_every_parameter_can_change);
  g_test_add_func("/folds/edits-stay", test_edits_stay);
  g_test_add_func("/pitfalls/pasting/keeps-targets-and-brings-needs", test_pasting_brings_needs);
  g_test_add_func("/pitfalls/pasting/at-home-adds-only-rows", test_pasting_at_home_adds_only_rows);
  g_test_add_func("/pitfalls/pasting/a-templates-actors", test_pasting_a_template_s_actors);
  return g_test_run();
}
