#include "editor/inspector/sheet-view.h"

#include "editor/fields/views.h"
#include "editor/project/textures.h"
#include "model/fields.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
  USUAL_WIDTH = 244,
  MOST_HEIGHT = 200,
  MARGIN = 8,
  MOST_ZOOM = 4,
  LEAST_LINED_CELL = 4,
  LEAST_NUMBERED_CELL = 20,
  CROSS = 7
};

struct _FgSheetView {
  GtkWidget parent_instance;
  FgDocument *document;
  FgId picture;
  GArray *frames; /* NULL while it shows the origin */
};

G_DEFINE_FINAL_TYPE(FgSheetView, fg_sheet_view, GTK_TYPE_WIDGET)

static guint cell_clicked_signal;
static const GdkRGBA ink = {0.21F, 0.52F, 0.89F, 1}, wash = {0.21F, 0.52F, 0.89F, 0.3F}, paper = {1, 1, 1, 1},
                     line = {0.5F, 0.5F, 0.5F, 0.6F}, shade = {0, 0, 0, 0.55F};

static const FgTexture *get_texture(FgSheetView *self) {
  return self->document ? fg_textures_get(fg_art_of(self->document), self->picture) : NULL;
}

static double get_zoom(const FgTexture *texture) {
  return fmin(MOST_ZOOM, fmin((double)USUAL_WIDTH / texture->width, (double)MOST_HEIGHT / texture->height));
}

static graphene_rect_t get_bounds(FgSheetView *self, const FgTexture *texture) {
  float width = (float)(texture->width * get_zoom(texture)),
        height = (float)(texture->height * get_zoom(texture));
  return GRAPHENE_RECT_INIT(floorf(((float)gtk_widget_get_width(GTK_WIDGET(self)) - width) / 2), MARGIN,
                            width, height);
}

static gboolean is_marked(FgSheetView *self, int cell) {
  for (guint i = 0; self->frames && i < self->frames->len; i++)
    if (g_array_index(self->frames, double, i) == cell)
      return TRUE;
  return FALSE;
}

static void draw_number(FgSheetView *self, GtkSnapshot *snapshot, int cell, graphene_point_t corner) {
  g_autofree char *markup = g_strdup_printf("<span size='x-small' weight='bold'>%d</span>", cell);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
  int width = 0, height = 0;
  pango_layout_set_markup(layout, markup, -1);
  pango_layout_get_pixel_size(layout, &width, &height);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(corner.x + 2, corner.y));
  gtk_snapshot_append_color(snapshot, is_marked(self, cell) ? &ink : &shade,
                            &GRAPHENE_RECT_INIT(-2, 0, (float)width + 4, (float)height));
  gtk_snapshot_append_layout(snapshot, layout, &paper);
  gtk_snapshot_restore(snapshot);
}

static void draw_cell(FgSheetView *self, GtkSnapshot *snapshot, int cell, graphene_rect_t box) {
  GskRoundedRect outline;
  if (is_marked(self, cell))
    gtk_snapshot_append_color(snapshot, &wash, &box);
  gtk_snapshot_append_border(snapshot, gsk_rounded_rect_init_from_rect(&outline, &box, 0),
                             (float[]){0.5F, 0.5F, 0.5F, 0.5F}, (GdkRGBA[]){line, line, line, line});
  if (fminf(box.size.width, box.size.height) >= LEAST_NUMBERED_CELL)
    draw_number(self, snapshot, cell, box.origin);
}

static void draw_cross(GtkSnapshot *snapshot, const GdkRGBA *color, graphene_point_t at, float grown) {
  float length = CROSS + grown, half = 1 + grown;
  gtk_snapshot_append_color(snapshot, color,
                            &GRAPHENE_RECT_INIT(at.x - length, at.y - half, 2 * length, 2 * half));
  gtk_snapshot_append_color(snapshot, color,
                            &GRAPHENE_RECT_INIT(at.x - half, at.y - length, 2 * half, 2 * length));
}

static void fg_sheet_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  FgSheetView *self = FG_SHEET_VIEW(widget);
  const FgTexture *texture = get_texture(self);
  if (!texture)
    return;
  const FgAsset *picture = fg_document_find(self->document, self->picture);
  graphene_rect_t bounds = get_bounds(self, texture);
  float width = bounds.size.width / (float)picture->columns,
        height = bounds.size.height / (float)picture->rows;
  int count = picture->columns * picture->rows;
  gtk_snapshot_append_texture(snapshot, texture->texture, &bounds);
  for (int i = 0; count > 1 && fminf(width, height) >= LEAST_LINED_CELL && i < count; i++) {
    int column = i % picture->columns, row = i / picture->columns;
    draw_cell(self, snapshot, i + 1,
              GRAPHENE_RECT_INIT(bounds.origin.x + (float)column * width,
                                 bounds.origin.y + (float)row * height, width, height));
  }
  if (self->frames)
    return;
  graphene_point_t origin = {roundf(bounds.origin.x + (float)picture->origin_x * width),
                             roundf(bounds.origin.y + (float)picture->origin_y * height)};
  draw_cross(snapshot, &paper, origin, 1);
  draw_cross(snapshot, &ink, origin, 0);
}

static void on_released(FgSheetView *self, int presses, double x, double y) {
  const FgTexture *texture = get_texture(self);
  if (!texture)
    return;
  const FgAsset *picture = fg_document_find(self->document, self->picture);
  graphene_rect_t bounds = get_bounds(self, texture);
  double across = (x - bounds.origin.x) / bounds.size.width,
         down = (y - bounds.origin.y) / bounds.size.height;
  if (fmin(across, down) >= 0 && fmax(across, down) < 1)
    g_signal_emit(self, cell_clicked_signal, 0,
                  (int)(down * picture->rows) * picture->columns + (int)(across * picture->columns) + 1);
}

void fg_sheet_view_show(FgSheetView *self, FgDocument *document, FgId picture, const char *frames) {
  self->document = document;
  self->picture = picture;
  g_clear_pointer(&self->frames, g_array_unref);
  self->frames = frames ? fg_numbers_parse(frames) : NULL;
  const FgTexture *texture = get_texture(self);
  gtk_widget_set_visible(GTK_WIDGET(self), texture != NULL);
  if (!texture)
    return;
  fg_view_name(self, _("Cells of %s"), fg_record_name(fg_document_find(document, picture)));
  gtk_widget_set_size_request(GTK_WIDGET(self), -1,
                              (int)ceil(texture->height * get_zoom(texture)) + 2 * MARGIN);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void fg_sheet_view_finalize(GObject *object) {
  g_clear_pointer(&FG_SHEET_VIEW(object)->frames, g_array_unref);
  G_OBJECT_CLASS(fg_sheet_view_parent_class)->finalize(object);
}

static void fg_sheet_view_class_init(FgSheetViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_sheet_view_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = fg_sheet_view_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
  cell_clicked_signal = g_signal_new("cell-clicked", FG_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void fg_sheet_view_init(FgSheetView *self) {
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class(GTK_WIDGET(self), "showcase");
}
