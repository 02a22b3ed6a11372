#include "editor/scene/snap.h"

#include "editor/scene/guides.h"
#include "editor/scene/stack.h"

#include <math.h>

typedef struct {
  double low, high;
} Span;

static Span span_of(FgExtent box, FgDimension axis) {
  return (Span){fg_extent_edge(box, axis, -1), fg_extent_edge(box, axis, 1)};
}

static double shorter(double a, double b) {
  return fabs(b) < fabs(a) ? b : a;
}

static double shift_to_span(Span edges, Span target) {
  return shorter(shorter(target.low - edges.high, target.high - edges.low),
                 shorter(target.low - edges.low, target.high - edges.high));
}

static double shift_to_grid(Span edges, double step) {
  return shorter(round(edges.low / step) * step - edges.low, round(edges.high / step) * step - edges.high);
}

static double shift_to_guide(const FgScene *scene, FgDimension axis, Span edges) {
  g_autoptr(GArray) places = fg_guides_read(scene, axis);
  double shift = INFINITY;
  for (guint i = 0; i < places->len; i++) {
    double place = g_array_index(places, double, i);
    shift = shorter(
        shift, shorter(shift_to_span(edges, (Span){place, place}), place - (edges.low + edges.high) / 2));
  }
  return shift;
}

/* Only what lies beside `box` on the other axis attracts it. */
static double shift_to_neighbour(const FgSnap *snap, FgExtent box, FgDimension axis, Span edges) {
  FgDimension other = axis == FG_ACROSS ? FG_DOWN : FG_ACROSS;
  Span lane = span_of(box, other);
  double shift = INFINITY;
  FG_EACH (FgTier, tier, fg_selection_get_stack(snap->selection))
    FG_EACH_STANDING (standing, tier) {
      FgExtent neighbour = fg_extent_bounds(standing->box);
      Span beside = span_of(neighbour, other);
      if (beside.low <= lane.high + snap->reach && beside.high >= lane.low - snap->reach &&
          !standing->is_included && tier->is_shown &&
          !(snap->ignores_selected && fg_selection_has(snap->selection, standing->instance->record.id)))
        shift = shorter(shift, shift_to_span(edges, span_of(neighbour, axis)));
    }
  return shift;
}

/* How far `edges` must go along `axis`. */
static double find_shift(const FgSnap *snap, FgExtent box, FgDimension axis, Span edges) {
  if (!snap->enabled)
    return shift_to_grid(edges, 1);
  const FgScene *scene = fg_selection_get_scene(snap->selection);
  double shift = shift_to_guide(scene, axis, edges);
  if (fabs(shift) > snap->reach)
    shift =
        shorter(shift_to_span(edges, (Span){0, axis == FG_ACROSS ? scene->owner.width : scene->owner.height}),
                shift_to_neighbour(snap, box, axis, edges));
  return fabs(shift) <= snap->reach ? shift : shift_to_grid(edges, FG_GRID);
}

FgExtent fg_snap_move(const FgSnap *snap, FgExtent box) {
  FgExtent upright = fg_extent_bounds(box);
  upright.x = box.x = fg_tidy(box.x + find_shift(snap, upright, FG_ACROSS, span_of(upright, FG_ACROSS)));
  box.y = fg_tidy(box.y + find_shift(snap, upright, FG_DOWN, span_of(upright, FG_DOWN)));
  return box;
}

static Span resize_span(const FgSnap *snap, FgExtent box, FgDimension axis, int side, double to) {
  Span span = span_of(box, axis);
  double edge = fg_tidy(to + find_shift(snap, box, axis, (Span){to, to}));
  if (side < 0)
    span.low = fmin(edge, span.high - 1);
  else if (side > 0)
    span.high = fmax(edge, span.low + 1);
  return span;
}

static FgExtent resize_turned(FgExtent box, int across, int down, FgPoint to) {
  FgPoint local = fg_point_turn((FgPoint){to.x - box.x, to.y - box.y}, -box.angle);
  double width = across ? fmax(1, round(local.x * across + box.width / 2)) : box.width;
  double height = down ? fmax(1, round(local.y * down + box.height / 2)) : box.height;
  return fg_extent_resize(box, across, down, (FgPoint){width, height});
}

FgExtent fg_snap_resize(const FgSnap *snap, FgExtent box, int across, int down, FgPoint to) {
  if (box.angle != 0)
    return resize_turned(box, across, down, to);
  Span x = resize_span(snap, box, FG_ACROSS, across, to.x), y = resize_span(snap, box, FG_DOWN, down, to.y);
  return fg_extent_resize(box, across, down, (FgPoint){x.high - x.low, y.high - y.low});
}
