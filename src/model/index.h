/* Finds records in long lists without going through them, for the length of one job.
 *
 * While an index is in use, the lists that it has been asked about may only grow at their ends, and only
 * their last records may change name or origin. With NULL for an index, these functions go through the list.
 */
#pragma once

#include "model/project.h"

typedef struct FgIndex FgIndex;

FgIndex *fg_index_new(void);
void fg_index_free(FgIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgIndex, fg_index_free)

/* The first with that name, or that `imported_from`. Empty ones match nothing. */
gpointer fg_index_find_named(FgIndex *index, const GPtrArray *records, const char *name);
gpointer fg_index_find_imported(FgIndex *index, const GPtrArray *records, const char *origin);
/* As fg_records_unused_name(). */
char *fg_index_unused_name(FgIndex *index, const GPtrArray *records, const char *wanted);
