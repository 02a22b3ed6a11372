/* A random game: fast bodies in a closed room full of solids. */
#pragma once

#include <glib.h>

typedef struct Thing Thing;

/* A convex shape. A new one is a row of `shapes` in arena.c. */
typedef struct {
  const char *keys; /* to add to its actor in the text form */
  /* How far the shape reaches from its centre along the unit vector (x, y). */
  double (*reach)(const Thing *thing, double x, double y);
} Shape;

typedef enum { BODY, WALL, LEDGE, MOVER } Role;

struct Thing {
  Role role; /* a ledge is solid only on top, and a mover is a fixed body with a velocity */
  const Shape *shape;
  double x, y, width, height;
  gboolean is_solid;
};

typedef enum {
  ARENA_MOVERS = 1 << 0,
  ARENA_BOUNCING = 1 << 1,
  ARENA_SOLID_BODIES = 1 << 2,
} ArenaFeatures;

typedef struct {
  GArray *things; /* Thing, in the order of the instances */
  char *game;     /* a game.json */
} Arena;

enum { ARENA_SIZE = 600 };

Arena *arena_new(guint32 seed, ArenaFeatures features);
void arena_free(Arena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arena, arena_free)

Thing thing_box(double x, double y, double width, double height);

/* How far `b` lies beyond `a` along the unit vector (x, y). It is negative where their shadows overlap. */
double thing_gap(const Thing *a, const Thing *b, double x, double y);
/* How deep they overlap, or if negative how far they are apart. */
double thing_depth(const Thing *a, const Thing *b);
