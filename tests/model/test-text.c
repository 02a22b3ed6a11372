/* The text form loses nothing, and is the same every time. */
#include "model/fields.h"
#include "model/template.h"
#include "model/text/json.h"
#include "model/text/text.h"
#include "support/game.h"
#include "support/projects.h"
#include "support/random-edit.h"

static void assert_round_trip(const FgProject *project) {
  g_autoptr(FgProject) copy = fg_test_project_round_trip(project);
  fg_test_assert_same(project, copy, FALSE);
}

static gboolean note_changed_fields(FgRecord *record, gpointer changed) {
  FG_EACH_FIELD (field, record->kind)
    if (!fg_field_is_default(field, record))
      g_hash_table_add(changed, (gpointer)field);
  return FALSE;
}

static void test_random_projects(void) {
  g_autoptr(GHashTable) changed = g_hash_table_new(NULL, NULL);
  for (guint32 seed = 0; seed < (g_test_thorough() ? 2000 : 40); seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(FgProject) project = fg_test_project_random(random);
    for (guint32 i = 0; i < seed % 4 * 30; i++)
      fg_test_edit_randomly(project, random);
    fg_record_walk(project, note_changed_fields, changed);
    assert_round_trip(project);
  }
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++)
    FG_EACH_FIELD (field, kind)
      if (!g_hash_table_contains(changed, field))
        g_test_fail_printf("No random edit reaches “%s” of %s", field->column, fg_record_types[kind].table);
}

static void test_templates(void) {
  g_autoptr(GPtrArray) templates = fg_template_list();
  g_assert_cmpuint(templates->len, >, 0);
  FG_EACH (FgTemplate, template, templates) {
    g_autoptr(GError) error = NULL;
    g_autoptr(FgProject) project = fg_template_load(template->name, &error);
    g_assert_no_error(error);
    assert_round_trip(project);
  }
}

static void test_layout(void) {
  g_autoptr(FgProject) project =
      fg_test_project_new("{\"scenes\": [{\"instances\": [{\"y\": 2.50, \"actor\": \"HERO\"}], \"name\": "
                          "\"One\"}], \"format\": 1,"
                          " \"actors\": [{\"solid\": [\"left\", \"TOP\"], \"color\": \"#F80\", \"body\": "
                          "\"moving\", \"name\": \"Hero\"}]}");
  g_autofree char *text = fg_test_project_text(project);
  g_assert_cmpstr(text, ==,
                  "== actors/Hero.json\n"
                  "{\n  \"name\": \"Hero\",\n  \"size\": [32, 32],\n  \"color\": \"#ff8800\",\n"
                  "  \"solid\": [\n    \"top\",\n    \"left\"\n  ]\n}\n"
                  "== game.json\n"
                  "{\n  \"format\": 1,\n  \"title\": \"\",\n  \"window\": [960, 540],\n"
                  "  \"actors\": [\n    \"actors/Hero.json\"\n  ],\n"
                  "  \"scenes\": [\n    \"scenes/One.json\"\n  ]\n}\n"
                  "== scenes/One.json\n"
                  "{\n  \"name\": \"One\",\n  \"size\": [960, 540],\n"
                  "  \"instances\": [\n    {\"actor\": \"Hero\", \"x\": 0, \"y\": 2.5}\n  ]\n}\n");
}

static GStrv lines_of(const FgProject *project) {
  g_autofree char *text = fg_test_project_text(project);
  return g_strsplit(text, "\n", -1);
}

static void test_one_edit_is_one_line(void) {
  g_autoptr(FgProject) project = fg_template_load("platformer", NULL);
  g_auto(GStrv) before = lines_of(project);
  FgScene *scene = project->scenes->pdata[0];
  ((FgInstance *)scene->instances->pdata[1])->x += 0.25;
  g_auto(GStrv) after = lines_of(project);
  g_assert_cmpuint(g_strv_length(before), ==, g_strv_length(after));
  guint changed = 0;
  for (guint i = 0; before[i]; i++)
    changed += !g_str_equal(before[i], after[i]);
  g_assert_cmpuint(changed, ==, 1);
}

static void test_file_names(void) {
  g_autofree char *long_name = g_strnfill(400, 'x');
  const char *names[] = {"../up", "a/b", "a\\b", "a:b", "CON", ".", "dot.", "space ", "what?", long_name};
  g_autoptr(FgProject) project = fg_project_new("");
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    FgOwner *actor = fg_record_new(project, FG_RECORD_ACTOR);
    fg_set_text(&actor->name, names[i]);
    g_ptr_array_add(project->actors, actor);
  }
  g_autoptr(GTree) files = fg_text_write(project);
  g_assert_cmpint(g_tree_nnodes(files), ==, G_N_ELEMENTS(names) + 1);
  for (GTreeNode *file = g_tree_node_first(files); g_tree_node_next(file); file = g_tree_node_next(file))
    g_assert_true(
        g_regex_match_simple("^actors/\\w{1,100}_[0-9a-f]{6}\\.json$", g_tree_node_key(file), 0, 0));
  assert_round_trip(project);
}

static void test_encodings(void) {
  static const char *const ways[][2] = {{"UTF-8", "\xef\xbb\xbf"},
                                        {"UTF-16LE", "\xef\xbb\xbf"},
                                        {"UTF-16BE", "\xef\xbb\xbf"},
                                        {"UTF-16LE", ""}};
  for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
    g_autofree char *text = g_strconcat(ways[i][1], "{\"format\": 1,\r\n\t\"title\": \"Zoë 🍄\"\r}", NULL);
    gsize size = 0;
    char *saved = g_convert(text, -1, ways[i][0], "UTF-8", NULL, &size, NULL);
    g_autoptr(GTree) files = fg_files_new();
    g_tree_insert(files, g_strdup("game.json"), g_bytes_new_take(saved, size));
    g_autoptr(FgProject) project = fg_text_read(fg_files_get, files, "game.json", NULL);
    g_assert_cmpstr(project->title, ==, "Zoë 🍄");
  }
}

static void test_clipboard_keeps_unknown_calls(void) {
  g_autoptr(FgProject) project = fg_project_new("");
  FgBehavior *behavior = fg_behavior_from_json(
      project,
      "{\"when\": {\"event\": \"load\"}, \"do\": [{\"action\": \"moonwalk\", \"style\": \"smooth\"}]}", NULL);
  g_autofree char *json = fg_behavior_to_json(behavior);
  FgBehavior *copy = fg_behavior_from_json(project, json, NULL);
  g_assert_cmpstr(((FgCall *)copy->actions->pdata[0])->name, ==, "moonwalk");
  g_assert_cmpstr(fg_call_get(copy->actions->pdata[0], "style"), ==, "smooth");
  fg_record_free(behavior);
  fg_record_free(copy);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/text/random-projects", test_random_projects);
  g_test_add_func("/text/templates", test_templates);
  g_test_add_func("/text/layout", test_layout);
  g_test_add_func("/text/one-edit-is-one-line", test_one_edit_is_one_line);
  g_test_add_func("/text/file-names", test_file_names);
  g_test_add_func("/text/encodings", test_encodings);
  g_test_add_func("/text/clipboard-keeps-unknown-calls", test_clipboard_keeps_unknown_calls);
  return g_test_run();
}
