/* A mistake in the text form is told with its place and its cause. */
#include "model/fields.h"
#include "model/text/text.h"
#include "support/game.h"
#include "support/projects.h"

#define GAME(...) "{\"format\": 1, " #__VA_ARGS__ "}"
#define HERO(...) "{\"format\": 1, \"actors\": [{\"name\": \"Hero\", " #__VA_ARGS__ "}]}"

typedef struct {
  const char *name, *json, *message;
  FgErrorCode code;
} Mistake;

/* clang-format off */
static const Mistake mistakes[] = {
  {"key", HERO("colour": "#fff"),
   "game.json: actor 1 (Hero): The key “colour” is unknown. Did you mean “color”?"},
  {"event", HERO("behaviors": [{"name": "Hit", "when": {"event": "colision"}}]),
   "actor 1 (Hero), behavior 1 (Hit), event: There is no event called “colision”. Did you mean “collision”?"},
  {"action", HERO("behaviors": [{"when": {"event": "load"}, "do": [{"action": "spwan"}]}]),
   "behavior 1, action 1: There is no action called “spwan”. Did you mean “spawn”?"},
  {"parameter", HERO("behaviors": [{"when": {"event": "timer", "second": 1}}]),
   "“timer” has no parameter “second”. Did you mean “seconds”?"},
  {"choice", HERO("body": "fixd"), "Did you mean “fixed”?"},
  {"reference", GAME("actors": [{"name": "Hero"}], "scenes": [{"name": "One", "instances": [{"actor": "Hro"}]}]),
   "scene 1 (One), instance 1: There is no actor called “Hro”. Did you mean “Hero”?"},
  {"start", GAME("start": "Two", "scenes": [{"name": "Too"}]), "no scene called “Two”. Did you mean “Too”?"},
  {"missing-key", GAME("actors": [{}]), "actor 1: The key “name” is missing."},
  {"same-name", GAME("actors": [{"name": "Hero"}, {"name": "HERO"}]), "differ only in letter case"},
  {"type", HERO("size": ["big", 1]), "“size” must be a number."},
  {"tuple", HERO("size": 32), "“size” must be a list of 2 numbers."},
  {"range", GAME("window": [0, 540]), "“window” must be from 1 to 16384, not 0."},
  {"fraction", GAME("window": [9.5, 540]), "“window” must be a whole number."},
  {"color", HERO("color": "red"), "a color such as"},
  {"line-break", GAME("actors": [{"name": "A\nB", "body": 1}]), "actor 1 (A B): “body”"},
  {"missing-file", GAME("actors": ["actors/Hero.json"]), "The file “actors/Hero.json” is missing."},
  {"parent-path", GAME("actors": ["a/../../Hero.json"]), "leads outside the game’s folder"},
  {"absolute-path", GAME("actors": ["/Hero.json"]), "leads outside the game’s folder"},
  {"windows-path", GAME("actors": ["C:\\Hero.json"]), "leads outside the game’s folder"},
  {"not-a-picture", GAME("pictures": [{"name": "P", "file": "game.json"}]), "is not a PNG, JPEG, GIF or SVG"},
  {"newer", "{\"format\": 999, \"novelty\": 1}", "newer version of Fungo: it has format 999", FG_ERROR_NEWER},
  {"other-json", "{\"name\": \"package\"}", "is not a Fungo game", FG_ERROR_NOT_A_PROJECT},
  {"empty", "", "line 1: The file is empty."},
  {"cut-short", "{\"format\": 1,\n\"actors\": [", "line 2: The file ends before"},
  {"comma", "{\"format\": 1\n\"title\": \"\"}", "line 1: This is not valid JSON"},
  {"comment", "{\r\"format\": 1\r// the end\r}", "line 3: JSON cannot hold comments."},
  {"fence", "```json\n{\"format\": 1}\n```", "line 1: Remove the lines with ```"},
  {"curly-quotes", "{“format”: 1}", "plain double quotation marks"},
  {"twice", "{\"format\": 1,\n\"title\": \"a\",\n\"title\": \"b\"}", "line 3: The key “title” is given twice."},
  {"latin-1", "{\"format\": 1,\n\"title\": \"Zo\xeb\"}", "line 2: This is not UTF-8 text."},
  {"half-a-character", "{\"format\": 1, \"title\": \"\\ud83c\"}", "stands for no character"},
  {"octal", "{\"format\": 010}", "extra zero"},
  {"huge", "{\"format\": 1e999}", "too large"},
};
/* clang-format on */

static void test_mistake(gconstpointer data) {
  const Mistake *mistake = data;
  g_autoptr(GError) error = NULL;
  g_assert_null(fg_test_project_read(mistake->json, &error));
  g_assert_null(strchr(error->message, '\n'));
  fg_test_assert_error(&error, mistake->code, mistake->message);
}

static void test_all_are_told_with_their_files(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GTree) files = fg_files_new();
  const char *texts[][2] = {
      {"game.json", "{\"format\": 1, \"title\": 1, \"actors\": [\"a.json\", \"b\\\\b.json\"]}"},
      {"a.json", "{\"name\": \"A\", \"body\": 1}"},
      {"b/b.json", "{\n'name'"}};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    g_tree_insert(files, g_strdup(texts[i][0]), g_bytes_new_static(texts[i][1], strlen(texts[i][1])));
  g_assert_null(fg_text_read(fg_files_get, files, "game.json", &error));
  g_assert_cmpstr(error->message, ==,
                  "game.json: “title” must be text in quotation marks.\n"
                  "a.json: actor (A): “body” must be text in quotation marks.\n"
                  "b\\b.json, line 2: Text must stand between plain double quotation marks (\").");
}

static void test_nesting(void) {
  g_autoptr(GError) error = NULL;
  g_autofree char *json = g_strnfill(100000, '[');
  g_assert_null(fg_test_project_read(json, &error));
  fg_test_assert_error(&error, FG_ERROR_INVALID, "more than 64 deep");
}

/* No field of any record takes a list that holds an empty list. */
static void test_every_key_names_itself(void) {
  g_autoptr(FgProject) project = fg_project_new("");
  for (FgRecordKind kind = 0; kind < FG_RECORD_KIND_COUNT; kind++)
    FG_EACH_FIELD (field, kind) {
      if (!field->key || fg_field_has_children(field))
        continue;
      g_autoptr(GError) error = NULL;
      g_autofree char *json = g_strdup_printf("{\"%s\": [[]]}", field->key);
      g_autofree char *words = g_strdup_printf("“%s” must be", field->key);
      g_autoptr(JsonNode) node = json_from_string(json, NULL);
      g_assert_null(fg_text_read_record(project, kind, node, "Test", NULL, NULL, &error));
      fg_test_assert_error(&error, FG_ERROR_INVALID, words);
    }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
    g_autofree char *path = g_strconcat("/text-mistakes/", mistakes[i].name, NULL);
    g_test_add_data_func(path, &mistakes[i], test_mistake);
  }
  g_test_add_func("/text-mistakes/all-are-told-with-their-files", test_all_are_told_with_their_files);
  g_test_add_func("/text-mistakes/nesting", test_nesting);
  g_test_add_func("/text-mistakes/every-key-names-itself", test_every_key_names_itself);
  return g_test_run();
}
