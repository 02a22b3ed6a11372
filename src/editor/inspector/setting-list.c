#include "editor/inspector/setting-list.h"

#include "editor/inspector/setting-row.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgSettingList {
  GtkBox parent_instance;
  const FgSettingSpec *specs;
  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE(FgSettingList, fg_setting_list, GTK_TYPE_BOX)

static const char *translate(const char *text) {
  return text ? _(text) : NULL;
}

/* Rows are made when first wanted, since most lists are never seen. */
static FgSettingRow *get_row(FgSettingList *self, const FgSettingSpec *spec) {
  int index = (int)(spec - self->specs);
  if (!gtk_list_box_get_row_at_index(self->rows, index))
    gtk_list_box_append(self->rows,
                        g_object_new(FG_TYPE_SETTING_ROW, "label", _(spec->label), "key", spec->key, "blank",
                                     translate(spec->blank), "tooltip-text", translate(spec->help), NULL));
  return FG_SETTING_ROW(gtk_list_box_get_row_at_index(self->rows, index));
}

void fg_setting_list_show(FgSettingList *self, FgDocument *document, FgId id) {
  const FgRecord *record = fg_document_find(document, id);
  gboolean shows_any = FALSE;
  for (const FgSettingSpec *spec = self->specs; record && spec->key; spec++) {
    FgSettingRow *row = get_row(self, spec);
    gboolean applies = !spec->applies || spec->applies(fg_document_get_project(document), record);
    fg_setting_row_show(row, document, applies ? id : 0);
    shows_any |= gtk_widget_get_visible(GTK_WIDGET(row));
  }
  gtk_widget_set_visible(GTK_WIDGET(self), shows_any);
}

void fg_setting_list_start_editing(FgSettingList *self, const char *key) {
  for (const FgSettingSpec *spec = self->specs; spec->key; spec++)
    if (g_str_equal(spec->key, key))
      fg_setting_row_start_editing(get_row(self, spec));
}

GtkWidget *fg_setting_list_new(const char *title, const FgSettingSpec *specs) {
  FgSettingList *self =
      g_object_new(FG_TYPE_SETTING_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  self->specs = specs;
  if (title)
    gtk_box_prepend(GTK_BOX(self), fg_heading_new(title));
  return GTK_WIDGET(self);
}

static void fg_setting_list_class_init(FgSettingListClass *class) {}

static void fg_setting_list_init(FgSettingList *self) {
  self->rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->rows), "boxed-list");
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->rows));
}
