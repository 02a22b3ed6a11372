/* Going back to a version or a backup. It is an edit like any other, so undo takes it back. */
#pragma once

#include "store/store.h"

/* Makes the store's project a copy of `earlier`, for the caller to commit. Records that both have keep their
 * ids, so only what differs is stored, and views stay on what they show. */
void fg_restore(FgStore *store, const FgProject *earlier);

/* What that would do. The arrays hold the records of the project's own lists, which stay the projects'. */
typedef struct {
  GPtrArray *returning, *changing; /* of `earlier` */
  GPtrArray *leaving;              /* of `present` */
  gboolean changes_settings;       /* anything else, such as the title or the inputs */
} FgRestorePlan;

FgRestorePlan *fg_restore_plan(const FgProject *present, const FgProject *earlier);
gboolean fg_restore_plan_is_empty(const FgRestorePlan *plan);
void fg_restore_plan_free(FgRestorePlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgRestorePlan, fg_restore_plan_free)
