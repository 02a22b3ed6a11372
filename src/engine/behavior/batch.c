#include "engine/behavior/batch.h"

#include "engine/behavior/batch-evaluate.h"
#include "engine/behavior/catalog.h"
#include "engine/behavior/contacts.h"
#include "engine/behavior/flow.h"
#include "engine/behavior/turns.h"
#include "engine/world/owners.h"

enum { SMALLEST_BATCH = 4 };

/* Some of a batch's instances, in order of creation. */
typedef struct {
  uint32_t count;
  uint32_t slots[FG_BATCH_SIZE + 1];
} Selection;

typedef struct {
  FgWorld *world;
  const FgRule *rule, *end;
  const uint32_t *slots;
  uint32_t count;
  Selection touching; /* those that have any contact */
  Selection chosen;   /* those for which the behavior runs */
} Batch;

static bool has_arrived(const FgWorld *world, uint32_t command) {
  FG_EACH_ITEM (sent, world->controls.arrived.commands)
    if (sent->command == command)
      return true;
  return false;
}

/* For a behavior that is not self-contained, of an instance that has loaded and has no mail. */
static bool stays_idle(const FgWorld *world, uint32_t slot, const FgRule *rule) {
  switch (rule->event.descriptor) {
  case FG_EVENT_TIMER:
    return *fg_cell(world, slot, rule->event.memory) != fg_owner_clock(world, slot);
  case FG_EVENT_COMMAND:
    return !has_arrived(world, fg_call_operands(world, &rule->event)->index);
  case FG_EVENT_EVERY_FRAME:
    return fg_guard_is_idle(&rule->guard, *fg_cell(world, slot, rule->guard.column));
  case FG_EVENT_WHILE_COLLIDING:
  case FG_EVENT_UNCOLLIDE:
    return fg_owner(world, slot)->presence.first_contact == FG_NONE;
  default:
    return true;
  }
}

static bool all_else_stays_idle(const Batch *batch, uint32_t slot) {
  for (const FgRule *rule = batch->rule; rule < batch->end; rule++)
    if (!rule->is_self_contained && !stays_idle(batch->world, slot, rule))
      return false;
  return true;
}

/* The batch ends before the first instance that needs a turn of its own. */
static void enlist(Batch *batch, uint32_t most) {
  const FgLiveOwner *owners = batch->world->room.owners.items;
  uint32_t kind = owners[batch->slots[0]].kind, count = 0, touching = 0;
  bool is_whole = batch->world->cartridge->kinds[kind].batching == FG_BATCHING_ALWAYS;
  for (; count < most; count++) {
    uint32_t slot = batch->slots[count];
    const FgLiveOwner *owner = &owners[slot];
    if (owner->kind != kind || owner->mailbox.first != FG_NONE ||
        (owner->flags & (FG_ALIVE | FG_LOADED | FG_NEWBORN | FG_SCRIPTED)) != (FG_ALIVE | FG_LOADED) ||
        !(is_whole || all_else_stays_idle(batch, slot)))
      break;
    batch->touching.slots[touching] = slot;
    touching += owner->presence.first_contact != FG_NONE;
  }
  batch->count = count;
  batch->touching.count = touching;
}

#define CHOOSE_UNLESS(is_idle)                                                                               \
  for (uint32_t i = 0; i < count; i++) {                                                                     \
    FgValue value = values[slots[i]];                                                                        \
    *end = slots[i];                                                                                         \
    end += !(is_idle);                                                                                       \
  }                                                                                                          \
  break

static void choose_by_guard(Batch *batch, const FgGuard *guard) {
  const FgValue *values = fg_column(batch->world, guard->column), bound = guard->bound;
  const uint32_t *slots = batch->slots, count = batch->count;
  uint32_t *end = batch->chosen.slots;
  switch (guard->idle) {
  case FG_BELOW:
    CHOOSE_UNLESS(value < bound);
  case FG_BELOW | FG_AT:
    CHOOSE_UNLESS(value <= bound);
  case FG_ABOVE:
    CHOOSE_UNLESS(value > bound);
  case FG_ABOVE | FG_AT:
    CHOOSE_UNLESS(value >= bound);
  case FG_AT:
    CHOOSE_UNLESS(value == bound);
  case FG_BELOW | FG_ABOVE:
    CHOOSE_UNLESS(islessgreater(value, bound));
  default:
    memcpy(end, slots, count * sizeof *slots);
    end += count;
  }
  batch->chosen.count = (uint32_t)(end - batch->chosen.slots);
}

static void choose_by_contact(Batch *batch) {
  batch->chosen.count = 0;
  for (uint32_t i = 0; i < batch->touching.count; i++)
    if (fg_contacts_has_lasting(batch->world, batch->touching.slots[i], batch->rule))
      batch->chosen.slots[batch->chosen.count++] = batch->touching.slots[i];
}

/* This and act() give false, with nothing changed, if any instance meets something other than a finite
 * number. */
static bool filter(Batch *batch, const FgCompiledCall *call) {
  Selection *chosen = &batch->chosen;
  FgBatchStack stack;
  uint32_t kept = 0;
  if (!fg_batch_evaluate(batch->world, fg_call_operands(batch->world, call), chosen->slots, chosen->count,
                         stack))
    return false;
  for (uint32_t i = 0, count = chosen->count; i < count; i++) {
    chosen->slots[kept] = chosen->slots[i];
    kept += stack[0][i] != 0;
  }
  chosen->count = kept;
  return true;
}

static bool act(Batch *batch, const FgCompiledCall *call) {
  const FgOperand *operands = fg_call_operands(batch->world, call);
  const uint32_t *slots = batch->chosen.slots, count = batch->chosen.count, column = operands[0].index;
  FgValue *cells = fg_column(batch->world, column);
  FgBatchStack stack;
  if (!fg_batch_evaluate(batch->world, &operands[1], slots, count, stack))
    return false;
  for (uint32_t i = 0, adds = fg_actions[call->descriptor] == &fg_action_add; adds && i < count; i++) {
    stack[0][i] += cells[slots[i]];
    if (!isfinite(stack[0][i]))
      return false;
  }
  if (column < FG_ANGLE)
    for (uint32_t i = 0; i < count; i++)
      fg_owners_store(batch->world, slots[i], column, stack[0][i]);
  else
    for (uint32_t i = 0; i < count; i++)
      cells[slots[i]] = stack[0][i];
  return true;
}

/* Lets each instance finish its turn alone, so that errors come in their usual order. The chosen ones go on
 * from that action of the batch's behavior; with FG_NONE, all of them begin it again. */
static void break_up(Batch *batch, uint32_t action) {
  const FgRule *rule = batch->rule;
  for (uint32_t i = 0, chosen = 0; i < batch->count; i++) {
    FgContext context = {batch->world, rule, batch->slots[i], .turn_flags = FG_LOADED,
                         .turn_mail = FG_MAILBOX_EMPTY};
    if (action != FG_NONE && chosen < batch->chosen.count && batch->chosen.slots[chosen] == context.self) {
      chosen++;
      fg_flow_run(&context, &(FgProgress){action, rule->actions.first + rule->actions.count}, false);
    }
    context.rule += action != FG_NONE;
    fg_turns_walk(&context, batch->end);
  }
}

/* Gives false if the batch has broken up. */
static bool run_rule(Batch *batch) {
  const FgRule *rule = batch->rule;
  const FgCompiledCall *calls = batch->world->cartridge->calls;
  if (rule->event.descriptor == FG_EVENT_WHILE_COLLIDING)
    choose_by_contact(batch);
  else
    choose_by_guard(batch, &rule->guard);
  for (uint32_t i = 0; i < rule->filters.count && batch->chosen.count; i++) {
    if (!filter(batch, &calls[rule->filters.first + i])) {
      break_up(batch, FG_NONE);
      return false;
    }
  }
  for (uint32_t i = 0; i < rule->actions.count && batch->chosen.count; i++) {
    if (!act(batch, &calls[rule->actions.first + i])) {
      break_up(batch, rule->actions.first + i);
      return false;
    }
  }
  return true;
}

/* One by one they would have woken in order of creation, and that order decides ties between bodies. */
static void order_woken(FgWorld *world, uint32_t first) {
  FgIndexArray woken = {world->room.awake.items + first, world->room.awake.count - first};
#define COMPARE_AGES(a, b) (fg_owner(world, *(a))->serial < fg_owner(world, *(b))->serial ? -1 : 1)
  FG_SORT(woken, COMPARE_AGES);
}

uint32_t fg_batch_take_turns(FgWorld *world, const uint32_t *slots, uint32_t count) {
  FgSpan rules = fg_owner_kind(world, *slots)->rules[FG_PHASE_TURN];
  Batch batch;
  batch.world = world;
  batch.rule = &world->cartridge->rules[rules.first];
  batch.end = batch.rule + rules.count;
  batch.slots = slots;
  enlist(&batch, count < FG_BATCH_SIZE ? count : FG_BATCH_SIZE);
  if (batch.count < SMALLEST_BATCH)
    return 0;
  uint32_t awake = world->room.awake.count;
  while (batch.rule < batch.end && (!batch.rule->is_self_contained || run_rule(&batch)))
    batch.rule++;
  if (world->room.awake.count > awake)
    order_woken(world, awake);
  return batch.count;
}
