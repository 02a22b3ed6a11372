/* What is to replace a file is first written in full beside it, under a hidden name, and then renamed. A
 * draft that a killed program left behind is removed a day later, when the next is made in its folder. */
#pragma once

#include "model/error.h"

/* The draft's path. */
typedef char FgDraft;

/* An empty file in the folder of `path`. */
FgDraft *fg_draft_new(const char *path, GError **error);
/* Waits until it is on the disk, and gives it that path in one step. */
gboolean fg_draft_place(const FgDraft *draft, const char *path, GError **error);
/* Removes it, unless it has been placed. */
void fg_draft_free(FgDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgDraft, fg_draft_free)

/* Whether a folder's entry with this name is one. */
gboolean fg_draft_is_named(const char *name);

/* A file, or a folder with all in it. It follows no link. */
void fg_remove_tree(const char *path);

/* Each is one of the files' paths, or NULL. */
typedef struct {
  const char *program;      /* made executable */
  const char *first, *last; /* in the order of renaming */
} FgSpecialFiles;

/* Writes a tree from relative paths to GBytes. A new folder appears whole or not at all. In one that exists,
 * nothing is replaced until all is written, and a file that would not change is left alone. */
gboolean fg_draft_write_folder(GTree *files, const char *folder, FgSpecialFiles special, GError **error);
