#include "model/text/json.h"
#include "support/case.h"

#define TOLERANCE 0.02

typedef struct {
  FgTestGame *game; /* NULL until it runs */
  GString *faults;
  uint32_t snapshot_frame;
  FgSnapshot *snapshot;
} Run;

G_GNUC_PRINTF(2, 3) static void fault(Run *run, const char *format, ...) {
  if (run->game)
    g_string_append_printf(run->faults, "frame %u: ", fg_world_frame(run->game->world));
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(run->faults, format, arguments);
  va_end(arguments);
  g_string_append_c(run->faults, '\n');
}

static void check_text(Run *run, const char *what, const char *got, const char *wanted) {
  if (g_str_equal(got, wanted))
    return;
  g_autofree char *short_got = g_strndup(got, 1000), *short_wanted = g_strndup(wanted, 1000);
  fault(run, "%s is \"%s\", expected \"%s\"", what, g_strdelimit(short_got, "\n", ';'),
        g_strdelimit(short_wanted, "\n", ';'));
}

static void check_words(Run *run, const char *text, JsonArray *words) {
  g_autofree char *folded = g_utf8_casefold(text, -1);
  for (guint i = 0; i < json_array_get_length(words); i++) {
    g_autofree char *word = g_utf8_casefold(json_array_get_string_element(words, i), -1);
    if (!strstr(folded, word))
      fault(run, "no \"%s\" in \"%.1000s\"", word, text);
  }
}

static void check_entries(Run *run, const char *what, const GString *got, JsonNode *wanted) {
  g_autoptr(GString) text = g_string_new(NULL);
  JsonArray *entries = json_node_get_array(wanted);
  for (guint i = 0; i < json_array_get_length(entries); i++) {
    JsonArray *entry = json_array_get_array_element(entries, i);
    g_string_append_printf(text, "%d %s\n", (int)json_array_get_int_element(entry, 0),
                           json_array_get_string_element(entry, 1));
  }
  check_text(run, what, got->str, text->str);
}

static gboolean matches(FgReading got, JsonNode *wanted) {
  if (fg_json_is_string(wanted))
    return g_strcmp0(got.text, json_node_get_string(wanted)) == 0;
  if (got.text)
    return FALSE;
  if (!JSON_NODE_HOLDS_ARRAY(wanted))
    return G_APPROX_VALUE(got.number, json_node_get_double(wanted), TOLERANCE);
  JsonArray *range = json_node_get_array(wanted);
  return got.number >= json_array_get_double_element(range, 0) &&
         got.number <= json_array_get_double_element(range, 1);
}

static void check_value(JsonObject *values, const char *path, JsonNode *wanted, gpointer data) {
  Run *run = data;
  FgReading got;
  gboolean found = fg_test_game_find(run->game, path, &got);
  if (found && matches(got, wanted))
    return;
  g_autofree char *number = fg_number_to_text(got.number), *expected = json_to_string(wanted, FALSE);
  fault(run, "%s is %.1000s, expected %s", path, !found ? "missing" : got.text ? got.text : number, expected);
}

static void check_count(JsonObject *counts, const char *actor, JsonNode *wanted, gpointer data) {
  Run *run = data;
  guint got = fg_test_game_count(run->game, actor);
  if (got != json_node_get_int(wanted))
    fault(run, "%u of %s, expected %d", got, actor, (int)json_node_get_int(wanted));
}

static void check_tags(Run *run, JsonArray *wanted) {
  g_autoptr(GString) got = g_string_new(NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < fg_cartridge_tag_count(run->game->cartridge); i++)
    g_string_append_printf(got, "%s\n", fg_cartridge_tag(run->game->cartridge, i));
  for (guint i = 0; i < json_array_get_length(wanted); i++)
    g_string_append_printf(text, "%s\n", json_array_get_string_element(wanted, i));
  check_text(run, "the list of tags", got->str, text->str);
}

static void check_error_count(Run *run, gint64 wanted) {
  guint got = 0;
  for (const char *c = run->game->errors->str; *c; c++)
    got += *c == '\n';
  if (got != wanted)
    fault(run, "%u errors, expected %d: %.1000s", got, (int)wanted, run->game->errors->str);
}

static void check_member(JsonObject *check, const char *key, JsonNode *wanted, gpointer data) {
  Run *run = data;
  if (g_str_equal(key, "log"))
    check_entries(run, "the log", run->game->log, wanted);
  else if (g_str_equal(key, "heard"))
    check_entries(run, "what was heard", run->game->heard, wanted);
  else if (g_str_equal(key, "values"))
    json_object_foreach_member(json_node_get_object(wanted), check_value, run);
  else if (g_str_equal(key, "count"))
    json_object_foreach_member(json_node_get_object(wanted), check_count, run);
  else if (g_str_equal(key, "scene"))
    check_text(run, "the scene", fg_world_scene_name(run->game->world), json_node_get_string(wanted));
  else if (g_str_equal(key, "errors"))
    check_words(run, run->game->errors->str, json_node_get_array(wanted));
  else if (g_str_equal(key, "error_count"))
    check_error_count(run, json_node_get_int(wanted));
  else if (g_str_equal(key, "tags"))
    check_tags(run, json_node_get_array(wanted));
  else if (!g_str_equal(key, "frame"))
    fault(run, "\"%s\" is not something that a case can expect", key);
}

static void step_to(Run *run, gint64 frame) {
  uint32_t now = fg_world_frame(run->game->world);
  if (frame < now)
    fault(run, "frame %d is past: checks go in order, and no further than \"frames\"", (int)frame);
  for (; now < frame; now++) {
    if (now == run->snapshot_frame)
      run->snapshot = fg_world_snapshot(run->game->world);
    fg_test_game_step(run->game, 1);
  }
}

static void check_rewind(Run *run) {
  FgWorld *world = run->game->world;
  guint64 hash = fg_world_hash(world);
  uint32_t end = fg_world_frame(world);
  fg_world_restore(world, run->snapshot);
  fg_test_game_step(run->game, end - run->snapshot_frame);
  if (fg_world_hash(world) != hash)
    fault(run, "the game differs when it is played again from frame %u", run->snapshot_frame);
  fg_snapshot_free(run->snapshot);
}

/* Gives the last state's hash. */
static guint64 play(const FgTestCase *test, const FgProject *project, GString *faults, gboolean rewinds) {
  g_autoptr(FgTestGame) game = fg_test_game_start(project, test->seed);
  Run run = {game, faults, rewinds ? test->frames / 2 : FG_NONE};
  fg_test_game_input(game, test->input);
  JsonNode *checks = json_object_get_member(test->source, "checks");
  for (guint i = 0; checks && i < json_array_get_length(json_node_get_array(checks)); i++) {
    JsonObject *check = json_array_get_object_element(json_node_get_array(checks), i);
    step_to(&run, json_object_get_int_member(check, "frame"));
    json_object_foreach_member(check, check_member, &run);
  }
  step_to(&run, test->frames);
  JsonNode *expect = json_object_get_member(test->source, "expect");
  if (expect)
    json_object_foreach_member(json_node_get_object(expect), check_member, &run);
  else if (!checks)
    fault(&run, "the case expects nothing");
  if (!expect || !json_object_has_member(json_node_get_object(expect), "errors"))
    check_error_count(&run, 0);
  if (run.snapshot)
    check_rewind(&run);
  return fg_world_hash(game->world);
}

static char *explain_refusal(const FgProject *project, const GError *error) {
  if (!project)
    return g_strdup(error->message);
  g_autoptr(GPtrArray) problems = fg_check(project);
  return fg_problems_have_error(problems) ? fg_test_problems_text(problems) : NULL;
}

char *fg_test_case_run(const FgTestCase *test) {
  Run run = {.faults = g_string_new(NULL)};
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_test_case_project(test, &error);
  g_autofree char *refusal = explain_refusal(project, error);
  if (test->is_refused) {
    JsonObject *expect = json_object_get_object_member(test->source, "expect");
    if (refusal)
      check_words(&run, refusal, json_object_get_array_member(expect, "refused"));
    else
      fault(&run, "the game was not refused");
  } else if (refusal) {
    fault(&run, "the game was refused: %s", refusal);
  } else {
    guint64 hash = play(test, project, run.faults, TRUE);
    g_autoptr(FgProject) copy = fg_test_project_round_trip(project);
    if (run.faults->len == 0 && (play(test, copy, run.faults, FALSE) != hash || run.faults->len > 0))
      fault(&run, "the game differs after a round trip through the text form");
  }
  return g_string_free(run.faults, FALSE);
}
