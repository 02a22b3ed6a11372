/* Actions that move an instance. */
#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/motion/errands.h"
#include "engine/motion/targets.h"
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

#define SPEED(fallback_)                                                                                     \
  { "speed", N_("Speed"), FG_PARAMETER_NUMBER, .fallback = (fallback_) }
#define ANGLE                                                                                                \
  { "angle", N_("Angle"), FG_PARAMETER_NUMBER, .fallback = "Angle" }
#define TARGET FG_TARGET("target", N_("Target"), true)

#define STEERING(word, label_, sentence_, help_, ...)                                                        \
  const FgDescriptor fg_action_##word = {.name = #word,                                                      \
                                         .label = (label_),                                                  \
                                         .category = FG_CATEGORY_MOTION,                                     \
                                         .sentence = (sentence_),                                            \
                                         .help = (help_),                                                    \
                                         .traits = FG_TRAIT_NEEDS_INSTANCE,                                  \
                                         .parameters = {__VA_ARGS__},                                        \
                                         .run = (word)}

static bool add_velocity(FgContext *context, FgVector direction, double speed) {
  return set_velocity(context,
                      fg_add_scaled(fg_cell_pair(context->world, context->self, FG_VX), direction, speed));
}

typedef struct {
  FgVector direction; /* zero if it is there already */
  double distance, speed;
} Aim;

/* Reads a target and a speed. False if there is no such target, or after an error. */
static bool take_aim(FgContext *context, const FgOperand *operands, Aim *aim) {
  FgTarget target;
  *aim = (Aim){.speed = INFINITY};
  if (!fg_evaluate_number(context, &operands[1], &aim->speed) ||
      !fg_target_find(context, operands[0], &target))
    return false;
  FgVector way = fg_way_to(context, target.at);
  aim->distance = fg_length(way);
  if (aim->distance > FG_EPSILON)
    aim->direction = (FgVector){way.x / aim->distance, way.y / aim->distance};
  return true;
}

static bool move_toward(FgContext *context, const FgOperand *operands) {
  Aim aim;
  if (!take_aim(context, operands, &aim))
    return !context->failed;
  return set_velocity(context, fg_scale(aim.direction, fg_min(aim.speed, aim.distance * FG_FRAME_RATE)));
}

STEERING(move_toward, N_("Move toward something"), N_("Move toward {target} at {speed} px/s"),
         N_("Heads straight for the target, and keeps that course. Use it in every frame to follow the "
            "target and to stop on it."),
         TARGET, SPEED("200"));

static bool move_away(FgContext *context, const FgOperand *operands) {
  Aim aim;
  if (!take_aim(context, operands, &aim))
    return !context->failed;
  return set_velocity(context,
                      fg_scale(fg_is_zero(aim.direction) ? (FgVector){-1, 0} : aim.direction, -aim.speed));
}

STEERING(move_away, N_("Move away from something"), N_("Move away from {target} at {speed} px/s"),
         N_("Heads straight away from the target, and keeps that course."), TARGET, SPEED("200"));

static bool move_at(FgContext *context, const FgOperand *operands) {
  double angle = 0, speed = 0;
  return fg_evaluate_number(context, &operands[0], &angle) &&
         fg_evaluate_number(context, &operands[1], &speed) &&
         set_velocity(context, fg_scale(fg_direction(angle), speed));
}

STEERING(move_at, N_("Move at an angle"), N_("Move[ at the angle {angle}] at {speed} px/s"),
         N_("Heads the way that it faces, or at the angle that you give: 0 is right, 90 down, 180 left and "
            "270 up."),
         ANGLE, SPEED("200"));

static bool push(FgContext *context, const FgOperand *operands) {
  double angle = 0, speed = 0;
  return fg_evaluate_number(context, &operands[0], &angle) &&
         fg_evaluate_number(context, &operands[1], &speed) &&
         add_velocity(context, fg_direction(angle), speed);
}

STEERING(push, N_("Push at an angle"), N_("Push[ at the angle {angle}] by {speed} px/s"),
         N_("Adds to the speed that it has, the way that it faces unless you give an angle. A small push in "
            "every frame is a rocket’s thrust."),
         ANGLE, SPEED("100"));

static bool push_toward(FgContext *context, const FgOperand *operands) {
  Aim aim;
  return take_aim(context, operands, &aim) ? add_velocity(context, aim.direction, aim.speed)
                                           : !context->failed;
}

STEERING(push_toward, N_("Push toward something"), N_("Push toward {target} by {speed} px/s"),
         N_("Adds to the speed that it has, like a magnet. A negative speed pushes it away."), TARGET,
         SPEED("100"));

static bool turn(FgContext *context, double angle, double speed) {
  FgValue *own = fg_cell(context->world, context->self, FG_ANGLE);
  double most = fg_max(speed, 0) / FG_FRAME_RATE;
  double left = fg_modulo(fmod(angle, 360) - fmod(*own, 360) + 180, 360) - 180;
  *own = fabs(left) <= most + FG_EPSILON ? angle : *own + copysign(most, left);
  return true;
}

#define TURNING_SPEED                                                                                        \
  { "speed", N_("Degrees a second"), FG_PARAMETER_NUMBER }

static bool turn_toward(FgContext *context, const FgOperand *operands) {
  Aim aim;
  if (!take_aim(context, operands, &aim) || fg_is_zero(aim.direction))
    return !context->failed;
  return turn(context, fg_angle_of(aim.direction), aim.speed);
}

STEERING(turn_toward, N_("Turn toward something"), N_("Turn toward {target}[ at {speed}° a second]"),
         N_("Points its right side at the target. With a speed it turns only one frame’s worth, so use it in "
            "every frame."),
         TARGET, TURNING_SPEED);

static bool turn_to(FgContext *context, const FgOperand *operands) {
  double angle = 0, speed = INFINITY;
  return fg_evaluate_number(context, &operands[0], &angle) &&
         fg_evaluate_number(context, &operands[1], &speed) && turn(context, angle, speed);
}

STEERING(turn_to, N_("Turn to an angle"), N_("Turn to {angle}°[ at {speed}° a second]"),
         N_("Turns the shorter way round. With a speed it turns only one frame’s worth, so use it in every "
            "frame."),
         {"angle", N_("Angle"), FG_PARAMETER_NUMBER, .required = true}, TURNING_SPEED);

static bool stop(FgContext *context, const FgOperand *operands) {
  for (FgErrandType type = FG_ERRAND_TWEEN; type <= FG_ERRAND_ROUTE; type++)
    fg_errands_end(context->world, context->self, type);
  return set_velocity(context, (FgVector){0, 0});
}

STEERING(stop, N_("Stop"), N_("Stop moving"),
         N_("Takes away its speed, and ends its tweens and its following or finding of a way."), {NULL});
