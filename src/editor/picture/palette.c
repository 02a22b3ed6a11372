#include "editor/picture/palette.h"

#include "editor/fields/views.h"
#include "paint/motif.h"

#include <glib/gi18n-lib.h>

enum { SHADES = 4, SWATCH_SIDE = 20 };

/* Each column runs from light to dark, and its shadows lean to violet as painters' do. */
static const struct {
  const char *name;
  FgColor color;
} swatches[] = {
    {N_("White"), 0xffffffff},      {N_("Light gray"), 0xbcc3d0ff},  {N_("Gray"), 0x6f7489ff},
    {N_("Black"), 0x22202eff},      {N_("Peach"), 0xffd9b8ff},       {N_("Tan"), 0xd9a070ff},
    {N_("Brown"), 0x9a6240ff},      {N_("Dark brown"), 0x5a3630ff},  {N_("Pink"), 0xffb3c1ff},
    {N_("Coral"), 0xff7a78ff},      {N_("Red"), 0xe0344aff},         {N_("Dark red"), 0x8c1f44ff},
    {N_("Cream"), 0xfff3b0ff},      {N_("Yellow"), 0xffd23fff},      {N_("Orange"), 0xf78c2aff},
    {N_("Rust"), 0xbf5024ff},       {N_("Lime"), 0xcdf27eff},        {N_("Light green"), 0x7fd65aff},
    {N_("Green"), 0x36a352ff},      {N_("Dark green"), 0x1d5e48ff},  {N_("Mint"), 0xbdf7e4ff},
    {N_("Turquoise"), 0x52dcc8ff},  {N_("Teal"), 0x1f9ea8ff},        {N_("Dark teal"), 0x1a5870ff},
    {N_("Light blue"), 0xbfe4ffff}, {N_("Sky blue"), 0x62b6ffff},    {N_("Blue"), 0x3472e0ff},
    {N_("Navy"), 0x283585ff},       {N_("Lilac"), 0xe8ccffff},       {N_("Magenta"), 0xe070d8ff},
    {N_("Purple"), 0x9248cfff},     {N_("Dark purple"), 0x502a7aff},
};

enum { SWATCH_COUNT = G_N_ELEMENTS(swatches) };

void fg_palette_choose(FgEasel *easel, FgColor color) {
  easel->nib.color = color & 0xff ? color : color | 0xff;
  gboolean uses_color = easel->tool < FG_ART_PICKER && easel->tool != FG_ART_ERASER;
  fg_easel_choose_tool(easel, uses_color ? easel->tool : FG_ART_PENCIL);
}

void fg_palette_step(FgEasel *easel, int direction) {
  int index = SWATCH_COUNT - 1;
  while (index && swatches[index].color != easel->nib.color)
    index--;
  fg_palette_choose(easel, swatches[(index + direction + SWATCH_COUNT) % SWATCH_COUNT].color);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer color) {
  fg_cairo_set_color(cairo, GPOINTER_TO_UINT(color));
  cairo_paint(cairo);
}

static FgColor color_of(gpointer button) {
  return GPOINTER_TO_UINT(g_object_get_data(button, "fg-color"));
}

static void on_clicked(GtkWidget *button, FgEasel *easel) {
  fg_palette_choose(easel, color_of(button));
}

static void show_choice(GtkToggleButton *button, FgEasel *easel) {
  gtk_toggle_button_set_active(button, color_of(button) == easel->nib.color);
}

static void show_current(GtkDrawingArea *current, FgEasel *easel) {
  gtk_drawing_area_set_draw_func(current, draw_swatch, GUINT_TO_POINTER(easel->nib.color), NULL);
}

void fg_palette_bind(GtkGrid *grid, GtkDrawingArea *current, FgEasel *easel) {
  for (int i = 0; i < SWATCH_COUNT; i++) {
    GtkDrawingArea *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE, "content-height", SWATCH_SIDE,
                     "overflow", GTK_OVERFLOW_HIDDEN, "css-classes", (const char *[]){"swatch", NULL}, NULL);
    gtk_drawing_area_set_draw_func(area, draw_swatch, GUINT_TO_POINTER(swatches[i].color), NULL);
    g_autofree char *tip =
        g_strdup_printf(_("%s (X and Shift+X go through the colors)"), _(swatches[i].name));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", area, "has-frame", FALSE,
                                     "tooltip-text", tip, "focus-on-click", FALSE, NULL);
    g_object_set_data(G_OBJECT(button), "fg-color", GUINT_TO_POINTER(swatches[i].color));
    fg_view_name(button, "%s", _(swatches[i].name));
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), easel, 0);
    g_signal_connect_object(easel, "changed", G_CALLBACK(show_choice), button, G_CONNECT_SWAPPED);
    gtk_grid_attach(grid, button, i / SHADES, i % SHADES, 1, 1);
  }
  g_signal_connect_object(easel, "changed", G_CALLBACK(show_current), current, G_CONNECT_SWAPPED);
}
