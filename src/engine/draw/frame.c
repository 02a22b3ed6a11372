/* The order of a frame: each scene's layers from back to front, what is being said, and a transition's
 * curtain. */
#include "engine/draw/parts.h"
#include "engine/maths.h"

#include <math.h>

static const FgColor CURTAIN = 0x000000ff;

/* The part of a transition in which its curtain closes. It is brief, since the new scene is running already.
 */
static const double CLOSING = 0.4;

typedef struct {
  uint32_t layer, order, slot;
  double z;
} Place;

static int compare_places(const void *first, const void *second) {
  const Place *a = first, *b = second;
  if (a->layer != b->layer)
    return a->layer < b->layer ? -1 : 1;
  if (a->z != b->z)
    return a->z < b->z ? -1 : 1;
  return a->order < b->order ? -1 : a->order > b->order;
}

static FgVector shake_of(const FgWorld *world, const FgCamera *camera) {
  uint64_t random = fg_mix(world->room.clock);
  double reach = camera->shake_strength * (1 - fg_countdown_progress(camera->shaking));
  double heading = world->room.clock % 360 * 137.0 + 60 * fg_random(&random);
  return (FgVector){reach * fg_cos(heading), reach * fg_sin(heading)};
}

static FgSheet sheet_of(const FgWorld *world, const FgCamera *camera, uint32_t index, FgVector shake) {
  const FgCompiledLayer *layer = &world->cartridge->layers[index];
  FgSheet sheet = {index, fg_camera_view(camera, world->cartridge, layer),
                   fg_layer_is_shown(world, index) ? layer->opacity : 0};
  if (layer->place != FG_LAYER_FIXED) {
    sheet.view.offset.x += shake.x * layer->parallax_x;
    sheet.view.offset.y += shake.y * layer->parallax_y;
  }
  return sheet;
}

static void draw_layers(const FgWorld *world, uint32_t viewer, bool live, FgDrawList *list) {
  const FgCamera *camera = fg_camera_of(world, viewer);
  FgVector shake = live ? shake_of(world, camera) : (FgVector){0};
  FgSheet sheet = {FG_NONE};
  FG_ARRAY(Place) places = {0};
  bool in_order = true;
  FG_EACH_ITEM (slot, world->room.instances) {
    if (fg_owner(world, *slot)->layer != sheet.index)
      sheet = sheet_of(world, camera, fg_owner(world, *slot)->layer, shake);
    if ((!fg_is_present(world, *slot) && world->frame) || !fg_instance_shows(world, *slot, &sheet, list))
      continue;
    Place place = {sheet.index, places.count, *slot, *fg_cell(world, *slot, FG_Z)};
    in_order &= !places.count || compare_places(&places.items[places.count - 1], &place) < 0;
    *FG_PUSH(places) = place;
  }
  if (!in_order)
    FG_SORT(places, compare_places);

  FgSpan layers = fg_owner_kind(world, FG_SCENE_SLOT)->layers;
  for (uint32_t layer = layers.first, next = 0; layer < layers.first + layers.count; layer++) {
    sheet = sheet_of(world, camera, layer, shake);
    if (sheet.opacity <= 0)
      continue;
    fg_draw_scenery(world, &sheet, list);
    for (; next < places.count && places.items[next].layer == layer; next++)
      fg_draw_instance(world, places.items[next].slot, &sheet, live && !fg_talk_is_open(world), list);
    fg_draw_particles(world, &sheet, list);
  }
  free(places.items);
}

static FgSprite whole_window(const FgDrawList *list, FgColor color) {
  float width = (float)list->width, height = (float)list->height;
  return (FgSprite){width / 2, height / 2, width, height, 0, color};
}

/* Even an opaque overlay lets a little through. */
static void draw_scene(const FgWorld *world, uint32_t viewer, bool is_overlay, bool live, FgDrawList *list) {
  FgColor color = fg_owner_kind(world, FG_SCENE_SLOT)->color;
  if (is_overlay)
    fg_draw_sprite(list, whole_window(list, (color & 0xff) == 0xff ? fg_color_fade(color, 0.8) : color));
  else
    list->background = color;
  draw_layers(world, viewer, live, list);
}

static void draw_scenes(const FgWorld *world, uint32_t viewer, FgDrawList *list) {
  fg_cartridge_window(world->cartridge, &list->width, &list->height);
  list->pixel_art = world->cartridge->header.pixel_art;
  list->sprite_count = list->caption_count = list->char_count = 0;
  list->field.width = 0;
  for (uint32_t i = 0; i < world->beneath.count; i++) {
    FgWorld beneath = fg_world_in_room(world, &world->beneath.items[i]);
    draw_scene(&beneath, viewer, i > 0, false, list);
  }
  draw_scene(world, viewer, world->beneath.count > 0, true, list);
  fg_draw_talk(world, list);
}

static void draw_curtain(FgTransitionStyle style, double progress, FgDrawList *list) {
  bool closing = progress < CLOSING;
  float open = (float)fg_smooth(closing ? 1 - progress / CLOSING : (progress - CLOSING) / (1 - CLOSING));
  FgSprite curtain = whole_window(list, CURTAIN);
  if (style == FG_TRANSITION_FADE) {
    curtain.color = fg_color_fade(CURTAIN, 1 - open);
  } else if (style == FG_TRANSITION_WIPE) {
    curtain.x += curtain.width * (closing ? -open : open);
  } else {
    curtain.figure = FG_FIGURE_HOLE;
    curtain.width = curtain.height =
        open * sqrtf(curtain.width * curtain.width + curtain.height * curtain.height);
  }
  fg_draw_sprite(list, curtain);
}

static void draw_frame(const FgWorld *world, uint32_t viewer, FgDrawList *list) {
  const FgTransition *transition = &world->transition;
  double progress = fg_countdown_progress(transition->time);
  if (progress < CLOSING)
    fg_draw_list_copy(list, &transition->before);
  else
    draw_scenes(world, viewer, list);
  if (progress < 1)
    draw_curtain(transition->style, progress, list);
  list->frame = world->frame;
}

void fg_world_draw(const FgWorld *world, FgDrawList *list) {
  draw_frame(world, 1, list);
}

uint32_t fg_world_view_of(const FgWorld *world, uint32_t player) {
  bool has_own = fg_cameras_find(&world->room.own_cameras, player);
  FG_EACH_ITEM (kept, world->beneath)
    has_own |= fg_cameras_find(&kept->room.own_cameras, player) != NULL;
  return has_own ? player : 0;
}

/* The old scene was kept only as the host saw it, so where others saw it otherwise their curtain shuts at
 * once.
 */
void fg_world_draw_view(const FgWorld *world, uint32_t view, FgDrawList *list) {
  draw_frame(world, view, list);
  if (world->transition.had_several_views && fg_countdown_progress(world->transition.time) < CLOSING) {
    list->sprite_count = 0;
    list->background = CURTAIN;
  }
}
