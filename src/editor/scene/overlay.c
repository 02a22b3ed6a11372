#include "editor/scene/overlay.h"

#include "editor/project/look.h"
#include "editor/project/starting-look.h"
#include "editor/scene/arrange.h"
#include "editor/scene/frame-tool.h"
#include "editor/scene/paint-tool.h"
#include "editor/scene/path-points.h"
#include "editor/scene/pen.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { CLOSEST_GRID_LINES = 8, GRIP_RADIUS = 4, TAG_GAP = 12, MOST_OUTLINES = 400 };

static const GdkRGBA accent = {0.11F, 0.44F, 0.85F, 1}, path_ink = {0.57F, 0.25F, 0.67F, 1},
                     guide_ink = {0.85F, 0.11F, 0.55F, 1}, camera_ink = {0.24F, 0.22F, 0.27F, 0.85F},
                     shape_ink = {0.9F, 0.38F, 0, 1};

static double first_line(double origin, double step, double from) {
  return origin + ceil((from - origin) / step) * step;
}

static double thin_out(double step) {
  while (step < CLOSEST_GRID_LINES)
    step *= 2;
  return step;
}

/* Black or white, whichever shows on the scene's background. */
static GdkRGBA grid_ink(const FgScene *scene, float alpha) {
  GdkRGBA paper = fg_color_to_rgba(scene->owner.color);
  float ink = 0.3 * paper.red + 0.59 * paper.green + 0.11 * paper.blue > 0.5 ? 0 : 1;
  return (GdkRGBA){ink, ink, ink, fg_wants_high_contrast() ? 3 * alpha : alpha};
}

void fg_draw_grid(GtkSnapshot *snapshot, const FgBoard *board, const graphene_rect_t *bounds) {
  gboolean paints = fg_selection_get_painted_layer(board->selection) != NULL;
  if (!board->snaps && !paints)
    return;
  FgLattice lattice = paints ? fg_paint_tool_lattice(board) : (FgLattice){0, 0, FG_GRID, FG_GRID};
  FgPoint origin = fg_viewpoint_to_canvas(&board->view, (FgPoint){lattice.x, lattice.y});
  double across = thin_out(lattice.width * board->view.zoom),
         down = thin_out(lattice.height * board->view.zoom);
  double left = first_line(origin.x, across, bounds->origin.x),
         top = first_line(origin.y, down, bounds->origin.y);
  GdkRGBA ink = grid_ink(fg_selection_get_scene(board->selection), paints ? 0.1F : 0.055F);
  for (int i = 0; left + i * across < bounds->origin.x + bounds->size.width; i++)
    gtk_snapshot_append_color(
        snapshot, &ink,
        &GRAPHENE_RECT_INIT((float)round(left + i * across), bounds->origin.y, 1, bounds->size.height));
  for (int i = 0; top + i * down < bounds->origin.y + bounds->size.height; i++)
    gtk_snapshot_append_color(
        snapshot, &ink,
        &GRAPHENE_RECT_INIT(bounds->origin.x, (float)round(top + i * down), bounds->size.width, 1));
}

static void draw_camera(const FgPen *pen, const FgProject *project, const FgScene *scene) {
  enum { ROOM_FOR_TAG = 100, TAG_HEIGHT = 20 };
  FgPoint size = {project->window_width, project->window_height};
  FgPoint corner = fg_viewpoint_to_canvas(pen->view, (FgPoint){0, 0});
  if (size.x == scene->owner.width && size.y == scene->owner.height)
    return;
  fg_pen_outline(pen, fg_extent_between((FgPoint){0, 0}, size), &camera_ink, 1);
  if (size.x * pen->view->zoom >= ROOM_FOR_TAG && gtk_widget_contains(pen->canvas, corner.x, corner.y))
    /* Translators: names the frame around what the player sees at first. */
    fg_pen_tag(pen, (FgPoint){corner.x - 1, corner.y - TAG_HEIGHT}, _("Camera"), &camera_ink);
}

static void draw_guides(const FgPen *pen, const FgBoard *board, const FgScene *scene) {
  FgGuide dragged = board->guide;
  for (FgDimension axis = FG_ACROSS; axis <= FG_DOWN; axis++) {
    g_autoptr(GArray) places = fg_guides_read(scene, axis);
    for (guint i = 0; i < places->len; i++)
      if (!board->shows_guide || dragged.axis != axis || dragged.index != i)
        fg_pen_rule(pen, axis, g_array_index(places, double, i), &guide_ink);
  }
  if (!board->shows_guide)
    return;
  FgPoint at = fg_viewpoint_to_canvas(pen->view, (FgPoint){dragged.place, dragged.place});
  g_autofree char *text = g_strdup_printf("%.0f", dragged.place);
  fg_pen_rule(pen, dragged.axis, dragged.place, &guide_ink);
  fg_pen_tag(pen, dragged.axis == FG_ACROSS ? (FgPoint){at.x + 4, 4} : (FgPoint){4, at.y + 4}, text,
             &guide_ink);
}

static void trace_arrow(cairo_t *cairo, FgPoint from, FgPoint to) {
  if (hypot(to.x - from.x, to.y - from.y) < 8 * GRIP_RADIUS)
    return;
  cairo_save(cairo);
  cairo_translate(cairo, (from.x + to.x) / 2, (from.y + to.y) / 2);
  cairo_rotate(cairo, atan2(to.y - from.y, to.x - from.x));
  cairo_move_to(cairo, -GRIP_RADIUS, -GRIP_RADIUS);
  cairo_line_to(cairo, 1, 0);
  cairo_line_to(cairo, -GRIP_RADIUS, GRIP_RADIUS);
  cairo_restore(cairo);
}

static void draw_line(const FgPen *pen, FgPoint start, FgPoint end, const GdkRGBA *ink) {
  cairo_t *cairo = fg_pen_open(pen, fg_extent_between(start, end));
  FgPoint from = fg_viewpoint_to_canvas(pen->view, start), to = fg_viewpoint_to_canvas(pen->view, end);
  if (!cairo)
    return;
  cairo_move_to(cairo, from.x, from.y);
  cairo_line_to(cairo, to.x, to.y);
  trace_arrow(cairo, from, to);
  fg_pen_stroke(pen, cairo, ink);
  cairo_destroy(cairo);
}

static void draw_path(const FgPen *pen, const FgBoard *board, const FgPath *path) {
  gboolean selected = path == fg_selection_get_path(board->selection);
  g_autoptr(GArray) points = selected && board->points ? g_array_ref(board->points) : fg_path_read(path);
  const GdkRGBA *ink = selected ? &accent : &path_ink;
  for (guint i = path->closed ? 0 : 1; i < points->len; i++)
    draw_line(pen, g_array_index(points, FgPoint, (i ? i : points->len) - 1),
              g_array_index(points, FgPoint, i), ink);
  for (guint i = 0; i < points->len; i++)
    fg_pen_dot(pen, fg_viewpoint_to_canvas(pen->view, g_array_index(points, FgPoint, i)),
               (selected ? GRIP_RADIUS : 1) + (i ? 0 : 2), ink,
               !selected || i == MIN(board->point, points->len - 1));
}

/* Only a shape that is not simply the box needs showing. */
static void draw_shape(const FgPen *pen, const FgProject *project, const FgStanding *standing) {
  const FgActor *actor = standing->actor;
  const FgState *state = fg_starting_state(project, &standing->instance->record);
  FgShapeKind shape = fg_state_get_shape(actor, state);
  double width = state && state->shape_width > 0 ? state->shape_width : actor->shape_width;
  double height = state && state->shape_height > 0 ? state->shape_height : actor->shape_height;
  FgExtent box = standing->box;
  box = (FgExtent){box.x, box.y, box.width * (width > 0 ? width / actor->owner.width : 1),
                   box.height * (height > 0 ? height / actor->owner.height : 1)};
  cairo_t *cairo = shape != FG_SHAPE_BOX || width > 0 || height > 0 ? fg_pen_open(pen, box) : NULL;
  if (!cairo)
    return;
  FgPoint corner = fg_viewpoint_to_canvas(pen->view, fg_extent_point(box, -1, -1));
  fg_look_trace_shape(cairo, shape,
                      GRAPHENE_RECT_INIT((float)corner.x, (float)corner.y,
                                         (float)(box.width * pen->view->zoom),
                                         (float)(box.height * pen->view->zoom)));
  fg_pen_stroke(pen, cairo, &shape_ink);
  cairo_destroy(cairo);
}

static void draw_marked(const FgPen *pen, FgExtent box) {
  enum { GAP = 12 };
  box.width += GAP / pen->view->zoom;
  box.height += GAP / pen->view->zoom;
  fg_pen_outline(pen, box, &camera_ink, 2);
}

/* Beyond a few hundred, outlines would only hide the scene, and the frame around them all says enough. */
static void draw_members(const FgPen *pen, const FgBoard *board) {
  const FgDraft *draft = &board->draft;
  guint count = fg_selection_count(board->selection), drawn = 0;
  if (!count && !board->shows_band && !board->marked)
    return;
  FG_EACH (FgTier, tier, fg_selection_get_stack(board->selection))
    FG_EACH_STANDING (standing, tier) {
      FgId id = standing->instance->record.id;
      gboolean selected = fg_selection_has(board->selection, id);
      if (id == board->marked)
        draw_marked(pen, standing->box);
      if (selected && count == 1 && !draft->kind)
        draw_shape(pen, fg_selection_get_project(board->selection), standing);
      FgExtent box =
          selected && draft->kind ? fg_extent_carry(standing->box, draft->from, draft->to) : standing->box;
      if (((selected && count > 1) || fg_band_catches(board, standing)) &&
          fg_viewpoint_shows(pen->view, box, pen->sight.size.width, pen->sight.size.height) &&
          drawn++ < MOST_OUTLINES)
        fg_pen_outline(pen, box, &accent, 2);
    }
}

static void draw_grips(const FgPen *pen, FgExtent frame) {
  FgGrip grips[FG_MAX_GRIPS];
  guint count = fg_frame_grips(pen->view, frame, grips);
  FgPoint knob = grips[count - 1].at, top = fg_extent_point(frame, 0, -1);
  draw_line(pen, top, fg_viewpoint_to_scene(pen->view, knob), &accent);
  for (guint i = 0; i < count; i++)
    fg_pen_dot(pen, grips[i].at, GRIP_RADIUS, &accent, i == count - 1);
}

static char *measure_draft(const FgDraft *draft) {
  if (draft->kind == FG_DRAFT_TURN)
    return g_strdup_printf("%.0f°", draft->to.angle);
  if (draft->kind == FG_DRAFT_RESIZE)
    return g_strdup_printf("%.0f × %.0f", draft->to.width, draft->to.height);
  return g_strdup_printf(_("X %.0f, Y %.0f"), draft->to.x, draft->to.y);
}

static void draw_frame(const FgPen *pen, const FgBoard *board) {
  FgExtent frame = board->draft.kind ? board->draft.to : fg_arrange_frame(board->selection);
  fg_pen_outline(pen, frame, &accent, fg_selection_count(board->selection) > 1 ? 1 : 2);
  if (board->draft.kind) {
    g_autofree char *text = measure_draft(&board->draft);
    FgPoint below = fg_viewpoint_to_canvas(pen->view, fg_extent_point(fg_extent_bounds(frame), -1, 1));
    fg_pen_tag(pen, (FgPoint){below.x, below.y + TAG_GAP}, text, &accent);
  } else if (!board->shows_band && fg_frame_tool_is_free(board)) {
    draw_grips(pen, frame);
  }
}

static void draw_brush(const FgPen *pen, const FgBoard *board) {
  FgBrush brush = fg_selection_get_brush(board->selection);
  FgCellRange cells = board->stroke && brush.tool == FG_PAINT_RECTANGLE
                          ? fg_cell_range(board->stroke->start, board->stroke->last)
                          : fg_brush_footprint(&brush, board->cell);
  fg_pen_outline(pen, fg_lattice_extent(fg_paint_tool_lattice(board), cells), &accent, 2);
}

void fg_draw_overlay(GtkSnapshot *snapshot, const FgBoard *board, GtkWidget *canvas) {
  const FgScene *scene = fg_selection_get_scene(board->selection);
  FgPen pen = fg_pen_new(snapshot, canvas, &board->view);
  draw_camera(&pen, fg_selection_get_project(board->selection), scene);
  draw_guides(&pen, board, scene);
  FG_EACH (FgPath, path, scene->paths)
    draw_path(&pen, board, path);
  draw_members(&pen, board);
  if (fg_selection_count(board->selection))
    draw_frame(&pen, board);
  if (board->shows_band) {
    fg_pen_wash(&pen, board->band, &accent);
    fg_pen_outline(&pen, board->band, &accent, 1);
  }
  if (board->arriving)
    fg_pen_outline(&pen, board->arrival, &accent, 2);
  if (board->shows_cell && fg_selection_get_painted_layer(board->selection))
    draw_brush(&pen, board);
}
