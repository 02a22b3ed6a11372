#include "engine/world/camera.h"

#include "engine/maths.h"
#include "engine/world/world.h"

static FgVector half_window(const FgCartridge *cartridge) {
  return (FgVector){cartridge->header.window_width / 2.0, cartridge->header.window_height / 2.0};
}

void fg_camera_start(FgWorld *world) {
  world->room.camera = (FgCamera){half_window(world->cartridge), .zoom = 1,
                                  .high = fg_cell_pair(world, FG_SCENE_SLOT, FG_WIDTH)};
}

FgCamera *fg_cameras_find(const FgCameras *cameras, uint32_t player) {
  FG_EACH_ITEM (camera, *cameras)
    if (camera->player == player)
      return camera;
  return NULL;
}

const FgCamera *fg_camera_of(const FgWorld *world, uint32_t player) {
  if (!player || !world->controls.guest_count)
    return &world->room.camera;
  const FgCamera *own =
      fg_cameras_find(&world->room.own_cameras, fg_world_has_guest(world, player) ? player : 1);
  return own ? own : &world->room.camera;
}

/* This form cannot overflow, and ends exactly at `to`. */
static double blend(double from, double to, double part) {
  return from * (1 - part) + to * part;
}

static FgVector blend_points(FgVector from, FgVector to, double part) {
  return (FgVector){blend(from.x, to.x, part), blend(from.y, to.y, part)};
}

static double advance(FgCountdown *countdown) {
  countdown->left--;
  return fg_smooth(fg_countdown_progress(*countdown));
}

/* Bounds that do not fill the window are shown in its middle. */
static double keep_between(double centre, double low, double high, double reach) {
  return low + reach > high - reach ? blend(low, high, 0.5) : fg_clamp(centre, low + reach, high - reach);
}

static FgVector keep_within_bounds(const FgWorld *world, const FgCamera *camera, FgVector centre) {
  FgVector half = half_window(world->cartridge);
  return (FgVector){keep_between(centre.x, camera->low.x, camera->high.x, half.x / camera->zoom),
                    keep_between(centre.y, camera->low.y, camera->high.y, half.y / camera->zoom)};
}

/* A scene opens with its target in view already. */
static void follow(const FgWorld *world, FgCamera *camera) {
  double part = world->room.clock <= 1 ? 1 : 1 / (1 + camera->smoothing * FG_FRAME_RATE);
  FgVector goal = keep_within_bounds(world, camera, fg_cell_pair(world, camera->target_slot, FG_X));
  camera->centre = blend_points(camera->centre, goal, part);
}

static void step(const FgWorld *world, FgCamera *camera) {
  if (camera->shaking.left)
    camera->shaking.left--;
  if (!camera->steered)
    return;
  if (camera->zooming.left)
    camera->zoom = blend(camera->zoom_from, camera->zoom_to, advance(&camera->zooming));
  if (camera->moving.left)
    camera->centre = blend_points(camera->move_from, keep_within_bounds(world, camera, camera->move_to),
                                  advance(&camera->moving));
  else if (fg_handle_is_alive(world, (FgHandle){camera->target_slot, camera->target_serial}))
    follow(world, camera);
  camera->centre = keep_within_bounds(world, camera, camera->centre);
}

void fg_camera_step(FgWorld *world) {
  step(world, &world->room.camera);
  FG_EACH_ITEM (own, world->room.own_cameras)
    step(world, own);
}

/* A distant layer makes only its share of the zoom too. */
static FgView view_at_depth(const FgCamera *camera, const FgCartridge *cartridge, FgVector parallax) {
  FgVector half = half_window(cartridge);
  double zoom = blend(1, camera->zoom, fg_clamp(fg_max(parallax.x, parallax.y), 0, 1));
  return (FgView){{half.x - blend(half.x, camera->centre.x, parallax.x) * zoom,
                   half.y - blend(half.y, camera->centre.y, parallax.y) * zoom},
                  zoom};
}

FgView fg_camera_view(const FgCamera *camera, const FgCartridge *cartridge, const FgCompiledLayer *layer) {
  if (layer->place == FG_LAYER_FIXED)
    return (FgView){.zoom = 1};
  return view_at_depth(camera, cartridge, (FgVector){layer->parallax_x, layer->parallax_y});
}

static FgVector from_window(FgView view, FgVector point) {
  return (FgVector){(point.x - view.offset.x) / view.zoom, (point.y - view.offset.y) / view.zoom};
}

FgVector fg_camera_to_scene(const FgWorld *world, uint32_t player, FgVector point) {
  return from_window(view_at_depth(fg_camera_of(world, player), world->cartridge, (FgVector){1, 1}), point);
}

FgVector fg_camera_to_layer(const FgWorld *world, uint32_t player, uint32_t layer, FgVector point) {
  const FgCartridge *cartridge = world->cartridge;
  return from_window(fg_camera_view(fg_camera_of(world, player), cartridge, &cartridge->layers[layer]),
                     point);
}
