/* What the files of the store share. */
#pragma once

#include "model/draft.h"
#include "store/hold.h"
#include "store/store.h"

struct FgStore {
  FgHold *hold;
  FgProject *project;
  gboolean has_rival;
  char *merge_key;     /* of the last step, while it can still grow */
  char *pending_label; /* of an edit whose commit failed */
};

/* Begins a transaction in a file that holds what the store put there. It may take a new hold. On success, end
 * it with fg_hold_finish(). */
gboolean fg_store_begin_writing(FgStore *store, GError **error);

/* Takes `project` as the one in memory, for the next commit to store. */
void fg_store_set_project(FgStore *store, FgProject *project);

/* The store's database, for copying. */
FgDatabase *fg_store_get_source(FgStore *store);

/* A draft for `path`, as fg_store_move() describes it. */
FgDraft *fg_store_draft(FgStore *store, const char *path, gboolean *is_whole, GError **error);
