/* Actions that begin and end instances. */
#include "engine/behavior/lives.h"

#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/behavior/states.h"
#include "engine/collision/query.h"
#include "engine/motion/attachments.h"
#include "engine/motion/targets.h"
#include "engine/script/scripts.h"
#include "engine/world/owners.h"

static bool evaluate_starting_values(FgContext *context, const FgOperand *pairs, uint32_t count,
                                     FgValue *values) {
  for (size_t i = 0; i < count; i++)
    if (!fg_evaluate(context, &pairs[2 * i + 1], &values[i]) ||
        !fg_context_suits_column(context, pairs[2 * i].index, values[i]))
      return false;
  return true;
}

/* Makes an instance of `actor` with the `presets`, unless its starting values say
 * otherwise. Gives FG_NONE after an error. */
static uint32_t create(FgContext *context, const FgOperand *actor, const FgOperand *starts,
                       const FgOverride *presets, size_t preset_count) {
  FgWorld *world = context->world;
  const FgOperand *pairs = fg_context_list(context, starts);
  uint32_t count = starts->count / 2;
  FgValue values[FG_MAX_ARGUMENTS];
  if (!evaluate_starting_values(context, pairs, count, values))
    return FG_NONE;
  uint32_t most = fg_most_instances(&world->cartridge->header);
  uint32_t slot = world->room.instances.count < most ? fg_owners_spawn(world, actor->index) : FG_NONE;
  if (slot == FG_NONE) {
    fg_context_fail(context, N_("Nothing more can be spawned: a scene holds at most %d instances."),
                    (int)most);
    return FG_NONE;
  }
  for (size_t i = 0; i < preset_count; i++)
    *fg_cell(world, slot, presets[i].column) = presets[i].value;
  for (size_t i = 0; i < count; i++)
    *fg_cell(world, slot, pairs[2 * i].index) = values[i];
  fg_states_start(world, slot);
  if (context->self != FG_SCENE_SLOT)
    fg_owner(world, slot)->spawner = fg_handle(world, context->self);
  return slot;
}

static bool spawn(FgContext *context, const FgOperand *operands) {
  FgVector at = fg_cell_pair(context->world, context->self, FG_X);
  if (!fg_evaluate_number(context, &operands[1], &at.x) || !fg_evaluate_number(context, &operands[2], &at.y))
    return false;
  FgOverride presets[] = {{FG_X, at.x}, {FG_Y, at.y}};
  uint32_t slot = create(context, &operands[0], &operands[3], presets, FG_COUNT(presets));
  if (slot != FG_NONE && operands[4].index && context->self != FG_SCENE_SLOT)
    fg_attachments_adopt(context, slot);
  return slot != FG_NONE;
}

const FgDescriptor fg_action_spawn = {
    .name = "spawn",
    .label = N_("Spawn an actor"),
    .category = FG_CATEGORY_INSTANCES,
    .sentence = N_("Spawn {actor}[ at X = {x}][, Y = {y}][ with {properties}][, attached{attach}]"),
    .help = N_("Makes a new instance, here unless you say where. An attached one moves, turns, flips and "
               "disappears with this one."),
    .parameters = {{"actor", N_("Actor"), FG_PARAMETER_ACTOR, .required = true},
                   {"x", N_("X"), FG_PARAMETER_NUMBER},
                   {"y", N_("Y"), FG_PARAMETER_NUMBER},
                   {"properties", N_("Starting values"), FG_PARAMETER_STARTING_VALUES},
                   {"attach", N_("Attach it to this one"), FG_PARAMETER_FLAG, .fallback = "false"}},
    .run = spawn,
};

static bool shoot(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  double speed = 0, angle = 0, distance = 0, spread = 0;
  FgTarget target;
  if (!fg_evaluate_number(context, &operands[1], &speed) ||
      !fg_evaluate_number(context, &operands[2], &angle) ||
      !fg_evaluate_number(context, &operands[4], &distance) ||
      !fg_evaluate_number(context, &operands[5], &spread))
    return false;
  if (operands[3].index != FG_NONE) {
    if (!fg_target_find(context, operands[3], &target))
      return !context->failed;
    angle = fg_angle_of(fg_way_to(context, target.at));
  }
  if (spread != 0)
    angle = fmod(angle, 360) + spread * (fg_random(&world->random) - 0.5);
  FgVector direction = fg_direction(angle), from = fg_cell_pair(world, context->self, FG_X);
  FgVector at = fg_add_scaled(from, direction, distance);
  if (!isfinite(at.x) || !isfinite(at.y))
    return fg_evaluate_explain(context, 0, 0, false);
  /* A muzzle that is poked into a wall does not shoot from behind it. */
  const FgValue *starts = &world->cartridge->values[world->cartridge->kinds[operands[0].index].starts.first];
  double half = fg_min(fabs(starts[FG_WIDTH]), fabs(starts[FG_HEIGHT])) / 2;
  if (distance != 0 && fg_query_ray(world, &(FgProbe){{{half, half}}, {context->self}}, from, at) < 1)
    at = from;
  FgOverride presets[] = {{FG_X, at.x},
                          {FG_Y, at.y},
                          {FG_VX, direction.x * speed},
                          {FG_VY, direction.y * speed},
                          {FG_ANGLE, angle}};
  return create(context, &operands[0], &operands[6], presets, FG_COUNT(presets)) != FG_NONE;
}

const FgDescriptor fg_action_shoot = {
    .name = "shoot",
    .label = N_("Shoot"),
    .category = FG_CATEGORY_INSTANCES,
    .sentence = N_("Shoot {actor}[ at {target}][ at the angle {angle}][, {speed} px/s][, from {distance} px "
                   "away][, spread over {spread}°][, with {properties}]"),
    .help = N_("Spawns an instance that is already flying: the way that this one faces, unless you give an "
               "angle or a target."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .parameters = {{"actor", N_("Actor"), FG_PARAMETER_ACTOR, .required = true},
                   {"speed", N_("Speed"), FG_PARAMETER_NUMBER, .fallback = "480"},
                   {"angle", N_("Angle"), FG_PARAMETER_NUMBER, .fallback = "Angle"},
                   FG_TARGET("target", N_("Aim at"), false),
                   {"distance", N_("Starts this far away"), FG_PARAMETER_NUMBER, .fallback = "0"},
                   {"spread", N_("Random spread, in degrees"), FG_PARAMETER_NUMBER, .fallback = "0"},
                   {"properties", N_("Starting values"), FG_PARAMETER_STARTING_VALUES}},
    .run = shoot,
};

void fg_lives_end(FgWorld *world, uint32_t slot) {
  FgSpan rules = fg_owner_kind(world, slot)->rules[FG_PHASE_DISAPPEAR];
  fg_owners_remove(world, slot);
  world->disappear_depth++;
  if (fg_owner(world, slot)->flags & FG_SCRIPTED)
    fg_scripts_detach(world, slot);
  for (uint32_t i = 0; i < rules.count; i++)
    fg_context_run(&(FgContext){world, &world->cartridge->rules[rules.first + i], slot});
  world->disappear_depth--;
}

static bool disappear(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  uint32_t slot;
  if (!fg_context_find_owner(context, operands[0].index, &slot))
    return false;
  if (!fg_is_alive(world, slot))
    return true;
  FgSpan rules = fg_owner_kind(world, slot)->rules[FG_PHASE_DISAPPEAR];
  if ((rules.count || (fg_owner(world, slot)->flags & FG_SCRIPTED)) &&
      world->disappear_depth >= FG_MAX_NESTING)
    return fg_context_fail(context, N_("More than %d disappear events run inside one another."),
                           FG_MAX_NESTING);
  fg_lives_end(world, slot);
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
