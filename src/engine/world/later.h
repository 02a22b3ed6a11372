/* What a room has put off: behaviors that wait, and triggers with a delay. */
#pragma once

#include "engine/array.h"
#include "engine/collision/geometry.h"
#include "engine/value.h"

enum { FG_MAX_LOOP_DEPTH = 4, FG_MAX_WAITS = 100000 };

typedef struct {
  uint32_t call;  /* the action that began it */
  uint32_t round; /* from 1 */
  uint32_t other; /* as it began */
  bool owner_was_alive;
  uint64_t cursor, last; /* serials in a loop over instances; otherwise `last` is the final round */
} FgLoop;

/* How far a behavior has got with its actions. */
typedef struct {
  uint32_t next, end; /* calls */
  uint32_t depth;
  FgLoop loops[FG_MAX_LOOP_DEPTH];
} FgProgress;

/* The slots that it names are not freed while it waits. */
typedef struct {
  uint64_t ticket; /* what it waits for, or 0 once only the time matters */
  uint32_t due;
  bool ignores_pause, outlives_owner, is_over;
  uint32_t rule, self, other, sender;
  FgValue arguments; /* a list, or 0 for none */
  FgVector normal, other_velocity;
  FgProgress progress;
} FgWait;

typedef struct {
  uint32_t due; /* by the receiver's clock */
  uint32_t slot, serial;
  uint32_t name;
  FgValue arguments; /* a list, or 0 for none */
} FgDelayedTrigger;

/* Both are in the order in which they were put off. */
typedef struct {
  FG_ARRAY(FgWait) waits;
  FG_ARRAY(FgDelayedTrigger) triggers;
} FgLater;
