/* Why one instance ran a behavior in one frame, or did not. */
#pragma once

#include "insight/why/history.h"

/* Of several instances, the answer is about the one that got furthest. */
typedef enum {
  FG_GOT_NOWHERE,
  FG_GOT_NO_EVENT,
  FG_GOT_CLOSE, /* something like its event happened */
  FG_GOT_STOPPED,
  FG_GOT_BAD_FILTER,
  FG_GOT_RESUMED,
  FG_GOT_RUN,
  FG_GOT_BAD_ACTION,
} FgProgressMade;

typedef struct {
  FgProgressMade got;
  char *text;  /* follows a colon, and ends with a full stop */
  FgLead lead; /* a property whose history belongs to the answer, if it has a name */
  char *topic; /* that property as the behavior spells it, if the text does not end with it */
} FgReason;

FgReason fg_reason_new(FgProgressMade got, const char *format, ...) G_GNUC_PRINTF(2, 3);
void fg_reason_clear(FgReason *reason);
/* Points it at a property as the context sees it now. */
void fg_reason_lead_to(FgReason *reason, const FgWitness *witness, const FgContext *context,
                       FgOperand property);

/* filters.c. The context's call is the filter that has just failed, or an `only_if` that has. */
FgReason fg_reason_for_filter(const FgWitness *witness, const FgContext *context);
FgReason fg_reason_for_condition(const FgWitness *witness, const FgContext *context);
/* events.c */
FgReason fg_reason_for_run(const FgWitness *witness, const FgContext *context);

/* What step 1 of the frame began with. */
typedef struct {
  gboolean pressed[FG_MAX_KEYS], held[FG_MAX_KEYS], released[FG_MAX_KEYS];
  GPtrArray *refusals; /* the messages about commands */
  guint64 last_serial;
} FgFrameStart;

/* For an owner that had its chance, and whose event did not come. */
FgReason fg_reason_for_no_event(const FgWitness *witness, const FgContext *context,
                                const FgFrameStart *start);
/* Whether a contact is with what the behavior's event names, on whichever side. */
gboolean fg_contact_is_wanted(const FgContext *context, guint32 other, gboolean as_solid);
/* For a `collision` behavior, as such a contact begins. It has no text if nothing stands in the way. */
FgReason fg_reason_for_meeting(const FgContext *context, guint32 side);
/* commands.c. The first tells, as step 1 begins, whether a key is pressed that has that command or none. */
gboolean fg_command_is_tried(const FgWorld *world, const char *command);
FgReason fg_reason_for_no_command(const FgContext *context, const FgFrameStart *start);
