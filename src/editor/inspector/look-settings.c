#include "editor/inspector/look-settings.h"

#include "editor/browser/thumbnail.h"
#include "editor/dialogs.h"
#include "editor/fields/picker.h"
#include "editor/import/thumbnails.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/edits.h"
#include "editor/resources.h"
#include "editor/widgets.h"
#include "import/library.h"

#include <glib/gi18n-lib.h>

struct _FgLookSettings {
  GtkBox parent_instance;
  GtkWidget *picture_row, *drawing_row, *browse, *edit, *draw;
  FgSettingRow *color, *corners, *layer;
  GtkMenuButton *picture;
  GtkLabel *picture_name;
  FgThumbnails *library_thumbnails;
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

static const char *get_picture_name(gpointer data) {
  FgLookSettings *self = data;
  const FgAsset *picture =
      fg_records_find(fg_document_get_project(self->document)->assets, get_actor(self)->picture);
  return picture ? picture->name : "";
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
  fg_view_show_text(self->picture_name, actor->picture ? get_picture_name(self) : _("None"));
  fg_view_name(self->picture, _("Picture of %s"), owner->name);
  fg_view_name(self->browse, _("Choose a picture file for %s"), owner->name);
  gtk_widget_set_visible(self->edit, actor->picture != 0);
  fg_view_set_action(self->edit, "win.edit-picture", id);
  fg_view_set_action(self->draw, "win.draw-picture", id);
}

static GPtrArray *list_pictures(gpointer data, const char *query) {
  FgLookSettings *self = data;
  GPtrArray *options = fg_options_new();
  fg_options_add(options, "", _("None"), NULL, NULL);
  fg_options_add_records(options, fg_document_get_project(self->document)->assets, _("In This Game"));
  FG_EACH (FgLibraryEntry, entry, fg_library_get()->entries) {
    const FgAsset *picture = fg_library_entry_get_picture(entry);
    if (picture && !fg_options_find(options, picture->name))
      fg_options_add(options, picture->name, picture->name, NULL, _("Library"))->keywords = entry->words;
  }
  return options;
}

static GtkWidget *depict_picture(gpointer data, const char *name) {
  enum { SIDE = 32 };
  FgLookSettings *self = data;
  const FgRecord *own = fg_records_find_named(fg_document_get_project(self->document)->assets, name);
  const FgRecord *ready = own ? NULL : fg_records_find_named(fg_library_get()->game->assets, name);
  if (ready && !self->library_thumbnails)
    self->library_thumbnails = fg_thumbnails_new(GTK_WIDGET(self), fg_library_get()->game);
  if (ready)
    return fg_thumbnails_create(self->library_thumbnails, ready, SIDE);
  GtkImage *image = g_object_new(GTK_TYPE_IMAGE, "pixel-size", SIDE, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  if (own)
    fg_thumbnail_show(image, self->document, own);
  return GTK_WIDGET(image);
}

static void wear_from_library(FgLookSettings *self, const FgAsset *picture) {
  g_autoptr(GError) error = NULL;
  FgId id = fg_library_entry_take(&(FgLibraryEntry){&picture->record},
                                  fg_document_get_project(self->document), &error);
  if (id)
    fg_edit_set_picture(self->document, self->id, id);
  else
    fg_dialog_tell(self, _("Cannot Use That Picture"), error->message);
}

static void on_picture_picked(gpointer data, const char *name) {
  FgLookSettings *self = data;
  const FgAsset *own = fg_records_find_named(fg_document_get_project(self->document)->assets, name);
  const FgAsset *ready = own ? NULL : fg_records_find_named(fg_library_get()->game->assets, name);
  if (ready)
    wear_from_library(self, ready);
  else
    fg_edit_set_picture(self->document, self->id, own ? own->record.id : 0);
}

static gboolean on_library_drop(FgLookSettings *self, const GValue *index) {
  const GPtrArray *entries = fg_library_get()->entries;
  const FgAsset *picture = g_value_get_uint(index) < entries->len
                               ? fg_library_entry_get_picture(entries->pdata[g_value_get_uint(index)])
                               : NULL;
  if (picture)
    wear_from_library(self, picture);
  return picture != NULL;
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
  gtk_widget_class_bind_template_child(widget_class, FgLookSettings, picture_name);
  gtk_widget_class_bind_template_callback(widget_class, on_browse);
}

static void fg_look_settings_init(FgLookSettings *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_picker_attach(self->picture,
                   (FgPickerSource){list_pictures, on_picture_picked, get_picture_name, self,
                                    _("You can also drag a picture here from the Library."), depict_picture});
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_COPY);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_library_drop), self);
  gtk_widget_add_controller(self->picture_row, GTK_EVENT_CONTROLLER(target));
}
