#include "editor/inspector/game-page.h"

#include "editor/inspector/game-credits.h"
#include "editor/inspector/property-list.h"
#include "editor/inspector/record-picker.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/files.h"
#include "editor/project/lookup.h"
#include "editor/resources.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgGamePage {
  AdwBin parent_instance;
  FgGameCredits *credits;
  FgSettingRow *width, *height, *pixel_art;
  FgRecordPicker *start;
  FgPropertyList *properties;
  GtkLabel *location;
  FgDocument *document;
};

G_DEFINE_FINAL_TYPE(FgGamePage, fg_game_page, ADW_TYPE_BIN)

static void refresh(FgGamePage *self) {
  const FgProject *project = fg_document_get_project(self->document);
  const FgScene *start = fg_start_scene(project);
  g_autofree char *location = fg_files_describe(fg_document_get_path(self->document));
  fg_game_credits_show(self->credits, self->document);
  fg_setting_row_show(self->width, self->document, project->record.id);
  fg_setting_row_show(self->height, self->document, project->record.id);
  fg_setting_row_show(self->pixel_art, self->document, project->record.id);
  fg_record_picker_show(self->start, project->scenes, NULL, start ? start->owner.record.id : 0);
  fg_property_list_show(self->properties, self->document, project->record.id);
  gtk_label_set_text(self->location, location);
}

void fg_game_page_bind(FgGamePage *self, FgSelection *selection) {
  self->document = fg_selection_get_document(selection);
  fg_selection_watch(selection, G_CALLBACK(refresh), self);
}

static void on_start_picked(FgGamePage *self, gint64 scene) {
  fg_widget_activate_for(self, "win.set-start", scene);
}

static void fg_game_page_class_init(FgGamePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_GAME_CREDITS);
  g_type_ensure(FG_TYPE_SETTING_ROW);
  g_type_ensure(FG_TYPE_PROPERTY_LIST);
  g_type_ensure(FG_TYPE_RECORD_PICKER);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/game-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FgGamePage, credits);
  gtk_widget_class_bind_template_child(widget_class, FgGamePage, width);
  gtk_widget_class_bind_template_child(widget_class, FgGamePage, height);
  gtk_widget_class_bind_template_child(widget_class, FgGamePage, pixel_art);
  gtk_widget_class_bind_template_child(widget_class, FgGamePage, start);
  gtk_widget_class_bind_template_child(widget_class, FgGamePage, properties);
  gtk_widget_class_bind_template_child(widget_class, FgGamePage, location);
  gtk_widget_class_bind_template_callback(widget_class, on_start_picked);
}

static void fg_game_page_init(FgGamePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_view_name(fg_record_picker_get_button(self->start), "%s", _("Start scene"));
}
