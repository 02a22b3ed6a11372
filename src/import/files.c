/* Finds and loads the files that are imported, and those that they name. */
#include "import/reading.h"
#include "model/file.h"
#include "model/picture.h"

#include <glib/gstdio.h>

enum { MOST_MEGABYTES = 512, MOST_STEPS = 64, DIGEST_LENGTH = 6 };

/* Takes `file`. An SVG picture is kept as UTF-8, with no declaration that could say otherwise. */
static GBytes *convert_utf16_svg(GBytes *file) {
  const guint8 *head = file && g_bytes_get_size(file) > 2 ? g_bytes_get_data(file, NULL) : NULL;
  g_autofree char *text = head && (!head[0] || !head[1] || head[0] + head[1] == 0xff + 0xfe)
                              ? fg_text_decode(file, "", NULL)
                              : NULL;
  if (!text)
    return file;
  const char *start = g_str_has_prefix(text, "<?xml ") && strstr(text, "?>") ? strstr(text, "?>") + 2 : text;
  start += strspn(start, " \t\r\n");
  g_autoptr(GBytes) converted = g_bytes_new(start, strlen(start));
  if (g_strcmp0(fg_picture_format(converted), "svg") != 0)
    return file;
  g_bytes_unref(file);
  return g_steal_pointer(&converted);
}

GBytes *fg_import_load(const char *path, GError **error) {
  GStatBuf status;
  if (g_stat(path, &status) != 0 || status.st_size >> 20 < MOST_MEGABYTES)
    return convert_utf16_svg(fg_file_read(path, error));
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

/* A path from another computer may be right only in its last steps. */
char *fg_reading_locate(const FgReading *reading, const char *from, const char *named, GError **error) {
  g_autofree char *folder = g_path_get_dirname(from);
  g_auto(GStrv) steps = g_strsplit_set(named, "/\\", MOST_STEPS);
  g_autofree char *path = *named == '/' ? fg_file_find("/", steps) : NULL;
  for (char **first = steps; !path && *first; first++)
    path = fg_file_find(folder, first);
  if (path) {
    g_hash_table_add(reading->used, g_canonicalize_filename(path, NULL));
    return g_steal_pointer(&path);
  }
  g_autofree char *name = g_filename_display_basename(from);
  fg_fail(error, FG_ERROR_STORAGE, _("“%s” needs the file “%s”, which is missing."), name, named);
  return NULL;
}
