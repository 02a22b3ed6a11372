/* A project kept in one SQLite file, with its undo history.
 *
 * The store owns the project in memory. An edit is any change to it followed by a commit, which finds the
 * rows that differ from the file and writes them in one transaction. */
#pragma once

#include "model/project.h"

typedef struct FgStore FgStore;

/* Writes a new file with no history, and never replaces one. */
gboolean fg_store_write(const char *path, const FgProject *project, GError **error);

/* The same, but takes the place of what is at `path`, in one step. */
gboolean fg_store_replace(const char *path, const FgProject *project, GError **error);

/* Reads a project and leaves its file untouched. */
FgProject *fg_store_read(const char *path, GError **error);

/* Opens a file for editing. One that is damaged, foreign or newer is refused and left untouched. An older one
 * is upgraded, after a copy has been put beside it; if it cannot be written, that waits for the first edit.
 */
FgStore *fg_store_open(const char *path, GError **error);
void fg_store_close(FgStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgStore, fg_store_close)

const char *fg_store_get_path(const FgStore *store);

/* Undo and redo may replace the project and any record in it, so hold on to ids and not to pointers. */
FgProject *fg_store_get_project(const FgStore *store);

/* Stores what changed as one undo step called `label`. No change makes no step. Commits in a row with the
 * same `merge_key`, if it is not NULL, share a step. On failure the edit stays in memory for the next commit.
 */
gboolean fg_store_commit(FgStore *store, const char *label, const char *merge_key, GError **error);

/* The label of the step that undo or redo would take, or NULL if there is none. */
const char *fg_store_undo_label(const FgStore *store);
const char *fg_store_redo_label(const FgStore *store);
/* These first store an edit whose commit failed, or drop it if it is one that can never be stored. */
gboolean fg_store_undo(FgStore *store, GError **error);
gboolean fg_store_redo(FgStore *store, GError **error);
/* Redoes that many steps, or undoes them if `steps` is negative: all of them, or none. */
gboolean fg_store_travel(FgStore *store, int steps, GError **error);
/* The labels of the stored steps, oldest first. The first `done` are in force, and the rest can be redone. */
GPtrArray *fg_store_list_steps(FgStore *store, guint *done, GError **error);

/* Looks at the file. If another program has edited it, and no edit here waits to be stored, its project takes
 * the place of this one, and `replaced` says so. If it is gone or at odds with this one, that is an error, as
 * it is for every commit. */
gboolean fg_store_refresh(FgStore *store, gboolean *replaced, GError **error);

/* Whether there is an edit whose commit failed. */
gboolean fg_store_is_ahead(const FgStore *store);
/* Whether the last failure was that the file holds another project than the one that was stored in it. */
gboolean fg_store_has_rival(const FgStore *store);
/* These settle that. The first stores this project over the other, which undo then brings back. The second
 * drops this one. */
gboolean fg_store_overrule(FgStore *store, const char *label, GError **error);
gboolean fg_store_reload(FgStore *store, GError **error);

/* Writes the project as it is in memory to `path`, replacing what is there, and goes on in that file. The
 * history and the named versions come along if they can, and `is_whole` says whether they did. */
gboolean fg_store_move(FgStore *store, const char *path, gboolean *is_whole, GError **error);
