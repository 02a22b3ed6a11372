#include "editor/inspector/inspector.h"

#include "editor/browser/thumbnail.h"
#include "editor/fields/views.h"
#include "editor/inspector/actor-page.h"
#include "editor/inspector/asset-settings.h"
#include "editor/inspector/body-settings.h"
#include "editor/inspector/look-settings.h"
#include "editor/inspector/member-list.h"
#include "editor/inspector/property-list.h"
#include "editor/inspector/setting-row.h"
#include "editor/inspector/state-page.h"
#include "editor/project/lookup.h"
#include "editor/project/textures.h"
#include "editor/resources.h"
#include "editor/scene/scene-settings.h"
#include "editor/scene/selection-panel.h"
#include "editor/scripts/script-list.h"

#include <glib/gi18n-lib.h>

struct _FgInspectorPanel {
  GtkBox parent_instance;
  GtkImage *thumbnail;
  GtkLabel *title, *subtitle;
  GtkWidget *behaviors, *edit_actor, *make_actor, *listen, *edit_sound, *edit_tiles, *edit_script, *tabs;
  GtkStack *pages;
  GtkListBox *fields;
  GtkScrolledWindow *scroller, *text_scroller, *shape_scroller;
  FgActorPage *text, *shape;
  FgStatePage *states;
  FgAssetSettings *asset;
  FgMemberList *members;
  FgSettingRow *name;
  FgLookSettings *look;
  FgBodySettings *body;
  FgPropertyList *properties;
  FgScriptList *scripts;
  FgSceneSettings *scene_settings;
  FgSelectionPanel *several;
  GtkWidget *heading;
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
  case FG_RECORD_GROUP:
    return g_strdup(_("Group of actors"));
  case FG_RECORD_SOUND:
    return g_strdup(_("Sound"));
  case FG_RECORD_TILESET:
    return g_strdup(_("Tileset"));
  case FG_RECORD_SCRIPT:
    return g_strdup(_("Script"));
  case FG_RECORD_FONT:
    return g_strdup(_("Font"));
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

  g_autofree char *description = describe(self, record);
  fg_thumbnail_show(self->thumbnail, document, record);
  gtk_label_set_text(self->title, fg_display_name(project, record));
  gtk_label_set_text(self->subtitle, description);
  gtk_widget_set_visible(self->behaviors, fg_owner_of(project, record) != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->thumbnail),
                         record->kind != FG_RECORD_LAYER && record->kind != FG_RECORD_PATH);
  gtk_widget_set_visible(self->edit_sound, record->kind == FG_RECORD_SOUND);
  gtk_widget_set_visible(self->listen, record->kind == FG_RECORD_SOUND);
  gtk_widget_set_visible(self->edit_tiles, record->kind == FG_RECORD_TILESET);
  gtk_widget_set_visible(self->edit_script, record->kind == FG_RECORD_SCRIPT);
  gtk_widget_set_visible(self->make_actor, record->kind == FG_RECORD_ASSET);
  gtk_widget_set_visible(self->edit_actor, record->kind == FG_RECORD_INSTANCE);
  if (actor)
    fg_view_set_action(self->edit_actor, "win.select", actor->owner.record.id);
}

static gboolean shows_actor(FgInspectorPanel *self) {
  return self->selection && fg_records_find(fg_selection_get_project(self->selection)->actors, self->shown);
}

/* Only an actor has pages besides the first, and only the one in view follows the project. */
static void show_page(FgInspectorPanel *self) {
  if (!shows_actor(self))
    return;
  FgDocument *document = fg_selection_get_document(self->selection);
  gpointer page = gtk_stack_get_visible_child(self->pages);
  if (page == self->states)
    fg_state_page_show(self->states, document, self->shown);
  else if (page != self->scroller)
    fg_actor_page_show(page == self->text_scroller ? self->text : self->shape, document, self->shown);
}

static void refresh(FgInspectorPanel *self) {
  FgDocument *document = fg_selection_get_document(self->selection);
  gboolean has_several = fg_selection_count(self->selection) > 1;
  fg_selection_panel_show(self->several, self->selection);
  gtk_widget_set_visible(self->heading, !has_several);
  gtk_widget_set_visible(GTK_WIDGET(self->pages), !has_several);
  if (has_several)
    return;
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
  fg_script_list_show(self->scripts, document, self->shown);
  fg_asset_settings_show(self->asset, document, self->shown);
  fg_member_list_show(self->members, document, self->shown);
  gtk_widget_set_visible(self->tabs, shows_actor(self));
  if (!shows_actor(self))
    gtk_stack_set_visible_child_name(self->pages, "basics");
  show_page(self);
}

void fg_inspector_panel_bind(FgInspectorPanel *self, FgSelection *selection) {
  self->selection = selection;
  fg_selection_watch(selection, G_CALLBACK(refresh), self);
}

void fg_inspector_panel_edit_name(FgInspectorPanel *self) {
  gtk_stack_set_visible_child_name(self->pages, "basics");
  fg_setting_row_start_editing(self->name);
}

void fg_inspector_panel_edit_text(FgInspectorPanel *self, const char *key) {
  gtk_stack_set_visible_child_name(self->pages, "text");
  fg_actor_page_start_editing(self->text, key);
}

void fg_inspector_panel_reveal(FgInspectorPanel *self, const FgRecord *part) {
  if (!shows_actor(self))
    return;
  if (part->kind != FG_RECORD_STATE) {
    fg_inspector_panel_edit_text(self, part->kind == FG_RECORD_BAR ? "#bar.value" : "#label.text");
    return;
  }
  gtk_stack_set_visible_child_name(self->pages, "states");
  fg_state_page_choose(self->states, part->id);
}

void fg_inspector_panel_reveal_scripts(FgInspectorPanel *self) {
  gtk_stack_set_visible_child_name(self->pages, "basics");
  fg_view_scroll_to(GTK_WIDGET(self->scripts));
}

static FgActorPage *add_page(GtkScrolledWindow *scroller, GtkWidget *page) {
  gtk_scrolled_window_set_child(
      scroller, g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", page, NULL));
  return FG_ACTOR_PAGE(page);
}

/* The stack changes its page as it is taken apart. */
static void fg_inspector_panel_dispose(GObject *object) {
  FG_INSPECTOR_PANEL(object)->selection = NULL;
  G_OBJECT_CLASS(fg_inspector_panel_parent_class)->dispose(object);
}

static void fg_inspector_panel_class_init(FgInspectorPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_SETTING_ROW);
  g_type_ensure(FG_TYPE_LOOK_SETTINGS);
  g_type_ensure(FG_TYPE_BODY_SETTINGS);
  g_type_ensure(FG_TYPE_SCENE_SETTINGS);
  g_type_ensure(FG_TYPE_PROPERTY_LIST);
  g_type_ensure(FG_TYPE_ASSET_SETTINGS);
  g_type_ensure(FG_TYPE_MEMBER_LIST);
  g_type_ensure(FG_TYPE_SCRIPT_LIST);
  g_type_ensure(FG_TYPE_STATE_PAGE);
  g_type_ensure(FG_TYPE_SELECTION_PANEL);
  G_OBJECT_CLASS(class)->dispose = fg_inspector_panel_dispose;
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
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, listen);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, edit_sound);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, edit_tiles);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, edit_script);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, scripts);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, tabs);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, pages);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, text_scroller);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, shape_scroller);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, states);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, asset);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, members);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, several);
  gtk_widget_class_bind_template_child(widget_class, FgInspectorPanel, heading);
  gtk_widget_class_bind_template_callback(widget_class, show_page);
}

static void fg_inspector_panel_init(FgInspectorPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->text = add_page(self->text_scroller, fg_actor_page_new_for_text());
  self->shape = add_page(self->shape_scroller, fg_actor_page_new_for_shape());
}
