#include "model/draft.h"

#include "model/file.h"
#include "model/project.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <time.h>
#include <unistd.h>

#define PREFIX ".fungo-unfinished-"

enum { ABANDONED_SECONDS = 24 * 60 * 60 };

gboolean fg_draft_is_named(const char *name) {
  return g_str_has_prefix(name, PREFIX);
}

void fg_remove_tree(const char *path) {
  g_autoptr(GDir) folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *inner = g_build_filename(path, name, NULL);
    fg_remove_tree(inner);
  }
  g_remove(path);
}

/* Gives the pattern for a new draft's path. */
static char *make_room_in(const char *folder) {
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *path = fg_draft_is_named(name) ? g_build_filename(folder, name, NULL) : NULL;
    GStatBuf status;
    if (path && g_lstat(path, &status) == 0 && status.st_ctime < time(NULL) - ABANDONED_SECONDS)
      fg_remove_tree(path);
  }
  return g_build_filename(folder, PREFIX "XXXXXX", NULL);
}

static gboolean fail(const char *path, GError **error) {
  return fg_file_fail_to_write(error, path, g_strerror(errno));
}

FgDraft *fg_draft_new(const char *path, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *draft = make_room_in(folder);
  int file = g_mkstemp_full(draft, O_RDWR | O_CLOEXEC, 0666);
  if (file < 0) {
    fail(path, error);
    return NULL;
  }
  close(file);
  return g_steal_pointer(&draft);
}

static gboolean sync_path(const char *path) {
  int file = g_open(path, O_RDONLY | O_CLOEXEC, 0);
  if (file < 0)
    return FALSE;
  gboolean synced = g_fsync(file) == 0 || errno == EINVAL; /* some file systems cannot */
  int cause = errno;
  close(file);
  errno = cause;
  return synced;
}

gboolean fg_draft_place(const FgDraft *draft, const char *path, GError **error) {
  if (!sync_path(draft) || g_rename(draft, path) != 0)
    return fail(path, error);
  g_autofree char *folder = g_path_get_dirname(path);
  sync_path(folder);
  return TRUE;
}

void fg_draft_free(FgDraft *draft) {
  if (draft)
    fg_remove_tree(draft);
  g_free(draft);
}

typedef struct {
  const char *folder, *stage;
  FgSpecialFiles special;
  GPtrArray *staged; /* relative paths */
} Job;

static gboolean make_parent(const char *path) {
  g_autofree char *parent = g_path_get_dirname(path);
  return g_mkdir_with_parents(parent, 0777) == 0;
}

static gboolean stage_file(Job *job, const char *relative, GBytes *bytes, GError **error) {
  g_autofree char *target = g_build_filename(job->folder, relative, NULL);
  g_autofree char *path = g_build_filename(job->stage, relative, NULL);
  gboolean is_program = g_strcmp0(relative, job->special.program) == 0;
  g_autoptr(GBytes) present = fg_file_read(target, NULL);
  if (present && g_bytes_equal(present, bytes) && !is_program)
    return TRUE;
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  g_autoptr(GError) failure = NULL;
  if (!make_parent(path) ||
      !g_file_set_contents_full(path, size ? data : "", (gssize)size, G_FILE_SET_CONTENTS_NONE,
                                is_program ? 0777 : 0666, &failure) ||
      (present && !sync_path(path)))
    return failure ? fg_file_fail_to_write(error, target, fg_file_error_cause(failure)) : fail(target, error);
  g_ptr_array_add(job->staged, (gpointer)relative);
  return TRUE;
}

static int rank(const Job *job, const char *relative) {
  return (g_strcmp0(relative, job->special.last) == 0) - (g_strcmp0(relative, job->special.first) == 0);
}

static int compare_ranks(gconstpointer a, gconstpointer b, gpointer job) {
  return rank(job, *(const char *const *)a) - rank(job, *(const char *const *)b);
}

static gboolean move_files(Job *job, GError **error) {
  g_ptr_array_sort_with_data(job->staged, compare_ranks, job);
  FG_EACH (char, relative, job->staged) {
    g_autofree char *to = g_build_filename(job->folder, relative, NULL);
    if (!make_parent(to))
      return fail(to, error);
  }
  FG_EACH (char, relative, job->staged) {
    g_autofree char *from = g_build_filename(job->stage, relative, NULL);
    g_autofree char *to = g_build_filename(job->folder, relative, NULL);
    if (g_rename(from, to) != 0)
      return fail(to, error);
  }
  return TRUE;
}

gboolean fg_draft_write_folder(GTree *files, const char *folder, FgSpecialFiles special, GError **error) {
  gboolean is_new = !g_file_test(folder, G_FILE_TEST_EXISTS);
  g_autofree char *whole = g_canonicalize_filename(folder, NULL);
  g_autofree char *parent = g_path_get_dirname(whole);
  g_autofree char *pattern = make_room_in(is_new ? parent : folder);
  if (!g_mkdtemp_full(pattern, 0777))
    return fail(folder, error);
  g_autoptr(FgDraft) stage = g_steal_pointer(&pattern);
  g_autoptr(GPtrArray) staged = g_ptr_array_new();
  Job job = {folder, stage, special, staged};
  for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file))
    if (!stage_file(&job, g_tree_node_key(file), g_tree_node_value(file), error))
      return FALSE;
  return is_new ? fg_draft_place(stage, folder, error) : move_files(&job, error);
}
