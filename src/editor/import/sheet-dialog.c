#include "editor/import/sheet-dialog.h"

#include "editor/fields/views.h"
#include "editor/import/form.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { WIDTH, HEIGHT, MARGIN, SPACING, FIELD_COUNT };
enum { PADDING = 16, MOST_ZOOM = 12 };

typedef struct {
  GtkWindow *window;
  GtkWidget *view, *button;
  GtkLabel *summary;
  GtkSpinButton *fields[FIELD_COUNT];
  GdkPixbuf *sheet;
  char *path;
  FgSheetChosen chosen;
  FgSheetGrid grid;
  int columns, rows;
} Cutter;

static void cutter_free(gpointer data) {
  Cutter *self = data;
  g_object_unref(self->sheet);
  g_free(self->path);
  g_free(self);
}

static void trace_cells(const Cutter *self, cairo_t *cairo) {
  FgSheetGrid grid = self->grid;
  for (int row = 0; self->columns * self->rows <= FG_MOST_FRAMES && row < self->rows; row++)
    for (int column = 0; column < self->columns; column++)
      cairo_rectangle(cairo, grid.margin + column * (grid.width + grid.spacing),
                      grid.margin + row * (grid.height + grid.spacing), grid.width, grid.height);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int room_x, int room_y, gpointer data) {
  const Cutter *self = data;
  double width = gdk_pixbuf_get_width(self->sheet), height = gdk_pixbuf_get_height(self->sheet);
  double zoom = fmin(MOST_ZOOM, fmin((room_x - 2 * PADDING) / width, (room_y - 2 * PADDING) / height));
  zoom = zoom > 1 ? floor(zoom) : zoom;
  cairo_translate(cairo, round((room_x - width * zoom) / 2), round((room_y - height * zoom) / 2));
  cairo_scale(cairo, zoom, zoom);
  cairo_rectangle(cairo, 0, 0, width, height);
  cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.3);
  cairo_fill_preserve(cairo);
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* what replaces it is newer than the oldest GTK that Fungo supports */
      gdk_cairo_set_source_pixbuf(cairo, self->sheet, 0, 0);
  G_GNUC_END_IGNORE_DEPRECATIONS
  cairo_pattern_set_filter(cairo_get_source(cairo), zoom >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
  cairo_fill_preserve(cairo);
  /* What falls outside every cell is dimmed. */
  trace_cells(self, cairo);
  cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_source_rgba(cairo, 0, 0, 0, 0.55);
  cairo_fill(cairo);
  cairo_translate(cairo, 0.5 / zoom, 0.5 / zoom);
  trace_cells(self, cairo);
  cairo_set_source_rgba(cairo, 1, 1, 1, 0.7);
  cairo_set_line_width(cairo, 3 / zoom);
  cairo_stroke_preserve(cairo);
  cairo_set_source_rgb(cairo, 0.11, 0.44, 0.85);
  cairo_set_line_width(cairo, 1 / zoom);
  cairo_stroke(cairo);
}

static void refresh(Cutter *self) {
  int values[FIELD_COUNT];
  for (int i = 0; i < FIELD_COUNT; i++)
    values[i] = gtk_spin_button_get_value_as_int(self->fields[i]);
  self->grid = (FgSheetGrid){values[WIDTH], values[HEIGHT], values[MARGIN], values[SPACING]};
  self->columns = fg_sheet_count_cells(self->grid, self->grid.width, gdk_pixbuf_get_width(self->sheet));
  self->rows = fg_sheet_count_cells(self->grid, self->grid.height, gdk_pixbuf_get_height(self->sheet));
  int count = self->columns * self->rows;
  g_autofree char *summary = !count ? g_strdup(_("No whole frame fits in the picture."))
                             : count > FG_MOST_FRAMES
                                 ? g_strdup_printf(_("An animation has at most %d frames."), FG_MOST_FRAMES)
                                 : g_strdup_printf(_("%d across, %d down"), self->columns, self->rows);
  gtk_label_set_text(self->summary, summary);
  gtk_widget_set_sensitive(self->button, count > 0 && count <= FG_MOST_FRAMES);
  gtk_widget_queue_draw(self->view);
}

static void accept(Cutter *self) {
  for (int i = 0; i < FIELD_COUNT; i++)
    gtk_spin_button_update(self->fields[i]);
  self->chosen(gtk_window_get_transient_for(self->window), self->path, self->grid);
  gtk_window_destroy(self->window);
}

static GtkWidget *create_fields(Cutter *self) {
  static const char *const labels[] = {N_("Frame width"), N_("Frame height"), N_("Margin"), N_("Spacing")};
  FgSheetGrid guess = fg_sheet_guess_grid(self->sheet);
  GtkGrid *table = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 6, "column-homogeneous",
                                TRUE, "css-classes", (const char *[]){"shelves", NULL}, NULL);
  for (int i = 0; i < FIELD_COUNT; i++) {
    GtkWidget *field = gtk_spin_button_new_with_range(i < MARGIN, FG_MAX_PICTURE_SIDE, 1);
    self->fields[i] = GTK_SPIN_BUTTON(field);
    gtk_spin_button_set_value(self->fields[i], i == WIDTH ? guess.width : i == HEIGHT ? guess.height : 0);
    fg_view_name(field, "%s", _(labels[i]));
    g_signal_connect_swapped(field, "value-changed", G_CALLBACK(refresh), self);
    gtk_grid_attach(table, g_object_new(GTK_TYPE_LABEL, "label", _(labels[i]), "xalign", 0.0, NULL), i, 0, 1,
                    1);
    gtk_grid_attach(table, field, i, 1, 1, 1);
  }
  self->summary =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "css-classes", (const char *[]){"dim-label", NULL}, NULL);
  gtk_grid_attach(table, GTK_WIDGET(self->summary), 0, 2, FIELD_COUNT, 1);
  return GTK_WIDGET(table);
}

gboolean fg_sheet_dialog_open(GtkWindow *parent, const char *path, FgSheetChosen chosen, GError **error) {
  GdkPixbuf *sheet = fg_import_load_pixels(path, error);
  if (!sheet)
    return FALSE;
  Cutter *self = g_new(Cutter, 1);
  *self = (Cutter){.sheet = sheet, .path = g_strdup(path), .chosen = chosen};
  self->view = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 600, "content-height", 340, "vexpand",
                            TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "css-classes",
                            (const char *[]){"backdrop-area", NULL}, NULL);
  fg_view_name(self->view, "%s", _("The sheet and its grid"));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->view), draw, self, NULL);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(content), self->view);
  gtk_box_append(GTK_BOX(content), create_fields(self));
  g_autofree char *name = g_filename_display_basename(path);
  self->window = fg_import_form_new(parent, _("Cut a Sprite Sheet"), name, content, &self->button);
  g_object_set_data_full(G_OBJECT(self->window), "cutter", self, cutter_free);
  g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(accept), self);
  refresh(self);
  gtk_window_set_focus(self->window, GTK_WIDGET(self->fields[WIDTH]));
  gtk_window_present(self->window);
  return TRUE;
}
