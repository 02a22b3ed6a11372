/* What a replay shows of one behavior in one frame, over all the instances that have it. */
#pragma once

#include "insight/why/reason.h"

/* A property that the behavior has set. */
typedef struct {
  guint32 slot, column;
  FgSample value;
  char *name;
} FgDeed;

typedef struct {
  FgWitness witness;
  FgId subject, behavior;

  /* Over all frames. */
  const char *command; /* that is its event, or NULL */
  guint32 came, came_close;
  guint32 gone_seen; /* how many of the room's gone have been looked at */
  FgCause removal;   /* of the last of its instances to disappear */
  FgSerial removed;

  /* In the frame that is asked about and the one before, if its event is a trigger. */
  const char *trigger;
  gboolean was_sent;
  FgCause sender; /* who last sent it to an owner that lacks the behavior */
  const char *receiver;

  /* In the frame that is asked about. */
  FgFrameStart start;
  guint instances, runs, examined;
  GHashTable *runners; /* their serials */
  guint32 met;         /* the slot whose collision is the right one, until the behavior begins */
  gboolean holds;      /* its actions are running, and not those for otherwise */
  char *error;

  /* Of the instance that got furthest. */
  FgReason reason;
  FgSerial who;
  char *title;
  FgId home;
  gboolean did_otherwise;
  FgReason cut_short; /* by a wait or an `only_if` */
  GArray *deeds;
  char *undoing; /* a sentence about the first deed that another changed again */
} FgHearingOf;

/* Replays up to the end of the inquiry's frame. */
void fg_hearing_hold(FgHearingOf *hearing, const FgInquiry *inquiry, FgId subject,
                     const FgBehavior *behavior);
void fg_hearing_clear(FgHearingOf *hearing);

/* The behavior's rule in that owner, or NULL if the owner lacks it or is not the one asked about. */
const FgRule *fg_hearing_find_rule(const FgHearingOf *hearing, const FgWorld *world, guint32 slot);
