/* What an owner can tell about other instances, the solids and its own motion. */
#include "engine/behavior/evaluate.h"
#include "engine/behavior/function.h"
#include "engine/collision/query.h"
#include "engine/motion/targets.h"

/* The distance to something that does not exist. */
#define FAR_AWAY 1000000

#define WITHIN                                                                                               \
  { "within", N_("Within"), FG_PARAMETER_NUMBER }
#define TARGET FG_TARGET("target", N_("Target"), true)
#define ACTOR FG_NEEDS(KIND, "actor", N_("Actor"))
#define OFFSET FG_NEEDS(NUMBER, "dx", N_("To the right")), FG_NEEDS(NUMBER, "dy", N_("Downward"))

static bool find_within(FgContext *context, const FgOperand *operands, FgTarget *target) {
  double within = INFINITY;
  return fg_evaluate_number(context, &operands[1], &within) && fg_target_find(context, operands[0], target) &&
         fg_length(fg_way_to(context, target->at)) <= within;
}

static bool nearest(FgContext *context, const FgOperand *operands) {
  FgTarget target;
  if (!find_within(context, operands, &target))
    return false;
  context->other = target.slot;
  return true;
}

const FgDescriptor fg_filter_nearest = {
    .name = "nearest",
    .label = N_("Something is near"),
    .category = FG_CATEGORY_INSTANCES,
    .sentence = N_("there is a {actor}[ within {within} px]"),
    .help = N_("Holds if there is such an instance, and makes the nearest one “other”."),
    .traits = FG_TRAIT_OFFERS_OTHER,
    .parameters = {ACTOR, WITHIN},
    .run = nearest,
};

static bool is_in_sight(FgContext *context, const FgTarget *target) {
  FgProbe probe = {.ignored = {context->self, target->slot}};
  return fg_query_ray(context->world, &probe, fg_cell_pair(context->world, context->self, FG_X),
                      target->at) >= 1;
}

static bool can_see(FgContext *context, const FgOperand *operands) {
  FgTarget target;
  return find_within(context, operands, &target) && is_in_sight(context, &target);
}

const FgDescriptor fg_filter_can_see = {
    .name = "can_see",
    .label = N_("It can see something"),
    .category = FG_CATEGORY_INSTANCES,
    .sentence = N_("it can see {target}[ within {within} px]"),
    .help = N_("Holds if no solid lies on the straight line to the target."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .parameters = {TARGET, WITHIN},
    .run = can_see,
};

static double compute_count(FgContext *context, const double *values, uint32_t count) {
  return fg_targets_of_kind(context->world, fg_who_from_value(values[0]).index)->count;
}

FG_FUNCTION(count, FG_CATEGORY_INSTANCES, N_("How many instances of that actor or group are in the scene."),
            0, ACTOR);

/* `answer` may use `target`, and `otherwise` is for when there is none. */
#define TARGET_FUNCTION(word, answer, otherwise, help_text, traits)                                          \
  static double compute_##word(FgContext *context, const double *values, uint32_t count) {                   \
    FgTarget target;                                                                                         \
    if (fg_target_find(context, fg_who_from_value(values[0]), &target))                                      \
      return (answer);                                                                                       \
    return context->failed ? FG_FAILED : (otherwise);                                                        \
  }                                                                                                          \
  FG_FUNCTION(word, FG_CATEGORY_INSTANCES, help_text, traits, TARGET)

#define OWN(column) *fg_cell(context->world, context->self, column)

TARGET_FUNCTION(
    distance, fg_length(fg_way_to(context, target.at)), FAR_AWAY,
    N_("How far it is to the nearest such instance, from centre to centre. With none, a million."),
    FG_TRAIT_NEEDS_INSTANCE);
TARGET_FUNCTION(angle_to, fg_angle_of(fg_way_to(context, target.at)), OWN(FG_ANGLE),
                N_("The angle toward the nearest such instance. With none, its own Angle."),
                FG_TRAIT_NEEDS_INSTANCE);
TARGET_FUNCTION(can_see, is_in_sight(context, &target), 0,
                N_("1 if no solid lies between it and the nearest such instance, or else 0."),
                FG_TRAIT_NEEDS_INSTANCE | FG_TRAIT_YES_OR_NO);
TARGET_FUNCTION(nearest_x, target.at.x, OWN(FG_X),
                N_("The X of the nearest such instance. With none, its own."), 0);
TARGET_FUNCTION(nearest_y, target.at.y, OWN(FG_Y),
                N_("The Y of the nearest such instance. With none, its own."), 0);

static double compute_touching(FgContext *context, const double *values, uint32_t count) {
  FgWorld *world = context->world;
  const FgIndexArray *slots = fg_targets_of_kind(world, fg_who_from_value(values[0]).index);
  FG_EACH_ITEM (slot, *slots) {
    uint32_t differences = fg_owner(world, *slot)->flags ^ fg_owner(world, context->self)->flags;
    if (*slot != context->self && fg_is_present(world, *slot) && !(differences & FG_ON_SCREEN) &&
        fg_query_overlap(world, context->self, *slot))
      return 1;
  }
  return 0;
}

FG_FUNCTION(touching, FG_CATEGORY_CONTACT,
            N_("1 if it overlaps or rests against an instance of that actor or group, or else 0."),
            FG_TRAIT_NEEDS_INSTANCE | FG_TRAIT_YES_OR_NO, ACTOR);

static double compute_solid_at(FgContext *context, const double *values, uint32_t count) {
  return fg_query_solid(context->world, &(FgProbe){.ignored = {context->self}},
                        (FgVector){values[0], values[1]}, true);
}

FG_FUNCTION(solid_at, FG_CATEGORY_CONTACT,
            N_("1 if a solid or a one-way platform, other than itself, is at that place, or else 0."),
            FG_TRAIT_YES_OR_NO, FG_NEEDS(NUMBER, "x", N_("X")), FG_NEEDS(NUMBER, "y", N_("Y")));

static double compute_blocked(FgContext *context, const double *values, uint32_t count) {
  FgWorld *world = context->world;
  FgProbe probe = {fg_body_read_shape(world, context->self), {context->self}};
  FgVector at = fg_add(fg_cell_pair(world, context->self, FG_X), (FgVector){values[0], values[1]});
  return isfinite(at.x + at.y) && fg_query_solid(world, &probe, at, false);
}

FG_FUNCTION(blocked, FG_CATEGORY_CONTACT,
            N_("1 if it would be inside a solid after moving that far, or else 0. blocked(1, 0) asks for a "
               "wall on its right."),
            FG_TRAIT_NEEDS_INSTANCE | FG_TRAIT_YES_OR_NO, OFFSET);

static double compute_speed(FgContext *context, const double *values, uint32_t count) {
  return fg_length(fg_cell_pair(context->world, context->self, FG_VX));
}

FG_FUNCTION(speed, FG_CATEGORY_MOTION, N_("How fast it is moving, in pixels a second."),
            FG_TRAIT_NEEDS_INSTANCE, {NULL});

static double compute_heading(FgContext *context, const double *values, uint32_t count) {
  FgVector velocity = fg_cell_pair(context->world, context->self, FG_VX);
  return fg_is_zero(velocity) ? OWN(FG_ANGLE) : fg_angle_of(velocity);
}

FG_FUNCTION(heading, FG_CATEGORY_MOTION, N_("The angle at which it is moving. At rest, its own Angle."),
            FG_TRAIT_NEEDS_INSTANCE, {NULL});

static double compute_angle(FgContext *context, const double *values, uint32_t count) {
  return fg_atan2(values[1], values[0]);
}

FG_FUNCTION(angle, FG_CATEGORY_MOTION,
            N_("The angle of a step that far to the right and down, from -180 to 180. 0 is right, and 90 "
               "down."),
            0, OFFSET);
