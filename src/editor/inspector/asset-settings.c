#include "editor/inspector/asset-settings.h"

#include "editor/dialogs.h"
#include "editor/inspector/sheet-view.h"
#include "editor/project/asset-edits.h"
#include "editor/resources.h"

#include <glib/gi18n-lib.h>

struct _FgAssetSettings {
  GtkBox parent_instance;
  FgSheetView *sheet;
  FgSettingList *grid, *origin;
  GtkLabel *hint;
  GtkWidget *edit;
  FgDocument *document;
  FgId id;
};

G_DEFINE_FINAL_TYPE(FgAssetSettings, fg_asset_settings, GTK_TYPE_BOX)

const FgSettingSpec fg_picture_grid_specs[] = {
    {N_("Cells across"), "#grid_columns", N_("How many cells the picture has from left to right")},
    {N_("Cells down"), "#grid_rows", N_("How many cells the picture has from top to bottom")},
    {0},
};

static const FgSettingSpec origin[] = {
    {N_("Across"), "#origin_x", N_("0 is the left edge of a cell, and 1 its right edge")},
    {N_("Down"), "#origin_y", N_("0 is the top of a cell, and 1 its bottom")},
    {0},
};

static const char *get_hint(FgRecordKind kind) {
  if (kind == FG_RECORD_ASSET)
    return _("A picture that holds the frames of an animation has a cell for each. The origin, marked with a "
             "cross, is the point that is drawn at the actor’s X and Y.");
  return kind == FG_RECORD_SOUND ? _("A behavior plays it, with the action “Play a sound” or “Play music”.")
                                 : _("Choose it on the Text tab of an actor.");
}

void fg_asset_settings_show(FgAssetSettings *self, FgDocument *document, FgId id) {
  const FgRecord *record = fg_document_find(document, id);
  self->document = document;
  self->id = id;
  gtk_widget_set_visible(GTK_WIDGET(self), record && fg_is_file(record->kind));
  if (!gtk_widget_get_visible(GTK_WIDGET(self)))
    return;
  gtk_label_set_text(self->hint, get_hint(record->kind));
  gtk_widget_set_visible(self->edit, record->kind == FG_RECORD_ASSET);
  fg_sheet_view_show(self->sheet, document, id, NULL);
  fg_setting_list_show(self->grid, document, id);
  fg_setting_list_show(self->origin, document, id);
}

static void on_file_chosen(gpointer widget, GListModel *files) {
  FgAssetSettings *self = widget;
  g_autoptr(GFile) file = g_list_model_get_item(files, 0);
  g_autoptr(GError) error = NULL;
  const FgRecord *record = fg_document_find(self->document, self->id);
  if (file && record && fg_is_file(record->kind) &&
      !fg_edit_replace_file(self->document, self->id, file, &error))
    fg_dialog_tell(self, _("Cannot Use That File"), error->message);
}

static void on_replace(FgAssetSettings *self) {
  fg_dialog_open_assets(self, ((FgRecord *)fg_document_find(self->document, self->id))->kind, FALSE,
                        on_file_chosen);
}

static void fg_asset_settings_class_init(FgAssetSettingsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_SHEET_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/asset-settings.ui");
  gtk_widget_class_bind_template_child(widget_class, FgAssetSettings, sheet);
  gtk_widget_class_bind_template_child(widget_class, FgAssetSettings, hint);
  gtk_widget_class_bind_template_child(widget_class, FgAssetSettings, edit);
  gtk_widget_class_bind_template_callback(widget_class, on_replace);
}

static void fg_asset_settings_init(FgAssetSettings *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->grid = FG_SETTING_LIST(fg_setting_list_new(NULL, fg_picture_grid_specs));
  self->origin = FG_SETTING_LIST(fg_setting_list_new(_("Origin"), origin));
  gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(self->grid), self->edit);
  gtk_box_insert_child_after(GTK_BOX(self), GTK_WIDGET(self->origin), GTK_WIDGET(self->grid));
}
