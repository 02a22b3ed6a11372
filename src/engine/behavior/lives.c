/* Actions that begin and end instances. */
#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/behavior/states.h"
#include "engine/world/owners.h"

static bool evaluate_starting_values(FgContext *context, const FgOperand *pairs, uint32_t count,
                                     FgValue *values) {
  for (size_t i = 0; i < count; i++)
    if (!fg_evaluate(context, &pairs[2 * i + 1], &values[i]) ||
        !fg_context_suits_column(context, pairs[2 * i].index, values[i]))
      return false;
  return true;
}

static bool spawn(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  FgVector position = fg_cell_pair(world, context->self, FG_X);
  const FgOperand *pairs = &world->cartridge->operands[operands[3].index];
  uint32_t count = operands[3].count / 2;
  FgValue values[FG_MAX_ARGUMENTS];
  if (!fg_evaluate_number(context, &operands[1], &position.x) ||
      !fg_evaluate_number(context, &operands[2], &position.y) ||
      !evaluate_starting_values(context, pairs, count, values))
    return false;
  uint32_t slot = fg_owners_spawn(world, operands[0].index);
  if (slot == FG_NONE)
    return fg_context_fail(context, N_("Nothing more can be spawned: a scene holds at most %d instances."),
                           FG_MAX_INSTANCES);
  fg_cell_pair_put(world, slot, FG_X, position);
  for (size_t i = 0; i < count; i++)
    *fg_cell(world, slot, pairs[2 * i].index) = values[i];
  fg_states_start(world, slot);
  if (context->self != FG_SCENE_SLOT)
    fg_owner(world, slot)->spawner = fg_handle(world, context->self);
  return true;
}

const FgDescriptor fg_action_spawn = {
    .name = "spawn",
    .label = N_("Spawn an actor"),
    .category = FG_CATEGORY_INSTANCES,
    .sentence = N_("Spawn {actor}[ at X {x}][, Y {y}][ with {properties}]"),
    .help = N_("Makes a new instance, here unless you say where."),
    .parameters = {{"actor", N_("Actor"), FG_PARAMETER_ACTOR, .required = true},
                   {"x", N_("X"), FG_PARAMETER_NUMBER},
                   {"y", N_("Y"), FG_PARAMETER_NUMBER},
                   {"properties", N_("Starting values"), FG_PARAMETER_STARTING_VALUES}},
    .run = spawn,
};

static bool disappear(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  uint32_t slot;
  if (!fg_context_find_owner(context, operands[0].index, &slot))
    return false;
  if (!fg_is_alive(world, slot))
    return true;
  FgSpan rules = fg_owner_kind(world, slot)->rules[FG_PHASE_DISAPPEAR];
  if (rules.count && world->disappear_depth >= FG_MAX_NESTING)
    return fg_context_fail(context, N_("More than %d disappear events run inside one another."),
                           FG_MAX_NESTING);
  fg_owners_remove(world, slot);
  world->disappear_depth++;
  for (uint32_t i = 0; i < rules.count; i++)
    fg_context_run(&(FgContext){world, &world->cartridge->rules[rules.first + i], slot});
  world->disappear_depth--;
  return true;
}

static const FgChoice disappear_choices[] = {{"@self", N_("this one")}, {"@other", N_("the other")}, {NULL}};

const FgDescriptor fg_action_disappear = {
    .name = "disappear",
    .label = N_("Disappear"),
    .category = FG_CATEGORY_INSTANCES,
    .sentence = N_("Make {target} disappear"),
    .help = N_("Removes an instance from the scene. The rest of this behavior still runs."),
    .traits = FG_TRAIT_TARGETS_INSTANCE,
    .parameters = {{"target", N_("Who"), FG_PARAMETER_CHOICE, .fallback = "@self",
                    .choices = disappear_choices}},
    .run = disappear,
};
