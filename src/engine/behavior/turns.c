#include "engine/behavior/turns.h"

#include "engine/behavior/batch.h"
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

void fg_turns_walk(FgContext *context, const FgRule *end) {
  const FgWorld *world = context->world;
  for (; context->rule < end && fg_is_alive(world, context->self); context->rule++) {
    const FgGuard *guard = &context->rule->guard;
    if (!fg_guard_is_idle(guard, *fg_cell(world, context->self, guard->column)) || world->observer)
      run_rule(context);
  }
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
  fg_turns_walk(&context, &world->cartridge->rules[rules.first + rules.count]);
  FG_OBSERVE(world, turn, world, slot, false);

  if (mailbox.first != FG_NONE)
    fg_mail_discard(&world->room.mail, &mailbox);
  if (fg_heap_wants_sweep(&world->heap))
    fg_world_collect_garbage(world);
}

/* Gives how many have had their turn, from that place on the roster. */
static uint32_t take_turns(FgWorld *world, uint32_t first) {
  const uint32_t *slots = &world->room.turn_takers.items[first];
  uint32_t left = world->room.turn_takers.count - first, taken = 0;
  if (fg_owner_kind(world, *slots)->batching != FG_BATCHING_NEVER && !world->observer && !world->is_plain &&
      !world->room.paused && !fg_heap_wants_sweep(&world->heap))
    taken = fg_batch_take_turns(world, slots, left);
  if (!taken)
    take_turn(world, *slots);
  return taken ? taken : 1;
}

void fg_turns_step(FgWorld *world) {
  uint32_t taken = 0;
  world->taking_turns = true;
  fg_waits_step(world);
  do {
    fg_owners_admit(world);
    while (taken < world->room.turn_takers.count)
      taken += take_turns(world, taken);
  } while (world->room.newcomers.count);
  world->taking_turns = false;
}
