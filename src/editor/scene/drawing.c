#include "editor/scene/drawing.h"

#include "editor/project/look.h"
#include "editor/project/starting-look.h"
#include "editor/scene/overlay.h"
#include "editor/scene/paint-tool.h"
#include "editor/scene/pen.h"
#include "editor/scene/stack.h"
#include "editor/scene/stamp-tool.h"
#include "editor/tiles/tile-drawing.h"
#include "editor/widgets.h"

#include <math.h>

enum { SMALLEST_REPEAT = 4, MOST_COPIES = 16 };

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
static FgPoint mirroring_of(const Easel *easel, const FgStanding *standing) {
  const FgProject *project = easel->art.project;
  const FgActor *actor = standing->actor;
  const FgRecord *record = standing->instance ? &standing->instance->record : &actor->owner.record;
  if ((!standing->flips_x && !standing->flips_y) || *actor->label->text ||
      !fg_state_get_picture(project, actor, fg_starting_state(project, record)))
    return (FgPoint){1, 1};
  return (FgPoint){standing->flips_x ? -1 : 1, standing->flips_y ? -1 : 1};
}

static void draw_placed(const Easel *easel, const FgStanding *standing, FgExtent box) {
  const FgActor *actor = standing->actor;
  const FgInstance *instance = standing->instance;
  FgPoint mirroring = mirroring_of(easel, standing);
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

static void draw_standing(const Easel *easel, const FgStanding *standing, FgExtent box, double opacity) {
  if (!fg_viewpoint_shows(&easel->view, box, easel->width, easel->height))
    return;
  opacity *= fmin(1, standing->opacity);
  gboolean is_plain = standing->tint == G_MAXUINT32 && opacity >= 1;
  if (!is_plain)
    push_tint(easel->snapshot, standing->tint, opacity);
  draw_placed(easel, standing, box);
  if (!is_plain)
    gtk_snapshot_pop(easel->snapshot);
}

static void draw_on_board(const Easel *easel, const FgStanding *standing) {
  const FgBoard *board = easel->board;
  const FgDraft *draft = &board->draft;
  gboolean is_drafted = draft->kind && fg_selection_has(board->selection, standing->instance->record.id);
  if ((!is_drafted || draft->kind == FG_DRAFT_COPY) && !fg_stamp_tool_erases(board, standing))
    draw_standing(easel, standing, standing->box, standing->is_included ? dimmed : 1);
  if (is_drafted)
    draw_standing(easel, standing, fg_extent_carry(standing->box, draft->from, draft->to), 1);
}

static gboolean starts_unseen(const Easel *easel, const FgStanding *standing) {
  const FgActor *actor = standing->actor;
  gboolean is_only_words = *actor->label->text && !actor->picture && !(actor->owner.color & 0xff);
  g_autofree char *text =
      is_only_words ? fg_starting_text(easel->art.project, &standing->instance->record, actor->label->text)
                    : NULL;
  return standing->opacity <= 0 || g_strcmp0(text, "…") == 0;
}

/* What starts unseen, or is only words that are not known yet, leaves a trace only where it can be edited. */
static void draw_instances(const Easel *easel, const FgTier *tier) {
  FG_EACH_STANDING (standing, tier) {
    if ((standing->is_included || !easel->board) && starts_unseen(easel, standing))
      continue;
    if (easel->board)
      draw_on_board(easel, standing);
    else
      draw_standing(easel, standing, standing->box, 1);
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
  GdkTexture *texture = fg_texture_for_width(picture, one.size.width);
  /* GTK draws a whole copy before it repeats it, which is wasteful for a large one. */
  gboolean is_small = one.size.width * one.size.height * MOST_COPIES < area.size.width * area.size.height;
  if (is_small) {
    gtk_snapshot_push_repeat(easel->snapshot, &area, &one);
    gtk_snapshot_append_texture(easel->snapshot, texture, &one);
    gtk_snapshot_pop(easel->snapshot);
    return;
  }
  graphene_size_t step = {MAX(one.size.width, SMALLEST_REPEAT), MAX(one.size.height, SMALLEST_REPEAT)};
  FgPoint end = {area.origin.x + area.size.width, area.origin.y + area.size.height};
  float left = one.origin.x + floorf((area.origin.x - one.origin.x) / step.width) * step.width;
  float top = one.origin.y + floorf((area.origin.y - one.origin.y) / step.height) * step.height;
  gtk_snapshot_push_clip(easel->snapshot, &area);
  for (int row = 0; top + (float)row * step.height < end.y; row++)
    for (int column = 0; left + (float)column * step.width < end.x; column++)
      gtk_snapshot_append_texture(easel->snapshot, texture,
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
  const FgTileset *tileset = fg_records_find(easel->art.project->tilesets, layer->tileset);
  FgCellRange cells = fg_brush_footprint(&brush, board->cell);
  graphene_rect_t area = on_canvas(&easel->view, fg_lattice_extent(fg_paint_tool_lattice(board), cells));
  if (!graphene_rect_intersection(&area, &GRAPHENE_RECT_INIT(0, 0, (float)easel->width, (float)easel->height),
                                  &area))
    return;
  g_autoptr(GPtrArray) no_chunks = g_ptr_array_new();
  brush.tool = brush.tool == FG_PAINT_FILL ? FG_PAINT_RECTANGLE : brush.tool;
  g_autoptr(FgStroke) stroke =
      fg_stroke_begin(fg_tile_map_read(&(FgLayer){.chunks = no_chunks}, NULL), &brush, tileset, board->cell,
                      fg_cell_range_grow(cells), FALSE);
  gtk_snapshot_push_opacity(easel->snapshot, 0.7);
  fg_draw_loose_tiles(easel->snapshot, easel->art, layer, stroke->map, &easel->view, area);
  gtk_snapshot_pop(easel->snapshot);
}

static void draw_layers(const Easel *easel, const GPtrArray *stack, graphene_rect_t paper) {
  const FgBoard *board = easel->board;
  const FgLayer *painted = board ? fg_selection_get_painted_layer(board->selection) : NULL;
  gboolean covers_painting = FALSE;
  FG_EACH (FgTier, tier, stack) {
    const FgLayer *layer = tier->layer;
    if (!tier->is_shown)
      continue;
    gtk_snapshot_push_opacity(easel->snapshot, layer->opacity);
    gtk_snapshot_push_opacity(easel->snapshot, covers_painting || (board && tier->is_included) ? dimmed : 1);
    draw_backdrop(easel, layer, paper);
    fg_draw_tiles(easel->snapshot, easel->art, layer,
                  layer == painted && board->stroke ? board->stroke->map : NULL, &easel->view, easel->width,
                  easel->height, !board);
    gtk_snapshot_pop(easel->snapshot);
    if (layer == painted)
      draw_loaded_brush(easel, layer);
    draw_instances(easel, tier);
    gtk_snapshot_pop(easel->snapshot);
    covers_painting |= layer == painted;
  }
}

static void draw_arrivals(const Easel *easel, const FgBoard *board) {
  const FgActor *actor = fg_records_find(easel->art.project->actors, board->arriving);
  if (!actor)
    return;
  FgStanding standing = fg_standing_of(easel->art.project, actor, NULL);
  if (!board->stamps)
    draw_standing(easel, &standing, board->arrival, 0.7);
  for (guint i = 0; board->stamps && !board->stamps_erase && i < board->stamps->len; i++)
    draw_standing(easel, &standing, g_array_index(board->stamps, FgExtent, i), 1);
}

static graphene_rect_t scene_bounds(const FgViewpoint *view, const FgScene *scene) {
  double width = scene->owner.width, height = scene->owner.height;
  return on_canvas(view, (FgExtent){width / 2, height / 2, width, height, 0});
}

void fg_draw_board(GtkSnapshot *snapshot, const FgBoard *board, int width, int height) {
  const FgScene *scene = fg_selection_get_scene(board->selection);
  graphene_rect_t canvas = GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height);
  graphene_rect_t paper = scene_bounds(&board->view, scene), edge;
  graphene_rect_inset_r(&paper, -1, -1, &edge);
  if (graphene_rect_intersection(&edge, &canvas, &edge))
    fill(snapshot, fg_wants_high_contrast() ? 0x808080ff : 0x80808066, edge);
  Easel easel = {snapshot, fg_art_of(fg_selection_get_document(board->selection)), board->view, width, height,
                 board};
  gboolean shows_paper = graphene_rect_intersection(&paper, &canvas, &paper);
  gboolean paints = fg_selection_get_painted_layer(board->selection) != NULL;
  if (shows_paper)
    fill(snapshot, scene->owner.color | 0xff, paper);
  if (shows_paper && !paints)
    fg_draw_grid(snapshot, board, &paper);
  draw_layers(&easel, fg_selection_get_stack(board->selection), paper);
  if (shows_paper && paints)
    fg_draw_grid(snapshot, board, &paper);
  draw_arrivals(&easel, board);
}

/* All of a long level would be a sliver, so it shows what the camera sees at first. */
static void draw_scene_thumbnail(GtkSnapshot *snapshot, FgArt art, const FgScene *scene, int width,
                                 int height) {
  FgPoint size = {fmin(scene->owner.width, art.project->window_width),
                  fmin(scene->owner.height, art.project->window_height)};
  double zoom = fmin(width / size.x, height / size.y);
  FgViewpoint view = {zoom, {(width - size.x * zoom) / 2, (height - size.y * zoom) / 2}};
  graphene_rect_t bounds = on_canvas(&view, fg_extent_between((FgPoint){0, 0}, size));
  g_autoptr(GPtrArray) stack = fg_stack_new(art.project, scene, NULL);
  GskRoundedRect outline;
  gtk_snapshot_push_rounded_clip(snapshot,
                                 gsk_rounded_rect_init_from_rect(&outline, &bounds, (float)width / 32 + 2));
  fill(snapshot, scene->owner.color | 0xff, bounds);
  draw_layers(&(Easel){snapshot, art, view, width, height}, stack, bounds);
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
