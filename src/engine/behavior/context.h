/* Running one behavior: what its expressions and actions can see, and how they read, write and fail. */
#pragma once

#include "engine/world/report.h"
#include "engine/world/world.h"

struct FgContext {
  FgWorld *world;
  const FgRule *rule;
  uint32_t self;
  uint32_t other;           /* FG_SCENE_SLOT while there is none */
  const FgValue *arguments; /* of the command or trigger, or `old` */
  uint32_t argument_count;
  FgVector normal;            /* of a contact: it points from the other toward the owner */
  FgVector other_velocity;    /* as the two met */
  const FgCompiledCall *call; /* the filter or action that is running */
  uint32_t turn_flags;        /* the owner's flags, and its mail, as its turn began */
  FgMailbox turn_mail;
  uint32_t sender;      /* the player whose command or click this is */
  FgProgress *progress; /* while its actions run */
  /* In a call from a script: the operands of its lists, and where its error goes instead of being reported.
   */
  const FgOperand *lists;
  char *complaint;
  bool failed; /* an error has abandoned this run */
};

static inline const FgOperand *fg_call_operands(const FgWorld *world, const FgCompiledCall *call) {
  return &world->cartridge->operands[call->operands];
}

/* The items of a list parameter. */
static inline const FgOperand *fg_context_list(const FgContext *context, const FgOperand *list) {
  return &(context->lists ? context->lists : context->world->cartridge->operands)[list->index];
}

/* Runs the actions if the filters hold, or else the otherwise-actions, and tells whether they held. */
bool fg_context_run(FgContext *context);

/* The slot that a parameter holding @self, @other or @scene means. */
bool fg_context_find_owner(FgContext *context, FgWho who, uint32_t *slot);

/* Reports an error in this behavior, and gives false, which abandons it. */
bool fg_context_fail(FgContext *context, const char *format, ...) FG_PRINTF(2);

/* These give false once they have reported an error. */
bool fg_context_locate(FgContext *context, FgScope scope, uint32_t *slot, uint32_t *index);
bool fg_context_read(FgContext *context, FgScope scope, uint32_t index, FgValue *value);
bool fg_context_write(FgContext *context, const FgOperand *property, FgValue value);
bool fg_context_suits_column(FgContext *context, uint32_t column, FgValue value);
bool fg_context_need_other(FgContext *context);
bool fg_context_need_number(FgContext *context, FgValue value);
