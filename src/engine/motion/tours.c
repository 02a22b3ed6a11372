/* Following the paths that are drawn in a scene. */
#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/motion/errands.h"
#include "engine/motion/targets.h"

typedef enum { ONCE, LOOP, BACK_AND_FORTH } Mode;

static const FgChoice mode_choices[] = {
    {"once", N_("once")}, {"loop", N_("round and round")}, {"back_and_forth", N_("back and forth")}, {NULL}};

/* The point after the last is the first again. */
static FgVector point_of(const FgCartridge *cartridge, const FgCompiledPath *path, uint32_t index) {
  const FgValue *pair = &cartridge->values[path->points.first + index % (path->points.count / 2) * 2];
  return (FgVector){pair[0], pair[1]};
}

static uint32_t last_point(const FgCompiledPath *path, Mode mode) {
  return path->points.count / 2 - !(path->closed || mode == LOOP);
}

/* How far a place is from the path. `point` becomes the end of the nearest stretch. */
static double measure(const FgCartridge *cartridge, const FgCompiledPath *path, Mode mode, FgVector at,
                      uint32_t *point) {
  double least = fg_distance(at, point_of(cartridge, path, 0));
  *point = 0;
  for (uint32_t end = 1; end <= last_point(path, mode); end++) {
    FgVector from = point_of(cartridge, path, end - 1), to = point_of(cartridge, path, end);
    FgVector along = fg_subtract(to, from);
    double share = fg_is_zero(along) ? 0 : fg_dot(fg_subtract(at, from), along) / fg_dot(along, along);
    double distance = fg_distance(at, fg_between(from, to, fg_max(share, 0)));
    if (distance < least - FG_EPSILON) {
      least = distance;
      *point = end;
    }
  }
  return least;
}

static uint32_t choose_path(const FgContext *context, uint32_t name) {
  const FgCartridge *cartridge = context->world->cartridge;
  FgSpan paths = fg_owner_kind(context->world, FG_SCENE_SLOT)->paths;
  FgVector at = fg_cell_pair(context->world, context->self, FG_X);
  uint32_t chosen = FG_NONE, point;
  double least = INFINITY;
  for (uint32_t i = paths.first; i < paths.first + paths.count; i++) {
    if (cartridge->paths[i].name == name)
      return i;
    double distance = name == FG_NONE ? measure(cartridge, &cartridge->paths[i], ONCE, at, &point) : INFINITY;
    if (distance < least) {
      least = distance;
      chosen = i;
    }
  }
  return chosen;
}

/* Heads for the next point, and tells whether the one just reached is an end. */
static bool pass_point(const FgCompiledPath *path, FgTour *tour) {
  uint32_t last = last_point(path, tour->mode);
  bool is_end = tour->point == (tour->backward ? 0 : last);
  if (is_end && tour->mode == LOOP)
    tour->point = 0;
  else if (is_end)
    tour->backward = !tour->backward;
  if (last)
    tour->point += tour->backward ? -1 : 1;
  return is_end;
}

void fg_tour_advance(FgWorld *world, FgErrand *errand) {
  FgTour *tour = &errand->tour;
  const FgCompiledPath *path = &world->cartridge->paths[tour->path];
  FgVector start = fg_errand_start(world, errand), at = start;
  double left = tour->speed / FG_FRAME_RATE;
  bool ended = false;
  /* One frame passes each point at most twice, whatever the speed. */
  for (uint32_t passed = 0; passed <= path->points.count && !(ended && tour->mode == ONCE); passed++) {
    FgVector point = point_of(world->cartridge, path, tour->point);
    double distance = fg_distance(at, point);
    if (distance > left + FG_EPSILON) {
      at = fg_between(at, point, left / distance);
      break;
    }
    at = point;
    left = fg_max(left - distance, 0);
    ended |= pass_point(path, tour) && (path->points.count > 2 || tour->mode == ONCE);
  }
  fg_errand_move(world, errand, at);
  if (tour->turns && fg_distance(at, start) > FG_EPSILON)
    *fg_cell(world, errand->slot, FG_ANGLE) = fg_angle_of(fg_subtract(at, start));
  if (ended && tour->mode == ONCE)
    fg_errand_arrive(world, errand);
  else if (ended)
    fg_errands_tell(world, errand->slot, FG_PATH_END);
}

static bool follow_path(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  const FgCartridge *cartridge = world->cartridge;
  uint32_t name = operands[0].index;
  Mode mode = operands[2].index;
  double speed = 0;
  if (!fg_evaluate_number(context, &operands[1], &speed))
    return false;
  FgErrand *errand = fg_errands_find(world, context->self, FG_ERRAND_TOUR);
  if (!errand || errand->tour.mode != mode ||
      (name != FG_NONE && cartridge->paths[errand->tour.path].name != name) ||
      !fg_errand_renew(context, errand)) {
    uint32_t path = choose_path(context, name);
    if (path == FG_NONE)
      return name == FG_NONE || fg_context_fail(context, N_("This scene has no path called “%s”."),
                                                fg_cartridge_string(cartridge, cartridge->names[name]));
    fg_errands_end(world, context->self, FG_ERRAND_TOUR);
    fg_errands_end(world, context->self, FG_ERRAND_ROUTE);
    errand = fg_errands_add(context, context->self, FG_ERRAND_TOUR);
    errand->tour = (FgTour){.path = path, .mode = mode};
    if (mode != ONCE)
      measure(cartridge, &cartridge->paths[path], mode, fg_cell_pair(world, context->self, FG_X),
              &errand->tour.point);
  }
  errand->tour.speed = fg_max(speed, 0);
  errand->tour.turns = operands[3].index;
  return true;
}

const FgDescriptor fg_action_follow_path = {
    .name = "follow_path",
    .label = N_("Follow a path"),
    .category = FG_CATEGORY_MOTION,
    .sentence = N_("Follow the path[ {path}] at {speed} px/s, {mode}[, facing ahead{turn}]"),
    .help = N_("Sets off along a path that is drawn in the scene: the nearest, unless you name one. To go "
               "once it begins at the first point, and otherwise where the path is nearest."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .parameters = {{"path", N_("Path"), FG_PARAMETER_PLACE},
                   {"speed", N_("Speed"), FG_PARAMETER_NUMBER, .fallback = "120"},
                   {"mode", N_("How often"), FG_PARAMETER_CHOICE, .fallback = "once",
                    .choices = mode_choices},
                   {"turn", N_("Face ahead"), FG_PARAMETER_FLAG, .fallback = "false"}},
    .run = follow_path,
};

static bool path_end(FgContext *context, const FgOperand *operands) {
  for (uint32_t cell = context->turn_mail.first;
       cell != FG_NONE && fg_is_alive(context->world, context->self);) {
    FgTrigger trigger;
    cell = fg_mail_read(&context->world->room.mail, cell, &trigger);
    if (trigger.name == FG_PATH_END)
      fg_context_run(context);
  }
  return true;
}

const FgDescriptor fg_event_path_end = {
    .name = "path_end",
    .label = N_("It reaches the end of its way"),
    .category = FG_CATEGORY_MOTION,
    .sentence = N_("When it reaches the end of its way"),
    .help = N_("At each end of a path that it follows, and when it has found its way to a target."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .run = path_end,
};
