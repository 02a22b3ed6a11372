/* Shapes, and how two of them meet.
 *
 * Two shapes touch exactly when the offset between their centres lies on their hull, which is one shape swept
 * round the other. So every question about a pair is one about a point and a hull. */
#pragma once

#include "engine/maths.h"

#include <math.h>

/* Overlaps below this are rounding, and not contact. */
#define FG_EPSILON 1e-6
/* A move smaller than this is what rounding leaves of two equal moves. */
#define FG_NO_MOVE 1e-9
/* A body this near to an edge rests against it. */
#define FG_REST_DISTANCE 0.01

typedef struct {
  double x, y;
} FgVector;

typedef struct {
  FgVector low, high;
} FgBox;

#define FG_EMPTY_BOX ((FgBox){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

/* For the few functions of the innermost loops that a compiler would think too large to inline. */
#define FG_INLINE inline __attribute__((always_inline))

static inline FgVector fg_add(FgVector a, FgVector b) {
  return (FgVector){a.x + b.x, a.y + b.y};
}

static inline FgVector fg_subtract(FgVector a, FgVector b) {
  return (FgVector){a.x - b.x, a.y - b.y};
}

static inline FgVector fg_scale(FgVector a, double factor) {
  return (FgVector){a.x * factor, a.y * factor};
}

static inline FgVector fg_add_scaled(FgVector a, FgVector b, double factor) {
  return fg_add(a, fg_scale(b, factor));
}

static inline double fg_dot(FgVector a, FgVector b) {
  return a.x * b.x + a.y * b.y;
}

static inline double fg_length(FgVector a) {
  return sqrt(fg_dot(a, a));
}

static inline bool fg_is_zero(FgVector a) {
  return a.x == 0 && a.y == 0;
}

static inline FgVector fg_between(FgVector from, FgVector to, double fraction) {
  return fraction >= 1 ? to : fg_add_scaled(from, fg_subtract(to, from), fraction);
}

static inline FgBox fg_box_around(FgVector centre, FgVector half) {
  return (FgBox){fg_subtract(centre, half), fg_add(centre, half)};
}

static inline FgBox fg_box_union(FgBox a, FgBox b) {
  return (FgBox){{fg_min(a.low.x, b.low.x), fg_min(a.low.y, b.low.y)},
                 {fg_max(a.high.x, b.high.x), fg_max(a.high.y, b.high.y)}};
}

static inline FgBox fg_box_grow(FgBox box, double margin) {
  return (FgBox){{box.low.x - margin, box.low.y - margin}, {box.high.x + margin, box.high.y + margin}};
}

static inline bool fg_box_meets(const FgBox *a, const FgBox *b) {
  return (a->low.x <= b->high.x) & (b->low.x <= a->high.x) & (a->low.y <= b->high.y) &
         (b->low.y <= a->high.y);
}

static inline bool fg_box_contains(FgBox outer, FgBox inner) {
  return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.high.x >= inner.high.x &&
         outer.high.y >= inner.high.y;
}

/* A contact's normal points from the other toward the owner. This is the owner's side of that contact. */
static inline FgSides fg_normal_side(FgVector normal) {
  bool sideways =
      !(fabs(normal.y) >= fabs(normal.x)); /* It is worked out with no branch, since none could be guessed. */
  return (
      FgSides)(FG_SIDE_TOP << (2 * sideways + ((sideways & (normal.x < 0)) | (!sideways & (normal.y < 0)))));
}

static inline FgVector fg_side_normal(FgSides side) {
  return (FgVector){(side == FG_SIDE_LEFT) - (side == FG_SIDE_RIGHT),
                    (side == FG_SIDE_TOP) - (side == FG_SIDE_BOTTOM)};
}

static inline FgSides fg_opposite_side(FgSides side) {
  return (side & (FG_SIDE_TOP | FG_SIDE_LEFT)) << 1 | (side & (FG_SIDE_BOTTOM | FG_SIDE_RIGHT)) >> 1;
}

typedef struct {
  FgVector half; /* of the box round it */
  bool round;    /* a circle, or a capsule if that box is not square */
  /* A slope lacks the corner that lies this way from its centre: -1 or 1 on each axis. 0 in other shapes. */
  int8_t cut_x, cut_y;
} FgShape;

static inline FgShape fg_shape(FgShapeKind kind, FgVector half) {
  int8_t cut_x = (int8_t)((kind == FG_SHAPE_SLOPE_LEFT) - (kind == FG_SHAPE_SLOPE_RIGHT));
  return (FgShape){half, kind == FG_SHAPE_CIRCLE, cut_x, (int8_t)(cut_x ? -1 : 0)};
}

/* It borrows the two shapes. Points are offsets of `a` from `b`. */
typedef struct {
  FgVector half;
  const FgShape *a, *b;
  bool is_box;
} FgHull;

static inline FgHull fg_hull(const FgShape *a, const FgShape *b) {
  return (FgHull){fg_add(a->half, b->half), a, b, !(a->round | b->round | a->cut_x | b->cut_x)};
}

typedef struct {
  double distance; /* negative inside the hull */
  FgVector normal; /* the shortest way out */
  bool corner;     /* only corners face each other */
  bool curved;     /* a round part faces the point */
} FgGap;

/* For a hull that is not a box. See outline.h. */
FgGap fg_outline_gap(const FgHull *hull, FgVector point);

static FG_INLINE FgGap fg_hull_gap(const FgHull *hull, FgVector point) {
  if (!hull->is_box)
    return fg_outline_gap(hull, point);
  double across = fabs(point.x) - hull->half.x, down = fabs(point.y) - hull->half.y;
  bool corner = fg_min(across, down) > -FG_EPSILON;
  if (across > down)
    return (FgGap){across, {point.x < 0 ? -1 : 1, 0}, corner};
  return (FgGap){down, {0, point.y > 0 ? 1 : -1}, corner};
}

typedef struct {
  double time; /* the fraction of the move */
  FgVector normal;
  bool corner; /* a meeting of corners, which gives way to any other at the same time */
} FgImpact;

/* Where a point that starts outside the hull, or resting on it, first reaches it on the way in. */
bool fg_hull_sweep(const FgHull *hull, FgVector point, FgVector move, FgImpact *impact);

/* Whether the point gets right inside the hull during that move, and where it enters. */
bool fg_hull_pierce(const FgHull *hull, FgVector point, FgVector move, FgImpact *impact);

/* How far from its centre the hull reaches along a normal. */
double fg_hull_reach(const FgHull *hull, FgVector normal);

/* How far a point must go along an axis to leave the hull, or 0 if it is outside. */
double fg_hull_exit(const FgHull *hull, FgVector point, FgVector direction);

/* Moves `point` along `normal` to where it lies `distance` from `origin` in that direction. Along an axis the
 * coordinate is assigned, so that a body ends exactly on the edge that stops it. */
static inline FgVector fg_place_along(FgVector point, FgVector normal, FgVector origin, double distance) {
  if (normal.y == 0)
    return (FgVector){origin.x + normal.x * distance, point.y};
  if (normal.x == 0)
    return (FgVector){point.x, origin.y + normal.y * distance};
  return fg_add_scaled(point, normal, distance - fg_dot(fg_subtract(point, origin), normal));
}
