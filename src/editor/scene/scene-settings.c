#include "editor/scene/scene-settings.h"

#include "editor/dialogs.h"
#include "editor/inspector/record-picker.h"
#include "editor/inspector/setting-list.h"
#include "editor/project/asset-edits.h"
#include "editor/project/edits.h"
#include "editor/project/lookup.h"
#include "editor/scene/layer-edits.h"
#include "editor/scene/layer-list.h"
#include "editor/scene/part-row.h"
#include "editor/scene/stack.h"
#include "editor/tiles/sheet.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

enum { PALETTE_SIDE = 260, SHORTEST_PALETTE = 60 };

static gboolean moves_with_camera(const FgProject *project, const FgRecord *record) {
  return ((const FgLayer *)record)->place != FG_LAYER_FIXED;
}

static gboolean has_picture(const FgProject *project, const FgRecord *record) {
  return ((const FgLayer *)record)->picture != 0;
}

static gboolean can_collide(const FgProject *project, const FgRecord *record) {
  return ((const FgLayer *)record)->tileset && moves_with_camera(project, record);
}

static gboolean has_scenery(const FgProject *project, const FgRecord *record) {
  return ((const FgLayer *)record)->tileset || has_picture(project, record);
}

static const FgSettingSpec scenery_specs[] = {
    {N_("Tileset"), "#tileset"},
    {N_("Stops actors"), "#collides", N_("Switch it off for tiles that only decorate"),
     .applies = can_collide},
    {N_("Picture"), "#picture"},
    {N_("Repeat"), "#repeats", .applies = has_picture},
    {N_("Shift right"), "#x", .applies = has_scenery},
    {N_("Shift down"), "#y", .applies = has_scenery},
    {0},
};

#define PARALLAX_HELP                                                                                        \
  N_("How much it moves with the camera: 1 is like the actors, 0.5 seems far away, and 0 stands still")

static const FgSettingSpec layer_specs[] = {
    {N_("Place"), "#place"},
    {N_("Shown in the game"), "#visible"},
    {N_("Locked"), "#locked", N_("Nothing on it can be selected or painted in the scene")},
    {N_("Opacity"), "#opacity", N_("From 0 (unseen) to 1")},
    {N_("Parallax across"), "#parallax_x", PARALLAX_HELP, .applies = moves_with_camera},
    {N_("Parallax down"), "#parallax_y", PARALLAX_HELP, .applies = moves_with_camera},
    {0},
};

static const FgSettingSpec path_specs[] = {
    {N_("Closed"), "#closed", N_("It leads back from its last point to its first")}, {0}};

static const FgSettingSpec scene_specs[] = {
    {N_("Remembered"), "#remembered", N_("When the player comes back, the scene is as they left it")},
    {N_("Skipped"), "#skipped", N_("“The next scene” passes over it, as it should a “Game over” scene")},
    {0}};

static const FgSettingSpec guide_specs[] = {
    {N_("Vertical, at X"), "#vertical_guides", N_("Lines to snap to, such as 100 480")},
    {N_("Horizontal, at Y"), "#horizontal_guides", N_("Lines to snap to, such as 100 480")},
    {0}};

static const FgSettingSpec instance_specs[] = {{N_("Layer"), "#layer", .blank = N_("Automatic")}, {0}};

static const struct {
  FgRecordKind kind;
  const char *title;
  const FgSettingSpec *specs;
} sections[] = {
    {FG_RECORD_LAYER, N_("Layer"), layer_specs}, {FG_RECORD_LAYER, N_("Scenery"), scenery_specs},
    {FG_RECORD_PATH, NULL, path_specs},          {FG_RECORD_SCENE, NULL, scene_specs},
    {FG_RECORD_INSTANCE, NULL, instance_specs},  {FG_RECORD_SCENE, N_("Guides"), guide_specs},
};

struct _FgSceneSettings {
  GtkBox parent_instance;
  GtkWidget *palette, *edit_tileset, *scene, *paths, *no_paths, *inclusions, *sources;
  FgSettingList *lists[G_N_ELEMENTS(sections)];
  GtkScrolledWindow *sheet_scroller;
  FgTileSheet *sheet;
  FgLayerList *layers;
  FgRecordPicker *include;
  FgSelection *selection;
};

G_DEFINE_FINAL_TYPE(FgSceneSettings, fg_scene_settings, GTK_TYPE_BOX)

static void on_picked(FgSceneSettings *self) {
  FgBrush brush = fg_selection_get_brush(self->selection);
  FgCellRange tiles = fg_tile_sheet_get_range(self->sheet);
  gboolean uses_tiles = brush.tool != FG_PAINT_ERASER && brush.tool != FG_PAINT_PICKER;
  FgBrush picked = {uses_tiles ? brush.tool : FG_PAINT_PENCIL, tiles, 0, brush.is_literal};
  if (memcmp(&picked, &brush, sizeof brush) != 0)
    fg_selection_set_brush(self->selection, picked);
}

static void show_palette(FgSceneSettings *self, FgId tileset) {
  gtk_widget_set_visible(self->palette, tileset != 0);
  fg_tile_sheet_show(self->sheet, fg_selection_get_document(self->selection), tileset, FALSE);
  fg_tile_sheet_set_range(self->sheet, fg_selection_get_brush(self->selection).tiles);
  gtk_scrolled_window_set_min_content_height(
      self->sheet_scroller,
      CLAMP(fg_tile_sheet_get_height(self->sheet, PALETTE_SIDE), SHORTEST_PALETTE, PALETTE_SIDE));
  fg_view_set_action(self->edit_tileset, "win.edit-tileset", tileset);
}

static void follow(GtkWidget *rows, const GPtrArray *records) {
  fg_views_follow(rows, records, fg_part_row_new, NULL);
  gtk_widget_set_visible(rows, records->len > 0);
}

static void show_scene(FgSceneSettings *self, const FgScene *scene) {
  const FgProject *project = fg_selection_get_project(self->selection);
  fg_layer_list_show(self->layers, self->selection);
  follow(self->paths, scene->paths);
  gtk_widget_set_visible(self->no_paths, scene->paths->len == 0);
  FG_EACH (FgPath, path, scene->paths)
    fg_part_row_show(FG_PART_ROW(fg_views_find(self->paths, path->record.id)), path->name, "win.select",
                     path->record.id, path->record.id);
  follow(self->inclusions, scene->owner.links);
  FG_EACH (FgLink, link, scene->owner.links)
    fg_part_row_show(FG_PART_ROW(fg_views_find(self->inclusions, link->record.id)),
                     fg_own_name(fg_records_find(project->scenes, link->target)), "win.select", link->target,
                     link->record.id);
  g_autoptr(GPtrArray) includable = fg_scene_list_includable(project, scene);
  fg_record_picker_show(self->include, includable, _("Include…"), 0);
  gtk_widget_set_sensitive(GTK_WIDGET(self->include), includable->len > 0);
}

void fg_scene_settings_show(FgSceneSettings *self, FgSelection *selection) {
  FgDocument *document = fg_selection_get_document(selection);
  const FgRecord *record = fg_document_find(document, fg_selection_get_id(selection));
  const FgLayer *painted = fg_selection_get_painted_layer(selection);
  FgRecordKind kind = record ? record->kind : FG_RECORD_PROJECT;
  gboolean shows_any = FALSE;
  self->selection = selection;
  for (gsize i = 0; i < G_N_ELEMENTS(sections); i++) {
    fg_setting_list_show(self->lists[i], document, record && kind == sections[i].kind ? record->id : 0);
    shows_any |= kind == sections[i].kind;
  }
  show_palette(self, painted ? painted->tileset : 0);
  gtk_widget_set_visible(self->sources, kind == FG_RECORD_LAYER);
  gtk_widget_set_visible(self->scene, kind == FG_RECORD_SCENE);
  if (kind == FG_RECORD_SCENE)
    show_scene(self, (const FgScene *)record);
  gtk_widget_set_visible(GTK_WIDGET(self), shows_any);
}

static void on_include(FgSceneSettings *self, gint64 included) {
  FgProject *project = fg_selection_get_project(self->selection);
  const FgOwner *other = fg_records_find(project->scenes, included);
  if (!other)
    return;
  FgLink *link = fg_record_new(project, FG_RECORD_INCLUSION);
  link->target = included;
  g_ptr_array_add(fg_selection_get_scene(self->selection)->owner.links, link);
  fg_document_commit(fg_selection_get_document(self->selection), NULL, _("Include %s"), other->name);
}

static gboolean on_escape(GtkWidget *self, GVariant *arguments, gpointer unused) {
  fg_widget_activate_for(self, "win.choose-layer", FG_MAIN_LAYER_ID);
  return TRUE;
}

static void on_backdrop_chosen(gpointer widget, GListModel *files) {
  FgSelection *selection = FG_SCENE_SETTINGS(widget)->selection;
  FgDocument *document = fg_selection_get_document(selection);
  FgLayer *layer = fg_document_find(document, fg_selection_get_id(selection));
  g_autoptr(GFile) file = g_list_model_get_item(files, 0);
  g_autoptr(GError) error = NULL;
  if (!file || !layer || layer->record.kind != FG_RECORD_LAYER)
    return;
  const FgAsset *picture = fg_append_file(fg_document_get_project(document), FG_RECORD_ASSET, file, &error);
  if (!picture) {
    fg_dialog_tell(widget, _("Cannot Use That Picture"), error->message);
    return;
  }
  layer->picture = picture->record.id;
  fg_document_commit(document, NULL, _("Change the picture of %s"), layer->name);
}

static void on_backdrop(FgSceneSettings *self) {
  fg_dialog_open_pictures(self, FALSE, on_backdrop_chosen);
}

static void fg_scene_settings_class_init(FgSceneSettingsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_TILE_SHEET);
  g_type_ensure(FG_TYPE_LAYER_LIST);
  g_type_ensure(FG_TYPE_RECORD_PICKER);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/scene/scene-settings.ui");
  gtk_widget_class_bind_template_child(widget_class, FgSceneSettings, palette);
  gtk_widget_class_bind_template_child(widget_class, FgSceneSettings, edit_tileset);
  gtk_widget_class_bind_template_child(widget_class, FgSceneSettings, scene);
  gtk_widget_class_bind_template_child(widget_class, FgSceneSettings, paths);
  gtk_widget_class_bind_template_child(widget_class, FgSceneSettings, no_paths);
  gtk_widget_class_bind_template_child(widget_class, FgSceneSettings, inclusions);
  gtk_widget_class_bind_template_child(widget_class, FgSceneSettings, sources);
  gtk_widget_class_bind_template_child(widget_class, FgSceneSettings, sheet);
  gtk_widget_class_bind_template_child(widget_class, FgSceneSettings, sheet_scroller);
  gtk_widget_class_bind_template_child(widget_class, FgSceneSettings, layers);
  gtk_widget_class_bind_template_child(widget_class, FgSceneSettings, include);
  gtk_widget_class_bind_template_callback(widget_class, on_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_include);
  gtk_widget_class_bind_template_callback(widget_class, on_backdrop);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void fg_scene_settings_init(FgSceneSettings *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_view_name(fg_record_picker_get_button(self->include), "%s", _("Include a scene"));
  for (gsize i = 0; i < G_N_ELEMENTS(sections); i++) {
    GtkWidget *list = fg_setting_list_new(sections[i].title ? _(sections[i].title) : NULL, sections[i].specs);
    self->lists[i] = FG_SETTING_LIST(list);
    gtk_box_insert_child_after(GTK_BOX(self), list, self->palette);
  }
  gtk_box_reorder_child_after(GTK_BOX(self), self->sources, GTK_WIDGET(self->lists[1]));
  gtk_box_reorder_child_after(GTK_BOX(self), GTK_WIDGET(self->lists[G_N_ELEMENTS(sections) - 1]),
                              self->scene);
}
