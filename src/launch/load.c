#include "launch/load.h"

#include "export/export.h"
#include "export/page.h"
#include "model/file.h"
#include "model/text/folder.h"
#include "store/store.h"

#include <glib/gi18n-lib.h>

enum { HEAD_SIZE = 256 };

static gboolean is_database(const guchar *head) {
  return memcmp(head, "SQLite format 3", sizeof "SQLite format 3") == 0;
}

/* An opening brace after any byte-order mark and white space, in UTF-8 or UTF-16. */
static gboolean is_json(const guchar *head) {
  for (int i = 0; i < HEAD_SIZE; i++)
    if (head[i] && !strchr("\xef\xbb\xbf\xfe\xff \t\r\n", head[i]))
      return head[i] == '{';
  return FALSE;
}

gboolean fg_is_project_file(const char *path) {
  guchar head[HEAD_SIZE];
  return fg_file_read_head(path, head, sizeof head, NULL) && is_database(head);
}

static gboolean is_export(const guchar *head) {
  return (memcmp(head, "PK", 2) == 0 && head[2] < ' ') || fg_page_is_ours(head, HEAD_SIZE);
}

gboolean fg_is_export_file(const char *path) {
  guchar head[HEAD_SIZE];
  return fg_file_read_head(path, head, sizeof head, NULL) && is_export(head);
}

FgProject *fg_load_game(const char *path, GError **error) {
  guchar head[HEAD_SIZE];
  if (g_file_test(path, G_FILE_TEST_IS_DIR))
    return fg_folder_read(path, error);
  if (!fg_file_read_head(path, head, sizeof head, error))
    return NULL;
  if (is_database(head))
    return fg_store_read(path, error);
  if (is_export(head))
    return fg_export_read(path, error);
  if (is_json(head) || fg_file_has_extension(path, ".json"))
    return fg_folder_read(path, error);
  fg_file_fail(error, FG_ERROR_NOT_A_PROJECT, _("“%s” is not a Fungo project, bundle or text form."), path);
  return NULL;
}
