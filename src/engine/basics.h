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
  FG_MAX_NESTING = 64,
  FG_MAX_ARGUMENTS = 64,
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

/* One of a fixed set of words. A list of choices ends with a NULL name. */
typedef struct {
  const char *name;  /* as the text form spells it */
  const char *label; /* as a person reads it; to be translated */
} FgChoice;
