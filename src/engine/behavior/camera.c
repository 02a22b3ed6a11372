/* Steering the camera. */
#include "engine/behavior/evaluate.h"
#include "engine/behavior/function.h"
#include "engine/behavior/pointer.h"
#include "engine/maths.h"
#include "engine/motion/targets.h"

static const double LEAST_ZOOM = 0.1, MOST_ZOOM = 20, FARTHEST = 1e12;

/* The common camera, and then the player's own, or for nobody in particular everyone's. */
static FgCamera *next_camera(FgRoom *room, uint32_t player, const FgCamera *last) {
  for (uint32_t i = last == &room->camera ? 0 : (uint32_t)(last - room->own_cameras.items) + 1;
       i < room->own_cameras.count; i++)
    if (!player || room->own_cameras.items[i].player == player)
      return &room->own_cameras.items[i];
  return NULL;
}

#define FG_EACH_CAMERA(each, world, player)                                                                  \
  for (FgCamera * (each) = &(world)->room.camera; (each); (each) = next_camera(&(world)->room, player, each))

/* Gives the player whose camera an action for that owner steers, or 0 for all. */
static uint32_t steer(FgWorld *world, uint32_t slot) {
  uint32_t player = fg_owner_player(world, slot);
  if (player && !fg_cameras_find(&world->room.own_cameras, player)) {
    FgCamera *own = FG_PUSH(world->room.own_cameras);
    *own = world->room.camera;
    own->player = player;
  }
  FG_EACH_CAMERA (camera, world, player)
    camera->steered = true;
  return player;
}

static const FgCamera *camera_of(const FgContext *context) {
  return fg_camera_of(context->world, fg_player_in_view(context));
}

static bool evaluate_point(FgContext *context, const FgOperand *operands, FgVector *point) {
  if (!fg_evaluate_number(context, &operands[0], &point->x) ||
      !fg_evaluate_number(context, &operands[1], &point->y))
    return false;
  *point = (FgVector){fg_clamp(point->x, -FARTHEST, FARTHEST), fg_clamp(point->y, -FARTHEST, FARTHEST)};
  return true;
}

static bool camera_follow(FgContext *context, const FgOperand *operands) {
  double smoothing = 0;
  FgTarget target = {.slot = context->self};
  if (operands[0].form != FG_WHO_SELF && !fg_target_find(context, operands[0], &target))
    return !context->failed;
  if (!fg_evaluate_number(context, &operands[1], &smoothing))
    return false;
  FgWorld *world = context->world;
  uint32_t player = steer(world, fg_owner_player(world, context->self) ? context->self : target.slot);
  FG_EACH_CAMERA (camera, world, player) {
    camera->target_slot = target.slot;
    camera->target_serial = fg_handle(world, target.slot).serial;
    camera->smoothing = fg_clamp(smoothing, 0, 1000);
    camera->moving.left = 0;
  }
  return true;
}

static const FgChoice follow_choices[] = {{"@self", N_("this one")}, {"@other", N_("the other")}, {NULL}};

const FgDescriptor fg_action_camera_follow = {
    .name = "camera_follow",
    .label = N_("Follow with the camera"),
    .category = FG_CATEGORY_CAMERA,
    .sentence = N_("Follow {target} with the camera[, {smoothing} seconds behind]"),
    .help =
        N_("From now on the camera keeps it in the middle of the window, as far as the scene’s edges allow. "
           "Smoothing is how many seconds the camera trails behind: 0 for none."),
    .traits = FG_TRAIT_TARGETS_INSTANCE,
    .parameters = {{"target", N_("Who"), FG_PARAMETER_KIND, .fallback = "@self", .choices = follow_choices},
                   {"smoothing", N_("Smoothing"), FG_PARAMETER_NUMBER, .fallback = "0"}},
    .run = camera_follow,
};

static bool camera_move(FgContext *context, const FgOperand *operands) {
  FgVector to = camera_of(context)->centre;
  double seconds = 0;
  if (!evaluate_point(context, operands, &to) || !fg_evaluate_number(context, &operands[2], &seconds))
    return false;
  uint32_t player = steer(context->world, context->self);
  FG_EACH_CAMERA (camera, context->world, player) {
    camera->target_slot = camera->target_serial = 0;
    if (camera->moving.left && seconds > 0 && to.x == camera->move_to.x && to.y == camera->move_to.y)
      continue; /* Or asking in every frame would never get it going. */
    camera->move_from = camera->centre;
    camera->move_to = to;
    fg_countdown_start(&camera->moving, seconds);
  }
  return true;
}

const FgDescriptor fg_action_camera_move = {
    .name = "camera_move",
    .label = N_("Move the camera"),
    .category = FG_CATEGORY_CAMERA,
    .sentence = N_("Move the camera[ to X = {x}][, Y = {y}][ in {seconds} seconds]"),
    .help = N_("Stops following, and brings that point of the scene to the middle of the window."),
    .parameters = {{"x", N_("X"), FG_PARAMETER_NUMBER},
                   {"y", N_("Y"), FG_PARAMETER_NUMBER},
                   {"seconds", N_("Seconds"), FG_PARAMETER_NUMBER, .fallback = "0"}},
    .run = camera_move,
};

static bool camera_zoom(FgContext *context, const FgOperand *operands) {
  double zoom = 1, seconds = 0;
  if (!fg_evaluate_number(context, &operands[0], &zoom) ||
      !fg_evaluate_number(context, &operands[1], &seconds))
    return false;
  uint32_t player = steer(context->world, context->self);
  zoom = fg_clamp(zoom, LEAST_ZOOM, MOST_ZOOM);
  FG_EACH_CAMERA (camera, context->world, player) {
    if (camera->zooming.left && seconds > 0 && zoom == camera->zoom_to)
      continue;
    camera->zoom_from = camera->zoom;
    camera->zoom_to = zoom;
    fg_countdown_start(&camera->zooming, seconds);
  }
  return true;
}

const FgDescriptor fg_action_camera_zoom = {
    .name = "camera_zoom",
    .label = N_("Zoom the camera"),
    .category = FG_CATEGORY_CAMERA,
    .sentence = N_("Zoom to {zoom}[ in {seconds} seconds]"),
    .help = N_("At 2 everything looks twice as big, and at 0.5 half as big. It goes from 0.1 to 20."),
    .parameters = {{"zoom", N_("Zoom"), FG_PARAMETER_NUMBER, .required = true},
                   {"seconds", N_("Seconds"), FG_PARAMETER_NUMBER, .fallback = "0"}},
    .run = camera_zoom,
};

static bool camera_shake(FgContext *context, const FgOperand *operands) {
  double strength = 0, seconds = 0;
  if (!fg_evaluate_number(context, &operands[0], &strength) ||
      !fg_evaluate_number(context, &operands[1], &seconds))
    return false;
  uint32_t player = fg_owner_player(context->world, context->self);
  FG_EACH_CAMERA (camera, context->world, player) {
    if (strength < camera->shake_strength * (1 - fg_countdown_progress(camera->shaking)))
      continue;
    camera->shake_strength = fg_min(strength, 1000);
    fg_countdown_start(&camera->shaking, seconds);
  }
  return true;
}

const FgDescriptor fg_action_camera_shake = {
    .name = "camera_shake",
    .label = N_("Shake the camera"),
    .category = FG_CATEGORY_CAMERA,
    .sentence = N_("Shake the camera[ by {strength} pixels][ for {seconds} seconds]"),
    .help =
        N_("A jolt that dies away. The HUD stays still, and a weak shake does not cut a strong one short."),
    .parameters = {{"strength", N_("Strength"), FG_PARAMETER_NUMBER, .fallback = "8"},
                   {"seconds", N_("Seconds"), FG_PARAMETER_NUMBER, .fallback = "0.3"}},
    .run = camera_shake,
};

static bool camera_bounds(FgContext *context, const FgOperand *operands) {
  FgVector low = {0}, high = fg_cell_pair(context->world, FG_SCENE_SLOT, FG_WIDTH);
  if (!evaluate_point(context, operands, &low) || !evaluate_point(context, operands + 2, &high))
    return false;
  uint32_t player = steer(context->world, context->self);
  FG_EACH_CAMERA (camera, context->world, player) {
    camera->low = low;
    camera->high = high;
  }
  return true;
}

const FgDescriptor fg_action_camera_bounds = {
    .name = "camera_bounds",
    .label = N_("Limit the camera"),
    .category = FG_CATEGORY_CAMERA,
    .sentence =
        N_("Keep the camera within bounds[, left {left}][, top {top}][, right {right}][, bottom {bottom}]"),
    .help = N_("The camera shows nothing beyond these edges. One that you leave empty is the scene’s own."),
    .parameters = {{"left", N_("Left"), FG_PARAMETER_NUMBER},
                   {"top", N_("Top"), FG_PARAMETER_NUMBER},
                   {"right", N_("Right"), FG_PARAMETER_NUMBER},
                   {"bottom", N_("Bottom"), FG_PARAMETER_NUMBER}},
    .run = camera_bounds,
};

static double compute_camera_x(FgContext *context, const double *values, uint32_t count) {
  return camera_of(context)->centre.x;
}

static double compute_camera_y(FgContext *context, const double *values, uint32_t count) {
  return camera_of(context)->centre.y;
}

FG_FUNCTION(camera_x, FG_CATEGORY_CAMERA, N_("The X of the point that is in the middle of the window"), 0,
            {NULL});
FG_FUNCTION(camera_y, FG_CATEGORY_CAMERA, N_("The Y of the point that is in the middle of the window"), 0,
            {NULL});
