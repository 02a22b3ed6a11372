/* The rows of a fold need not stand together, so a list is shown in runs: neighbours from the same fold. No
 * GTK here. */
#pragma once

#include "model/fold.h"

typedef struct {
  FgRecord record; /* its id is negative, and lasts while the fold's earlier runs do */
  FgFold *fold;
  guint first, count;
  gboolean continues; /* the fold has a run above it */
} FgRun;

/* An array of FgRun, which lasts until the next change. */
GPtrArray *fg_runs_list(const FgOwner *owner);
/* The one that holds the behavior at that index, or NULL. */
const FgRun *fg_runs_find_at(const GPtrArray *runs, guint index);
/* "Reset › Land › Jump" */
char *fg_run_list_titles(const FgRun *run, const FgOwner *owner);

/* Moves `count` rows to a gap, which is counted in the rows above it before the move. FALSE if they are
 * there. */
gboolean fg_rows_move(GPtrArray *behaviors, guint first, guint count, guint gap);
