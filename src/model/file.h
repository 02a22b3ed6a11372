/* Whole files, with errors in the project's own words. */
#pragma once

#include "model/error.h"

/* Refuses anything but an ordinary file of at most 2 GB. */
GBytes *fg_file_read(const char *path, GError **error);
/* Also takes a pipe, a terminal, or "-" for standard input, for a path that the user gave. */
GBytes *fg_file_read_stream(const char *path, GError **error);
/* Fills `head` with the file's first bytes, and with zeros where it is shorter. */
gboolean fg_file_read_head(const char *path, guchar *head, gsize size, GError **error);

/* Both are FALSE for what is not an ordinary file. */
gboolean fg_file_has_content(const char *path);
gboolean fg_file_starts_with(const char *path, const char *magic);

/* In any letter case. `extension` starts with its dot. */
gboolean fg_file_has_extension(const char *path, const char *extension);
/* The ordinary file that `steps` lead to from `folder`, in any letter case, or NULL. */
char *fg_file_find(const char *folder, char **steps);

/* Refuses a file whose reading would take that many bytes of memory, if they are more than 2 GB or cannot be
 * had. GLib would end the process. */
gboolean fg_file_check_memory(const char *path, guint64 bytes, GError **error);

/* Replaces the file in one step, or leaves it as it was. */
gboolean fg_file_write(const char *path, GBytes *bytes, GError **error);

/* The whole path of `path`, taken from the folder that the running program is in. */
char *fg_file_from_program(const char *path);

/* FG_ERROR_EXISTS if anything is there. */
gboolean fg_file_check_absent(const char *path, GError **error);

/* These give FALSE. `format` has one %s, for the path, which need not be UTF-8. */
gboolean fg_file_fail(GError **error, FgErrorCode code, const char *format, const char *path);
gboolean fg_file_fail_to_write(GError **error, const char *path, const char *reason);
gboolean fg_file_fail_for_memory(GError **error, const char *path);
gboolean fg_file_fail_damaged(GError **error, const char *path, const char *detail);

/* The end of one of GLib's messages, whose start may name a temporary file. */
const char *fg_file_error_cause(const GError *failure);
