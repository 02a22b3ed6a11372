/* Where a frame's time goes. It is an observer that lends the engine a clock. */
#pragma once

#include "engine/observer.h"

#include <glib.h>

typedef enum { FG_COST_STEP, FG_COST_ACTOR, FG_COST_SCRIPT, FG_COST_KIND_COUNT } FgCostKind;

typedef struct {
  FgCostKind kind;
  char *name;
  double milliseconds; /* in an average frame. An actor's are those of its behaviors and scripts. */
} FgCost;

typedef struct FgProfile FgProfile;

/* `clock` gives nanoseconds. With NULL it is the system's. */
FgProfile *fg_profile_new(int64_t (*clock)(void));
void fg_profile_free(FgProfile *profile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgProfile, fg_profile_free)

FgObserver *fg_profile_observer(FgProfile *profile);

/* How many frames it has seen since it was last taken. */
guint fg_profile_count_frames(const FgProfile *profile);
/* An array of FgCost: every step in order, and then the actors and the scripts, each the dearest first. */
GArray *fg_profile_take(FgProfile *profile);
