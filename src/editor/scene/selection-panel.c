#include "editor/scene/selection-panel.h"

#include "editor/inspector/record-picker.h"
#include "editor/project/lookup.h"
#include "editor/project/settings.h"
#include "editor/scene/arrange.h"
#include "editor/scene/stack.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

struct _FgSelectionPanel {
  GtkBox parent_instance;
  GtkLabel *title, *subtitle, *mistake;
  GtkListBox *settings;
  FgRecordPicker *layer;
  GPtrArray *entries;
  FgSelection *selection;
};

G_DEFINE_FINAL_TYPE(FgSelectionPanel, fg_selection_panel, GTK_TYPE_BOX)

/* An entry knows its setting, and the text that it was given, so that only what the author has typed is
 * stored. */
static const char key_tag[] = "fg-key", shown_tag[] = "fg-shown";

static void store(FgSelectionPanel *self, GtkEditable *entry) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text = g_strdup(gtk_editable_get_text(entry));
  g_autofree char *key = g_strdup(g_object_get_data(G_OBJECT(entry), key_tag));
  if (!self->selection || fg_selection_count(self->selection) < 2 ||
      g_strcmp0(text, g_object_get_data(G_OBJECT(entry), shown_tag)) == 0)
    return;
  fg_arrange_write_setting(self->selection, key, text, &error);
  fg_widget_show_mistake(entry, self->mistake, error ? error->message : NULL);
}

static void on_leave(FgSelectionPanel *self, GtkEventController *focus) {
  store(self, GTK_EDITABLE(gtk_event_controller_get_widget(focus)));
}

static GtkWidget *add_row(FgSelectionPanel *self) {
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *entry =
      g_object_new(GTK_TYPE_ENTRY, "width-chars", 9, "max-width-chars", 9, "enable-undo", FALSE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(store), self);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(entry, focus);
  gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                                             PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append(GTK_BOX(line), entry);
  gtk_list_box_append(self->settings,
                      g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, "focusable",
                                   FALSE, "css-classes", (const char *[]){"setting", NULL}, NULL));
  g_ptr_array_add(self->entries, entry);
  return entry;
}

static void show_row(GtkWidget *entry, gboolean shown) {
  gtk_widget_set_visible(gtk_widget_get_ancestor(entry, GTK_TYPE_LIST_BOX_ROW), shown);
}

/* Uses the row at `*count` if they all have that setting. */
static void show_setting(FgSelectionPanel *self, const GPtrArray *instances, guint *count, const char *label,
                         const char *key) {
  gboolean differs = FALSE;
  char *text = fg_arrange_read_setting(self->selection, instances, key, &differs);
  if (!text)
    return;
  GtkWidget *entry = *count < self->entries->len ? self->entries->pdata[*count] : add_row(self);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_prev_sibling(entry)), label);
  fg_view_name(entry, _("%s of the selected instances"), label);
  /* Translators: stands in a field for which the selected instances have different values. */
  gtk_entry_set_placeholder_text(GTK_ENTRY(entry), differs ? _("Mixed") : NULL);
  g_object_set_data_full(G_OBJECT(entry), key_tag, g_strdup(key), g_free);
  g_object_set_data_full(G_OBJECT(entry), shown_tag, text, g_free);
  if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(entry)), text))
    gtk_editable_set_text(GTK_EDITABLE(entry), text);
  fg_widget_show_mistake(entry, self->mistake, NULL);
  show_row(entry, TRUE);
  ++*count;
}

static void show_settings(FgSelectionPanel *self, const GPtrArray *instances) {
  static const char *const common[][2] = {{N_("X"), FG_SETTING_X},         {N_("Y"), FG_SETTING_Y},
                                          {N_("Width"), FG_SETTING_WIDTH}, {N_("Height"), FG_SETTING_HEIGHT},
                                          {N_("Angle"), "Angle"},          {N_("Opacity"), "Opacity"}};
  const FgActor *actor = fg_actor_of(fg_selection_get_project(self->selection), instances->pdata[0]);
  guint count = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(common); i++)
    show_setting(self, instances, &count, _(common[i][0]), common[i][1]);
  FG_EACH (FgProperty, property, actor->owner.properties) {
    guint32 builtin = fg_builtin_index(property->name);
    if (!property->is_list && builtin != FG_WIDTH && builtin != FG_HEIGHT && builtin != FG_ANGLE &&
        builtin != FG_OPACITY)
      show_setting(self, instances, &count, property->name, property->name);
  }
  for (; count < self->entries->len; count++)
    show_row(self->entries->pdata[count], FALSE);
}

static void show_layer(FgSelectionPanel *self, const GPtrArray *instances) {
  g_autoptr(GPtrArray) layers = fg_stack_list_layers(fg_selection_get_scene(self->selection));
  const char *name = ((const FgInstance *)instances->pdata[0])->layer;
  FG_EACH (FgInstance, instance, instances)
    name = name && g_str_equal(name, instance->layer) ? name : NULL;
  const FgRecord *chosen = fg_records_find_named(layers, name);
  /* The layer of the actors has no name of its own to show. */
  FgLayer automatic = {{FG_RECORD_LAYER, FG_MAIN_LAYER_ID}, (char *)_("Automatic")};
  g_ptr_array_remove(layers, fg_records_find(layers, FG_MAIN_LAYER_ID));
  g_ptr_array_insert(layers, 0, &automatic);
  fg_record_picker_show(self->layer, layers, name ? NULL : _("Mixed"),
                        chosen ? chosen->id
                        : name ? FG_MAIN_LAYER_ID
                               : 0);
}

static void on_layer_picked(FgSelectionPanel *self, gint64 id) {
  g_autoptr(GPtrArray) layers = fg_stack_list_layers(fg_selection_get_scene(self->selection));
  const FgLayer *layer = fg_records_find(layers, id);
  if (layer && fg_selection_count(self->selection))
    fg_arrange_write_setting(self->selection, "#layer", layer->name, NULL);
}

/* "3 Coin, 1 Bat" */
static char *list_kinds(const FgProject *project, const GPtrArray *instances) {
  g_autoptr(GHashTable) counts = g_hash_table_new(g_int64_hash, g_int64_equal);
  GString *text = g_string_new(NULL);
  FG_EACH (FgInstance, instance, instances)
    g_hash_table_insert(
        counts, &instance->actor,
        GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(counts, &instance->actor)) + 1));
  FG_EACH (FgOwner, actor, project->actors) {
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, &actor->record.id));
    if (count)
      g_string_append_printf(text, "%s%u × %s", text->len ? ", " : "", count, actor->name);
  }
  return g_string_free(text, FALSE);
}

void fg_selection_panel_show(FgSelectionPanel *self, FgSelection *selection) {
  self->selection = selection;
  gtk_widget_set_visible(GTK_WIDGET(self), fg_selection_count(selection) > 1);
  if (fg_selection_count(selection) < 2)
    return;
  g_autoptr(GPtrArray) instances = fg_selection_list_instances(selection);
  g_autofree char *name = fg_arrange_name(selection);
  g_autofree char *kinds = list_kinds(fg_selection_get_project(selection), instances);
  gtk_label_set_text(self->title, name);
  gtk_label_set_text(self->subtitle, kinds);
  show_settings(self, instances);
  show_layer(self, instances);
}

/* An entry that goes loses the focus, and must store nothing then. */
static void fg_selection_panel_dispose(GObject *object) {
  FG_SELECTION_PANEL(object)->selection = NULL;
  g_clear_pointer(&FG_SELECTION_PANEL(object)->entries, g_ptr_array_unref);
  G_OBJECT_CLASS(fg_selection_panel_parent_class)->dispose(object);
}

static void fg_selection_panel_class_init(FgSelectionPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = fg_selection_panel_dispose;
  g_type_ensure(FG_TYPE_RECORD_PICKER);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/scene/selection-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, FgSelectionPanel, title);
  gtk_widget_class_bind_template_child(widget_class, FgSelectionPanel, subtitle);
  gtk_widget_class_bind_template_child(widget_class, FgSelectionPanel, mistake);
  gtk_widget_class_bind_template_child(widget_class, FgSelectionPanel, settings);
  gtk_widget_class_bind_template_child(widget_class, FgSelectionPanel, layer);
  gtk_widget_class_bind_template_callback(widget_class, on_layer_picked);
}

static void fg_selection_panel_init(FgSelectionPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->entries = g_ptr_array_new();
  fg_view_name(fg_record_picker_get_button(self->layer), _("%s of the selected instances"), _("Layer"));
}
