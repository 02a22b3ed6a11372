#include "editor/inspector/record-picker.h"

#include "editor/project/lookup.h"
#include "editor/resources.h"

struct _FgRecordPicker {
  AdwBin parent_instance;
  GtkDropDown *drop_down;
  GtkStringList *names;
  GArray *ids;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE(FgRecordPicker, fg_record_picker, ADW_TYPE_BIN)

static guint picked_signal;

static void append(FgRecordPicker *self, FgId id, const char *name, FgId chosen) {
  guint position = self->ids->len;
  const char *before = gtk_string_list_get_string(self->names, position);
  g_array_append_val(self->ids, id);
  if (g_strcmp0(before, name) != 0)
    gtk_string_list_splice(self->names, position, before ? 1 : 0, (const char *const[]){name, NULL});
  if (id == chosen)
    gtk_drop_down_set_selected(self->drop_down, position);
}

void fg_record_picker_show(FgRecordPicker *self, const GPtrArray *records, const char *none, FgId chosen) {
  self->showing = TRUE;
  g_array_set_size(self->ids, 0);
  if (none)
    append(self, 0, none, chosen);
  FG_EACH (FgRecord, record, records)
    append(self, record->id, fg_own_name(record), chosen);
  guint surplus = g_list_model_get_n_items(G_LIST_MODEL(self->names)) - self->ids->len;
  gtk_string_list_splice(self->names, self->ids->len, surplus, NULL);
  self->showing = FALSE;
}

GtkWidget *fg_record_picker_get_button(FgRecordPicker *self) {
  return gtk_widget_get_first_child(GTK_WIDGET(self->drop_down));
}

static void on_selected(FgRecordPicker *self) {
  guint position = gtk_drop_down_get_selected(self->drop_down);
  if (!self->showing && position < self->ids->len)
    g_signal_emit(self, picked_signal, 0, (gint64)g_array_index(self->ids, FgId, position));
}

/* A long name must not widen the inspector. */
static void on_setup(FgRecordPicker *self, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                             "width-chars", 7, "max-width-chars", 11, NULL));
}

static void on_list_setup(FgRecordPicker *self, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void on_bind(FgRecordPicker *self, GtkListItem *item) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static void fg_record_picker_finalize(GObject *object) {
  g_array_unref(FG_RECORD_PICKER(object)->ids);
  G_OBJECT_CLASS(fg_record_picker_parent_class)->finalize(object);
}

static void fg_record_picker_class_init(FgRecordPickerClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_record_picker_finalize;
  picked_signal = g_signal_new("picked", FG_TYPE_RECORD_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_INT64);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inspector/record-picker.ui");
  gtk_widget_class_bind_template_child(widget_class, FgRecordPicker, drop_down);
  gtk_widget_class_bind_template_child(widget_class, FgRecordPicker, names);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
  gtk_widget_class_bind_template_callback(widget_class, on_setup);
  gtk_widget_class_bind_template_callback(widget_class, on_list_setup);
  gtk_widget_class_bind_template_callback(widget_class, on_bind);
}

static void fg_record_picker_init(FgRecordPicker *self) {
  self->ids = g_array_new(FALSE, FALSE, sizeof(FgId));
  gtk_widget_init_template(GTK_WIDGET(self));
}
