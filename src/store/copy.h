/* Copies a database page by page, and puts the copy in its place. */
#pragma once

#include "model/draft.h"
#include "store/database.h"

typedef struct FgCopy FgCopy;

/* `target` must be empty. Both stay open for as long as the copy does. */
FgCopy *fg_copy_new(FgDatabase *source, FgDatabase *target);
/* Copies that many pages more, or with -1 the rest. What is committed between two steps is copied too. */
gboolean fg_copy_step(FgCopy *copy, int pages, gboolean *is_done, GError **error);
void fg_copy_free(FgCopy *copy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgCopy, fg_copy_free)

/* A copy into a draft of `path`. Nothing waits for the disk until that is placed. */
FgCopy *fg_copy_to_draft(FgDatabase *source, const FgDraft *draft, const char *path, GError **error);
/* The same, in one go. */
FgDraft *fg_copy_whole(FgDatabase *source, const char *path, GError **error);

/* Lets a finished draft take the place of whatever is at `path`. */
gboolean fg_copy_place(const FgDraft *draft, const char *path, GError **error);

/* The first of "Hop.WORD.fungo", "Hop.WORD-2.fungo"... beside "Hop.fungo" that is free. */
char *fg_copy_path_beside(const char *path, const char *word);
