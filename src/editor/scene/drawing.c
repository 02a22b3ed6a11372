#include "editor/scene/drawing.h"

#include "editor/project/look.h"
#include "editor/project/lookup.h"
#include "editor/project/starting-look.h"
#include "editor/scene/guides.h"
#include "editor/scene/paint-tool.h"
#include "editor/scene/stack.h"
#include "editor/tiles/tile-drawing.h"
#include "editor/widgets.h"
#include "engine/words.h"

#include <math.h>

enum { MAX_THUMBNAIL_INSTANCES = 500, SMALLEST_REPEAT = 4 };

/* What cannot be selected, or would hide the painting, is paler. An unseen instance leaves a trace, to be
 * found. */
static const double dimmed = 0.55, faintest = 0.15;

typedef struct {
  GtkSnapshot *snapshot;
  FgArt art;
  FgViewpoint view;
  int width, height;
  const FgBoard *board; /* NULL for a thumbnail */
} Easel;

static graphene_rect_t centred(double width, double height) {
  return GRAPHENE_RECT_INIT((float)(-width / 2), (float)(-height / 2), (float)width, (float)height);
}

static void fill(GtkSnapshot *snapshot, FgColor color, graphene_rect_t bounds) {
  GdkRGBA rgba = fg_color_to_rgba(color);
  gtk_snapshot_append_color(snapshot, &rgba, &bounds);
}

/* Edges go to whole pixels, or adjoining blocks would show a seam. */
static graphene_rect_t on_canvas(const FgViewpoint *view, FgExtent box) {
  FgPoint low = fg_viewpoint_to_canvas(view, (FgPoint){box.x - box.width / 2, box.y - box.height / 2});
  FgPoint high = fg_viewpoint_to_canvas(view, (FgPoint){box.x + box.width / 2, box.y + box.height / 2});
  return GRAPHENE_RECT_INIT((float)round(low.x), (float)round(low.y),
                            (float)fmax(1, round(high.x) - round(low.x)),
                            (float)fmax(1, round(high.y) - round(low.y)));
}

static FgColor tint_of(const Easel *easel, const FgRecord *record) {
  const FgProperty *property = fg_property_of(easel->art.project, record, fg_builtins[FG_TINT].name);
  FgColor tint = 0;
  return property && property->text && fg_color_parse(property->text, &tint) ? tint : G_MAXUINT32;
}

static void push_tint(GtkSnapshot *snapshot, FgColor tint, double opacity) {
  GdkRGBA rgba = fg_color_to_rgba(tint);
  graphene_matrix_t matrix;
  graphene_matrix_init_from_float(&matrix,
                                  (const float[16]){[0] = rgba.red,
                                                    [5] = rgba.green,
                                                    [10] = rgba.blue,
                                                    [15] = (float)fmax(faintest, rgba.alpha * opacity)});
  gtk_snapshot_push_color_matrix(snapshot, &matrix, graphene_vec4_zero());
}

/* The game mirrors only pictures, and never words. */
static FgPoint mirroring_of(const Easel *easel, const FgActor *actor, const FgInstance *instance) {
  FgPoint flips = {fg_builtin_value(actor, instance, FG_FLIP_X),
                   fg_builtin_value(actor, instance, FG_FLIP_Y)};
  const FgProject *project = easel->art.project;
  if ((flips.x == 0 && flips.y == 0) || *actor->label->text ||
      !fg_state_get_picture(project, actor,
                            fg_starting_state(project, instance ? &instance->record : &actor->owner.record)))
    return (FgPoint){1, 1};
  return (FgPoint){flips.x != 0 ? -1 : 1, flips.y != 0 ? -1 : 1};
}

static void draw_placed(const Easel *easel, const FgActor *actor, const FgInstance *instance, FgExtent box) {
  FgPoint mirroring = mirroring_of(easel, actor, instance);
  GtkSnapshot *snapshot = easel->snapshot;
  if (box.angle == 0 && mirroring.x > 0 && mirroring.y > 0) {
    fg_look_draw(snapshot, easel->art, actor, instance, on_canvas(&easel->view, box));
    return;
  }
  FgPoint centre = fg_viewpoint_to_canvas(&easel->view, (FgPoint){box.x, box.y});
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)centre.x, (float)centre.y));
  gtk_snapshot_rotate(snapshot, (float)fmod(box.angle, 360));
  gtk_snapshot_scale(snapshot, (float)mirroring.x, (float)mirroring.y);
  fg_look_draw(snapshot, easel->art, actor, instance,
               centred(box.width * easel->view.zoom, box.height * easel->view.zoom));
  gtk_snapshot_restore(snapshot);
}

static void draw_actor(const Easel *easel, const FgActor *actor, const FgInstance *instance, FgExtent box,
                       double opacity) {
  FgColor tint = tint_of(easel, instance ? &instance->record : &actor->owner.record);
  opacity *= fmin(1, fg_builtin_value(actor, instance, FG_OPACITY));
  gboolean is_plain = tint == G_MAXUINT32 && opacity >= 1;
  if (!is_plain)
    push_tint(easel->snapshot, tint, opacity);
  draw_placed(easel, actor, instance, box);
  if (!is_plain)
    gtk_snapshot_pop(easel->snapshot);
}

/* With room for a picture whose origin is at its edge. */
static gboolean is_in_sight(const Easel *easel, FgExtent box) {
  FgPoint centre = fg_viewpoint_to_canvas(&easel->view, (FgPoint){box.x, box.y});
  double radius = (box.width + box.height) * easel->view.zoom;
  return centre.x > -radius && centre.y > -radius && centre.x < easel->width + radius &&
         centre.y < easel->height + radius;
}

static void draw_instances(const Easel *easel, const GArray *instances) {
  const FgBoard *board = easel->board;
  for (guint i = 0; i < (board ? instances->len : MIN(instances->len, MAX_THUMBNAIL_INSTANCES)); i++) {
    const FgStanding *standing = &g_array_index(instances, FgStanding, i);
    FgExtent box = board && standing->instance->record.id == board->draft.instance
                       ? board->draft.box
                       : fg_extent_of(standing->actor, standing->instance);
    if (is_in_sight(easel, box))
      draw_actor(easel, standing->actor, standing->instance, box,
                 board && standing->is_included ? dimmed : 1);
  }
}

/* `paper` is the part of the scene that is in sight. */
static void draw_backdrop(const Easel *easel, const FgLayer *layer, graphene_rect_t paper) {
  const FgTexture *picture = fg_textures_get(easel->art, layer->picture);
  if (!picture)
    return;
  double width = picture->width, height = picture->height;
  graphene_rect_t one =
      on_canvas(&easel->view, (FgExtent){layer->x + width / 2, layer->y + height / 2, width, height, 0});
  graphene_rect_t area = one;
  if (layer->repeat & FG_REPEAT_ACROSS)
    area = GRAPHENE_RECT_INIT(paper.origin.x, area.origin.y, paper.size.width, area.size.height);
  if (layer->repeat & FG_REPEAT_DOWN)
    area = GRAPHENE_RECT_INIT(area.origin.x, paper.origin.y, area.size.width, paper.size.height);
  if (!graphene_rect_intersection(&area, &paper, &area))
    return;
  /* GTK draws a whole copy before it repeats it, which is wasteful for a large one. */
  gboolean is_small = one.size.width <= (float)easel->width && one.size.height <= (float)easel->height;
  if (is_small) {
    gtk_snapshot_push_repeat(easel->snapshot, &area, &one);
    gtk_snapshot_append_texture(easel->snapshot, picture->texture, &one);
    gtk_snapshot_pop(easel->snapshot);
    return;
  }
  graphene_size_t step = {MAX(one.size.width, SMALLEST_REPEAT), MAX(one.size.height, SMALLEST_REPEAT)};
  float left = one.origin.x + floorf((area.origin.x - one.origin.x) / step.width) * step.width;
  float top = one.origin.y + floorf((area.origin.y - one.origin.y) / step.height) * step.height;
  gtk_snapshot_push_clip(easel->snapshot, &area);
  for (int row = 0; row <= (int)ceilf(area.size.height / step.height); row++)
    for (int column = 0; column <= (int)ceilf(area.size.width / step.width); column++)
      gtk_snapshot_append_texture(easel->snapshot, picture->texture,
                                  &GRAPHENE_RECT_INIT(left + (float)column * step.width,
                                                      top + (float)row * step.height, step.width,
                                                      step.height));
  gtk_snapshot_pop(easel->snapshot);
}

/* Shows what a press would paint. */
static void draw_loaded_brush(const Easel *easel, const FgLayer *layer) {
  const FgBoard *board = easel->board;
  FgBrush brush = fg_selection_get_brush(board->selection);
  if (board->stroke || !board->shows_cell || brush.tool == FG_PAINT_ERASER || brush.tool == FG_PAINT_PICKER)
    return;
  g_autoptr(GPtrArray) no_chunks = g_ptr_array_new();
  g_autoptr(FgStroke) stroke =
      fg_stroke_begin(fg_tile_map_read(&(FgLayer){.chunks = no_chunks}, NULL), &brush, board->cell,
                      fg_cell_range(board->cell, board->cell), FALSE);
  gtk_snapshot_push_opacity(easel->snapshot, 0.7);
  fg_draw_tiles(easel->snapshot, easel->art, layer, stroke->map, &easel->view, easel->width, easel->height);
  gtk_snapshot_pop(easel->snapshot);
}

static void draw_layers(const Easel *easel, const FgScene *scene, graphene_rect_t paper) {
  const FgBoard *board = easel->board;
  const FgLayer *painted = board ? fg_selection_get_painted_layer(board->selection) : NULL;
  g_autoptr(GPtrArray) stack = fg_stack_new(easel->art.project, scene);
  gboolean covers_painting = FALSE;
  FG_EACH (FgTier, tier, stack) {
    const FgLayer *layer = tier->layer;
    if (!layer->visible)
      continue;
    gtk_snapshot_push_opacity(easel->snapshot, layer->opacity);
    gtk_snapshot_push_opacity(easel->snapshot, covers_painting || (board && tier->is_included) ? dimmed : 1);
    draw_backdrop(easel, layer, paper);
    fg_draw_tiles(easel->snapshot, easel->art, layer,
                  layer == painted && board->stroke ? board->stroke->map : NULL, &easel->view, easel->width,
                  easel->height);
    gtk_snapshot_pop(easel->snapshot);
    if (layer == painted)
      draw_loaded_brush(easel, layer);
    draw_instances(easel, tier->instances);
    gtk_snapshot_pop(easel->snapshot);
    covers_painting |= layer == painted;
  }
}

static void draw_arrival(const Easel *easel, const FgDraft *draft) {
  const FgActor *actor = draft->instance ? NULL : fg_records_find(easel->art.project->actors, draft->actor);
  if (actor)
    draw_actor(easel, actor, NULL, draft->box, 0.7);
}

static graphene_rect_t scene_bounds(const FgViewpoint *view, const FgScene *scene) {
  double width = scene->owner.width, height = scene->owner.height;
  return on_canvas(view, (FgExtent){width / 2, height / 2, width, height, 0});
}

void fg_draw_board(GtkSnapshot *snapshot, const FgBoard *board, int width, int height) {
  const FgScene *scene = fg_selection_get_scene(board->selection);
  if (!scene)
    return;
  graphene_rect_t canvas = GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height);
  graphene_rect_t paper = scene_bounds(&board->view, scene), edge;
  graphene_rect_inset_r(&paper, -1, -1, &edge);
  if (graphene_rect_intersection(&edge, &canvas, &edge))
    fill(snapshot, 0x80808066, edge);
  Easel easel = {snapshot, fg_art_of(fg_selection_get_document(board->selection)), board->view, width, height,
                 board};
  gboolean shows_paper = graphene_rect_intersection(&paper, &canvas, &paper);
  gboolean paints = fg_selection_get_painted_layer(board->selection) != NULL;
  if (shows_paper)
    fill(snapshot, scene->owner.color | 0xff, paper);
  if (shows_paper && !paints)
    fg_draw_grid(snapshot, board, &paper);
  draw_layers(&easel, scene, paper);
  if (shows_paper && paints)
    fg_draw_grid(snapshot, board, &paper);
  draw_arrival(&easel, &board->draft);
  fg_draw_guides(snapshot, board, &canvas);
}

static void draw_scene_thumbnail(GtkSnapshot *snapshot, FgArt art, const FgScene *scene, int width,
                                 int height) {
  double zoom = fmin(width / scene->owner.width, height / scene->owner.height);
  FgViewpoint view = {zoom,
                      {(width - scene->owner.width * zoom) / 2, (height - scene->owner.height * zoom) / 2}};
  graphene_rect_t bounds = scene_bounds(&view, scene);
  GskRoundedRect outline;
  gtk_snapshot_push_rounded_clip(snapshot,
                                 gsk_rounded_rect_init_from_rect(&outline, &bounds, (float)width / 32 + 2));
  fill(snapshot, scene->owner.color | 0xff, bounds);
  draw_layers(&(Easel){snapshot, art, view, width, height}, scene, bounds);
  gtk_snapshot_pop(snapshot);
}

GdkPaintable *fg_draw_thumbnail(FgArt art, const FgRecord *record, int width, int height) {
  GtkSnapshot *snapshot = gtk_snapshot_new();
  fill(snapshot, 0x00000001, GRAPHENE_RECT_INIT(0, 0, 1, 1)); /* GTK 4.8 refuses an empty paintable. */
  if (record->kind == FG_RECORD_SCENE) {
    draw_scene_thumbnail(snapshot, art, (const FgScene *)record, width, height);
  } else {
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)width / 2, (float)height / 2));
    fg_look_draw_fitted(snapshot, art, record, width, height);
  }
  return gtk_snapshot_free_to_paintable(snapshot, &GRAPHENE_SIZE_INIT((float)width, (float)height));
}
