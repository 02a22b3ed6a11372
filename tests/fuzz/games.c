/* The targets for whole games: the text form, and the rows of a project file. Both start from the engine's
 * cases, which use every event and action, and from the painter's gallery. */
#include "fuzz/fuzz.h"

#include "model/fields.h"
#include "model/file.h"
#include "model/shortcuts/file.h"
#include "model/text/folder.h"
#include "model/text/json.h"
#include "model/text/text.h"
#include "store/store.h"
#include "support/case.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

enum { LARGEST_SEED = 12000, GALLERY_SHARE = 8 };

#define INPUT_FILE "input.txt"

static const GPtrArray *list_cases(void) {
  static GPtrArray *cases;
  if (!cases)
    fg_test_cases_find(cases = fg_test_cases_new(), FG_TESTS_DIR "/engine/cases");
  return cases;
}

/* Every number stands for a game. `input` gets its input file. */
static FgProject *load_game(guint64 number, const char **input) {
  const FgTestCase *test = list_cases()->pdata[number / GALLERY_SHARE % list_cases()->len];
  /* Those that expect errors are mostly about limits, and slow. */
  JsonNode *expected = json_object_get_member(test->source, "expect");
  gboolean is_case = number % GALLERY_SHARE && !test->is_refused && !strstr(test->name, "limits") &&
                     !fg_member(fg_node_object(expected), "errors");
  *input = is_case ? test->input : "";
  FgProject *game =
      is_case ? fg_test_case_project(test, NULL) : fg_folder_read(FG_TESTS_DIR "/paint/gallery", NULL);
  if (!is_case)
    game->start = ((FgRecord *)game->scenes->pdata[number / GALLERY_SHARE % game->scenes->len])->id;
  return game;
}

/* The short run has no time to make them all. */
static guint64 count_games(guint *stride) {
  *stride = g_test_initialized() && !g_test_thorough() ? 16 * GALLERY_SHARE + 1 : GALLERY_SHARE - 1;
  return (guint64)list_cases()->len * GALLERY_SHARE;
}

/* The text form */

static gboolean is_text(const char *path) {
  return g_str_has_suffix(path, ".json") || g_str_has_suffix(path, ".lua");
}

void fg_fuzz_seed_text_form(GPtrArray *seeds) {
  guint stride = 0;
  for (guint64 number = 0, count = count_games(&stride); number < count; number += stride) {
    const char *input = NULL;
    g_autoptr(FgProject) game = load_game(number, &input);
    g_autoptr(GTree) files = fg_text_write(game);
    g_autofree char *main_text = fg_fuzz_text(g_tree_lookup(files, FG_TEXT_MAIN_FILE));
    g_autoptr(GString) seed = g_string_new(main_text);
    g_tree_remove(files, FG_TEXT_MAIN_FILE);
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
      g_autofree char *text = is_text(g_tree_node_key(file)) ? fg_fuzz_text(g_tree_node_value(file)) : NULL;
      if (text)
        g_string_append_printf(seed, "\n=== %s\n%s", (char *)g_tree_node_key(file), text);
    }
    g_string_append_printf(seed, "\n=== " INPUT_FILE "\n%s", input);
    if (seed->len <= LARGEST_SEED)
      g_ptr_array_add(seeds, g_bytes_new(seed->str, seed->len));
  }
}

/* No picture or sound is decoded, so its first bytes will do. */
static GBytes *get_file(gpointer files, const char *path, GError **error) {
  g_assert_true(*path != '/' && !g_str_has_prefix(path, "../") && !strstr(path, "/../"));
  const char *start = g_str_has_suffix(path, ".svg")   ? "<svg/>"
                      : g_str_has_suffix(path, ".ogg") ? "OggS"
                                                       : NULL;
  return start ? g_bytes_new_static(start, strlen(start)) : fg_files_get(files, path, error);
}

gboolean fg_fuzz_text_form(GBytes *input) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GTree) files = fg_fuzz_split(input, FG_TEXT_MAIN_FILE);
  g_autoptr(FgProject) game = fg_text_read(get_file, files, FG_TEXT_MAIN_FILE, &error);
  if (!game)
    return fg_fuzz_check_refusal(error);
  fg_fuzz_check_text_form(game);
  GBytes *lines = g_tree_lookup(files, INPUT_FILE);
  g_autoptr(FgInputFile) file = lines ? fg_input_file_parse(fg_fuzz_text(lines), "", NULL) : NULL;
  return fg_fuzz_play(game, file, NULL);
}

/* Rows. An input is a game's number, and then lines of "TABLE ROW COLUMN VALUE". The first three are numbers
 * too, which wrap round, so that every line changes something. */

void fg_fuzz_seed_rows(GPtrArray *seeds) {
  static const char *const values[] = {"0", "3", "7", "12", "2.5", "1 2", "X", "Hero", "null", "delete"};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  guint stride = 0;
  for (guint64 number = 0, count = count_games(&stride); number < count; number += stride) {
    guint64 table = g_rand_int(random) % 100, row = g_rand_int(random) % 100,
            column = g_rand_int(random) % 100;
    char *seed = g_strdup_printf("%u\n%u %u %u %s\n", (guint)number, (guint)table, (guint)row, (guint)column,
                                 values[g_rand_int(random) % G_N_ELEMENTS(values)]);
    g_ptr_array_add(seeds, g_bytes_new_take(seed, strlen(seed)));
  }
}

typedef struct {
  GBytes *file;
  const char *input;
  GPtrArray *tables; /* those that have rows */
} Stored;

/* The first column of a query's rows. */
static GPtrArray *query_texts(sqlite3 *database, const char *format, const char *table) {
  char *sql = sqlite3_mprintf(format, table);
  GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
  sqlite3_stmt *query = NULL;
  g_assert_cmpint(sqlite3_prepare_v2(database, sql, -1, &query, NULL), ==, SQLITE_OK);
  while (sqlite3_step(query) == SQLITE_ROW)
    g_ptr_array_add(texts, g_strdup((const char *)sqlite3_column_text(query, 0)));
  sqlite3_finalize(query);
  sqlite3_free(sql);
  return texts;
}

static GPtrArray *list_tables(const char *path) {
  sqlite3 *database = NULL;
  sqlite3_open(path, &database);
  GPtrArray *tables =
      query_texts(database, "SELECT name FROM sqlite_schema WHERE type = '%q' ORDER BY 1", "table");
  for (guint i = tables->len; i-- > 0;) {
    g_autoptr(GPtrArray) rows = query_texts(database, "SELECT 1 FROM \"%w\" LIMIT 1", tables->pdata[i]);
    if (!rows->len)
      g_ptr_array_remove_index(tables, i);
  }
  sqlite3_close(database);
  return tables;
}

/* The file has a step to undo, so that its history has rows too. */
static const Stored *store_game(guint64 number, const char *path) {
  static GHashTable *known;
  known = known ? known : g_hash_table_new(NULL, NULL);
  Stored *stored = g_hash_table_lookup(known, GUINT_TO_POINTER(number));
  if (stored)
    return stored;
  stored = g_new(Stored, 1);
  g_autoptr(FgProject) game = load_game(number, &stored->input);
  g_assert_true(fg_store_replace(path, game, NULL));
  FgStore *store = fg_store_open(path, NULL);
  FgProject *edited = fg_store_get_project(store);
  fg_properties_set(edited, edited->properties, "Added", "text", 0);
  ((FgOwner *)edited->scenes->pdata[0])->color ^= 0xff00;
  g_assert_true(fg_store_commit(store, "Edit", NULL, NULL));
  fg_store_close(store);
  stored->file = fg_file_read(path, NULL);
  stored->tables = list_tables(path);
  g_hash_table_insert(known, GUINT_TO_POINTER(number), stored);
  return stored;
}

static const char *choose(const GPtrArray *texts, char **line) {
  guint64 number = g_ascii_strtoull(*line, line, 10);
  *line += strcspn(*line, " ");
  *line += **line == ' ';
  return texts->len ? texts->pdata[number % texts->len] : "";
}

/* Gives the table's name. */
static const char *change_row(sqlite3 *database, const Stored *stored, char *line) {
  const char *table = choose(stored->tables, &line);
  g_autoptr(GPtrArray) columns = query_texts(database, "SELECT name FROM pragma_table_info('%q')", table);
  const char *key = g_ptr_array_find_with_equal_func(columns, "id", g_str_equal, NULL) ? "id" : "rowid";
  g_autofree char *listing = g_strdup_printf("SELECT %s FROM \"%%w\"", key);
  g_autoptr(GPtrArray) rows = query_texts(database, listing, table);
  const char *row = choose(rows, &line), *column = choose(columns, &line);
  double number = 0;
  gboolean is_bare = fg_number_from_text(line, &number) || g_str_equal(line, "null");
  char *sql = g_str_equal(line, "delete")
                  ? sqlite3_mprintf("DELETE FROM \"%w\" WHERE %s = %s", table, key, row)
                  : sqlite3_mprintf(is_bare ? "UPDATE \"%w\" SET \"%w\" = %s WHERE %s = %s"
                                            : "UPDATE \"%w\" SET \"%w\" = '%q' WHERE %s = %s",
                                    table, column, line, key, row);
  sqlite3_exec(database, sql, NULL, NULL, NULL);
  sqlite3_free(sql);
  return table;
}

/* Gives whether the history was changed. */
static gboolean change_rows(const char *path, const Stored *stored, char *lines) {
  enum { MOST_CHANGES = 16 };
  gboolean touches_history = FALSE;
  sqlite3 *database = NULL;
  sqlite3_open(path, &database);
  sqlite3_exec(database,
               "PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; PRAGMA ignore_check_constraints = ON",
               NULL, NULL, NULL);
  for (int i = 0; i < MOST_CHANGES && lines && *lines; i++) {
    const char *table = change_row(database, stored, strsep(&lines, "\n"));
    touches_history |= g_str_has_prefix(table, "old_") || g_str_equal(table, "step");
  }
  sqlite3_close(database);
  return touches_history;
}

static void travel(const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgStore) store = fg_store_open(path, &error);
  if (store && fg_store_undo(store, &error))
    fg_fuzz_play(fg_store_get_project(store), NULL, NULL);
  if (error || !fg_store_redo(store, &error))
    fg_fuzz_check_refusal(error);
}

gboolean fg_fuzz_rows(GBytes *input) {
  g_autofree char *path = fg_fuzz_path("rows.fungo");
  g_autofree char *text =
      g_strndup(g_bytes_get_size(input) ? g_bytes_get_data(input, NULL) : "", g_bytes_get_size(input));
  char *lines = text;
  guint stride = 0;
  guint64 number = g_ascii_strtoull(strsep(&lines, "\n"), NULL, 10) % count_games(&stride);
  const Stored *stored = store_game(number - number % stride, path);
  fg_fuzz_write(path, stored->file);
  gboolean touches_history = change_rows(path, stored, lines);
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) game = fg_store_read(path, &error);
  if (!game)
    return fg_fuzz_check_refusal(error);
  if (touches_history)
    travel(path);
  g_tree_unref(fg_text_write(game));
  g_autoptr(FgInputFile) file = fg_input_file_parse(g_strdup(stored->input), "", NULL);
  return fg_fuzz_play(game, file, NULL);
}
