/* Zip and tar files in memory, as trees from paths to GBytes like those of fg_files_new(). `path` is for
 * errors. */
#pragma once

#include <glib.h>

/* The same files always give the same bytes. */
GBytes *fg_zip_make(GTree *files, const char *path, GError **error);
GTree *fg_zip_open(GBytes *zip, const char *path, GError **error);

/* What fg_zip_open() calls the file at `path`, or NULL if that leads out of the zip. */
char *fg_zip_key(const char *path);

/* A gzipped tar file, with all in one folder. The file called `program` may be executed. */
GBytes *fg_tar_make(GTree *files, const char *folder, const char *program, const char *path, GError **error);
/* Whether the one at `path` has a file whose name ends so. */
gboolean fg_tar_holds(const char *path, const char *ending);
