#include "editor/tiles/sheet.h"

#include "editor/project/textures.h"
#include "editor/resources.h"
#include "editor/tiles/tileset-edits.h"

#include <math.h>

/* In the widget's pixels. */
enum { SMALLEST_TILE = 22, SMALLEST_MARKED_TILE = 32, LARGEST_TILE = 88, LARGEST_SHEET = 16000 };

struct _FgTileSheet {
  GtkWidget parent_instance;
  FgDocument *document;
  FgId tileset;
  gboolean marks;
  FgCell anchor, cursor;
  graphene_point_t pressed;
};

G_DEFINE_FINAL_TYPE(FgTileSheet, fg_tile_sheet, GTK_TYPE_WIDGET)

static guint picked_signal;

typedef struct {
  const FgTileset *tileset;
  cairo_surface_t *picture; /* NULL while there is nothing to show */
  int width, height;
  double zoom;
  FgCellRange all;
} Layout;

static Layout lay_out(FgTileSheet *self, int room) {
  const FgTileset *tileset =
      self->document ? fg_records_find(fg_document_get_project(self->document)->tilesets, self->tileset)
                     : NULL;
  cairo_surface_t *picture =
      tileset ? fg_textures_get_pixels(fg_art_of(self->document), tileset->picture) : NULL;
  if (!picture)
    return (Layout){0};
  int width = cairo_image_surface_get_width(picture), height = cairo_image_surface_get_height(picture);
  double side = MAX(tileset->tile_width, tileset->tile_height);
  double zoom = fmax((self->marks ? SMALLEST_MARKED_TILE : SMALLEST_TILE) / side,
                     fmin((double)room / width, LARGEST_TILE / side));
  return (Layout){tileset,
                  picture,
                  width,
                  height,
                  fmin(zoom, (double)LARGEST_SHEET / MAX(width, height)),
                  fg_tileset_range(tileset, width, height)};
}

static Layout get_layout(FgTileSheet *self) {
  return lay_out(self, gtk_widget_get_width(GTK_WIDGET(self)));
}

int fg_tile_sheet_get_height(FgTileSheet *self, int width) {
  Layout layout = lay_out(self, width);
  return (int)ceil(layout.height * layout.zoom);
}

FgCellRange fg_tile_sheet_get_range(FgTileSheet *self) {
  return fg_cell_range_clamp(fg_cell_range(self->anchor, self->cursor), get_layout(self).all);
}

void fg_tile_sheet_set_range(FgTileSheet *self, FgCellRange range) {
  FgCellRange shown = fg_cell_range(self->anchor, self->cursor);
  if (memcmp(&shown, &range, sizeof range) == 0)
    return;
  self->anchor = (FgCell){range.column, range.row};
  self->cursor = (FgCell){range.column + range.columns - 1, range.row + range.rows - 1};
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fg_tile_sheet_show(FgTileSheet *self, FgDocument *document, FgId tileset, gboolean marks) {
  self->document = document;
  self->tileset = tileset;
  self->marks = marks;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

void fg_tile_shape_trace(cairo_t *cairo, FgTileShape shape, double x, double y, double width, double height) {
  /* How far down the top is on the left and on the right, and then the bottom. */
  static const double outlines[][3] = {
      [FG_TILE_OPEN] = {1, 1, 1},
      [FG_TILE_SOLID] = {0, 0, 1},
      [FG_TILE_ONE_WAY] = {0, 0, 0.2},
      [FG_TILE_SLOPE_LEFT] = {0, 1, 1},
      [FG_TILE_SLOPE_RIGHT] = {1, 0, 1},
      [FG_TILE_LOW_SLOPE_LEFT] = {0.5, 1, 1},
      [FG_TILE_LOW_SLOPE_RIGHT] = {1, 0.5, 1},
      [FG_TILE_HIGH_SLOPE_LEFT] = {0, 0.5, 1},
      [FG_TILE_HIGH_SLOPE_RIGHT] = {0.5, 0, 1},
  };
  if (shape == FG_TILE_OPEN)
    return;
  cairo_move_to(cairo, x, y + height * outlines[shape][0]);
  cairo_line_to(cairo, x + width, y + height * outlines[shape][1]);
  cairo_line_to(cairo, x + width, y + height * outlines[shape][2]);
  cairo_line_to(cairo, x, y + height * outlines[shape][2]);
  cairo_close_path(cairo);
}

static cairo_rectangle_t box_of(const Layout *layout, FgCellRange range) {
  const FgTileset *tileset = layout->tileset;
  double across = tileset->tile_width + tileset->spacing, down = tileset->tile_height + tileset->spacing;
  return (cairo_rectangle_t){(tileset->margin + range.column * across) * layout->zoom,
                             (tileset->margin + range.row * down) * layout->zoom,
                             (range.columns * across - tileset->spacing) * layout->zoom,
                             (range.rows * down - tileset->spacing) * layout->zoom};
}

static void draw_marks(cairo_t *cairo, const Layout *layout, FgTileId tile, cairo_rectangle_t box) {
  const FgTileInfo *info = fg_tileset_find(layout->tileset, tile);
  fg_tile_shape_trace(cairo, info ? info->shape : layout->tileset->shape, box.x + 3, box.y + 3, box.width - 6,
                      box.height - 6);
  cairo_set_source_rgba(cairo, 1, 0.47, 0, 0.2);
  cairo_fill_preserve(cairo);
  cairo_set_source_rgb(cairo, 1, 0.47, 0);
  cairo_set_line_width(cairo, 2);
  cairo_stroke(cairo);
  if (!info || !*info->frames)
    return;
  double x = box.x + box.width - 11, y = box.y + box.height - 11;
  cairo_arc(cairo, x, y, 8, 0, 2 * G_PI);
  cairo_set_source_rgba(cairo, 0, 0, 0, 0.7);
  cairo_fill(cairo);
  cairo_move_to(cairo, x - 2.5, y - 4);
  cairo_line_to(cairo, x + 4.5, y);
  cairo_line_to(cairo, x - 2.5, y + 4);
  cairo_set_source_rgb(cairo, 1, 1, 1);
  cairo_fill(cairo);
}

static void draw_tiles(FgTileSheet *self, cairo_t *cairo, const Layout *layout,
                       const graphene_rect_t *sight) {
  for (int row = 0; row < layout->all.rows; row++)
    for (int column = 0; column < layout->all.columns; column++) {
      cairo_rectangle_t box = box_of(layout, (FgCellRange){column, row, 1, 1});
      if (box.y + box.height < sight->origin.y || box.y > sight->origin.y + sight->size.height ||
          box.x > sight->origin.x + sight->size.width)
        break;
      if (box.x + box.width < sight->origin.x)
        continue;
      cairo_rectangle(cairo, round(box.x) - 0.5, round(box.y) - 0.5, round(box.x + box.width) - round(box.x),
                      round(box.y + box.height) - round(box.y));
      cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.35);
      cairo_set_line_width(cairo, 1);
      cairo_stroke(cairo);
      if (self->marks)
        draw_marks(cairo, layout, fg_tile_at(column, row), box);
    }
}

static void draw_choice(cairo_t *cairo, cairo_rectangle_t box) {
  cairo_rectangle(cairo, round(box.x) + 1.5, round(box.y) + 1.5, round(box.width) - 3, round(box.height) - 3);
  cairo_set_source_rgb(cairo, 1, 1, 1);
  cairo_set_line_width(cairo, 5);
  cairo_stroke_preserve(cairo);
  cairo_set_source_rgb(cairo, 0.21, 0.52, 0.89);
  cairo_set_line_width(cairo, 3);
  cairo_stroke(cairo);
}

/* Only what the viewport shows is drawn. */
/* While marking, all of them show. A palette shows the one that the brush would paint. */
static void draw_terrains(FgTileSheet *self, cairo_t *cairo, const Layout *layout) {
  g_autoptr(FgTerrains) terrains = fg_terrains_new(layout->tileset);
  FgCellRange range = fg_tile_sheet_get_range(self);
  for (guint i = 0; i < terrains->terrains->len; i++) {
    const FgTerrain *terrain = &g_array_index(terrains->terrains, FgTerrain, i);
    if (!self->marks && terrain != fg_terrains_find(terrains, fg_tile_at(range.column, range.row)))
      continue;
    FgCellRange all = fg_terrain_range(*terrain);
    cairo_rectangle_t box = box_of(layout, all),
                      borders = box_of(layout, (FgCellRange){all.column, all.row, all.rows, 2});
    cairo_move_to(cairo, box.x + 1, box.y + 1);
    cairo_rel_line_to(cairo, box.width - 2, 0);
    cairo_rel_line_to(cairo, 0, borders.height - 2);
    cairo_rel_line_to(cairo, borders.width - box.width, 0);
    cairo_rel_line_to(cairo, 0, box.height - borders.height);
    cairo_rel_line_to(cairo, 2 - borders.width, 0);
    cairo_close_path(cairo);
    cairo_set_source_rgb(cairo, 0.11, 0.44, 0.85);
    cairo_set_line_width(cairo, 2);
    cairo_stroke(cairo);
  }
}

static void fg_tile_sheet_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  FgTileSheet *self = FG_TILE_SHEET(widget);
  Layout layout = get_layout(self);
  graphene_rect_t sight;
  if (!layout.picture || !gtk_widget_compute_bounds(gtk_widget_get_parent(widget), widget, &sight))
    return;
  cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &sight);
  cairo_save(cairo);
  cairo_scale(cairo, layout.zoom, layout.zoom);
  cairo_set_source_surface(cairo, layout.picture, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cairo),
                           layout.zoom >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_paint(cairo);
  cairo_restore(cairo);
  draw_tiles(self, cairo, &layout, &sight);
  draw_terrains(self, cairo, &layout);
  draw_choice(cairo, box_of(&layout, fg_tile_sheet_get_range(self)));
  cairo_destroy(cairo);
}

static GtkSizeRequestMode fg_tile_sheet_get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void fg_tile_sheet_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                  int *natural, int *minimum_baseline, int *natural_baseline) {
  gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;
  Layout layout = lay_out(FG_TILE_SHEET(widget), is_height ? for_size : 0);
  *minimum = *natural = (int)((is_height ? layout.height : layout.width) * layout.zoom);
}

static void follow_scrolling(FgTileSheet *self) {
  GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self)));
  GtkAdjustment *adjustments[] = {gtk_scrollable_get_hadjustment(viewport),
                                  gtk_scrollable_get_vadjustment(viewport)};
  for (gsize i = 0; i < G_N_ELEMENTS(adjustments); i++) {
    g_signal_connect_object(adjustments[i], "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(adjustments[i], "changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
  }
}

static void pick(FgTileSheet *self, FgCell cell, gboolean extends) {
  Layout layout = get_layout(self);
  self->cursor = fg_cell_clamp(cell, layout.all);
  if (!extends)
    self->anchor = self->cursor;
  g_autoptr(GString) name = g_string_new(NULL);
  fg_tile_append_name(name, fg_tile_at(self->cursor.column, self->cursor.row));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name->str, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit(self, picked_signal, 0);
}

static void pick_at(FgTileSheet *self, double x, double y, gboolean extends) {
  Layout layout = get_layout(self);
  if (!layout.picture)
    return;
  const FgTileset *tileset = layout.tileset;
  pick(self,
       (FgCell){(int)((x / layout.zoom - tileset->margin) / (tileset->tile_width + tileset->spacing)),
                (int)((y / layout.zoom - tileset->margin) / (tileset->tile_height + tileset->spacing))},
       extends);
}

static void on_drag_begin(FgTileSheet *self, double x, double y) {
  self->pressed = GRAPHENE_POINT_INIT((float)x, (float)y);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  pick_at(self, x, y, FALSE);
}

static void on_drag_update(FgTileSheet *self, double x, double y) {
  pick_at(self, self->pressed.x + x, self->pressed.y + y, TRUE);
}

static gboolean on_key_pressed(FgTileSheet *self, guint key, guint code, GdkModifierType state) {
  int x = (key == GDK_KEY_Right) - (key == GDK_KEY_Left), y = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  Layout layout = get_layout(self);
  if (!layout.picture || (!x && !y))
    return FALSE;
  pick(self, (FgCell){self->cursor.column + x, self->cursor.row + y}, (state & GDK_SHIFT_MASK) != 0);
  cairo_rectangle_t box = box_of(&layout, fg_cell_range(self->cursor, self->cursor));
  GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self)));
  gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(viewport), box.x, box.x + box.width);
  gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(viewport), box.y, box.y + box.height);
  return TRUE;
}

static void fg_tile_sheet_class_init(FgTileSheetClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = fg_tile_sheet_snapshot;
  widget_class->measure = fg_tile_sheet_measure;
  widget_class->get_request_mode = fg_tile_sheet_get_request_mode;
  picked_signal =
      g_signal_new("picked", FG_TYPE_TILE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/tiles/sheet.ui");
  gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void fg_tile_sheet_init(FgTileSheet *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self, "realize", G_CALLBACK(follow_scrolling), NULL);
}
