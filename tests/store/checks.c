#include "checks.h"

#include "model/file.h"

#include <gio/gio.h>
#include <sqlite3.h>

GBytes *fg_test_stored_game(const char *format) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "formats", format, "game.fungo.gz", NULL);
  g_autoptr(GBytes) packed = fg_file_read(path, NULL);
  g_assert_nonnull(packed);
  g_autoptr(GZlibDecompressor) gunzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  gsize room = 1 << 20, used = 0, size = 0;
  char *bytes = g_malloc(room);
  g_assert_cmpint(g_converter_convert(G_CONVERTER(gunzip), g_bytes_get_data(packed, NULL),
                                      g_bytes_get_size(packed), bytes, room, G_CONVERTER_INPUT_AT_END, &used,
                                      &size, NULL),
                  ==, G_CONVERTER_FINISHED);
  return g_bytes_new_take(bytes, size);
}

void fg_test_overwrite(const char *path, GBytes *bytes) {
  g_assert_true(g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                                         G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

void fg_test_assert_bytes(const char *path, GBytes *bytes) {
  g_autoptr(GBytes) present = fg_file_read(path, NULL);
  g_assert_true(present && g_bytes_equal(present, bytes));
}

static int add_line(void *text, int count, char **values, char **names) {
  g_string_append_printf(text, "%s%s", ((GString *)text)->len ? "\n" : "", values[0] ? values[0] : "");
  return 0;
}

char *fg_test_ask_sql(const char *path, const char *sql) {
  sqlite3 *connection = NULL;
  GString *answer = g_string_new(NULL);
  sqlite3_open_v2(path, &connection, SQLITE_OPEN_READWRITE, NULL);
  if (sqlite3_exec(connection, sql, add_line, answer, NULL) != SQLITE_OK)
    g_error("%s: %s", sql, sqlite3_errmsg(connection));
  sqlite3_close(connection);
  return g_string_free(answer, FALSE);
}

void fg_test_assert_sql(const char *path, const char *sql, const char *answer) {
  g_autofree char *given = fg_test_ask_sql(path, sql);
  g_assert_cmpstr(given, ==, answer);
}

FgStore *fg_test_open(const char *path) {
  g_autoptr(GError) error = NULL;
  FgStore *store = fg_store_open(path, &error);
  g_assert_no_error(error);
  return store;
}

FgProject *fg_test_read_whole(const char *path) {
  g_autoptr(GError) error = NULL;
  FgProject *project = fg_store_read(path, &error);
  g_assert_no_error(error);
  fg_test_assert_sql(path, "PRAGMA integrity_check; PRAGMA foreign_key_check", "ok");
  return project;
}

void fg_test_assert_title(const char *path, const char *title) {
  g_autoptr(FgProject) project = fg_test_read_whole(path);
  g_assert_cmpstr(project->title, ==, title);
}

gboolean fg_test_retitle(FgStore *store, const char *title, GError **error) {
  fg_set_text(&fg_store_get_project(store)->title, title);
  return fg_store_commit(store, title, NULL, error);
}
