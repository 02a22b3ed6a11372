/* Triggers that wait for their owner's next turn. Each is a chain of cells from one pool: a head that holds
 * its name, and then one cell for each argument. */
#pragma once

#include "engine/array.h"
#include "engine/value.h"

typedef struct {
  uint32_t next;
  uint32_t name; /* FG_NONE in an argument's cell */
  FgValue value;
} FgMailCell;

typedef struct {
  uint32_t first, last;
} FgMailbox;

#define FG_MAILBOX_EMPTY ((FgMailbox){FG_NONE, FG_NONE})

typedef struct {
  FG_ARRAY(FgMailCell) cells;
  FgIndexArray free_cells;
  uint32_t trigger_count;
} FgMail;

typedef struct {
  uint32_t name, argument_count;
  FgValue arguments[FG_MAX_ARGUMENTS];
} FgTrigger;

/* Its arguments without the two that name a parcel. */
static inline uint32_t fg_trigger_value_count(const FgTrigger *trigger) {
  uint32_t count = trigger->argument_count;
  return count && fg_value_bits(trigger->arguments[count - 1]) == fg_value_bits(FG_PARCEL) ? count - 2
                                                                                           : count;
}

#define FG_MAIL_IS_FULL N_("No more can be sent: %d triggers are already waiting.")

/* Gives false at the limit. */
bool fg_mail_post(FgMail *mail, FgMailbox *mailbox, const FgTrigger *trigger);

/* Reads the trigger whose head is `cell`, and gives the next one's head or FG_NONE. */
uint32_t fg_mail_read(const FgMail *mail, uint32_t cell, FgTrigger *trigger);

void fg_mail_discard(FgMail *mail, FgMailbox *mailbox);
