/* A random game: fast bodies in a closed room full of solids. */
#pragma once

#include <glib.h>

typedef enum { BODY, WALL, LEDGE, MOVER, TILE } Role;

typedef struct {
  Role role; /* a ledge is solid only on top, and a mover is a fixed body with a velocity */
  int shape; /* 0 is a box */
  double x, y, width, height;
  gboolean is_solid;
  double throw, speed; /* the most that a body is thrown with on each axis, and at least its present speed */
} Thing;

typedef enum {
  ARENA_MOVERS = 1 << 0,
  ARENA_BOUNCING = 1 << 1,
  ARENA_SOLID_BODIES = 1 << 2,
  ARENA_SHAPES = 1 << 3,
  ARENA_TILES = 1 << 4,
} ArenaFeatures;

typedef struct {
  GArray *things; /* Thing, in the order of the instances, with the tiles among them */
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
