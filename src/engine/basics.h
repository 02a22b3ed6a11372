/* The words and limits that the engine shares with every layer above it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a string for translation. The engine has no gettext, so whoever shows the string translates it. */
#ifndef N_
#define N_(String) (String)
#endif

#define FG_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define FG_NONE UINT32_MAX

enum {
  FG_FRAME_RATE = 60,
  FG_MAX_INSTANCES = 200000,
  FG_MAX_TRIGGERS = 1000000,
  FG_MAX_CONTACTS = 2000000,
  FG_MAX_TEXT_BYTES = 1024 * 1024,
  FG_MAX_LIST_BYTES = 1024 * 1024, /* 8 for each item, and the length of its texts */
  FG_MAX_NESTING = 64,
  FG_MAX_ARGUMENTS = 64,
  FG_MAX_ATTACHED = 32, /* scripts on one owner */
  FG_MAX_PICTURE_SIDE = 16384,
  FG_MAX_LOCAL_PLAYERS = 4,
  FG_MAX_PLAYERS = 255,
};

/* Names one record of a project, whatever its kind. 0 names nothing. */
typedef int64_t FgId;

/* 0xRRGGBBAA, not premultiplied. */
typedef uint32_t FgColor;

typedef enum { FG_BODY_MOVING, FG_BODY_FIXED, FG_BODY_GHOST } FgBodyKind;

typedef enum {
  FG_SIDE_TOP = 1 << 0,
  FG_SIDE_BOTTOM = 1 << 1,
  FG_SIDE_LEFT = 1 << 2,
  FG_SIDE_RIGHT = 1 << 3,
  FG_ALL_SIDES = 0xf,
} FgSides;

/* A slope is a right triangle that fills half of its box, and is named for the side at which it is high. */
typedef enum { FG_SHAPE_BOX, FG_SHAPE_CIRCLE, FG_SHAPE_SLOPE_LEFT, FG_SHAPE_SLOPE_RIGHT } FgShapeKind;

/* A gentle slope takes two tiles: a low one, and a high one beside it. */
typedef enum {
  FG_TILE_OPEN,
  FG_TILE_SOLID,
  FG_TILE_ONE_WAY,
  FG_TILE_SLOPE_LEFT,
  FG_TILE_SLOPE_RIGHT,
  FG_TILE_LOW_SLOPE_LEFT,
  FG_TILE_LOW_SLOPE_RIGHT,
  FG_TILE_HIGH_SLOPE_LEFT,
  FG_TILE_HIGH_SLOPE_RIGHT,
} FgTileShape;

/* How a tile is turned in its cell, in the top bits of the cell's value. The diagonal flip comes first. */
#define FG_TILE_FLIP_X (UINT32_C(1) << 31)
#define FG_TILE_FLIP_Y (UINT32_C(1) << 30)
#define FG_TILE_FLIP_DIAGONAL (UINT32_C(1) << 29)
#define FG_TILE_FLIPS (FG_TILE_FLIP_X | FG_TILE_FLIP_Y | FG_TILE_FLIP_DIAGONAL)

enum { FG_CHUNK_SIDE = 32, FG_CHUNK_CELLS = FG_CHUNK_SIDE * FG_CHUNK_SIDE };

/* Where a layer is drawn. Instances that name no layer stand between the first two. The camera does not move
 * a fixed layer, and what is on one touches nothing. */
typedef enum { FG_LAYER_BEHIND, FG_LAYER_FRONT, FG_LAYER_FIXED } FgLayerPlace;

/* The fixed layer that every scene has without declaring it. */
#define FG_HUD_LAYER "HUD"

typedef enum {
  FG_TRANSITION_NONE,
  FG_TRANSITION_FADE,
  FG_TRANSITION_WIPE,
  FG_TRANSITION_CIRCLE
} FgTransitionStyle;

typedef enum { FG_REPEAT_NONE, FG_REPEAT_ACROSS, FG_REPEAT_DOWN, FG_REPEAT_BOTH } FgRepeat;
typedef enum { FG_ALIGN_CENTRE, FG_ALIGN_LEFT, FG_ALIGN_RIGHT } FgAlign;

/* One of a fixed set of words. A list of choices ends with a NULL name. */
typedef struct {
  const char *name;  /* as the text form spells it */
  const char *label; /* as a person reads it; to be translated */
} FgChoice;
