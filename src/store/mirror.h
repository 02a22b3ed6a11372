/* What the file holds, row by row, so that a commit can tell what an edit changed without reading it. */
#pragma once

#include "store/database.h"

typedef struct {
  FgId parent;
  const FgField *list; /* the parent's field; NULL for the project */
  gint64 position;
} FgSlot;

typedef struct FgRow {
  FgRecord *values; /* a copy with no children */
  FgSlot slot;
  guint visit; /* the last comparison that met the record */
  guint64 era;
  struct FgRow *next; /* the one that it met next; sound only while `era` is the mirror's */
} FgRow;

typedef struct {
  GHashTable *rows;  /* from ids to FgRow */
  GHashTable *blobs; /* from hashes to GBytes, so that an undo need not read every picture again */
  guint visit;
  guint64 era; /* grows whenever a row is freed */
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
void fg_mirror_forget(FgMirror *mirror, FgId id);

FgDifference *fg_mirror_compare(FgMirror *mirror, const FgProject *project);
gboolean fg_difference_is_empty(const FgDifference *difference);
void fg_difference_free(FgDifference *difference);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgDifference, fg_difference_free)

/* For when the difference is safely in the file. */
void fg_mirror_apply(FgMirror *mirror, const FgDifference *difference);
