#include "editor/inspector/inspector.h"

#include "editor/fields/views.h"
#include "editor/inspector/body-settings.h"
#include "editor/inspector/look-settings.h"
#include "editor/inspector/property-list.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/lookup.h"
#include "editor/resources.h"
#include "editor/scene/drawing.h"
#include "editor/scene/scene-settings.h"

#include <glib/gi18n-lib.h>

enum { THUMBNAIL_SIDE = 40 };

struct _FgInspectorPanel {
  GtkBox parent_instance;
  GtkImage *thumbnail;
  GtkLabel *title, *subtitle;
  GtkWidget *behaviors, *edit_actor, *make_actor;
  GtkListBox *fields;
  GtkScrolledWindow *scroller;
  FgSettingRow *name;
  FgLookSettings *look;
  FgBodySettings *body;
  FgPropertyList *properties;
  FgSceneSettings *scene_settings;
  FgSelection *selection;
  FgId shown;
};

G_DEFINE_FINAL_TYPE(FgInspectorPanel, fg_inspector_panel, GTK_TYPE_BOX)

static char *describe(FgInspectorPanel *self, const FgRecord *record) {
  FgArt art = fg_art_of(fg_selection_get_document(self->selection));
  const FgTexture *picture = fg_textures_get(art, record->id);
  switch (record->kind) {
  case FG_RECORD_INSTANCE:
    return g_strdup_printf(_("One %s in %s"), fg_actor_of(art.project, record)->owner.name,
                           fg_selection_get_scene(self->selection)->owner.name);
  case FG_RECORD_ACTOR:
    return g_strdup(_("Actor"));
  case FG_RECORD_SCENE:
    return g_strdup((const FgScene *)record == fg_start_scene(art.project) ? _("Start scene") : _("Scene"));
  case FG_RECORD_LAYER:
    return g_strdup_printf(_("Layer of %s"), fg_selection_get_scene(self->selection)->owner.name);
  case FG_RECORD_PATH:
    return g_strdup_printf(_("Path in %s"), fg_selection_get_scene(self->selection)->owner.name);
  default:
    return picture ? g_strdup_printf(_("Picture, %d × %d"), picture->width, picture->height)
                   : g_strdup(_("Unreadable picture"));
  }
}

static void show_heading(FgInspectorPanel *self, FgDocument *document, const FgRecord *record) {
  const FgProject *project = fg_document_get_project(document);
  const FgActor *actor = fg_actor_of(project, record);
  g_autoptr(GdkPaintable) thumbnail =
      fg_draw_thumbnail(fg_art_of(document), record, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
  g_autofree char *description = describe(self, record);
  gtk_image_set_from_paintable(self->thumbnail, thumbnail);
  gtk_label_set_text(self->title, fg_display_name(project, record));
  gtk_label_set_text(self->subtitle, description);
  gtk_widget_set_visible(self->behaviors, fg_owner_of(project, record) != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->thumbnail),
                         record->kind != FG_RECORD_LAYER && record->kind != FG_RECORD_PATH);
  gtk_widget_set_visible(self->make_actor, record->kind == FG_RECORD_ASSET);
  gtk_widget_set_visible(self->edit_actor, record->kind == FG_RECORD_INSTANCE);
  if (actor)
    fg_view_set_action(self->edit_actor, "win.select", actor->owner.record.id);
}

static void refresh(FgInspectorPanel *self) {
  FgDocument *document = fg_selection_get_document(self->selection);
  if (self->shown != fg_selection_get_id(self->selection)) {
    self->shown = fg_selection_get_id(self->selection);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  }
  const FgRecord *record = fg_document_find(document, self->shown);
  if (record)
    show_heading(self, document, record);
  GtkListBoxRow *field = NULL;
  for (int i = 0; (field = gtk_list_box_get_row_at_index(self->fields, i)); i++)
    fg_setting_row_show(FG_SETTING_ROW(field), document, self->shown);
  fg_look_settings_show(self->look, document, self->shown);
  fg_body_settings_show(self->body, document, self->shown);
  fg_scene_settings_show(self->scene_settings, self->selection);
  fg_property_list_show(self->properties, document, self->shown);
}

void fg_inspector_panel_bind(FgInspectorPanel *self, FgSelection *selection) {
  self->selection = selection;
  fg_selection_watch(selection, G_CALLBACK(refresh), self);
}

void fg_inspector_panel_edit_name(FgInspectorPanel *self) {
  fg_setting_row_start_editing(self->name);
}

static void fg_inspector_panel_class_init(FgInspectorPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_SETTING_ROW);
  g_type_ensure(FG_TYPE_LOOK_SETTINGS);
  g_type_ensure(FG_TYPE_BODY_SETTINGS);
  g_type_ensure(FG_TYPE_SCENE_SETTINGS);
  g_type_ensure(FG_TYPE_PROPERTY_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/inspector.ui");
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, thumbnail);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, title);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, subtitle);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, behaviors);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, edit_actor);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, make_actor);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, fields);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, scroller);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, name);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, look);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, body);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, properties);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, scene_settings);
}

static void fg_inspector_panel_init(FgInspectorPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
