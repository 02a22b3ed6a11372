#include "model/file.h"

#include "model/names.h"
#include "model/text/text.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/mman.h>

static char *shown_path(const char *path) {
  return g_utf8_make_valid(g_str_has_prefix(path, "./") ? path + 2 : path, -1);
}

gboolean fg_file_fail(GError **error, FgErrorCode code, const char *format, const char *path) {
  g_autofree char *shown = shown_path(path);
  return fg_fail(error, code, format, shown);
}

static gboolean fail_because(GError **error, FgErrorCode code, const char *format, const char *path,
                             const char *reason) {
  g_autofree char *shown = shown_path(path);
  g_autofree char *valid_reason = g_utf8_make_valid(reason ? reason : "?", -1);
  return fg_fail(error, code, format, shown, valid_reason);
}

gboolean fg_file_fail_to_write(GError **error, const char *path, const char *reason) {
  return fail_because(error, FG_ERROR_STORAGE, _("“%s” could not be written: %s."), path, reason);
}

gboolean fg_file_fail_damaged(GError **error, const char *path, const char *detail) {
  return fail_because(error, FG_ERROR_DAMAGED, _("“%s” is damaged (%s)."), path, detail);
}

static gboolean fail_to_read(GError **error, const char *path, const char *reason) {
  return fail_because(error, FG_ERROR_STORAGE, _("“%s” could not be read: %s."), path, reason);
}

static gboolean measure(const char *path, gsize *size, GError **error) {
  GStatBuf status;
  if (g_stat(path, &status) != 0)
    return fail_to_read(error, path, g_strerror(errno));
  if (!S_ISREG(status.st_mode))
    return fail_to_read(error, path, _("it is not an ordinary file"));
  *size = (gsize)status.st_size;
  return status.st_size <= FG_MAX_PROJECT_BYTES ||
         fail_to_read(error, path, _("it is larger than the limit of 2 GB"));
}

static gboolean read_start(const char *path, guchar *buffer, gsize size, GError **error) {
  FILE *file = g_fopen(path, "rbe");
  gboolean whole = file && fread(buffer, 1, size, file) == size;
  int cause = file ? EIO : errno;
  if (file)
    (void)fclose(file);
  return whole || fail_to_read(error, path, g_strerror(cause));
}

gboolean fg_file_fail_for_memory(GError **error, const char *path) {
  return fail_to_read(error, path, _("there is not enough memory"));
}

gboolean fg_file_check_memory(const char *path, guint64 bytes, GError **error) {
  enum { SPARE_BYTES = 64 << 20 };
  if (bytes > FG_MAX_PROJECT_BYTES)
    return fail_to_read(error, path, _("it would take more than the limit of 2 GB of memory"));
  void *trial = mmap(NULL, bytes + SPARE_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (trial == MAP_FAILED)
    return fg_file_fail_for_memory(error, path);
  munmap(trial, bytes + SPARE_BYTES);
  return TRUE;
}

GBytes *fg_file_read(const char *path, GError **error) {
  gsize size = 0;
  if (!measure(path, &size, error) || !fg_file_check_memory(path, size, error))
    return NULL;
  g_autofree guchar *data = g_malloc(size + 1);
  return read_start(path, data, size, error) ? g_bytes_new_take(g_steal_pointer(&data), size) : NULL;
}

const char *fg_file_error_cause(const GError *failure) {
  const char *cause = g_strrstr(failure->message, ": ");
  return cause ? cause + 2 : failure->message;
}

GBytes *fg_file_read_stream(const char *path, GError **error) {
  if (g_str_equal(path, "-"))
    path = "/dev/stdin";
  GStatBuf status;
  if (g_stat(path, &status) != 0 || !(S_ISFIFO(status.st_mode) || S_ISCHR(status.st_mode)))
    return fg_file_read(path, error);
  g_autoptr(GError) failure = NULL;
  char *data = NULL;
  gsize size = 0;
  if (g_file_get_contents(path, &data, &size, &failure))
    return g_bytes_new_take(data, size);
  fail_to_read(error, path, fg_file_error_cause(failure));
  return NULL;
}

gboolean fg_file_read_head(const char *path, guchar *head, gsize size, GError **error) {
  gsize length = 0;
  memset(head, 0, size);
  return measure(path, &length, error) && read_start(path, head, MIN(size, length), error);
}

gboolean fg_file_write(const char *path, GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  g_autoptr(GError) failure = NULL;
  return g_file_set_contents(path, size ? data : "", (gssize)size, &failure) ||
         fg_file_fail_to_write(error, path, fg_file_error_cause(failure));
}

gboolean fg_file_check_absent(const char *path, GError **error) {
  GStatBuf status;
  return g_lstat(path, &status) != 0 || fg_file_fail(error, FG_ERROR_EXISTS, _("“%s” already exists."), path);
}

gboolean fg_file_has_content(const char *path) {
  gsize size = 0;
  return measure(path, &size, NULL) && size > 0;
}

gboolean fg_file_starts_with(const char *path, const char *magic) {
  g_autofree guchar *head = g_malloc(strlen(magic));
  return fg_file_read_head(path, head, strlen(magic), NULL) && memcmp(head, magic, strlen(magic)) == 0;
}

gboolean fg_file_has_extension(const char *path, const char *extension) {
  gsize length = strlen(path);
  return length >= strlen(extension) && g_ascii_strcasecmp(path + length - strlen(extension), extension) == 0;
}

/* Matching names also evens out the two ways in which systems spell accents. */
static char *step_into(const char *folder, const char *name) {
  g_autofree char *exact = g_build_filename(folder, name, NULL);
  if (g_file_test(exact, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&exact);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *entry; entries && (entry = g_dir_read_name(entries));)
    if (fg_name_equal(entry, name))
      return g_build_filename(folder, entry, NULL);
  return NULL;
}

char *fg_file_find(const char *folder, char **steps) {
  char *path = g_strdup(folder);
  for (; path && *steps; steps++) {
    g_autofree char *outer = path;
    path = step_into(outer, *steps);
  }
  if (path && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
    g_clear_pointer(&path, g_free);
  return path;
}

char *fg_file_from_program(const char *path) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = program ? g_path_get_dirname(program) : NULL;
  return g_canonicalize_filename(path, folder);
}
