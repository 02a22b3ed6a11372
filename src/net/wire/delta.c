#include "net/wire/delta.h"

#include <string.h>

/* The glyphs are a list of steps. Each is one number: its count, and this in the lowest bits. */
typedef enum {
  END,
  KEEP,   /* the next glyphs of the last sight, shifted */
  CHANGE, /* the same, each with a record */
  ADD,    /* new ones, each a record of how it differs from the one before it */
  SEEK,   /* has no count: a signed number says how far to skip in the last sight */
  SHIFT,  /* likewise: the new shift across and down */
} Step;

enum { STEP_BITS = 3 };

static const FgGlyph NO_GLYPH;
static const FgNote NO_NOTE;

static bool is_text(const FgGlyph *glyph) {
  return glyph->fields[FG_GLYPH_FIGURE] == FG_FIGURE_TEXT;
}

static const char *text_of(const FgSight *sight, const FgGlyph *glyph) {
  return is_text(glyph) ? sight->texts.items + glyph->text : "";
}

static FgGlyph shifted(FgGlyph glyph, const uint32_t shift[2]) {
  glyph.fields[FG_GLYPH_X] += shift[0];
  glyph.fields[FG_GLYPH_Y] += shift[1];
  return glyph;
}

/* Writing */

typedef struct {
  FgWriter *out;
  const FgSight *before, *sight;
  uint32_t cursor, shift[2];
  uint32_t *table, mask; /* finds a glyph of `before` by what it shows; made when first needed */
  Step step;             /* the one that is being gathered */
  uint32_t count;
  FgWriter records;
} Encoder;

static bool is_same_thing(const FgGlyph *a, const FgGlyph *b) {
  return a->instance == b->instance && a->fields[FG_GLYPH_FIGURE] == b->fields[FG_GLYPH_FIGURE];
}

/* It holds 1 more than an index, or 0. */
static uint32_t *find_entry(const Encoder *encoder, const FgGlyph *glyph) {
  uint32_t at = (glyph->instance * 0x9e3779b1U >> 14) & encoder->mask;
  while (encoder->table[at] && !is_same_thing(&encoder->before->glyphs.items[encoder->table[at] - 1], glyph))
    at = (at + 1) & encoder->mask;
  return &encoder->table[at];
}

static uint32_t find_origin(Encoder *encoder, const FgGlyph *glyph) {
  const FgGlyph *old = encoder->before->glyphs.items;
  uint32_t count = encoder->before->glyphs.count;
  if (encoder->cursor < count && is_same_thing(&old[encoder->cursor], glyph))
    return encoder->cursor;
  if (!encoder->table) {
    while (encoder->mask < 2 * count)
      encoder->mask = encoder->mask * 2 + 1;
    encoder->table = fg_allocate(encoder->mask + 1, sizeof *encoder->table);
    for (uint32_t i = count; i > 0; i--)
      *find_entry(encoder, &old[i - 1]) = i;
  }
  return *find_entry(encoder, glyph) - 1;
}

static void finish_step(Encoder *encoder) {
  if (encoder->count)
    fg_put_number(encoder->out, encoder->count << STEP_BITS | encoder->step);
  fg_put_bytes(encoder->out, encoder->records.items, encoder->records.count);
  encoder->count = encoder->records.count = 0;
}

static void count_in(Encoder *encoder, Step step) {
  if (step != encoder->step)
    finish_step(encoder);
  encoder->step = step;
  encoder->count++;
}

static void put_move(Encoder *encoder, Step step, const uint32_t *numbers, uint32_t count) {
  finish_step(encoder);
  fg_put_number(encoder->out, step);
  for (uint32_t i = 0; i < count; i++)
    fg_put_signed(encoder->out, numbers[i]);
}

static void put_glyph(Encoder *encoder, Step step, const FgGlyph *base, const char *base_text,
                      const FgGlyph *glyph) {
  count_in(encoder, step);
  fg_put_record(&encoder->records, base->fields, glyph->fields, FG_GLYPH_FIELDS);
  if (!is_text(glyph))
    return;
  bool differs = strcmp(base_text, text_of(encoder->sight, glyph)) != 0;
  fg_put_number(&encoder->records, differs);
  if (differs)
    fg_put_text(&encoder->records, text_of(encoder->sight, glyph));
}

static bool has_moved_by(const FgGlyph *old, const FgGlyph *glyph, const uint32_t shift[2]) {
  return old->fields[FG_GLYPH_X] + shift[0] == glyph->fields[FG_GLYPH_X] &&
         old->fields[FG_GLYPH_Y] + shift[1] == glyph->fields[FG_GLYPH_Y];
}

/* Two in a row that have moved alike have most likely been moved by the camera. */
static void follow_camera(Encoder *encoder, const FgGlyph *old, const FgGlyph *glyph) {
  const FgSight *before = encoder->before, *sight = encoder->sight;
  const uint32_t shift[] = {glyph->fields[FG_GLYPH_X] - old->fields[FG_GLYPH_X],
                            glyph->fields[FG_GLYPH_Y] - old->fields[FG_GLYPH_Y]};
  if (old + 1 == before->glyphs.items + before->glyphs.count ||
      glyph + 1 == sight->glyphs.items + sight->glyphs.count || !has_moved_by(old + 1, glyph + 1, shift))
    return;
  put_move(encoder, SHIFT, shift, 2);
  memcpy(encoder->shift, shift, sizeof shift);
}

static void put_successor(Encoder *encoder, uint32_t origin, const FgGlyph *glyph) {
  const FgGlyph *old = &encoder->before->glyphs.items[origin];
  if (origin != encoder->cursor)
    put_move(encoder, SEEK, &(uint32_t){origin - encoder->cursor}, 1);
  encoder->cursor = origin + 1;
  if (!has_moved_by(old, glyph, encoder->shift))
    follow_camera(encoder, old, glyph);
  if (has_moved_by(old, glyph, encoder->shift) &&
      !memcmp(old->fields + FG_GLYPH_ALPHA, glyph->fields + FG_GLYPH_ALPHA,
              (FG_GLYPH_FIELDS - FG_GLYPH_ALPHA) * sizeof *old->fields) &&
      (!is_text(glyph) || !strcmp(text_of(encoder->before, old), text_of(encoder->sight, glyph)))) {
    count_in(encoder, KEEP);
    return;
  }
  FgGlyph base = shifted(*old, encoder->shift);
  put_glyph(encoder, CHANGE, &base, text_of(encoder->before, old), glyph);
}

void fg_delta_write(FgWriter *writer, const FgSight *before, const FgSight *sight) {
  fg_put_record(writer, before->fields, sight->fields, FG_SIGHT_FIELDS);
  fg_put_record(writer, before->music.fields, sight->music.fields, FG_NOTE_FIELDS);
  fg_put_number(writer, sight->notes.count);
  FG_EACH_ITEM (note, sight->notes)
    fg_put_record(writer, NO_NOTE.fields, note->fields, FG_NOTE_FIELDS);
  Encoder encoder = {writer, before, sight};
  FG_EACH_ITEM (glyph, sight->glyphs) {
    uint32_t origin = find_origin(&encoder, glyph);
    if (origin != FG_NONE)
      put_successor(&encoder, origin, glyph);
    else
      put_glyph(&encoder, ADD, glyph == sight->glyphs.items ? &NO_GLYPH : glyph - 1, "", glyph);
  }
  put_move(&encoder, END, NULL, 0);
  free(encoder.table);
  free(encoder.records.items);
}

/* Reading */

typedef struct {
  FgReader *in;
  const FgSight *before;
  FgSight *sight;
  uint32_t cursor, shift[2];
} Decoder;

static void take_glyph(Decoder *decoder, Step step) {
  FgReader *reader = decoder->in;
  FgSight *sight = decoder->sight;
  reader->failed |= sight->glyphs.count >= FG_MAX_GLYPHS ||
                    sight->texts.count > FG_MAX_SIGHT_TEXT + FG_MAX_GLYPHS ||
                    (step != ADD && decoder->cursor >= decoder->before->glyphs.count);
  if (reader->failed)
    return;
  FgGlyph glyph = sight->glyphs.count ? sight->glyphs.items[sight->glyphs.count - 1] : NO_GLYPH;
  const char *text = "";
  if (step != ADD) {
    glyph = shifted(decoder->before->glyphs.items[decoder->cursor], decoder->shift);
    text = text_of(decoder->before, &glyph);
  }
  glyph.origin = step == ADD ? FG_NONE : decoder->cursor++;
  if (step != KEEP)
    fg_take_record(reader, glyph.fields, FG_GLYPH_FIELDS);
  if (is_text(&glyph))
    glyph.text = step != KEEP && fg_take_number(reader) ? fg_take_text(reader, FG_MAX_CAPTION, &sight->texts)
                                                        : fg_texts_add(&sight->texts, text, strlen(text));
  *FG_PUSH(sight->glyphs) = glyph;
}

static void take_glyphs(Decoder *decoder) {
  FgReader *reader = decoder->in;
  for (uint32_t number; (number = fg_take_number(reader)) != END;) {
    Step step = number & ((1 << STEP_BITS) - 1);
    if (step == SEEK) {
      decoder->cursor += fg_take_signed(reader);
    } else if (step == SHIFT) {
      decoder->shift[0] = fg_take_signed(reader);
      decoder->shift[1] = fg_take_signed(reader);
    } else {
      reader->failed |= step == END || step > SHIFT;
      for (uint32_t left = number >> STEP_BITS; left > 0 && !reader->failed; left--)
        take_glyph(decoder, step);
    }
  }
}

void fg_delta_read(FgReader *reader, const FgSight *before, FgSight *sight) {
  memcpy(sight->fields, before->fields, sizeof sight->fields);
  sight->music = before->music;
  sight->notes.count = sight->glyphs.count = sight->texts.count = 0;
  fg_take_record(reader, sight->fields, FG_SIGHT_FIELDS);
  fg_take_record(reader, sight->music.fields, FG_NOTE_FIELDS);
  for (uint32_t left = fg_take_count(reader, FG_MAX_CUES); left > 0; left--) {
    FgNote *note = FG_PUSH(sight->notes);
    *note = NO_NOTE;
    fg_take_record(reader, note->fields, FG_NOTE_FIELDS);
  }
  take_glyphs(&(Decoder){reader, before, sight});
}
