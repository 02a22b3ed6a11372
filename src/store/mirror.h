/* What the file holds, row by row, so that a commit can tell what an edit changed without reading it. */
#pragma once

#include "store/database.h"

typedef struct {
  FgId parent;
  const FgField *list; /* the parent's field; NULL for the project */
  gint64 position;
} FgSlot;

typedef struct {
  FgRecord *values; /* a copy with no children */
  FgSlot slot;
  guint visit; /* the last comparison that met the record */
} FgRow;

typedef struct {
  GHashTable *rows;  /* from ids to FgRow */
  GHashTable *blobs; /* from hashes to GBytes, so that an undo need not read every picture again */
  guint visit;
} FgMirror;

typedef struct {
  const FgRecord *record;
  FgSlot slot;
  gboolean is_new;
} FgChange;

typedef struct {
  GArray *written;    /* FgChange, parents first */
  GPtrArray *removed; /* FgRow */
} FgDifference;

FgMirror *fg_mirror_new(void);
void fg_mirror_free(FgMirror *mirror);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgMirror, fg_mirror_free)

void fg_mirror_remember(FgMirror *mirror, const FgRecord *record, FgSlot slot);

FgDifference *fg_mirror_compare(FgMirror *mirror, const FgProject *project);
gboolean fg_difference_is_empty(const FgDifference *difference);
void fg_difference_free(FgDifference *difference);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgDifference, fg_difference_free)

/* For when the difference is safely in the file. */
void fg_mirror_apply(FgMirror *mirror, const FgDifference *difference);
