/* A project's named versions and backups. */
#include "cli/commands.h"

#include "launch/load.h"
#include "model/error.h"
#include "model/file.h"
#include "store/backups.h"
#include "store/restore.h"
#include "store/versions.h"

#include <glib/gi18n-lib.h>

static char *format_time(gint64 seconds) {
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(seconds);
  return time ? g_date_time_format(time, "%F %R") : g_strdup("?");
}

void fg_cli_point_to_backup(const char *path, GError **error) {
  g_autoptr(FgBackup) backup = *error ? fg_backups_find_remedy(path, *error) : NULL;
  if (!backup)
    return;
  g_autofree char *time = format_time(backup->changed);
  g_autofree char *shown = g_utf8_make_valid(path, -1);
  g_autofree char *quoted = g_shell_quote(shown);
  g_autofree char *advice = g_strdup_printf(
      _("It has a backup from %s. To restore that, run: fungo-cli versions %s recover"), time, quoted);
  g_autoptr(GError) failure = g_steal_pointer(error);
  g_set_error(error, failure->domain, failure->code, "%s\n%s", failure->message, advice);
}

static void print_line(const char *kind, gint64 seconds, const char *name) {
  g_autofree char *time = format_time(seconds);
  g_autofree char *shown = g_utf8_make_valid(name, -1);
  fg_say("%s\t%s\t%s", kind, time, shown);
}

/* A damaged project still has its backups. */
static gboolean list(const char *path, GError **error) {
  g_autoptr(FgStore) store = fg_cli_open_project(path, error);
  g_autoptr(GPtrArray) versions = store ? fg_versions_list(store, error) : NULL;
  g_autoptr(GPtrArray) backups = fg_backups_list(path);
  for (guint i = 0; versions && i < versions->len; i++)
    print_line("version", ((FgVersion *)versions->pdata[i])->made, ((FgVersion *)versions->pdata[i])->name);
  FG_EACH (FgBackup, backup, backups)
    print_line("backup", backup->changed, backup->path);
  return versions != NULL;
}

static gboolean recover(const char *path, GError **error) {
  g_autoptr(GError) failure = NULL;
  g_autoptr(FgProject) project = fg_store_read(path, &failure);
  if (project)
    return fg_file_fail(error, FG_ERROR_INVALID, _("“%s” is not damaged, so it was left as it is."), path);
  g_autoptr(FgBackup) backup = fg_backups_find_remedy(path, failure);
  if (!backup)
    return fg_fail(error, failure->code, "%s\n%s", failure->message, _("No backup can take its place."));
  g_autofree char *aside = NULL;
  if (!fg_backups_recover(path, backup, &aside, error))
    return FALSE;
  g_autofree char *time = format_time(backup->changed);
  g_autofree char *shown = aside ? g_filename_display_basename(aside) : NULL;
  fg_say(_("restored the backup from %s"), time);
  if (shown)
    fg_say(_("kept the damaged file as %s"), shown);
  return TRUE;
}

static gboolean find_version(FgStore *store, const char *name, gint64 *id, GError **error) {
  g_autoptr(GPtrArray) versions = fg_versions_list(store, error);
  if (!versions)
    return FALSE;
  const FgVersion *found = fg_versions_find(versions, name);
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  FG_EACH (FgVersion, version, versions)
    g_ptr_array_add(known, version->name);
  *id = found ? found->id : 0;
  return found || fg_fail_unknown(error, _("There is no version called “%s”."), name, known);
}

static gboolean delete_version(FgStore *store, const char *name, GError **error) {
  gint64 id = 0;
  return find_version(store, name, &id, error) && fg_versions_delete(store, id, error);
}

static gboolean restore(FgStore *store, const char *name, GError **error) {
  gint64 id = 0;
  gboolean is_backup = !find_version(store, name, &id, NULL) && fg_is_project_file(name);
  g_autoptr(FgProject) earlier = is_backup                               ? fg_store_read(name, error)
                                 : find_version(store, name, &id, error) ? fg_versions_read(store, id, error)
                                                                         : NULL;
  if (!earlier)
    return FALSE;
  g_autofree char *shown = is_backup ? g_filename_display_basename(name) : g_strdup(name);
  g_autofree char *label = g_strdup_printf(_("Restore “%s”"), shown);
  fg_restore(store, earlier);
  return fg_store_commit(store, label, NULL, error);
}

FgExitStatus fg_cli_versions(const FgRequest *request) {
  static const struct {
    const char *word;
    gboolean (*run)(FgStore *store, const char *name, GError **error);
  } verbs[] = {{"keep", fg_versions_keep}, {"restore", restore}, {"delete", delete_version}};
  const char *path = request->operands[0], *word = request->operands[1];
  g_autoptr(GError) error = NULL;
  if (!word || (request->operand_count == 2 && g_str_equal(word, "recover"))) {
    (word ? recover : list)(path, &error);
    return fg_report_error(error);
  }
  for (gsize i = 0; request->operand_count == 3 && i < G_N_ELEMENTS(verbs); i++) {
    if (!g_str_equal(word, verbs[i].word))
      continue;
    g_autofree char *name = g_utf8_make_valid(request->operands[2], -1);
    g_autoptr(FgStore) store = fg_cli_open_project(path, &error);
    if (store)
      verbs[i].run(store, name, &error);
    return fg_report_error(error);
  }
  return fg_usage_error(request,
                        _("After the project come “keep”, “restore” or “delete” and a name, or “recover”."));
}
