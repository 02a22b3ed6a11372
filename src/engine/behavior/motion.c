/* Actions that move an instance. */
#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/world/owners.h"

static bool set_velocity(FgContext *context, FgVector velocity) {
  if (!isfinite(velocity.x) || !isfinite(velocity.y))
    return fg_evaluate_explain(context, 0, 0, false);
  fg_owners_store(context->world, context->self, FG_VX, velocity.x);
  fg_owners_store(context->world, context->self, FG_VY, velocity.y);
  return true;
}

static bool bounce(FgContext *context, const FgOperand *operands) {
  double amount = 1;
  if (!fg_evaluate_number(context, &operands[0], &amount))
    return false;
  FgVector velocity = fg_cell_pair(context->world, context->self, FG_VX);
  double approach = -fg_dot(fg_subtract(velocity, context->other_velocity), context->normal);
  if (approach <= 0)
    return true;
  FgVector stopped = fg_add_scaled(velocity, context->normal, approach);
  return set_velocity(context, fg_add_scaled(stopped, context->normal, approach * amount));
}

const FgDescriptor fg_action_bounce = {
    .name = "bounce",
    .label = N_("Bounce"),
    .category = FG_CATEGORY_MOTION,
    .sentence = N_("Bounce[ by {amount}]"),
    .help = N_("Turns back the speed that points into what it hit. 1 keeps all of it, and 0.5 half."),
    .traits = FG_TRAIT_NEEDS_INSTANCE | FG_TRAIT_NEEDS_CONTACT,
    .parameters = {{"amount", N_("Amount"), FG_PARAMETER_NUMBER, .fallback = "1"}},
    .run = bounce,
};
