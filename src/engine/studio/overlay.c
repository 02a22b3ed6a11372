#include "engine/studio/overlay.h"

#include "engine/collision/query.h"
#include "engine/collision/tiles.h"
#include "engine/draw/parts.h"
#include "engine/motion/targets.h"

static const FgColor SHAPE = 0x1c71d870, EDGE = 0xff7800ff, CONTACT = 0xff2bd1ff, PATH = 0x33d17aff,
                     RIM = 0x000000b0;

/* In the pixels of a window 960 wide. */
enum { LINE = 3, DOT = 6, DOT_SPACING = 12, BRACKET = 10, MOST_DOTS = 2000 };

typedef struct {
  FgDrawList *list;
  FgView view;
  double unit;
} Pen;

static Pen pen_on(const FgWorld *world, uint32_t layer, FgDrawList *list) {
  return (Pen){list,
               fg_camera_view(fg_camera_of(world, 1), world->cartridge, &world->cartridge->layers[layer]),
               fg_max(list->width, list->height) / 960};
}

static Pen pen_on_scene(const FgWorld *world, FgDrawList *list) {
  return pen_on(world, fg_kind_layer(world->cartridge, fg_owner_kind(world, FG_SCENE_SLOT), 0), list);
}

/* `at` is in the scene, and `size` in the window. */
static void draw(const Pen *pen, FgVector at, FgVector size, FgFigure figure, FgColor color, double angle) {
  at = fg_view_apply(pen->view, at);
  if (fg_draw_reaches(pen->list, at, fabs(size.x) + fabs(size.y)))
    fg_draw_sprite(pen->list, (FgSprite){(float)at.x, (float)at.y, (float)size.x, (float)size.y, (float)angle,
                                         color, figure});
}

static void draw_dot(const Pen *pen, FgVector at, double size, FgColor color) {
  size *= pen->unit;
  draw(pen, at, (FgVector){size + 2 * pen->unit, size + 2 * pen->unit}, FG_FIGURE_ELLIPSE, RIM, 0);
  draw(pen, at, (FgVector){size, size}, FG_FIGURE_ELLIPSE, color, 0);
}

static void draw_line(const Pen *pen, FgVector from, FgVector to, FgColor color) {
  FgVector along = fg_scale(fg_subtract(to, from), pen->view.zoom);
  double width = LINE * pen->unit;
  bool is_slanted = along.x != 0 && along.y != 0;
  draw(pen, fg_between(from, to, 0.5),
       is_slanted ? (FgVector){fg_length(along), width}
                  : (FgVector){fabs(along.x) + width, fabs(along.y) + width},
       FG_FIGURE_BOX, color, is_slanted ? fg_angle_of(along) : 0);
}

static void draw_dotted(const Pen *pen, FgVector from, FgVector to) {
  double length = fg_length(fg_subtract(to, from)) * pen->view.zoom;
  int count = (int)fg_clamp(length / (DOT_SPACING * pen->unit), 1, MOST_DOTS);
  for (int i = 1; i < count; i++)
    draw_dot(pen, fg_between(from, to, (double)i / count), LINE, PATH);
  draw_dot(pen, to, DOT, PATH);
}

static void draw_shape(const Pen *pen, const FgBody *body) {
  const FgShape *shape = &body->shape;
  FgVector size = fg_scale(shape->half, 2 * pen->view.zoom);
  size.y *= shape->cut_y > 0 ? -1 : 1;
  FgFigure figure = shape->round       ? FG_FIGURE_ELLIPSE
                    : shape->cut_x > 0 ? FG_FIGURE_SLOPE_LEFT
                    : shape->cut_x < 0 ? FG_FIGURE_SLOPE_RIGHT
                                       : FG_FIGURE_BOX;
  draw(pen, body->end, size, figure, SHAPE, 0);
}

/* From the body's centre, in its half sizes. */
static FgVector point_of(const FgBody *body, FgVector way) {
  return fg_add(body->end, (FgVector){way.x * body->shape.half.x, way.y * body->shape.half.y});
}

static void draw_round_edge(const Pen *pen, const FgBody *body, FgVector outward) {
  for (int turn = -45; turn < 45; turn += 15)
    draw_line(pen, point_of(body, fg_rotate(outward, turn)), point_of(body, fg_rotate(outward, turn + 15)),
              EDGE);
}

/* An edge between two tiles stops nothing, and is left out. */
static void draw_edges(FgWorld *world, const Pen *pen, const FgBody *body) {
  FgVector cut = {body->shape.cut_x, body->shape.cut_y};
  if (cut.x != 0 && body->solid)
    draw_line(pen, point_of(body, (FgVector){cut.x, -cut.y}), point_of(body, (FgVector){-cut.x, cut.y}),
              EDGE);
  for (FgSides side = FG_SIDE_TOP; side <= FG_SIDE_RIGHT; side <<= 1) {
    FgVector outward = fg_scale(fg_side_normal(side), -1), along = {outward.y, outward.x};
    if (!(body->solid & side) || fg_dot(outward, cut) > 0 ||
        (fg_is_tiles(world, body->slot) && fg_query_solid(world, &(FgProbe){.ignores_moving = true},
                                                          fg_add(point_of(body, outward), outward), false)))
      continue;
    if (body->shape.round)
      draw_round_edge(pen, body, outward);
    else
      draw_line(pen, point_of(body, fg_add(outward, along)), point_of(body, fg_subtract(outward, along)),
                EDGE);
  }
}

static void draw_bodies(FgWorld *world, const Pen *pen, FgOverlays overlays) {
  FgSpace *space = &world->room.space;
  FG_ARRAY(FgBody) bodies = {0};
  space->nearby.count = 0;
  if (space->tiles)
    fg_tiles_gather(world,
                    (FgBox){fg_camera_to_scene(world, 1, (FgVector){0}),
                            fg_camera_to_scene(world, 1, (FgVector){pen->list->width, pen->list->height})});
  FG_EACH_ITEM (tile, space->nearby)
    *FG_PUSH(bodies) = *tile;
  FG_EACH_ITEM (slot, world->room.instances) {
    FgBody body = fg_body_standing(world, *slot);
    if (fg_is_present(world, *slot) && (body.solid || body.sensed || body.stoppable))
      *FG_PUSH(bodies) = body;
  }
  FG_EACH_ITEM (body, bodies)
    if (overlays & FG_OVERLAY_SHAPES)
      draw_shape(pen, body);
  FG_EACH_ITEM (body, bodies)
    if (overlays & FG_OVERLAY_EDGES)
      draw_edges(world, pen, body);
  free(bodies.items);
}

/* The smaller of the two shows best where they meet. */
static void draw_contact(const FgWorld *world, const Pen *pen, const FgContact *contact) {
  FgBody first = fg_body_standing(world, contact->parties[0].slot);
  FgBody second = fg_body_standing(world, contact->parties[1].slot);
  bool is_second =
      fg_is_tiles(world, first.slot) ||
      (!fg_is_tiles(world, second.slot) && fg_length(second.shape.half) < fg_length(first.shape.half));
  FgVector outward = fg_scale(fg_side_normal(contact->parties[is_second].side), -1);
  draw_dot(pen, point_of(is_second ? &second : &first, outward), 2 * DOT, CONTACT);
}

static void draw_paths(const FgWorld *world, const Pen *pen) {
  FgSpan paths = fg_owner_kind(world, FG_SCENE_SLOT)->paths;
  for (uint32_t i = paths.first; i < paths.first + paths.count; i++) {
    const FgCompiledPath *path = &world->cartridge->paths[i];
    const FgValue *numbers = &world->cartridge->values[path->points.first];
    FgVector last = {numbers[0], numbers[1]};
    for (uint32_t at = 0; at < path->points.count + 2 * !!path->closed; at += 2) {
      FgVector point = {numbers[at % path->points.count], numbers[at % path->points.count + 1]};
      draw_dotted(pen, last, point);
      last = point;
    }
  }
  FG_EACH_ITEM (errand, world->room.motion.errands) {
    const FgRoute *route = &errand->route;
    for (uint32_t i = route->next; errand->type == FG_ERRAND_ROUTE && i < route->count; i++)
      draw_dotted(pen, i > route->next ? route->waypoints[i - 1] : fg_cell_pair(world, errand->slot, FG_X),
                  route->waypoints[i]);
  }
}

void fg_world_draw_overlays(FgWorld *world, FgOverlays overlays, FgDrawList *list) {
  Pen pen = pen_on_scene(world, list);
  if (overlays & (FG_OVERLAY_SHAPES | FG_OVERLAY_EDGES))
    draw_bodies(world, &pen, overlays);
  if (overlays & FG_OVERLAY_PATHS)
    draw_paths(world, &pen);
  for (uint32_t i = 0; (overlays & FG_OVERLAY_CONTACTS) && i < world->room.space.contacts.all.count; i++)
    if (world->room.space.contacts.all.items[i].state == FG_CONTACT_LASTING)
      draw_contact(world, &pen, &world->room.space.contacts.all.items[i]);
}

void fg_world_draw_brackets(const FgWorld *world, FgSerial who, FgDrawList *list) {
  uint32_t slot = fg_world_slot_of(world, who);
  if (slot == FG_NONE || slot == FG_SCENE_SLOT)
    return;
  Pen pen = pen_on(world, fg_owner(world, slot)->layer, list), rim = pen;
  rim.unit *= 1.8;
  double arm = BRACKET * pen.unit / pen.view.zoom;
  FgVector half = fg_scale(fg_cell_pair(world, slot, FG_WIDTH), *fg_cell(world, slot, FG_SCALE) / 2);
  for (int i = 0; i < 8; i++) {
    FgVector way = {i & 1 ? 1 : -1, i & 2 ? 1 : -1};
    FgVector corner = fg_add(fg_cell_pair(world, slot, FG_X),
                             (FgVector){way.x * (fabs(half.x) + arm / 2), way.y * (fabs(half.y) + arm / 2)});
    draw_line(i < 4 ? &rim : &pen, corner, fg_add(corner, (FgVector){-way.x * arm, 0}),
              i < 4 ? RIM : FG_WHITE);
    draw_line(i < 4 ? &rim : &pen, corner, fg_add(corner, (FgVector){0, -way.y * arm}),
              i < 4 ? RIM : FG_WHITE);
  }
}

void fg_world_draw_trail(const FgWorld *world, const FgFootprint *trail, uint32_t count, FgColor color,
                         FgDrawList *list) {
  Pen pen = pen_on_scene(world, list);
  for (uint32_t i = 0; i < count; i++)
    if (trail[i].scene == fg_owner_kind(world, FG_SCENE_SLOT)->id &&
        (!i || trail[i].x != trail[i - 1].x || trail[i].y != trail[i - 1].y))
      draw_dot(&pen, (FgVector){trail[i].x, trail[i].y}, DOT, color);
}
