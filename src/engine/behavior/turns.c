#include "engine/behavior/turns.h"

#include "engine/behavior/contacts.h"
#include "engine/behavior/evaluate.h"
#include "engine/behavior/waits.h"
#include "engine/script/scripts.h"
#include "engine/world/owners.h"

/* A timer's hidden value is its owner's clock when it expires. 0 is never. */
void fg_turns_start_timer(FgContext *context) {
  const FgOperand *seconds = fg_call_operands(context->world, &context->rule->event);
  double wait = 0, due = 0;
  if (fg_evaluate_number(context, seconds, &wait))
    due = fg_clock_after(fg_owner_clock(context->world, context->self), wait);
  *fg_cell(context->world, context->self, context->rule->event.memory) = due;
}

static void run_timer(FgContext *context, const FgOperand *operands, bool is_first_turn) {
  if (is_first_turn) {
    fg_turns_start_timer(context);
  } else if (*fg_cell(context->world, context->self, context->rule->event.memory) ==
             fg_owner_clock(context->world, context->self)) {
    fg_context_run(context);
    if (operands[1].index)
      fg_turns_start_timer(context);
  }
}

bool fg_turns_hears(const FgWorld *world, uint32_t slot, const FgSentCommand *sent) {
  double only = *fg_cell(world, slot, FG_PLAYER);
  return fg_is_alive(world, slot) && (sent->receiver ? sent->receiver == fg_handle(world, slot).serial
                                                     : only == 0 || only == sent->player);
}

static void run_commands(FgContext *context, uint32_t command) {
  const FgCommandList *arrived = &context->world->controls.arrived;
  FG_EACH_ITEM (sent, arrived->commands) {
    if (sent->command != command || !fg_turns_hears(context->world, context->self, sent))
      continue;
    context->sender = sent->player;
    context->argument_count = sent->arguments.count;
    context->arguments = sent->arguments.count ? &arrived->arguments.items[sent->arguments.first] : NULL;
    fg_context_run(context);
  }
  context->sender = 0;
}

static void run_triggers(FgContext context, uint32_t name) {
  for (uint32_t cell = context.turn_mail.first;
       cell != FG_NONE && fg_is_alive(context.world, context.self);) {
    FgTrigger trigger;
    cell = fg_mail_read(&context.world->room.mail, cell, &trigger);
    context.arguments = trigger.arguments;
    context.argument_count = fg_trigger_value_count(&trigger);
    if (trigger.name == name)
      fg_context_run(&context);
  }
}

static void run_rule(FgContext *context) {
  uint32_t flags = context->turn_flags;
  const FgOperand *operands = fg_call_operands(context->world, &context->rule->event);
  switch (context->rule->event.descriptor) {
  case FG_EVENT_LOAD:
    if (!(flags & FG_LOADED))
      fg_context_run(context);
    break;
  case FG_EVENT_EVERY_FRAME:
    fg_context_run(context);
    break;
  case FG_EVENT_TIMER:
    run_timer(context, operands, !(flags & FG_LOADED));
    break;
  case FG_EVENT_COMMAND:
    if (!(flags & FG_NEWBORN))
      run_commands(context, operands[0].index);
    break;
  case FG_EVENT_TRIGGER:
    run_triggers(*context, operands[0].index);
    break;
  case FG_EVENT_WHILE_COLLIDING:
    fg_contacts_run_lasting(context);
    break;
  case FG_EVENT_UNCOLLIDE:
    fg_contacts_run_ended(context);
    break;
  default:
    fg_descriptor_at(FG_ROLE_EVENT, context->rule->event.descriptor)->run(context, operands);
  }
}

static inline bool is_idle(const FgWorld *world, uint32_t slot, const FgGuard *guard) {
  if (!guard->idle)
    return false;
  FgValue value = *fg_cell(world, slot, guard->column);
  return guard->idle & (value < guard->bound    ? FG_BELOW
                        : value > guard->bound  ? FG_ABOVE
                        : value == guard->bound ? FG_AT
                                                : 0);
}

static void take_turn(FgWorld *world, uint32_t slot) {
  if (fg_owner_is_paused(world, slot))
    return;
  FgLiveOwner *owner = fg_owner(world, slot);
  uint32_t flags = owner->flags;
  FgMailbox mailbox = owner->mailbox;
  owner->flags = (flags | FG_LOADED) & ~FG_NEWBORN;
  owner->mailbox = FG_MAILBOX_EMPTY;

  FgSpan rules = fg_owner_kind(world, slot)->rules[FG_PHASE_TURN];
  FgContext context = {world, &world->cartridge->rules[rules.first], slot, .turn_flags = flags,
                       .turn_mail = mailbox};
  FG_OBSERVE(world, turn, world, slot, true);
  if ((flags & FG_SCRIPTED) && fg_is_alive(world, slot))
    fg_scripts_take_turn(&context);
  for (uint32_t i = 0; i < rules.count && fg_is_alive(world, slot); i++, context.rule++)
    if (!is_idle(world, slot, &context.rule->guard) || world->observer)
      run_rule(&context);
  FG_OBSERVE(world, turn, world, slot, false);

  if (mailbox.first != FG_NONE)
    fg_mail_discard(&world->room.mail, &mailbox);
  if (fg_heap_wants_sweep(&world->heap))
    fg_world_collect_garbage(world);
}

void fg_turns_step(FgWorld *world) {
  uint32_t taken = 0;
  world->taking_turns = true;
  fg_waits_step(world);
  do {
    fg_owners_admit(world);
    for (; taken < world->room.turn_takers.count; taken++)
      take_turn(world, world->room.turn_takers.items[taken]);
  } while (world->room.newcomers.count);
  world->taking_turns = false;
}
