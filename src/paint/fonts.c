#include "paint/fonts.h"

#include <fontconfig/fontconfig.h>
#include <glib/gstdio.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#define OWN_FAMILY "Fungo font %u"
#define USUAL_FAMILIES "Cantarell,sans-serif"

struct FgFonts {
  PangoFontMap *map;
  PangoContext *context;
  GPtrArray *files; /* Pango reads fonts only from files. */
};

static void remove_file(void *path) {
  g_unlink(path);
  g_free(path);
}

/* It gets a family name of its own, so that no other font can be taken for it. */
static void add_font(FgFonts *fonts, FcConfig *config, FgCartridgeAsset font, uint32_t index) {
  char *path = NULL;
  int file = g_file_open_tmp("fungo-font-XXXXXX", &path, NULL);
  if (file < 0)
    return;
  g_close(file, NULL);
  g_ptr_array_add(fonts->files, path);
  FcFontSet *set = FcConfigGetFonts(config, FcSetApplication);
  int first = set ? set->nfont : 0;
  if (!g_file_set_contents_full(path, (const char *)font.bytes, (gssize)font.size, G_FILE_SET_CONTENTS_NONE,
                                0600, NULL) ||
      !FcConfigAppFontAddFile(config, (const FcChar8 *)path))
    return;
  g_autofree char *family = g_strdup_printf(OWN_FAMILY, index);
  set = FcConfigGetFonts(config, FcSetApplication);
  for (int i = first; i < set->nfont; i++) {
    FcPatternDel(set->fonts[i], FC_FAMILY);
    FcPatternAddString(set->fonts[i], FC_FAMILY, (const FcChar8 *)family);
  }
}

static void add_fonts(FgFonts *fonts, const FgCartridgeAsset *files, uint32_t count) {
  FcConfig *config = FcInitLoadConfigAndFonts();
  if (!config)
    return;
  for (uint32_t i = 0; i < count; i++)
    add_font(fonts, config, files[i], i);
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts->map), config);
  FcConfigDestroy(config);
}

FgFonts *fg_fonts_new_from_files(const FgCartridgeAsset *files, uint32_t count) {
  FgFonts *fonts = g_new(FgFonts, 1);
  fonts->map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
  fonts->files = g_ptr_array_new_with_free_func(remove_file);
  if (count)
    add_fonts(fonts, files, count);
  fonts->context = pango_font_map_create_context(fonts->map);
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(fonts->context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(fonts->context, FALSE);
  return fonts;
}

FgFonts *fg_fonts_new(const FgCartridge *cartridge) {
  uint32_t count = cartridge ? fg_cartridge_font_count(cartridge) : 0;
  g_autofree FgCartridgeAsset *files = g_new(FgCartridgeAsset, count);
  for (uint32_t i = 0; i < count; i++)
    files[i] = fg_cartridge_font(cartridge, i);
  return fg_fonts_new_from_files(files, count);
}

void fg_fonts_free(FgFonts *fonts) {
  g_object_unref(fonts->context);
  g_object_unref(fonts->map);
  g_ptr_array_unref(fonts->files);
  g_free(fonts);
}

PangoLayout *fg_fonts_new_layout(FgFonts *fonts, uint32_t font, bool bold, double size) {
  g_autofree char *own = font == FG_NONE ? NULL : g_strdup_printf(OWN_FAMILY "," USUAL_FAMILIES, font);
  PangoFontDescription *description = pango_font_description_new();
  pango_font_description_set_family(description, own ? own : USUAL_FAMILIES);
  pango_font_description_set_weight(description, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(description, size * PANGO_SCALE);
  PangoLayout *layout = pango_layout_new(fonts->context);
  pango_layout_set_font_description(layout, description);
  pango_font_description_free(description);
  return layout;
}
