/* Brings a project and its mirror up to date with a few rows of the file, so that undoing a small step need
 * not read a large project again. */
#pragma once

#include "store/mirror.h"

/* A row as the file now has it. */
typedef struct {
  FgRecord *record; /* with no children */
  FgSlot slot;
  FgRecordKind parent_kind;
} FgEntry;

/* `changed` is the set of the ids whose rows have changed, and `entries` those of the rows that still exist.
 * After FALSE both the project and the mirror are fit only to be freed. */
gboolean fg_patch_apply(FgProject *project, FgMirror *mirror, GHashTable *changed, GArray *entries);
