/* What the inspector's fields show and take. */
#include "editor/behaviors/sentence.h"
#include "editor/fields/typing.h"
#include "editor/project/list-text.h"
#include "editor/project/lookup.h"
#include "editor/project/settings.h"
#include "editor/project/starting-look.h"
#include "model/picture.h"
#include "model/text/text.h"

static const char game[] = "{'format': 1, 'properties': {'Score': 7, 'Words': ['a', 2]}, 'groups': [{'name': "
                           "'Foes', 'properties': {'Health': 3}}],"
                           " 'actors': [{'name': 'Bat', 'groups': ['Foes'], 'states': [{'name': 'fly'}], "
                           "'behaviors': [{'when': {'event': 'load'},"
                           " 'if': ['Health > 0'], 'do': [{'action': 'wait', 'seconds': 1}, {'action': "
                           "'disappear'}], 'else': [{'action': 'disappear'}]}]}],"
                           " 'scenes': [{'name': 'One'}]}";

typedef struct {
  FgProject *project;
  FgActor *bat;
  FgRecord *actor, *state;
} Fixture;

static void set_up(Fixture *f, gconstpointer data) {
  g_autoptr(GTree) files = fg_files_new();
  g_tree_insert(files, g_strdup(FG_TEXT_MAIN_FILE),
                g_bytes_new_take(g_strdelimit(g_strdup(game), "'", '"'), strlen(game)));
  g_autoptr(GError) error = NULL;
  f->project = fg_text_read(fg_files_get, files, FG_TEXT_MAIN_FILE, &error);
  g_assert_no_error(error);
  f->bat = f->project->actors->pdata[0];
  f->actor = &f->bat->owner.record;
  f->state = f->bat->states->pdata[0];
}

static void tear_down(Fixture *f, gconstpointer data) {
  fg_project_free(f->project);
}

/* Takes `got`. */
static void assert_text(char *got, const char *wanted) {
  g_assert_cmpstr(got, ==, wanted);
  g_free(got);
}

/* `shown` is NULL for what must be refused. */
static void type(Fixture *f, FgRecord *record, const char *key, const char *typed, const char *shown) {
  g_autofree char *before = fg_setting_read(f->project, record, key);
  g_autoptr(GError) error = NULL;
  g_assert_cmpint(fg_setting_write(f->project, record, key, typed, &error), ==, shown != NULL);
  assert_text(fg_setting_read(f->project, record, key), shown ? shown : before);
}

static void test_fields(Fixture *f, gconstpointer data) {
  type(f, f->actor, "#corners", "1,5", "1.5");
  type(f, f->actor, "#corners", "-1", NULL);
  type(f, f->actor, "#shape", "circle", "circle");
  type(f, f->actor, "#label.outline", "#11223380", "#11223380");
  type(f, f->actor, "#label.outline", "", "");
  type(f, f->state, "#rate", "0", NULL);
  type(f, f->state, "#frames", "1 2 3; 6 - 4", "1-3, 6, 5, 4");
  type(f, f->state, "#frames", "0-2", NULL);
  type(f, f->state, "#frames", "1-999999", NULL);
  type(f, f->state, "#frames", "", "");
  g_assert_null(fg_setting_read(f->project, f->state, "#corners"));
  assert_text(fg_frames_toggle("1 2", 5), "1 2 5");
  assert_text(fg_frames_toggle("1 2 1", 1), "2");
}

static void test_properties(Fixture *f, gconstpointer data) {
  assert_text(fg_setting_read(f->project, f->actor, "Health"), "3");
  g_assert_null(fg_setting_override(f->project, f->actor, "Health"));
  type(f, f->actor, "Health", "5", "5");
  g_assert_nonnull(fg_setting_override(f->project, f->actor, "Health"));
  assert_text(fg_setting_read(f->project, f->project->groups->pdata[0], "Health"), "3");
  type(f, f->actor, "FlipX", "true", "true");
  type(f, f->actor, "Tint", "#ff0000", "#ff0000");
  g_assert_cmpint(fg_setting_form(f->project, f->actor, "State"), ==, FG_SETTING_CHOICE);
}

static void test_lists(Fixture *f, gconstpointer data) {
  FgProperty *words = fg_records_find_named(f->project->properties, "Words");
  type(f, &f->project->record, "Words", " 12 \n\n'12'\n007\n''\na↵b", "12\n'12'\n007\n''\na↵b");
  g_assert_null(((FgItem *)words->items->pdata[0])->text);
  g_assert_cmpstr(((FgItem *)words->items->pdata[1])->text, ==, "12");
  g_assert_cmpstr(((FgItem *)words->items->pdata[4])->text, ==, "a\nb");
  fg_property_set_holding(f->project, words, FG_HOLDS_NUMBER);
  assert_text(fg_setting_read(f->project, &f->project->record, "Words"), "12");
}

static void test_templates(Fixture *f, gconstpointer data) {
  fg_set_text(&f->bat->label->text, "{{{Health} of {game.Score}, {'}' .. 1}");
  g_assert_null(fg_setting_explain(f->project, f->actor, "#label.text"));
  assert_text(fg_starting_text(f->project, f->actor, f->bat->label->text), "{3 of 7, …");
  fg_set_text(&f->bat->label->text, "{Health} {Helth}");
  g_autofree char *mistake = fg_setting_explain(f->project, f->actor, "#label.text");
  g_assert_nonnull(strstr(mistake, "“Helth”"));
  g_assert_cmpstr(fg_typing_open_braces("{a} and {b + c"), ==, "b + c");
  g_assert_null(fg_typing_open_braces("{a} and {{b"));
}

static void test_grid(Fixture *f, gconstpointer data) {
  static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' width='128' height='32'/>";
  g_autoptr(GBytes) bytes = g_bytes_new_static(svg, strlen(svg));
  FgAsset *picture = fg_picture_add(f->project, "Bat.svg", bytes, NULL, NULL, NULL);
  f->bat->picture = picture->record.id;
  type(f, &picture->record, "#grid_columns", "2", "2");
  g_assert_cmpfloat(f->bat->owner.width, ==, 32);
  f->bat->owner.width = 64;
  type(f, &picture->record, "#grid_columns", "8", "8");
  g_assert_cmpfloat(f->bat->owner.width, ==, 16);
  type(f, f->state, "#frames", "5-7", "5-7");
  g_assert_cmpint(fg_state_get_cell((FgState *)f->state, picture, 0.45), ==, 6);
  type(f, f->state, "#loops", "false", "false");
  g_assert_cmpint(fg_state_get_cell((FgState *)f->state, picture, 0.45), ==, 7);
}

static void test_joining_words(Fixture *f, gconstpointer data) {
  const FgBehavior *behavior = f->bat->owner.behaviors->pdata[0];
  g_autoptr(GPtrArray) calls = fg_behavior_list_calls(behavior);
  const char *const words[] = {NULL, "if", NULL, "then", "otherwise"};
  g_assert_cmpuint(calls->len, ==, G_N_ELEMENTS(words));
  for (guint i = 0; i < G_N_ELEMENTS(words); i++)
    g_assert_cmpstr(fg_sentence_get_word_before(fg_place_find(f->project, f->actor->id, behavior->record.id,
                                                              ((FgRecord *)calls->pdata[i])->id)),
                    ==, words[i]);
}

static void add_setter(Fixture *f, FgOwner *owner, const char *event, const char *action,
                       const char *property) {
  g_autofree char *json =
      g_strdup_printf("{'when': {'event': '%s'}, 'do': [{'action': '%s', 'property': '%s', 'value': 1}]}",
                      event, action, property);
  g_ptr_array_add(owner->behaviors, fg_behavior_from_json(f->project, g_strdelimit(json, "'", '"'), NULL));
}

static void test_working_properties(Fixture *f, gconstpointer data) {
  add_setter(f, &f->bat->owner, "every_frame", "set", "Facing");
  add_setter(f, f->project->groups->pdata[0], "load", "set", "Home");
  add_setter(f, &f->bat->owner, "every_frame", "add", "Fuel");
  add_setter(f, &f->bat->owner, "collision", "set", "Health");
  g_autoptr(GHashTable) names = fg_working_properties(f->project, &f->bat->owner);
  g_assert_cmpuint(g_hash_table_size(names), ==, 2);
  g_assert_true(g_hash_table_contains(names, "facing") && g_hash_table_contains(names, "home"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add("/settings/fields", Fixture, NULL, set_up, test_fields, tear_down);
  g_test_add("/settings/properties", Fixture, NULL, set_up, test_properties, tear_down);
  g_test_add("/settings/working-properties", Fixture, NULL, set_up, test_working_properties, tear_down);
  g_test_add("/settings/lists", Fixture, NULL, set_up, test_lists, tear_down);
  g_test_add("/settings/templates", Fixture, NULL, set_up, test_templates, tear_down);
  g_test_add("/settings/grid", Fixture, NULL, set_up, test_grid, tear_down);
  g_test_add("/settings/joining-words", Fixture, NULL, set_up, test_joining_words, tear_down);
  return g_test_run();
}
