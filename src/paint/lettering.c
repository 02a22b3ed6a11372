#include "paint/lettering.h"

#include "paint/motif.h"

#include <math.h>
#include <pango/pangocairo.h>

/* Every text is laid out at this size, and then scaled. */
enum { EM = 48, WIDEST = 1000000, MOST_SHRINKS = 12 };

static const double OUTLINE = EM / 12.0;

static void hide_from(PangoLayout *layout, uint32_t byte) {
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  PangoAttribute *clear = pango_attr_foreground_alpha_new(1); /* 0 would leave it as it is */
  clear->start_index = byte;
  pango_attr_list_insert(attributes, clear);
  pango_layout_set_attributes(layout, attributes);
}

/* Gives the height that it takes. */
static double wrap(FgLettering *lettering) {
  int height;
  pango_layout_set_width(lettering->layout, pango_units_from_double(
                                                CLAMP(lettering->style.width / lettering->scale, 1, WIDEST)));
  pango_layout_get_size(lettering->layout, NULL, &height);
  return pango_units_to_double(height) * lettering->scale;
}

static cairo_rectangle_t measure_ink(const FgLettering *lettering) {
  PangoRectangle ink, room;
  pango_layout_get_pixel_extents(lettering->layout, &ink, &room);
  double margin = (OUTLINE + 2) * lettering->scale + 1;
  if (lettering->style.caption.caret != FG_NONE)
    ink = (PangoRectangle){0, room.y, PANGO_PIXELS_CEIL(pango_layout_get_width(lettering->layout)),
                           room.height};
  return (cairo_rectangle_t){floor(ink.x * lettering->scale - margin),
                             floor(ink.y * lettering->scale + lettering->top - margin),
                             ceil(ink.width * lettering->scale + 2 * margin) + 1,
                             ceil(ink.height * lettering->scale + 2 * margin) + 1};
}

FgLettering fg_lettering_set(FgFonts *fonts, const FgTextStyle *style, const char *text) {
  const FgCaption *caption = &style->caption;
  bool shrinks = caption->style & FG_CAPTION_SHRINKS;
  PangoLayout *layout = fg_fonts_new_layout(fonts, caption->font, caption->style & FG_CAPTION_BOLD, EM);
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  pango_layout_set_text(layout, valid, -1);
  pango_layout_set_wrap(layout, shrinks ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
  pango_layout_set_alignment(layout, caption->align == FG_ALIGN_LEFT    ? PANGO_ALIGN_LEFT
                                     : caption->align == FG_ALIGN_RIGHT ? PANGO_ALIGN_RIGHT
                                                                        : PANGO_ALIGN_CENTER);
  if (caption->shown != FG_NONE)
    hide_from(layout, caption->shown);
  FgLettering lettering = {*style, layout, caption->size / EM};
  double height = wrap(&lettering);
  for (int i = 0; shrinks && height > style->height && i < MOST_SHRINKS; i++) {
    lettering.scale *= 0.88;
    height = wrap(&lettering);
  }
  /* The first line stands on a whole pixel, which keeps small letters sharp. */
  double baseline = pango_units_to_double(pango_layout_get_baseline(layout)) * lettering.scale;
  lettering.top =
      round(baseline + (caption->style & FG_CAPTION_AT_TOP ? 0 : (style->height - height) / 2)) - baseline;
  lettering.ink = measure_ink(&lettering);
  return lettering;
}

void fg_lettering_clear(FgLettering *lettering) {
  g_clear_object(&lettering->layout);
}

static void draw_caret(const FgLettering *lettering, cairo_t *cairo) {
  PangoRectangle caret;
  size_t byte = MIN(lettering->style.caption.caret, strlen(pango_layout_get_text(lettering->layout)));
  pango_layout_get_cursor_pos(lettering->layout, (int)byte, &caret, NULL);
  cairo_rectangle(cairo, pango_units_to_double(caret.x), pango_units_to_double(caret.y), OUTLINE,
                  pango_units_to_double(caret.height));
  cairo_fill(cairo);
}

void fg_lettering_draw(const FgLettering *lettering, cairo_t *cairo) {
  const FgCaption *caption = &lettering->style.caption;
  cairo_translate(cairo, 0, lettering->top);
  cairo_scale(cairo, lettering->scale, lettering->scale);
  if (caption->outline & 0xff) {
    pango_cairo_layout_path(cairo, lettering->layout);
    fg_cairo_set_color(cairo, caption->outline);
    cairo_set_line_width(cairo, 2 * OUTLINE);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cairo);
  }
  fg_cairo_set_color(cairo, lettering->style.color);
  pango_cairo_show_layout(cairo, lettering->layout);
  if (caption->caret != FG_NONE)
    draw_caret(lettering, cairo);
}
