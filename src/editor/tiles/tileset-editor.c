#include "editor/tiles/tileset-editor.h"

#include "editor/inspector/setting-list.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/textures.h"
#include "editor/tiles/sheet.h"
#include "editor/tiles/tileset-edits.h"
#include "editor/widgets.h"
#include "model/fields.h"

#include <glib/gi18n-lib.h>

enum { SHAPE_COUNT = FG_TILE_HIGH_SLOPE_RIGHT + 1, ICON_SIDE = 20 };

struct _FgTilesetEditor {
  AdwWindow parent_instance;
  FgTileSheet *sheet;
  GtkBox *shapes, *settings, *animation;
  GtkLabel *hint, *animation_note, *edges_note;
  GtkWidget *make_terrain, *clear_edges, *join;
  GtkWidget *animate, *stop, *shape_buttons[SHAPE_COUNT];
  FgSettingList *cutting, *speed;
  FgDocument *document;
  FgId id;
};

G_DEFINE_FINAL_TYPE(FgTilesetEditor, fg_tileset_editor, ADW_TYPE_WINDOW)

static const FgSettingSpec cutting_specs[] = {
    {N_("Name"), "@name"},
    {N_("Picture"), "#picture", N_("Painted tiles keep their column and row in another picture")},
    {N_("Tile width"), "#tile_width"},
    {N_("Tile height"), "#tile_height"},
    {N_("Margin"), "#margin", N_("The pixels before the first tile")},
    {N_("Spacing"), "#spacing", N_("The pixels between two tiles")},
    {N_("Unmarked tiles"), "#shape"},
    {0},
};

static const FgSettingSpec speed_specs[] = {{N_("Frames a second"), "#rate"}, {0}};

static const char *shape_label(FgTileShape shape) {
  return _(fg_field_find(FG_RECORD_TILESET, "shape")->choices[shape].label);
}

static FgTileset *get_tileset(FgTilesetEditor *self) {
  return fg_records_find(fg_document_get_project(self->document)->tilesets, self->id);
}

static void show_animation(FgTilesetEditor *self, const FgTileInfo *info, gboolean has_several) {
  gboolean is_animated = info && *info->frames;
  const char *note = has_several
                         ? _("Wherever the first of these tiles is painted, it will show them all in turn.")
                         : _("Drag over several tiles to make an animation of them.");
  gtk_label_set_text(self->animation_note,
                     is_animated ? _("Paint with this tile to get its animation.") : note);
  gtk_widget_set_sensitive(self->animate, has_several);
  gtk_widget_set_visible(self->animate, has_several || !is_animated);
  gtk_widget_set_visible(self->stop, is_animated);
  fg_setting_list_show(self->speed, self->document, is_animated ? info->record.id : 0);
}

static void show_edges(FgTilesetEditor *self, const FgTileset *tileset, FgCellRange range) {
  g_autoptr(FgTerrains) terrains = fg_terrains_new(tileset);
  FgTileId first = fg_tile_at(range.column, range.row);
  const FgTileInfo *info = fg_tileset_find(tileset, first);
  gboolean is_terrain = fg_terrains_find(terrains, first) != NULL,
           joins = info && info->edges == FG_EDGES_JOINS;
  const char *note =
      _("Drag over 3×3 tiles that show one ground with its borders and corners. Blocks of 4×4, 5×3 and "
        "6×4 also work; the manual shows how they are laid out.");
  if (is_terrain)
    note = _("Paint with any tile in the blue frame, and the borders and corners are chosen for you.");
  else if (joins)
    note = _("Terrains get no border where they meet this tile.");
  gtk_label_set_text(self->edges_note, note);
  fg_view_enable(self->make_terrain, fg_terrain_layout_for(range) != FG_EDGES_NONE, GTK_WIDGET(self->sheet));
  gtk_widget_set_visible(self->make_terrain, !is_terrain && !joins);
  gtk_widget_set_visible(self->join, !is_terrain && !joins && terrains->terrains->len);
  gtk_widget_set_visible(self->clear_edges, is_terrain || joins);
}

static void refresh(FgTilesetEditor *self) {
  const FgTileset *tileset = get_tileset(self);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "tileset.redo",
                                fg_document_get_redo_label(self->document) != NULL);
  if (!tileset) {
    gtk_window_close(GTK_WINDOW(self));
    return;
  }
  g_autofree char *title = g_strdup_printf(_("Tileset %s"), tileset->name);
  gtk_window_set_title(GTK_WINDOW(self), title);
  fg_tile_sheet_show(self->sheet, self->document, self->id, TRUE);
  fg_setting_list_show(self->cutting, self->document, self->id);

  FgCellRange range = fg_tile_sheet_get_range(self->sheet);
  FgTileId first = fg_tile_at(range.column, range.row);
  for (FgTileShape shape = 0; shape < (FgTileShape)SHAPE_COUNT; shape++)
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->shape_buttons[shape]),
                                 shape == fg_tileset_shape(tileset, first));
  show_animation(self, fg_tileset_find(tileset, first), range.columns * range.rows > 1);
  show_edges(self, tileset, range);

  const FgTexture *picture = fg_textures_get(fg_art_of(self->document), tileset->picture);
  FgCellRange all = picture ? fg_tileset_range(tileset, picture->width, picture->height) : (FgCellRange){0};
  gtk_label_set_text(
      self->hint,
      all.columns && all.rows
          ? _("Click or drag over tiles, then choose above what is solid in them. Orange stops actors.")
          : _("No whole tile fits. Choose a picture, and a tile size that is smaller than it."));
}

static void on_picked(FgTilesetEditor *self) {
  refresh(self);
}

static void on_shape_clicked(FgTilesetEditor *self, GtkWidget *button) {
  FgTileset *tileset = get_tileset(self);
  FgTileShape shape = 0;
  while (self->shape_buttons[shape] != button)
    shape++;
  fg_tileset_mark(fg_document_get_project(self->document), tileset, fg_tile_sheet_get_range(self->sheet),
                  shape);
  fg_document_commit(self->document, NULL, _("Mark tiles of %s"), tileset->name);
}

static void animate(FgTilesetEditor *self, FgCellRange tiles) {
  FgTileset *tileset = get_tileset(self);
  fg_tileset_animate(fg_document_get_project(self->document), tileset, tiles);
  fg_document_commit(self->document, NULL, _("Change an animation of %s"), tileset->name);
}

static void on_animate(FgTilesetEditor *self) {
  animate(self, fg_tile_sheet_get_range(self->sheet));
}

static void on_stop(FgTilesetEditor *self) {
  FgCellRange range = fg_tile_sheet_get_range(self->sheet);
  animate(self, (FgCellRange){range.column, range.row, 1, 1});
}

static void on_edges_clicked(FgTilesetEditor *self, GtkWidget *button) {
  FgTileset *tileset = get_tileset(self);
  FgCellRange range = fg_tile_sheet_get_range(self->sheet);
  FgEdges otherwise = button == self->join ? FG_EDGES_JOINS : FG_EDGES_NONE;
  gtk_widget_grab_focus(GTK_WIDGET(self->sheet));
  fg_tileset_set_edges(fg_document_get_project(self->document), tileset, range,
                       button == self->make_terrain ? fg_terrain_layout_for(range) : otherwise);
  fg_document_commit(self->document, NULL, _("Change the automatic edges of %s"), tileset->name);
}

static void on_undo(GtkWidget *widget, const char *action, GVariant *parameter) {
  fg_setting_row_finish_focused(GTK_ROOT(widget));
  fg_document_undo(FG_TILESET_EDITOR(widget)->document);
}

static void on_redo(GtkWidget *widget, const char *action, GVariant *parameter) {
  fg_document_redo(FG_TILESET_EDITOR(widget)->document);
}

static void draw_shape_icon(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer shape) {
  cairo_rectangle(cairo, 0.5, 0.5, width - 1, height - 1);
  cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.8);
  cairo_set_line_width(cairo, 1);
  cairo_stroke(cairo);
  fg_tile_shape_trace(cairo, GPOINTER_TO_UINT(shape), 0, 0, width, height);
  cairo_set_source_rgb(cairo, 1, 0.47, 0);
  cairo_fill(cairo);
}

/* The commonest shapes have their names beside them. */
static GtkWidget *shape_button_new(FgTilesetEditor *self, FgTileShape shape) {
  GtkWidget *icon = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIDE, "content-height",
                                 ICON_SIDE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw_shape_icon, GUINT_TO_POINTER(shape), NULL);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(content), icon);
  if (shape <= FG_TILE_ONE_WAY)
    gtk_box_append(GTK_BOX(content), gtk_label_new(shape_label(shape)));
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE,
                                   "tooltip-text", shape_label(shape), NULL);
  fg_view_name(button, "%s", shape_label(shape));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_shape_clicked), self);
  return button;
}

void fg_tileset_editor_open(GtkWindow *parent, FgDocument *document, FgId tileset) {
  FgTilesetEditor *self = g_object_new(FG_TYPE_TILESET_EDITOR, "transient-for", parent, NULL);
  self->document = g_object_ref(document);
  self->id = tileset;
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->sheet));
  gtk_window_present(GTK_WINDOW(self));
}

static gboolean fg_tileset_editor_close_request(GtkWindow *window) {
  g_signal_handlers_disconnect_by_data(FG_TILESET_EDITOR(window)->document, window);
  fg_setting_row_finish_focused(GTK_ROOT(window));
  return GTK_WINDOW_CLASS(fg_tileset_editor_parent_class)->close_request(window);
}

static void fg_tileset_editor_finalize(GObject *object) {
  g_object_unref(FG_TILESET_EDITOR(object)->document);
  G_OBJECT_CLASS(fg_tileset_editor_parent_class)->finalize(object);
}

static void fg_tileset_editor_class_init(FgTilesetEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = fg_tileset_editor_finalize;
  GTK_WINDOW_CLASS(class)->close_request = fg_tileset_editor_close_request;
  gtk_widget_class_install_action(widget_class, "tileset.undo", NULL, on_undo);
  gtk_widget_class_install_action(widget_class, "tileset.redo", NULL, on_redo);
  fg_widget_class_bind_keys(widget_class, "<Control>z", "tileset.undo");
  fg_widget_class_bind_keys(widget_class, "<Control><Shift>z|<Control>y", "tileset.redo");
  fg_widget_class_bind_keys(widget_class, "Escape|<Control>w", "window.close");
  g_type_ensure(FG_TYPE_TILE_SHEET);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/tiles/tileset-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, FgTilesetEditor, sheet);
  gtk_widget_class_bind_template_child(widget_class, FgTilesetEditor, shapes);
  gtk_widget_class_bind_template_child(widget_class, FgTilesetEditor, settings);
  gtk_widget_class_bind_template_child(widget_class, FgTilesetEditor, animation);
  gtk_widget_class_bind_template_child(widget_class, FgTilesetEditor, hint);
  gtk_widget_class_bind_template_child(widget_class, FgTilesetEditor, animation_note);
  gtk_widget_class_bind_template_child(widget_class, FgTilesetEditor, animate);
  gtk_widget_class_bind_template_child(widget_class, FgTilesetEditor, stop);
  gtk_widget_class_bind_template_child(widget_class, FgTilesetEditor, edges_note);
  gtk_widget_class_bind_template_child(widget_class, FgTilesetEditor, make_terrain);
  gtk_widget_class_bind_template_child(widget_class, FgTilesetEditor, clear_edges);
  gtk_widget_class_bind_template_child(widget_class, FgTilesetEditor, join);
  gtk_widget_class_bind_template_callback(widget_class, on_edges_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_animate);
  gtk_widget_class_bind_template_callback(widget_class, on_stop);
}

static void fg_tileset_editor_init(FgTilesetEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (FgTileShape shape = 0; shape < (FgTileShape)SHAPE_COUNT; shape++) {
    self->shape_buttons[shape] = shape_button_new(self, shape);
    gtk_box_append(self->shapes, self->shape_buttons[shape]);
  }
  self->cutting = FG_SETTING_LIST(fg_setting_list_new(_("Cutting the Picture"), cutting_specs));
  self->speed = FG_SETTING_LIST(fg_setting_list_new(NULL, speed_specs));
  gtk_box_prepend(self->settings, GTK_WIDGET(self->cutting));
  gtk_box_append(self->animation, GTK_WIDGET(self->speed));
}
