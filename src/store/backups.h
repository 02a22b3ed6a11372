/* Automatic backups: whole copies of a project's file, with its history and versions. They are kept in the
 * user's data folder under the project's path, so they outlive the file and its folder. */
#pragma once

#include "store/store.h"

typedef struct {
  char *path;
  guint64 number; /* gives the order, whatever the clock does */
  gint64 changed; /* when the project was last changed, in seconds since 1970 */
  gint64 size;
} FgBackup;

void fg_backup_free(FgBackup *backup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgBackup, fg_backup_free)

/* The folder for that project's backups, which need not exist. */
char *fg_backups_folder(const char *project);
/* FgBackup, the latest first. */
GPtrArray *fg_backups_list(const char *project);
/* Removes from such a list those that are still worth their room, and leaves the rest. */
void fg_backups_select_spent(GPtrArray *backups);

/* A backup is made in small steps between edits, none of which waits for the disk. */
typedef struct FgBackupJob FgBackupJob;

/* Whether the file has changed since its latest backup. */
gboolean fg_backup_is_due(FgStore *store);
FgBackupJob *fg_backup_begin(FgStore *store, GError **error);
gboolean fg_backup_step(FgBackupJob *job, gboolean *is_done, GError **error);
/* Checks the copy, files it, and removes the spent ones. Any thread may call it, and then free the job. */
gboolean fg_backup_finish(FgBackupJob *job, GError **error);
void fg_backup_job_free(FgBackupJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgBackupJob, fg_backup_job_free)

/* All of that at once. */
gboolean fg_backup_make(FgStore *store, GError **error);
/* A backup of the project as it is in memory, for when its file does not hold that. */
gboolean fg_backup_rescue(FgStore *store, GError **error);

/* The latest backup that opens, if `failure` of opening the project means that it is damaged or gone. */
FgBackup *fg_backups_find_remedy(const char *project, const GError *failure);
/* Puts a copy of the backup in the project's place. What was there is renamed, and `aside` gets its path or
 * NULL. */
gboolean fg_backups_recover(const char *project, const FgBackup *backup, char **aside, GError **error);
