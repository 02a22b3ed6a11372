#include "export/zip.h"

#include "model/file.h"
#include "model/text/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <locale.h>

typedef struct archive Archive;
typedef struct archive_entry Entry;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entry, archive_entry_free)

/* libarchive passes names through the thread's locale, and loses what that cannot spell. */
typedef struct {
  locale_t own, earlier;
} Utf8Locale;

static Utf8Locale enter_utf8_locale(void) {
  locale_t own = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
  return (Utf8Locale){own, uselocale(own)};
}

static void leave_utf8_locale(Utf8Locale *locale) {
  uselocale(locale->earlier);
  if (locale->own)
    freelocale(locale->own);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Utf8Locale, leave_utf8_locale)

static la_ssize_t append_output(Archive *archive, void *zip, const void *bytes, size_t size) {
  g_byte_array_append(zip, bytes, (guint)size);
  return (la_ssize_t)size;
}

/* An entry has no time and no owner, which would make the bytes differ. */
static gboolean add_entry(Archive *archive, const char *path, GBytes *bytes, mode_t mode) {
  gsize size = 0;
  const void *data = g_bytes_get_data(bytes, &size);
  g_autoptr(Entry) entry = archive_entry_new();
  archive_entry_set_pathname(entry, path);
  archive_entry_set_mode(entry, AE_IFREG | mode);
  archive_entry_set_size(entry, (la_int64_t)size);
  return archive_write_header(archive, entry) == ARCHIVE_OK && archive_write_data(archive, data, size) >= 0;
}

static GBytes *pack(Archive *archive, GTree *files, const char *prefix, const char *program, const char *path,
                    GError **error) {
  G_GNUC_UNUSED g_auto(Utf8Locale) locale = enter_utf8_locale();
  g_autoptr(GByteArray) packed = g_byte_array_new();
  archive_write_set_bytes_in_last_block(archive, 1);
  gboolean written = archive_write_open(archive, packed, NULL, append_output, NULL) == ARCHIVE_OK;
  for (GTreeNode *file = g_tree_node_first(files); file && written; file = g_tree_node_next(file)) {
    g_autofree char *name = g_strconcat(prefix, g_tree_node_key(file), NULL);
    written = add_entry(archive, name, g_tree_node_value(file),
                        g_strcmp0(g_tree_node_key(file), program) == 0 ? 0755 : 0644);
  }
  if (archive_write_close(archive) == ARCHIVE_OK && written)
    return g_byte_array_free_to_bytes(g_steal_pointer(&packed));
  fg_file_fail_to_write(error, path, archive_error_string(archive));
  return NULL;
}

GBytes *fg_zip_make(GTree *files, const char *path, GError **error) {
  g_autoptr(Archive) archive = archive_write_new();
  archive_write_set_format_zip(archive);
  return pack(archive, files, "", NULL, path, error);
}

/* The quickest compression keeps an export under two seconds. */
GBytes *fg_tar_make(GTree *files, const char *folder, const char *program, const char *path, GError **error) {
  g_autofree char *prefix = g_strconcat(folder, "/", NULL);
  g_autoptr(Archive) archive = archive_write_new();
  archive_write_set_format_gnutar(archive);
  archive_write_add_filter_gzip(archive);
  archive_write_set_options(archive, "gzip:compression-level=1,gzip:!timestamp");
  return pack(archive, files, prefix, program, path, error);
}

gboolean fg_tar_holds(const char *path, const char *ending) {
  enum { BLOCK_BYTES = 65536 };
  G_GNUC_UNUSED g_auto(Utf8Locale) locale = enter_utf8_locale();
  g_autoptr(Archive) archive = archive_read_new();
  archive_read_support_format_tar(archive);
  archive_read_support_filter_gzip(archive);
  if (!fg_file_has_content(path) || archive_read_open_filename(archive, path, BLOCK_BYTES) != ARCHIVE_OK)
    return FALSE;
  for (Entry *entry; archive_read_next_header(archive, &entry) == ARCHIVE_OK;)
    if (archive_entry_pathname(entry) && g_str_has_suffix(archive_entry_pathname(entry), ending))
      return TRUE;
  return FALSE;
}

typedef struct {
  const char *path;
  Archive *archive;
  GTree *files;
  gint64 total; /* of the sizes that the entries declare */
} Unzip;

static gboolean fail_as_damaged(const Unzip *unzip, GError **error) {
  const char *detail = archive_error_string(unzip->archive);
  return fg_file_fail_damaged(error, unzip->path, detail ? detail : _("the file ends too early"));
}

/* Nothing past the declared size is unpacked. Reading on to the end has libarchive compare the checksum. */
static GBytes *extract(Unzip *unzip, Entry *entry, GError **error) {
  gsize size = (gsize)archive_entry_size(entry), done = 0;
  if (!fg_file_check_memory(unzip->path, size, error))
    return NULL;
  g_autofree guint8 *content = g_malloc(size + 1);
  la_ssize_t count = 0;
  while (done <= size && (count = archive_read_data(unzip->archive, content + done, size + 1 - done)) > 0)
    done += (gsize)count;
  if (count == 0 && done == size)
    return g_bytes_new_take(g_steal_pointer(&content), size);
  if (done > size)
    fg_file_fail_damaged(error, unzip->path, _("a file in it is larger than it says"));
  else
    fail_as_damaged(unzip, error);
  return NULL;
}

/* Windows writes names in the zip format's old code page. Some systems write é as two characters, and
 * libarchive joins them. */
char *fg_zip_key(const char *path) {
  g_autofree char *text = g_utf8_validate(path, -1, NULL)
                              ? g_strdup(path)
                              : g_convert(path, -1, "UTF-8", "CP437", NULL, NULL, NULL);
  g_autofree char *composed = text ? g_utf8_normalize(text, -1, G_NORMALIZE_NFC) : NULL;
  return composed ? fg_text_normalize_path(composed) : NULL;
}

static gboolean take_entry(Unzip *unzip, Entry *entry, GError **error) {
  const char *name = archive_entry_pathname(entry);
  g_autofree char *key = name && archive_entry_filetype(entry) == AE_IFREG ? fg_zip_key(name) : NULL;
  if (!key)
    return TRUE;
  GBytes *bytes = extract(unzip, entry, error);
  if (!bytes)
    return FALSE;
  g_tree_insert(unzip->files, g_steal_pointer(&key), bytes);
  return TRUE;
}

static gboolean count_entry(Unzip *unzip, Entry *entry, GError **error) {
  la_int64_t size = archive_entry_size(entry);
  return (size >= 0 && size <= FG_MAX_PROJECT_BYTES && (unzip->total += size) <= FG_MAX_PROJECT_BYTES) ||
         fg_file_fail(error, FG_ERROR_INVALID, _("“%s” unpacks to more than the limit of 2 GB."),
                      unzip->path);
}

static gboolean visit_entries(Unzip *unzip, GBytes *zip, gboolean (*visit)(Unzip *, Entry *, GError **),
                              GError **error) {
  G_GNUC_UNUSED g_auto(Utf8Locale) locale = enter_utf8_locale();
  G_GNUC_UNUSED g_autoptr(Archive) archive = unzip->archive = archive_read_new();
  archive_read_support_format_zip_seekable(unzip->archive);
  if (archive_read_open_memory(unzip->archive, g_bytes_get_data(zip, NULL), g_bytes_get_size(zip)) !=
      ARCHIVE_OK)
    return fail_as_damaged(unzip, error);
  for (;;) {
    Entry *entry = NULL;
    int status = archive_read_next_header(unzip->archive, &entry);
    if (status == ARCHIVE_EOF)
      return TRUE;
    if (status < ARCHIVE_WARN)
      return fail_as_damaged(unzip, error);
    if (!visit(unzip, entry, error))
      return FALSE;
  }
}

/* No game of such a size packs so well. */
static gboolean check_packing(const Unzip *unzip, GBytes *zip, GError **error) {
  enum { ALWAYS_UNPACKED = 256 << 20, BEST_RATIO = 100 };
  return unzip->total <= ALWAYS_UNPACKED || unzip->total / BEST_RATIO <= (gint64)g_bytes_get_size(zip) ||
         fg_file_fail(
             error, FG_ERROR_INVALID,
             _("“%s” unpacks to more than 256 MB and to more than 100 times its size, which is the limit."),
             unzip->path);
}

GTree *fg_zip_open(GBytes *zip, const char *path, GError **error) {
  g_autoptr(GTree) files = fg_files_new();
  Unzip unzip = {path, .files = files};
  return visit_entries(&unzip, zip, count_entry, error) && check_packing(&unzip, zip, error) &&
                 visit_entries(&unzip, zip, take_entry, error)
             ? g_steal_pointer(&files)
             : NULL;
}
