#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"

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
