#include "editor/inspector/look-settings.h"

#include "editor/dialogs.h"
#include "editor/inspector/record-picker.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/edits.h"
#include "editor/resources.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgLookSettings {
  GtkBox parent_instance;
  GtkWidget *picture_row, *drawing_row, *browse, *edit, *draw;
  FgSettingRow *color, *corners, *layer;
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

void fg_look_settings_show(FgLookSettings *self, FgDocument *document, FgId id) {
  self->document = document;
  self->id = id;
  const FgOwner *owner = get_owner(self);
  const FgActor *actor = get_actor(self);
  gtk_widget_set_visible(GTK_WIDGET(self), owner != NULL);
  if (!owner)
    return;

  fg_setting_row_show(self->color, document, actor && actor->picture ? 0 : id);
  fg_setting_row_show(self->corners, document, actor && !actor->picture ? id : 0);
  fg_setting_row_show(self->layer, document, actor ? id : 0);
  gtk_widget_set_visible(self->picture_row, actor != NULL);
  gtk_widget_set_visible(self->drawing_row, actor != NULL);
  if (!actor)
    return;
  fg_record_picker_show(self->picture, fg_document_get_project(document)->assets, _("None"), actor->picture);
  fg_view_name(fg_record_picker_get_button(self->picture), _("Picture of %s"), owner->name);
  fg_view_name(self->browse, _("Choose a picture file for %s"), owner->name);
  gtk_widget_set_visible(self->edit, actor->picture != 0);
  fg_view_set_action(self->edit, "win.edit-picture", id);
  fg_view_set_action(self->draw, "win.draw-picture", id);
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

static void fg_look_settings_class_init(FgLookSettingsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_RECORD_PICKER);
  g_type_ensure(FG_TYPE_SETTING_ROW);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/look-settings.ui");
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, picture_row);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, corners);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, color);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, browse);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, drawing_row);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, edit);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, draw);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, layer);
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, picture);
  gtk_widget_class_bind_template_callback(widget_class, on_picture_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_browse);
}

static void fg_look_settings_init(FgLookSettings *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
