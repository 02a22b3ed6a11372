#include "engine/behavior/flow.h"

#include "engine/behavior/evaluate.h"
#include "engine/behavior/function.h"
#include "engine/maths.h"
#include "engine/world/owners.h"

/* The limits are for all of a frame's loops together. A short loop is never the one that is stopped. */
enum { MOST_ROUNDS = 5000000, MOST_MEGABYTES = 1024, SHORT_LOOP = 100 };

static bool pick_next_instance(FgContext *context, FgLoop *loop, uint32_t kind) {
  FgWorld *world = context->world;
  for (uint32_t i = fg_owners_first_younger(world, &world->room.instances, loop->cursor);
       i < world->room.instances.count; i++) {
    uint32_t slot = world->room.instances.items[i];
    loop->cursor = fg_owner(world, slot)->serial;
    world->heap.work += sizeof(FgValue);
    if (loop->cursor > loop->last)
      break;
    if (fg_is_alive(world, slot) && fg_owner_is(world, slot, kind)) {
      context->other = slot;
      return true;
    }
  }
  return false;
}

/* Gives false if the loop has no more rounds. */
static bool begin_round(FgContext *context, FgLoop *loop) {
  const FgCompiledCall *call = &context->world->cartridge->calls[loop->call];
  context->other = loop->other;
  context->progress->next = loop->call + 1;
  loop->round++;
  if (fg_actions[call->descriptor] == &fg_action_repeat)
    return loop->round <= loop->last;
  return pick_next_instance(context, loop, fg_call_operands(context->world, call)->index);
}

static bool is_within_limits(FgContext *context, uint32_t rounds) {
  FgWorld *world = context->world;
  if (++world->loop_rounds > MOST_ROUNDS && rounds > SHORT_LOOP)
    return fg_context_fail(
        context, N_("This loop was stopped: loops can make at most %d rounds in one frame."), MOST_ROUNDS);
  if (world->heap.work > (uint64_t)MOST_MEGABYTES * 1024 * 1024 && rounds > SHORT_LOOP)
    return fg_context_fail(context,
                           N_("This loop was stopped: loops can go through at most %d MB of texts, lists and "
                              "instances in one frame."),
                           MOST_MEGABYTES);
  return true;
}

static bool begin_next_round(FgContext *context, bool has_waited) {
  for (FgProgress *progress = context->progress; progress->depth; progress->depth--) {
    FgLoop *loop = &progress->loops[progress->depth - 1];
    /* A loop that takes time ends with its owner. */
    bool is_orphan = has_waited && loop->owner_was_alive && !fg_is_alive(context->world, context->self);
    if (!is_orphan && begin_round(context, loop))
      return true;
  }
  return false;
}

static void run_round(FgContext *context, FgProgress *progress) {
  const FgCompiledCall *calls = context->world->cartridge->calls;
  while (progress->next < progress->end) {
    const FgCompiledCall *call = context->call = &calls[progress->next++];
    if (!fg_actions[call->descriptor]->run(context, fg_call_operands(context->world, call)))
      return;
  }
}

void fg_flow_run(FgContext *context, FgProgress *progress, bool has_waited) {
  context->progress = progress;
  run_round(context, progress);
  for (uint32_t rounds = 1; progress->depth && !context->failed && begin_next_round(context, has_waited) &&
                            is_within_limits(context, rounds);
       rounds++) {
    fg_world_collect_garbage(context->world);
    run_round(context, progress);
  }
  context->progress = NULL;
}

/* Ends the current round, so that the new loop's first one begins like any other. */
static bool begin_loop(FgContext *context, uint64_t last) {
  FgProgress *progress = context->progress;
  if (progress->depth == FG_MAX_LOOP_DEPTH)
    return fg_context_fail(context, N_("More than %d loops are inside one another."), FG_MAX_LOOP_DEPTH);
  progress->loops[progress->depth++] = (FgLoop){.call = progress->next - 1,
                                                .other = context->other,
                                                .owner_was_alive = fg_is_alive(context->world, context->self),
                                                .last = last};
  return false;
}

static bool repeat(FgContext *context, const FgOperand *operands) {
  double times = 0;
  return fg_evaluate_number(context, &operands[0], &times) &&
         begin_loop(context, (uint64_t)fg_clamp(round(times), 0, UINT32_MAX - 1));
}

const FgDescriptor fg_action_repeat = {
    .name = "repeat",
    .label = N_("Repeat the rest"),
    .category = FG_CATEGORY_FLOW,
    .sentence = N_("Repeat the rest {times} times"),
    .help = N_("Runs the actions below this one several times. index() is the number of the round, from 1."),
    .parameters = {{"times", N_("Times"), FG_PARAMETER_NUMBER, .required = true}},
    .run = repeat,
};

static bool for_each(FgContext *context, const FgOperand *operands) {
  return begin_loop(context, context->world->last_serial);
}

const FgDescriptor fg_action_for_each = {
    .name = "for_each",
    .label = N_("Do the rest for each instance"),
    .category = FG_CATEGORY_FLOW,
    .sentence = N_("Do the rest for each {actor}"),
    .help = N_("Runs the actions below this one for every instance of an actor or group, oldest first. Each "
               "in turn is “other”."),
    .traits = FG_TRAIT_OFFERS_OTHER,
    .parameters = {{"actor", N_("Actor or group"), FG_PARAMETER_KIND, .required = true}},
    .run = for_each,
};

static bool only_if(FgContext *context, const FgOperand *operands) {
  return fg_filter_holds.run(context, operands);
}

const FgDescriptor fg_action_only_if = {
    .name = "only_if",
    .label = N_("Go on only if"),
    .category = FG_CATEGORY_FLOW,
    .sentence = N_("Go on only if {value}"),
    .help = N_("Skips the actions below this one unless the condition is true. A loop goes on with its next "
               "round."),
    .parameters = {{"value", N_("Condition"), FG_PARAMETER_VALUE, .required = true}},
    .run = only_if,
};

static double compute_index(FgContext *context, const double *values, uint32_t count) {
  const FgProgress *progress = context->progress;
  if (progress && progress->depth)
    return progress->loops[progress->depth - 1].round;
  fg_context_fail(context, N_("index() works only below an action that repeats the rest."));
  return FG_FAILED;
}

FG_FUNCTION(index, FG_CATEGORY_FLOW, N_("The number of the round that the nearest loop above is in, from 1."),
            0, {NULL});
