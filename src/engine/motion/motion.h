/* What motion keeps from frame to frame. */
#pragma once

#include "engine/array.h"
#include "engine/collision/geometry.h"

enum { FG_MOST_WAYPOINTS = 16 };

typedef struct {
  double from, to, written;
  uint32_t index; /* a column, or one of the game's properties */
  uint32_t easing, age, length, trigger;
  bool of_game;
} FgTween;

/* Following a path that is drawn in the scene. */
typedef struct {
  double speed;
  uint32_t path, mode;
  uint32_t point; /* the one that it heads for */
  bool turns, backward;
} FgTour;

/* Finding a way round the solids. */
typedef struct {
  double speed;
  FgVector goal, planned_goal;
  FgVector last_start; /* where it was when it last tried to move */
  FgVector waypoints[FG_MOST_WAYPOINTS];
  uint32_t count, next;
  uint32_t rest_until; /* the room's clock before which it does not search again */
  bool reaches;        /* the last waypoint is the goal */
  bool partial;        /* the way goes on after the last waypoint */
  bool stale, moved;
} FgRoute;

typedef struct {
  FgVector offset, parent_at;
  double angle; /* beyond the parent's */
  bool turns, vanishes, opposes_flip;
} FgAttachment;

typedef enum {
  FG_ERRAND_TWEEN,
  FG_ERRAND_TOUR,
  FG_ERRAND_ROUTE,
  FG_ERRAND_ATTACHMENT,
  FG_ERRAND_FENCE,
  FG_ERRAND_OVER,
} FgErrandType;

/* Something that an action has begun, and that the engine carries on with. */
typedef struct {
  FgErrandType type;
  uint32_t slot, serial;                 /* whose it is */
  uint32_t partner_slot, partner_serial; /* a tween's starter, a route's target, or the parent */
  uint32_t next;                         /* of the same slot */
  uint32_t call, asked;                  /* the action that last asked for it, and the clock then */
  bool arrived;                          /* and kept only for as long as it is asked for in every frame */
  union {
    FgTween tween;
    FgTour tour;
    FgRoute route;
    FgAttachment attachment;
  };
} FgErrand;

typedef struct {
  FG_ARRAY(FgErrand) errands;
  FgIndexArray first_errands; /* by slot, as far as any has had one */
  uint32_t search_debt;       /* the work that searches have done beyond their allowance */
} FgMotion;

/* The instances of one actor or group among the room's first `scanned`, the last of which has that serial. */
typedef struct {
  FgIndexArray slots;
  uint32_t scanned;
  uint64_t last_serial;
} FgRoster;

typedef struct {
  int32_t column, row;
  uint32_t bucket, parent, cost;
  bool blocked, closed;
} FgSearchNode;

/* Working memory, which never affects a result. */
typedef struct {
  FG_ARRAY(FgRoster) rosters; /* by kind */
  FG_ARRAY(FgSearchNode) nodes;
  FG_ARRAY(uint64_t) frontier;
  FG_ARRAY(FgVector) trail;
  uint32_t *buckets;
} FgMotionScratch;

void fg_motion_scratch_clear(FgMotionScratch *scratch);
