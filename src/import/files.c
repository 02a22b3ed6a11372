/* Finds and loads the files that are imported, and those that they name. */
#include "import/reading.h"
#include "model/file.h"
#include "model/names.h"

#include <glib/gstdio.h>

enum { MOST_MEGABYTES = 512, DIGEST_LENGTH = 6 };

GBytes *fg_import_load(const char *path, GError **error) {
  GStatBuf status;
  if (g_stat(path, &status) != 0 || status.st_size >> 20 < MOST_MEGABYTES)
    return fg_file_read(path, error);
  g_autofree char *name = g_filename_display_basename(path);
  fg_fail(error, FG_ERROR_INVALID, _("“%s” is too big: a file can take %d MB at most."), name,
          MOST_MEGABYTES);
  return NULL;
}

JsonObject *fg_import_load_tree(const char *path, GError **error) {
  g_autoptr(GBytes) data = fg_import_load(path, error);
  g_autofree char *name = g_filename_display_basename(path);
  return data ? fg_tree_parse(data, name, error) : NULL;
}

GdkPixbuf *fg_import_load_pixels(const char *path, GError **error) {
  g_autoptr(GBytes) data = fg_import_load(path, error);
  g_autofree char *name = g_filename_display_basename(path);
  return data ? fg_pixels_decode(name, data, error) : NULL;
}

char *fg_import_stem(const char *path) {
  char *name = g_filename_display_basename(path), *dot = strrchr(name, '.');
  if (dot && dot > name)
    *dot = '\0';
  return name;
}

char *fg_import_origin(const char *path) {
  g_autofree char *whole = g_canonicalize_filename(path, NULL);
  g_autofree char *folder = g_path_get_dirname(whole);
  g_autofree char *name = g_filename_display_basename(whole);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, folder, -1);
  return g_strdup_printf("%s@%.*s", name, DIGEST_LENGTH, digest);
}

/* macOS also spells accents in another way. */
static gboolean is_same_name(const char *entry, const char *wanted) {
  g_autofree char *a = g_utf8_normalize(entry, -1, G_NORMALIZE_NFC);
  g_autofree char *b = g_utf8_normalize(wanted, -1, G_NORMALIZE_NFC);
  return a && b && fg_name_equal(a, b);
}

static char *step_into(const char *folder, const char *name) {
  g_autofree char *exact = g_build_filename(folder, name, NULL);
  if (g_file_test(exact, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&exact);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *entry; entries && (entry = g_dir_read_name(entries));)
    if (is_same_name(entry, name))
      return g_build_filename(folder, entry, NULL);
  return NULL;
}

static char *follow(const char *folder, char **steps) {
  char *path = g_strdup(folder);
  for (; path && *steps; steps++) {
    g_autofree char *outer = path;
    path = step_into(outer, *steps);
  }
  if (path && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
    g_clear_pointer(&path, g_free);
  return path;
}

/* A path from another computer may be right only in its last steps. */
char *fg_reading_locate(const FgReading *reading, const char *from, const char *named, GError **error) {
  g_autofree char *folder = g_path_get_dirname(from);
  g_auto(GStrv) steps = g_strsplit_set(named, "/\\", -1);
  g_autofree char *path = *named == '/' ? follow("/", steps) : NULL;
  for (char **first = steps; !path && *first; first++)
    path = follow(folder, first);
  if (path) {
    g_hash_table_add(reading->used, g_canonicalize_filename(path, NULL));
    return g_steal_pointer(&path);
  }
  g_autofree char *name = g_filename_display_basename(from);
  fg_fail(error, FG_ERROR_STORAGE, _("“%s” needs the file “%s”, which is missing."), name, named);
  return NULL;
}
