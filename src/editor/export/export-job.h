/* An export on a thread of its own, and what can be done with its result. */
#pragma once

#include "export/export.h"

/* It works on a copy of the project. `progress` and `done` are called on the caller's thread, with `owner`,
 * unless it has been cancelled. `failure` is NULL, or tells the author what went wrong. */
void fg_export_job_start(const FgProject *project, FgExportOptions options, GCancellable *cancellable,
                         void (*progress)(gpointer owner, double part),
                         void (*done)(gpointer owner, const char *failure), gpointer owner);

/* What its file's name ends with. A folder's ends with nothing. */
const char *fg_export_suffix(const FgExportOptions *options);

/* Starts what was exported, as a player would. An archive cannot be started. */
gboolean fg_export_play(const FgExportOptions *options, GError **error);
/* Opens the file manager there. */
gboolean fg_export_reveal(const char *path, GError **error);
