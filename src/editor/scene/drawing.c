#include "editor/scene/drawing.h"

#include "editor/project/look.h"
#include "editor/project/lookup.h"
#include "editor/scene/guides.h"
#include "editor/widgets.h"

#include <math.h>

enum { MAX_THUMBNAIL_INSTANCES = 500 };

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

static void draw_actor(GtkSnapshot *snapshot, FgArt art, const FgViewpoint *view, const FgActor *actor,
                       FgExtent box) {
  if (box.angle == 0) {
    fg_look_draw(snapshot, art, actor, NULL, on_canvas(view, box));
    return;
  }
  FgPoint centre = fg_viewpoint_to_canvas(view, (FgPoint){box.x, box.y});
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)centre.x, (float)centre.y));
  gtk_snapshot_rotate(snapshot, (float)fmod(box.angle, 360));
  fg_look_draw(snapshot, art, actor, NULL, centred(box.width * view->zoom, box.height * view->zoom));
  gtk_snapshot_restore(snapshot);
}

static gboolean is_in_sight(const FgViewpoint *view, FgExtent box, int width, int height) {
  FgPoint centre = fg_viewpoint_to_canvas(view, (FgPoint){box.x, box.y});
  double radius = (box.width + box.height) / 2 * view->zoom;
  return centre.x > -radius && centre.y > -radius && centre.x < width + radius && centre.y < height + radius;
}

static void draw_instances(GtkSnapshot *snapshot, const FgBoard *board, const FgScene *scene, int width,
                           int height) {
  FgArt art = fg_art_of(fg_selection_get_document(board->selection));
  FG_EACH (FgInstance, instance, scene->instances) {
    const FgActor *actor = fg_actor_of(art.project, &instance->record);
    if (!actor)
      continue;
    FgExtent box =
        instance->record.id == board->draft.instance ? board->draft.box : fg_extent_of(actor, instance);
    if (is_in_sight(&board->view, box, width, height))
      draw_actor(snapshot, art, &board->view, actor, box);
  }
}

static void draw_arrival(GtkSnapshot *snapshot, const FgBoard *board) {
  FgArt art = fg_art_of(fg_selection_get_document(board->selection));
  const FgActor *actor =
      board->draft.instance ? NULL : fg_records_find(art.project->actors, board->draft.actor);
  if (!actor)
    return;
  gtk_snapshot_push_opacity(snapshot, 0.7);
  draw_actor(snapshot, art, &board->view, actor, board->draft.box);
  gtk_snapshot_pop(snapshot);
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
  if (graphene_rect_intersection(&paper, &canvas, &paper)) {
    fill(snapshot, scene->owner.color | 0xff, paper);
    fg_draw_grid(snapshot, board, &paper);
  }
  draw_instances(snapshot, board, scene, width, height);
  draw_arrival(snapshot, board);
  fg_draw_guides(snapshot, board, &canvas);
}

static void draw_scene_thumbnail(GtkSnapshot *snapshot, FgArt art, const FgScene *scene, int width,
                                 int height) {
  double zoom = fmin(width / scene->owner.width, height / scene->owner.height);
  FgViewpoint view = {zoom, {-scene->owner.width * zoom / 2, -scene->owner.height * zoom / 2}};
  graphene_rect_t bounds = scene_bounds(&view, scene);
  GskRoundedRect outline;
  gtk_snapshot_push_rounded_clip(snapshot,
                                 gsk_rounded_rect_init_from_rect(&outline, &bounds, (float)width / 32 + 2));
  fill(snapshot, scene->owner.color | 0xff, bounds);
  for (guint i = 0; i < MIN(scene->instances->len, MAX_THUMBNAIL_INSTANCES); i++) {
    const FgInstance *instance = scene->instances->pdata[i];
    const FgActor *actor = fg_actor_of(art.project, &instance->record);
    if (actor)
      draw_actor(snapshot, art, &view, actor, fg_extent_of(actor, instance));
  }
  gtk_snapshot_pop(snapshot);
}

GdkPaintable *fg_draw_thumbnail(FgArt art, const FgRecord *record, int width, int height) {
  GtkSnapshot *snapshot = gtk_snapshot_new();
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)width / 2, (float)height / 2));
  if (record->kind == FG_RECORD_SCENE)
    draw_scene_thumbnail(snapshot, art, (const FgScene *)record, width, height);
  else
    fg_look_draw_fitted(snapshot, art, record, width, height);
  return gtk_snapshot_free_to_paintable(snapshot, &GRAPHENE_SIZE_INIT((float)width, (float)height));
}
