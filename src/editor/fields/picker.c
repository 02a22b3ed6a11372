#include "editor/fields/picker.h"

#include "editor/fields/heading-bar.h"
#include "editor/fields/option-list.h"
#include "editor/fields/views.h"

enum { LONGEST_LIST_WITHOUT_SEARCH = 8, SEARCHABLE_WIDTH = 300 };

struct _FgPicker {
  GtkPopover parent_instance;
  FgPickerSource source;
  GtkWidget *content, *search;
  FgHeadingBar *headings;
  GtkListBox *list;
  GtkLabel *hint;
  gboolean is_typed_in;
};

G_DEFINE_FINAL_TYPE(FgPicker, fg_picker, GTK_TYPE_POPOVER)

static void fill(FgPicker *self) {
  g_autofree char *query = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->search))));
  g_autoptr(GPtrArray) options = self->source.list(self->source.data, query);
  if (!*query) {
    gboolean searchable = self->is_typed_in || self->source.hint ||
                          options->len > LONGEST_LIST_WITHOUT_SEARCH ||
                          (options->len > 0 && ((FgOption *)options->pdata[0])->category);
    gtk_widget_set_visible(self->search, searchable);
    gtk_widget_set_size_request(self->content, searchable ? SEARCHABLE_WIDTH : -1, -1);
  }
  fg_options_search(options, query);
  const char *current = self->source.current ? self->source.current(self->source.data) : NULL;
  fg_option_list_fill(self->list, options, !*query, current);
  if (self->source.depict)
    fg_option_list_depict(self->list, self->source.depict, self->source.data);
  guint index = 0;
  if (!*query && current && g_ptr_array_find(options, fg_options_find(options, current), &index))
    fg_option_list_select(self->list, (int)index);
  fg_heading_bar_follow(self->headings, self->list);
}

static void pick_row(FgPicker *self, GtkListBoxRow *row) {
  g_autofree char *value = g_strdup(fg_option_list_get(row)->value);
  FgPickerSource source = self->source;
  gtk_popover_popdown(GTK_POPOVER(self));
  source.picked(source.data, value);
}

static void pick_selected(FgPicker *self) {
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
  if (row)
    pick_row(self, row);
}

static gboolean steer(FgPicker *self, guint keyval) {
  return fg_option_list_steer(self->list, keyval);
}

/* A short list has no search until something is typed. */
static gboolean start_search(FgPicker *self, guint keyval, guint keycode, GdkModifierType held) {
  char letter[8] = "";
  if (!g_unichar_isgraph(gdk_keyval_to_unicode(keyval)) || held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  g_unichar_to_utf8(gdk_keyval_to_unicode(keyval), letter);
  self->is_typed_in = TRUE;
  gtk_widget_set_visible(self->search, TRUE);
  gtk_widget_grab_focus(self->search);
  gtk_editable_set_text(GTK_EDITABLE(self->search), letter);
  gtk_editable_set_position(GTK_EDITABLE(self->search), -1);
  return TRUE;
}

static void show(GtkWidget *widget) {
  FgPicker *self = FG_PICKER(widget);
  self->is_typed_in = FALSE;
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  fill(self);
  GTK_WIDGET_CLASS(fg_picker_parent_class)->show(widget);
  if (!fg_view_focus(self->search))
    fg_view_focus(GTK_WIDGET(gtk_list_box_get_selected_row(self->list)));
}

static void fg_picker_class_init(FgPickerClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  widget_class->show = show;
  g_type_ensure(FG_TYPE_HEADING_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/fields/picker.ui");
  gtk_widget_class_bind_template_child(widget_class, FgPicker, search);
  gtk_widget_class_bind_template_child(widget_class, FgPicker, content);
  gtk_widget_class_bind_template_child(widget_class, FgPicker, list);
  gtk_widget_class_bind_template_child(widget_class, FgPicker, headings);
  gtk_widget_class_bind_template_child(widget_class, FgPicker, hint);
  gtk_widget_class_bind_template_callback(widget_class, fill);
  gtk_widget_class_bind_template_callback(widget_class, pick_row);
  gtk_widget_class_bind_template_callback(widget_class, pick_selected);
  gtk_widget_class_bind_template_callback(widget_class, steer);
  gtk_widget_class_bind_template_callback(widget_class, start_search);
  gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void fg_picker_init(FgPicker *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *fg_picker_new(FgPickerSource source) {
  FgPicker *self = g_object_new(FG_TYPE_PICKER, NULL);
  self->source = source;
  fg_view_show_text(self->hint, source.hint);
  return GTK_WIDGET(self);
}

static void create_picker(GtkMenuButton *button, gpointer source) {
  if (!gtk_menu_button_get_popover(button))
    gtk_menu_button_set_popover(button, fg_picker_new(*(FgPickerSource *)source));
}

void fg_picker_attach(GtkMenuButton *button, FgPickerSource source) {
  gtk_menu_button_set_create_popup_func(button, create_picker, g_memdup2(&source, sizeof source), g_free);
}
