/* One moment of a game as a guest gets it: a draw list and its sounds, all in whole numbers. */
#pragma once

#include "engine/draw.h"
#include "engine/sound.h"
#include "net/wire/codec.h"

enum { FG_MAX_GLYPHS = 32768, FG_MAX_SIGHT_TEXT = 512 << 10, FG_MAX_CAPTION = 8192, FG_MAX_CUES = 64 };

/* The order of all these fields is the protocol's. Those that change most come first. */
enum {
  FG_GLYPH_X,
  FG_GLYPH_Y,
  FG_GLYPH_ALPHA,
  FG_GLYPH_WIDTH,
  FG_GLYPH_HEIGHT,
  FG_GLYPH_ANGLE,
  FG_GLYPH_RGB,
  FG_GLYPH_PART_X,
  FG_GLYPH_PART_Y,
  FG_GLYPH_PART_WIDTH,
  FG_GLYPH_PART_HEIGHT,
  FG_GLYPH_FIGURE,
  FG_GLYPH_DETAIL, /* its picture, its font or its corners */
  FG_GLYPH_SECOND_COLOR,
  FG_GLYPH_STYLE,
  FG_GLYPH_SIZE,
  FG_GLYPH_ALIGN,
  FG_GLYPH_SHOWN,
  FG_GLYPH_CARET,
  FG_GLYPH_FIELDS,
};

enum {
  FG_SIGHT_TIME, /* the host's, in milliseconds */
  FG_SIGHT_FRAME,
  FG_SIGHT_WIDTH,
  FG_SIGHT_HEIGHT,
  FG_SIGHT_BACKGROUND,
  FG_SIGHT_PIXEL_ART,
  FG_SIGHT_FIELD_X,
  FG_SIGHT_FIELD_Y,
  FG_SIGHT_FIELD_WIDTH,
  FG_SIGHT_FIELD_HEIGHT,
  FG_SIGHT_MUSIC_STARTS,
  FG_SIGHT_FIELDS,
};

enum {
  FG_NOTE_KIND,
  FG_NOTE_SOUND,
  FG_NOTE_VOLUME,
  FG_NOTE_PITCH,
  FG_NOTE_SECONDS,
  FG_NOTE_LOOPS,
  FG_NOTE_FIELDS,
};

/* A sprite with its caption. */
typedef struct {
  uint32_t fields[FG_GLYPH_FIELDS];
  uint32_t text; /* an offset into the sight's texts, if its figure is a text */
  union {
    uint32_t instance; /* for the host */
    uint32_t origin;   /* for the guest: which glyph of the last sight it was, or FG_NONE */
  };
} FgGlyph;

/* A cue. */
typedef struct {
  uint32_t fields[FG_NOTE_FIELDS];
} FgNote;

/* Starts zeroed, and reuses its memory. */
typedef struct {
  uint32_t fields[FG_SIGHT_FIELDS];
  FgNote music; /* what should be playing */
  FG_ARRAY(FgNote) notes;
  FG_ARRAY(FgGlyph) glyphs;
  FgTexts texts;
} FgSight;

void fg_sight_clear(FgSight *sight);

/* Sets all but its time and its sounds. What passes the limits is left out. */
void fg_sight_take(FgSight *sight, const FgDrawList *list);

/* Draws `sight`, with what it shares with the one `before` it only `part` of the way from there. Whatever its
 * numbers, the list is one that a painter can take. */
void fg_sight_draw(const FgSight *before, const FgSight *sight, double part, FgDrawList *list);

FgNote fg_note_of(const FgCue *cue);
FgCue fg_note_to_cue(const FgNote *note, uint32_t frame);
