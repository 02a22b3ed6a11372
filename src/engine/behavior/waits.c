#include "engine/behavior/waits.h"

#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/behavior/flow.h"
#include "engine/behavior/making.h"
#include "engine/maths.h"
#include "engine/world/owners.h"

uint32_t fg_clock_after(uint32_t clock, double seconds) {
  return (uint32_t)fg_min(clock + fg_max(round(seconds * FG_FRAME_RATE), 1), UINT32_MAX);
}

static FgValue pack(FgContext *context, const FgValue *arguments, uint32_t count) {
  return count ? fg_make_list(context, arguments, count) : 0;
}

static FgHeapEntry unpack(const FgWorld *world, FgValue arguments) {
  return fg_is_number(arguments) ? (FgHeapEntry){0} : *fg_heap_entry(&world->heap, arguments);
}

static uint32_t clock_of(const FgWorld *world, const FgWait *wait) {
  return wait->ignores_pause ? world->room.clock : world->room.play_clock;
}

static bool suspend(FgContext *context, uint64_t ticket, double seconds) {
  FgWorld *world = context->world;
  FgProgress *progress = context->progress;
  if (progress->next == progress->end && !progress->depth)
    return false;
  if (world->room.later.waits.count >= FG_MAX_WAITS)
    return fg_context_fail(context, N_("It cannot wait: %d behaviors are already waiting."), FG_MAX_WAITS);
  /* What waits during a pause must be able to end that pause. */
  FgWait wait = {.ticket = ticket,
                 .ignores_pause = world->room.pause_wanted || fg_owner_ignores_pause(world, context->self),
                 .outlives_owner = !fg_is_alive(world, context->self),
                 .rule = (uint32_t)(context->rule - world->cartridge->rules),
                 .self = context->self,
                 .other = context->other,
                 .sender = context->sender,
                 .arguments = pack(context, context->arguments, context->argument_count),
                 .normal = context->normal,
                 .other_velocity = context->other_velocity,
                 .progress = {progress->next, progress->end, progress->depth}};
  if (fg_is_failure(wait.arguments))
    return false;
  wait.due = fg_clock_after(clock_of(world, &wait), seconds);
  memcpy(wait.progress.loops, progress->loops, progress->depth * sizeof(FgLoop));
  *FG_PUSH(world->room.later.waits) = wait;
  progress->depth = 0;
  return false;
}

bool fg_waits_suspend(FgContext *context, uint64_t ticket) {
  return suspend(context, ticket, 0);
}

void fg_waits_release(FgWorld *world, uint64_t ticket) {
  FG_EACH_ITEM (wait, world->room.later.waits)
    if (wait->ticket == ticket)
      wait->ticket = 0;
}

static bool wait_for_seconds(FgContext *context, const FgOperand *operands) {
  double seconds = 0;
  return fg_evaluate_number(context, &operands[0], &seconds) && suspend(context, 0, seconds);
}

const FgDescriptor fg_action_wait = {
    .name = "wait",
    .label = N_("Wait"),
    .category = FG_CATEGORY_FLOW,
    .sentence = N_("Wait {seconds} s"),
    .help = N_("The actions below this one run later. Meanwhile the game and the other behaviors go on."),
    .parameters = {{"seconds", N_("Seconds"), FG_PARAMETER_NUMBER, .required = true}},
    .run = wait_for_seconds,
};

bool fg_waits_delay_trigger(FgContext *context, uint32_t slot, const FgTrigger *trigger, double seconds) {
  FgWorld *world = context->world;
  FgValue arguments = pack(context, trigger->arguments, trigger->argument_count);
  if (fg_is_failure(arguments))
    return false;
  *FG_PUSH(world->room.later.triggers) =
      (FgDelayedTrigger){fg_clock_after(fg_owner_clock(world, slot), seconds), slot,
                         fg_handle(world, slot).serial, trigger->name, arguments};
  return true;
}

static void deliver(FgWorld *world, const FgDelayedTrigger *delayed) {
  FgHeapEntry arguments = unpack(world, delayed->arguments);
  FgTrigger trigger = {delayed->name, arguments.count};
  for (uint32_t i = 0; i < arguments.count; i++)
    trigger.arguments[i] = arguments.items[i];
  fg_owners_post(world, delayed->slot, &trigger);
}

static void deliver_triggers(FgWorld *world) {
  FgLater *later = &world->room.later;
  uint32_t kept = 0;
  FG_EACH_ITEM (delayed, later->triggers) {
    if (!fg_handle_is_alive(world, (FgHandle){delayed->slot, delayed->serial}))
      continue;
    if (delayed->due > fg_owner_clock(world, delayed->slot))
      later->triggers.items[kept++] = *delayed;
    else
      deliver(world, delayed);
  }
  later->triggers.count = kept;
}

static bool has_lost_owner(const FgWorld *world, const FgWait *wait) {
  return !wait->outlives_owner && !fg_is_alive(world, wait->self);
}

static bool is_due(const FgWorld *world, const FgWait *wait) {
  return !wait->ticket && wait->due <= clock_of(world, wait) && (wait->ignores_pause || !world->room.paused);
}

/* It gets a copy, since the array may grow. The original keeps the arguments from being freed. */
static void go_on(FgWorld *world, FgWait wait) {
  FgHeapEntry arguments = unpack(world, wait.arguments);
  FgContext context = {world,
                       &world->cartridge->rules[wait.rule],
                       wait.self,
                       wait.other,
                       .arguments = arguments.items,
                       .argument_count = arguments.count,
                       .sender = wait.sender,
                       .normal = wait.normal,
                       .other_velocity = wait.other_velocity};
  FG_OBSERVE(world, behavior, &context, FG_RUN_RESUMES);
  fg_flow_run(&context, &wait.progress, true);
  FG_OBSERVE(world, behavior, &context, FG_RUN_ENDS);
  fg_world_collect_garbage(world);
}

static void drop_finished(FgWorld *world) {
  FgLater *later = &world->room.later;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < later->waits.count; i++) {
    const FgWait *wait = &later->waits.items[i];
    if (!wait->is_over && !has_lost_owner(world, wait) && kept++ != i)
      later->waits.items[kept - 1] = *wait;
  }
  later->waits.count = kept;
}

void fg_waits_step(FgWorld *world) {
  deliver_triggers(world);
  for (uint32_t i = 0; i < world->room.later.waits.count; i++) {
    FgWait *wait = &world->room.later.waits.items[i];
    if (!has_lost_owner(world, wait) && is_due(world, wait)) {
      wait->is_over = true;
      go_on(world, *wait);
    }
  }
  drop_finished(world);
}

static void keep(FgWorld *world, uint32_t slot) {
  if (!fg_is_alive(world, slot))
    fg_owner(world, slot)->flags |= FG_REMEMBERED;
}

void fg_waits_keep_owners(FgWorld *world) {
  if (!world->room.gone.count)
    return;
  drop_finished(world);
  FG_EACH_ITEM (wait, world->room.later.waits) {
    keep(world, wait->self);
    keep(world, wait->other);
    for (uint32_t i = 0; i < wait->progress.depth; i++)
      keep(world, wait->progress.loops[i].other);
  }
}
