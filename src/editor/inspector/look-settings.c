#include "editor/inspector/look-settings.h"

#include "editor/dialogs.h"
#include "editor/inspector/record-picker.h"
#include "editor/project/edits.h"
#include "editor/resources.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgLookSettings {
  GtkBox parent_instance;
  GtkWidget *picture_row, *color_row, *color, *browse;
  GtkPicture *swatch;
  FgRecordPicker *picture;
  FgDocument *document;
  FgId id;
};

G_DEFINE_FINAL_TYPE(FgLookSettings, fg_look_settings, GTK_TYPE_BOX)

static FgActor *get_actor(FgLookSettings *self) {
  return fg_records_find(fg_document_get_project(self->document)->actors, self->id);
}

static FgOwner *get_owner(FgLookSettings *self) {
  FgActor *actor = get_actor(self);
  return actor ? &actor->owner : fg_records_find(fg_document_get_project(self->document)->scenes, self->id);
}

static void show_color(FgLookSettings *self, const FgOwner *owner) {
  GtkSnapshot *snapshot = gtk_snapshot_new();
  GdkRGBA rgba = fg_color_to_rgba(owner->color);
  gtk_snapshot_append_color(snapshot, &rgba, &GRAPHENE_RECT_INIT(0, 0, 64, 18));
  g_autoptr(GdkPaintable) swatch = gtk_snapshot_free_to_paintable(snapshot, &GRAPHENE_SIZE_INIT(64, 18));
  gtk_picture_set_paintable(self->swatch, swatch);
  fg_view_name(self->color, _("Color of %s"), owner->name);
}

void fg_look_settings_show(FgLookSettings *self, FgDocument *document, FgId id) {
  self->document = document;
  self->id = id;
  const FgOwner *owner = get_owner(self);
  const FgActor *actor = get_actor(self);
  gtk_widget_set_visible(GTK_WIDGET(self), owner != NULL);
  if (!owner)
    return;
  show_color(self, owner);
  gtk_widget_set_visible(self->color_row, !actor || !actor->picture);
  gtk_widget_set_visible(self->picture_row, actor != NULL);
  if (!actor)
    return;
  fg_record_picker_show(self->picture, fg_document_get_project(document)->assets, _("None"), actor->picture);
  fg_view_name(fg_record_picker_get_button(self->picture), _("Picture of %s"), owner->name);
  fg_view_name(self->browse, _("Choose a picture file for %s"), owner->name);
}

static void on_picture_picked(FgLookSettings *self, gint64 asset) {
  fg_edit_set_picture(self->document, self->id, asset);
}

static void on_file_chosen(gpointer widget, GListModel *files) {
  FgLookSettings *self = widget;
  g_autoptr(GFile) file = g_list_model_get_item(files, 0);
  g_autoptr(GError) error = NULL;
  if (file && get_actor(self) && !fg_edit_import_picture_for(self->document, self->id, file, &error))
    fg_dialog_tell(self, _("Cannot Use That Picture"), error->message);
}

static void on_browse(FgLookSettings *self) {
  fg_dialog_open_pictures(self, FALSE, on_file_chosen);
}

static void on_color_chosen(gpointer widget, FgColor color) {
  FgLookSettings *self = widget;
  FgOwner *owner = get_owner(self);
  if (!owner)
    return;
  owner->color = color;
  fg_document_commit(self->document, NULL, _("Change the color of %s"), owner->name);
}

static void on_color_clicked(FgLookSettings *self) {
  fg_dialog_choose_color(self, get_owner(self)->color, get_actor(self) != NULL, on_color_chosen);
}

static void fg_look_settings_class_init(FgLookSettingsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_RECORD_PICKER);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/look-settings.ui");
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, picture_row);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, color_row);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, color);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, browse);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, swatch);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, picture);
  gtk_widget_class_bind_template_callback(widget_class, on_picture_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_browse);
  gtk_widget_class_bind_template_callback(widget_class, on_color_clicked);
}

static void fg_look_settings_init(FgLookSettings *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
