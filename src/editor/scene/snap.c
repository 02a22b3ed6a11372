#include "editor/scene/snap.h"

#include <math.h>

typedef enum { ACROSS, DOWN } Axis;

typedef struct {
  double low, high;
} Span;

static Span span_of(FgExtent box, Axis axis) {
  double centre = axis == ACROSS ? box.x : box.y, half = (axis == ACROSS ? box.width : box.height) / 2;
  return (Span){centre - half, centre + half};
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

/* How far `edges` must go along `axis`. Only what lies beside `box` on the other axis attracts them. */
static double find_shift(const FgSnap *snap, FgExtent box, Axis axis, Span edges) {
  if (!snap->enabled)
    return shift_to_grid(edges, 1);
  Axis other = axis == ACROSS ? DOWN : ACROSS;
  Span lane = span_of(box, other);
  const FgOwner *scene = &snap->scene->owner;
  double shift = shift_to_span(edges, (Span){0, axis == ACROSS ? scene->width : scene->height});
  FG_EACH (FgInstance, instance, snap->scene->instances) {
    FgExtent neighbour = fg_extent_of_instance(snap->project, instance);
    Span beside = span_of(neighbour, other);
    if (instance->record.id != snap->ignored && beside.low <= lane.high + snap->reach &&
        beside.high >= lane.low - snap->reach)
      shift = shorter(shift, shift_to_span(edges, span_of(neighbour, axis)));
  }
  return fabs(shift) <= snap->reach ? shift : shift_to_grid(edges, FG_GRID);
}

/* Drops the rounding error that a shift leaves, which would show as 491.99999999999994. */
static double tidy(double value) {
  return round(value * 1e6) / 1e6;
}

FgExtent fg_snap_move(const FgSnap *snap, FgExtent box) {
  box.x = tidy(box.x + find_shift(snap, box, ACROSS, span_of(box, ACROSS)));
  box.y = tidy(box.y + find_shift(snap, box, DOWN, span_of(box, DOWN)));
  return box;
}

static Span resize_span(const FgSnap *snap, FgExtent box, Axis axis, int side, double to) {
  Span span = span_of(box, axis);
  double edge = tidy(to + find_shift(snap, box, axis, (Span){to, to}));
  if (side < 0)
    span.low = fmin(edge, span.high - 1);
  else if (side > 0)
    span.high = fmax(edge, span.low + 1);
  return span;
}

FgExtent fg_snap_resize(const FgSnap *snap, FgExtent box, int across, int down, FgPoint to) {
  Span x = resize_span(snap, box, ACROSS, across, to.x), y = resize_span(snap, box, DOWN, down, to.y);
  return (FgExtent){tidy((x.low + x.high) / 2), tidy((y.low + y.high) / 2), tidy(x.high - x.low),
                    tidy(y.high - y.low), box.angle};
}
