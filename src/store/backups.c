#include "store/backups.h"

#include "config.h"
#include "model/file.h"
#include "store/copy.h"
#include "store/store-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <sys/stat.h>

enum {
  LATEST = 6,
  DAYS = 7,
  WEEKS = 4,
  SURE = 2, /* kept whatever they weigh */
  MAX_BYTES = 1 << 30,
  DAY = 24 * 60 * 60,
  IDLE_DAYS = 90,
  PAGES_IN_A_STEP = 64,
};

/* The folder */

static char *get_root(void) {
  return g_build_filename(g_get_user_data_dir(), FG_APP_ID, "backups", NULL);
}

/* The same through any link, and after the file is gone. */
static char *resolve(const char *project) {
  char *real = realpath(project, NULL);
  if (real)
    return real;
  g_autofree char *folder = g_path_get_dirname(project), *name = g_path_get_basename(project);
  g_autofree char *real_folder = realpath(folder, NULL);
  return real_folder ? g_build_filename(real_folder, name, NULL) : g_canonicalize_filename(project, NULL);
}

char *fg_backups_folder(const char *project) {
  g_autofree char *root = get_root(), *real = resolve(project);
  g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, real, -1);
  g_autofree char *name = g_filename_display_basename(real);
  g_autofree char *start = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), 50));
  return g_strdup_printf("%s/%s %.12s", root, start, hash);
}

void fg_backup_free(FgBackup *backup) {
  if (backup)
    g_free(backup->path);
  g_free(backup);
}

static int latest_first(gconstpointer a, gconstpointer b) {
  guint64 x = (*(FgBackup *const *)a)->number, y = (*(FgBackup *const *)b)->number;
  return (x < y) - (x > y);
}

/* Other files in the folder, such as the copy that an upgrade makes, are left alone. */
static GPtrArray *list_folder(const char *folder) {
  GPtrArray *backups = g_ptr_array_new_with_free_func((GDestroyNotify)fg_backup_free);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    GStatBuf status;
    if (!g_regex_match_simple("^\\d{1,15} [-\\d ]+\\.fungo$", name, G_REGEX_RAW, 0) ||
        g_stat(path, &status) != 0)
      continue;
    FgBackup backup = {g_steal_pointer(&path), g_ascii_strtoull(name, NULL, 10), status.st_mtime,
                       status.st_size};
    g_ptr_array_add(backups, g_memdup2(&backup, sizeof backup));
  }
  g_ptr_array_sort(backups, latest_first);
  return backups;
}

GPtrArray *fg_backups_list(const char *project) {
  g_autofree char *folder = fg_backups_folder(project);
  return list_folder(folder);
}

/* Rotation */

void fg_backups_select_spent(GPtrArray *backups) {
  guint kept = 0;
  gint64 bytes = 0, last_day = 0;
  for (guint i = 0; i < backups->len;) {
    const FgBackup *backup = backups->pdata[i];
    gint64 day = backup->changed / DAY;
    gboolean stands_apart =
        kept < LATEST || (kept < LATEST + DAYS ? day != last_day : day / 7 != last_day / 7);
    if (kept >= SURE &&
        (!stands_apart || kept == LATEST + DAYS + WEEKS || bytes + backup->size > MAX_BYTES)) {
      i++;
      continue;
    }
    kept++;
    bytes += backup->size;
    last_day = day;
    g_ptr_array_remove_index(backups, i);
  }
}

/* A project that was moved or deleted gets no more backups, so nothing else would thin out its folder. */
static void thin_idle_folders(void) {
  g_autofree char *root = get_root();
  g_autoptr(GDir) entries = g_dir_open(root, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *folder = g_build_filename(root, name, NULL);
    GStatBuf status;
    if (g_stat(folder, &status) != 0 || status.st_mtime > time(NULL) - (time_t)IDLE_DAYS * DAY)
      continue;
    g_autoptr(GPtrArray) backups = list_folder(folder);
    for (guint i = 1; i < backups->len; i++)
      g_unlink(((FgBackup *)backups->pdata[i])->path);
  }
}

static gboolean file_draft(const FgDraft *draft, const char *folder, struct timespec changed,
                           GError **error) {
  static GMutex numbering;
  g_autoptr(GMutexLocker) lock G_GNUC_UNUSED = g_mutex_locker_new(&numbering);
  g_autoptr(GPtrArray) earlier = list_folder(folder);
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(changed.tv_sec);
  g_autofree char *date = time ? g_date_time_format(time, "%F %H-%M") : g_strdup("0");
  g_autofree char *path =
      g_strdup_printf("%s/%04" G_GUINT64_FORMAT " %s.fungo", folder,
                      earlier->len ? ((FgBackup *)earlier->pdata[0])->number + 1 : 1, date);
  utimensat(AT_FDCWD, draft, (struct timespec[]){changed, changed}, 0);
  if (!fg_copy_place(draft, path, error))
    return FALSE;
  g_autoptr(GPtrArray) spent = list_folder(folder);
  fg_backups_select_spent(spent);
  FG_EACH (FgBackup, backup, spent)
    g_unlink(backup->path);
  thin_idle_folders();
  return TRUE;
}

/* Making one */

struct FgBackupJob {
  char *project, *folder;
  FgDraft *draft;
  FgCopy *copy; /* NULL once it is done */
  struct timespec changed;
};

gboolean fg_backup_is_due(FgStore *store) {
  g_autoptr(GPtrArray) backups = fg_backups_list(fg_store_get_path(store));
  GStatBuf file, latest;
  return g_stat(fg_store_get_path(store), &file) == 0 &&
         (backups->len == 0 || g_stat(((FgBackup *)backups->pdata[0])->path, &latest) != 0 ||
          latest.st_mtim.tv_sec != file.st_mtim.tv_sec || latest.st_mtim.tv_nsec != file.st_mtim.tv_nsec);
}

/* Gives a path in it, for a draft to stand beside. */
static char *make_folder(const char *folder, GError **error) {
  if (g_mkdir_with_parents(folder, 0700) == 0)
    return g_build_filename(folder, "backup.fungo", NULL);
  fg_file_fail_to_write(error, folder, g_strerror(errno));
  return NULL;
}

static struct timespec now(void) {
  return (struct timespec){time(NULL)};
}

FgBackupJob *fg_backup_begin(FgStore *store, GError **error) {
  g_autoptr(FgBackupJob) job = g_new0(FgBackupJob, 1);
  job->project = g_strdup(fg_store_get_path(store));
  job->folder = fg_backups_folder(job->project);
  g_autofree char *path = make_folder(job->folder, error);
  job->draft = path ? fg_draft_new(path, error) : NULL;
  job->copy = job->draft ? fg_copy_to_draft(fg_store_get_source(store), job->draft, path, error) : NULL;
  return job->copy ? g_steal_pointer(&job) : NULL;
}

gboolean fg_backup_step(FgBackupJob *job, gboolean *is_done, GError **error) {
  GStatBuf status;
  job->changed = g_stat(job->project, &status) == 0 ? status.st_mtim : now();
  if (!fg_copy_step(job->copy, PAGES_IN_A_STEP, is_done, error))
    return FALSE;
  if (*is_done)
    g_clear_pointer(&job->copy, fg_copy_free);
  return TRUE;
}

static gboolean opens(const char *path, GError **error) {
  g_autoptr(FgProject) project = fg_store_read(path, error);
  return project != NULL;
}

/* Copies of a damaged file must not push the good ones out. */
gboolean fg_backup_finish(FgBackupJob *job, GError **error) {
  if (!opens(job->draft, NULL))
    return fg_file_fail_damaged(error, job->project, _("a copy of it does not open"));
  return file_draft(job->draft, job->folder, job->changed, error);
}

void fg_backup_job_free(FgBackupJob *job) {
  if (!job)
    return;
  fg_copy_free(job->copy);
  fg_draft_free(job->draft);
  g_free(job->project);
  g_free(job->folder);
  g_free(job);
}

gboolean fg_backup_make(FgStore *store, GError **error) {
  g_autoptr(FgBackupJob) job = fg_backup_begin(store, error);
  gboolean is_done = FALSE;
  while (job && !is_done && fg_backup_step(job, &is_done, error))
    continue;
  return is_done && fg_backup_finish(job, error);
}

gboolean fg_backup_rescue(FgStore *store, GError **error) {
  g_autofree char *folder = fg_backups_folder(fg_store_get_path(store));
  g_autofree char *path = make_folder(folder, error);
  gboolean is_whole = FALSE;
  g_autoptr(FgDraft) draft = path ? fg_store_draft(store, path, &is_whole, error) : NULL;
  return draft && file_draft(draft, folder, now(), error);
}

/* Recovering */

FgBackup *fg_backups_find_remedy(const char *project, const GError *failure) {
  if (!g_error_matches(failure, FG_ERROR, FG_ERROR_DAMAGED) &&
      !g_error_matches(failure, FG_ERROR, FG_ERROR_NOT_A_PROJECT) && !fg_file_check_absent(project, NULL))
    return NULL;
  g_autoptr(GPtrArray) backups = g_file_test(project, G_FILE_TEST_IS_DIR) ? NULL : fg_backups_list(project);
  for (guint i = 0; backups && i < backups->len; i++)
    if (opens(((FgBackup *)backups->pdata[i])->path, NULL))
      return g_ptr_array_steal_index(backups, i);
  return NULL;
}

static gboolean set_aside(const char *project, char **aside, GError **error) {
  g_autofree char *path = fg_copy_path_beside(project, "damaged");
  g_autofree char *journal = g_strconcat(project, "-journal", NULL);
  g_autofree char *journal_aside = g_strconcat(path, "-journal", NULL);
  if (g_rename(project, path) != 0)
    return errno == ENOENT || fg_file_fail_to_write(error, project, g_strerror(errno));
  g_rename(journal, journal_aside);
  *aside = g_steal_pointer(&path);
  return TRUE;
}

gboolean fg_backups_recover(const char *project, const FgBackup *backup, char **aside, GError **error) {
  *aside = NULL;
  g_autofree char *real = resolve(project);
  g_autoptr(FgDatabase) source = fg_database_open(backup->path, error);
  g_autoptr(FgDraft) draft = source ? fg_copy_whole(source, real, error) : NULL;
  return draft && set_aside(real, aside, error) && fg_copy_place(draft, real, error);
}
