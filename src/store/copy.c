#include "store/copy.h"

#include "model/file.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

struct FgCopy {
  FgDatabase *source, *target;
  sqlite3_backup *backup; /* NULL if it could not begin */
};

FgCopy *fg_copy_new(FgDatabase *source, FgDatabase *target) {
  FgCopy *copy = g_new(FgCopy, 1);
  *copy = (FgCopy){fg_database_ref(source), fg_database_ref(target),
                   sqlite3_backup_init(target->connection, "main", source->connection, "main")};
  return copy;
}

void fg_copy_free(FgCopy *copy) {
  if (!copy)
    return;
  sqlite3_backup_finish(copy->backup);
  fg_database_close(copy->source);
  fg_database_close(copy->target);
  g_free(copy);
}

static gboolean has_journal(const char *path) {
  g_autofree char *journal = g_strconcat(path, "-journal", NULL);
  return g_file_test(journal, G_FILE_TEST_EXISTS);
}

gboolean fg_copy_step(FgCopy *copy, int pages, gboolean *is_done, GError **error) {
  /* That journal is the successor's, and reading would play it back into the wrong file. */
  if (fg_database_has_moved(copy->source) &&
      has_journal(sqlite3_db_filename(copy->source->connection, "main")))
    return fg_file_fail(error, FG_ERROR_STORAGE, _("“%s” is in use by another program."), copy->source->path);
  int status = copy->backup ? sqlite3_backup_step(copy->backup, pages) : SQLITE_ERROR;
  *is_done = status == SQLITE_DONE;
  if (status == SQLITE_OK)
    return TRUE;
  /* Only this hands the error to the target's connection. */
  sqlite3_backup_finish(g_steal_pointer(&copy->backup));
  return *is_done || fg_database_fail(copy->target, error);
}

FgCopy *fg_copy_to_draft(FgDatabase *source, const FgDraft *draft, const char *path, GError **error) {
  g_autoptr(FgDatabase) target = fg_database_connect(draft, path, error);
  return target && fg_database_run(target, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF", error)
             ? fg_copy_new(source, target)
             : NULL;
}

FgDraft *fg_copy_whole(FgDatabase *source, const char *path, GError **error) {
  g_autoptr(FgDraft) draft = fg_draft_new(path, error);
  g_autoptr(FgCopy) copy = draft ? fg_copy_to_draft(source, draft, path, error) : NULL;
  gboolean is_done = FALSE;
  return copy && fg_copy_step(copy, -1, &is_done, error) ? g_steal_pointer(&draft) : NULL;
}

gboolean fg_copy_place(const FgDraft *draft, const char *path, GError **error) {
  /* A journal that the earlier file left behind would be played back into this one. That file needs it until
   * it has been opened once. */
  if (has_journal(path))
    fg_database_close(fg_database_open(path, NULL));
  g_autofree char *journal = g_strconcat(path, "-journal", NULL);
  g_unlink(journal);
  return fg_draft_place(draft, path, error);
}

char *fg_copy_path_beside(const char *path, const char *word) {
  int stem = (int)(strlen(path) - (g_str_has_suffix(path, ".fungo") ? strlen(".fungo") : 0));
  char *beside = g_strdup_printf("%.*s.%s.fungo", stem, path, word);
  for (guint number = 2; !fg_file_check_absent(beside, NULL); number++) {
    g_free(beside);
    beside = g_strdup_printf("%.*s.%s-%u.fungo", stem, path, word, number);
  }
  return beside;
}
