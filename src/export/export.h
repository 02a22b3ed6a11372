/* Writes a game for other people to play, and opens what was written again. */
#pragma once

#include "model/problem.h"
#include "model/project.h"

#include <gio/gio.h>

typedef enum { FG_EXPORT_WEB, FG_EXPORT_LINUX, FG_EXPORT_BUNDLE } FgExportTarget;

/* Indexed by FgExportTarget. */
extern const FgChoice fg_export_targets[];

typedef struct {
  FgExportTarget target;
  const char *path;
  gboolean as_archive; /* a zip with index.html, as itch.io takes it, or a tar file of the Linux folder */
  gboolean remixable;  /* the web page also holds the bundle */
  gboolean replaces_any_file; /* the user has agreed to that; otherwise only an earlier export is replaced */
  /* Called on the exporting thread, with a part from 0 to 1. It may be NULL. */
  void (*progress)(void *data, double part);
  void *data;
} FgExportOptions;

/* FALSE if this build cannot make that target. The error says what it lacks. */
gboolean fg_export_is_possible(FgExportTarget target, GError **error);

/* Any thread may call it, with a project that nothing changes meanwhile. The game's problems are added to
 * `problems`, and an error among them fails the export. A failure, which may be G_IO_ERROR_CANCELLED, leaves
 * what is at the path as it was. The same project, options and language always give the same bytes. */
gboolean fg_export(const FgProject *project, const FgExportOptions *options, GPtrArray *problems,
                   GCancellable *cancellable, GError **error);

/* Reads a bundle, a remixable page, or a zip of one. */
FgProject *fg_export_read(const char *path, GError **error);
