#include "store/vet.h"

#include "model/file.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

/* A journal of several databases ends with the name of another file, which SQLite deletes after rolling back.
 * Fungo never writes one. */
gboolean fg_vet_journal(const char *path, GError **error) {
  static const guchar mark[] = {0xd9, 0xd5, 0x05, 0xf9, 0x20, 0xa1, 0x63, 0xd7};
  g_autofree char *real = realpath(path, NULL);
  g_autofree char *journal = g_strconcat(real ? real : path, "-journal", NULL);
  FILE *file = fg_file_has_content(journal) ? g_fopen(journal, "rbe") : NULL;
  if (!file)
    return TRUE;
  guchar end[sizeof mark] = {0};
  gboolean is_marked = fseek(file, -(long)sizeof end, SEEK_END) == 0 &&
                       fread(end, sizeof end, 1, file) == 1 && memcmp(end, mark, sizeof mark) == 0;
  (void)fclose(file);
  return !is_marked ||
         fg_file_fail(error, FG_ERROR_INVALID,
                      _("“%s” was not written by Fungo. Delete it, and open the project again."), journal);
}

/* Generated columns, computed defaults, and indexes on expressions or with brackets in their conditions. */
static const char find_expressions[] =
    "SELECT 1 FROM pragma_table_list t, pragma_table_xinfo(t.name) c"
    " WHERE t.type = 'table' AND (c.hidden OR instr(c.dflt_value, '('))"
    " UNION ALL SELECT 1 FROM sqlite_schema WHERE type LIKE 'index' AND sql GLOB '*(*(*'";

gboolean fg_vet_schema(FgDatabase *database, GError **error) {
  gint64 found = 0;
  return fg_database_get(database, find_expressions, &found, error) &&
         (!found || fg_file_fail_damaged(error, database->path, _("its tables hold formulas")));
}
