#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/behavior/waits.h"
#include "engine/maths.h"

static bool holds(FgContext *context, const FgOperand *operands) {
  FgValue value;
  return fg_evaluate(context, &operands[0], &value) && fg_heap_is_true(&context->world->heap, value);
}

const FgDescriptor fg_filter_holds = {
    .name = FG_FILTER_HOLDS,
    .label = N_("Compare values"),
    .category = FG_CATEGORY_PROPERTIES,
    .sentence = "{value}",
    .help = N_("The actions run only if this is true. Only 0 and empty text are false."),
    .parameters = {{"value", N_("Condition"), FG_PARAMETER_VALUE, .required = true}},
    .run = holds,
};

static FgValue *memory(const FgContext *context) {
  return fg_cell(context->world, context->self, context->call->memory);
}

static bool has_cooled_down(FgContext *context, const FgOperand *operands) {
  return fg_owner_clock(context->world, context->self) >= *memory(context);
}

static bool start_cooling(FgContext *context, const FgOperand *operands) {
  double seconds = 0;
  if (!fg_evaluate_number(context, &operands[0], &seconds))
    return false;
  *memory(context) = seconds > 0 ? fg_clock_after(fg_owner_clock(context->world, context->self), seconds) : 0;
  return true;
}

const FgDescriptor fg_filter_cooldown = {
    .name = "cooldown",
    .label = N_("Not too often"),
    .category = FG_CATEGORY_TIME,
    .sentence = N_("at most once every {seconds} s"),
    .help = N_("After the actions have run, they cannot run again for this long. Each instance counts for "
               "itself."),
    .traits = FG_TRAIT_REMEMBERS,
    .parameters = {{"seconds", N_("Seconds"), FG_PARAMETER_NUMBER, .required = true}},
    .run = has_cooled_down,
    .use_up = start_cooling,
};

static bool chance(FgContext *context, const FgOperand *operands) {
  double percent = 0;
  return fg_evaluate_number(context, &operands[0], &percent) &&
         fg_random(&context->world->random) * 100 < percent;
}

const FgDescriptor fg_filter_chance = {
    .name = "chance",
    .label = N_("By chance"),
    .category = FG_CATEGORY_FLOW,
    .sentence = N_("with a chance of {percent} in 100"),
    .help =
        N_("Lets the actions run only some of the time: 50 is every other time on average, and 100 always."),
    .parameters = {{"percent", N_("Percent"), FG_PARAMETER_NUMBER, .required = true}},
    .run = chance,
};

static bool is_unused(FgContext *context, const FgOperand *operands) {
  return *memory(context) == 0;
}

static bool mark_used(FgContext *context, const FgOperand *operands) {
  *memory(context) = 1;
  return true;
}

const FgDescriptor fg_filter_once = {
    .name = "once",
    .label = N_("Only once"),
    .category = FG_CATEGORY_FLOW,
    .sentence = N_("only the first time"),
    .help = N_("The actions run once for each instance, the first time that all the other filters hold too."),
    .traits = FG_TRAIT_REMEMBERS,
    .run = is_unused,
    .use_up = mark_used,
};
