/* Actions that change properties. */
#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"

static bool set(FgContext *context, const FgOperand *operands) {
  FgValue value;
  return fg_evaluate(context, &operands[1], &value) && fg_context_write(context, &operands[0], value);
}

const FgDescriptor fg_action_set = {
    .name = "set",
    .label = N_("Set a property"),
    .category = FG_CATEGORY_PROPERTIES,
    .sentence = N_("Set {property} to {value}"),
    .help = N_("Gives a property a new value. Setting X or Y jumps there at once."),
    .parameters = {{"property", N_("Property"), FG_PARAMETER_PROPERTY, .required = true},
                   {"value", N_("Value"), FG_PARAMETER_VALUE, .required = true}},
    .run = set,
};

static bool add(FgContext *context, const FgOperand *operands) {
  FgValue amount, value;
  if (!fg_evaluate(context, &operands[1], &amount) ||
      !fg_context_read(context, operands[0].form, operands[0].index, &value))
    return false;
  if (!isfinite(value + amount))
    return fg_evaluate_explain(context, value, amount, false);
  return fg_context_write(context, &operands[0], value + amount);
}

const FgDescriptor fg_action_add = {
    .name = "add",
    .label = N_("Add to a property"),
    .category = FG_CATEGORY_PROPERTIES,
    .sentence = N_("Add {value} to {property}"),
    .help = N_("Adds to a number. A negative value takes away."),
    .parameters = {{"property", N_("Property"), FG_PARAMETER_PROPERTY, .required = true},
                   {"value", N_("Amount"), FG_PARAMETER_NUMBER, .required = true}},
    .run = add,
};
