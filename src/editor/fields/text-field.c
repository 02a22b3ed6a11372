#include "editor/fields/text-field.h"

#include "editor/fields/option-list.h"
#include "editor/fields/picker.h"
#include "editor/fields/typing.h"
#include "editor/fields/views.h"

#include <glib/gi18n-lib.h>

struct _FgTextField {
  FgControl parent_instance;
  FgTextKind kind;
  FgOptionsFunc list;
  gpointer data;
  char *run;        /* the merge key of this run of typing */
  gboolean is_busy; /* the text is being changed by the program */
  guint pending_completion;
  GtkEditable *entry;
  GtkMenuButton *browse;
  GtkPopover *popover;
  GtkListBox *completions;
};

G_DEFINE_FINAL_TYPE(FgTextField, fg_text_field, FG_TYPE_CONTROL)

static guint finished_signal;

static void hide_completions(FgTextField *self) {
  g_clear_handle_id(&self->pending_completion, g_source_remove);
  gtk_popover_popdown(self->popover);
}

static gboolean is_in_braces(FgTextField *self) {
  g_autofree char *before = gtk_editable_get_chars(self->entry, 0, gtk_editable_get_position(self->entry));
  return fg_typing_open_braces(before) != NULL;
}

/* The part before the cursor that a completion would replace. */
static char *get_prefix(FgTextField *self) {
  g_autofree char *before = gtk_editable_get_chars(self->entry, 0, gtk_editable_get_position(self->entry));
  const char *expression = self->kind == FG_TEXT_TEMPLATE ? fg_typing_open_braces(before) : before;
  if (!expression)
    return g_strdup("");
  return g_strdup(self->kind == FG_TEXT_WHOLE ? before : fg_typing_last_name(expression));
}

static void update_completions(gpointer field) {
  FgTextField *self = field;
  self->pending_completion = 0;
  g_autofree char *prefix = get_prefix(self);
  g_autoptr(GPtrArray) options = self->list(self->data, "");
  fg_options_complete(options, prefix);
  fg_option_list_fill(self->completions, options, FALSE, NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->popover), options->len > 0 && gtk_widget_get_focus_child(field));
}

static void report(FgTextField *self) {
  const char *typed = gtk_editable_get_text(self->entry);
  g_autofree char *value =
      self->kind == FG_TEXT_EXPRESSION ? fg_typing_normalize(typed) : g_strstrip(g_strdup(typed));
  if (!self->run)
    self->run = g_uuid_string_random();
  fg_control_report(FG_CONTROL(self), value, self->run);
}

static void on_changed(FgTextField *self) {
  if (self->is_busy)
    return;
  /* The cursor has not moved yet. */
  if (self->list && !self->pending_completion)
    self->pending_completion = g_idle_add_once(update_completions, self);
  report(self);
}

static void replace_range(FgTextField *self, int start, int end, const char *text) {
  hide_completions(self);
  self->is_busy = TRUE;
  gtk_editable_delete_text(self->entry, start, end);
  gtk_editable_insert_text(self->entry, text, -1, &start);
  if (self->kind == FG_TEXT_TEMPLATE && fg_typing_open_braces(gtk_editable_get_text(self->entry))) {
    int after = start;
    gtk_editable_insert_text(self->entry, "}", -1, g_str_has_suffix(text, "()") ? &after : &start);
  }
  self->is_busy = FALSE;
  gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->entry));
  gtk_editable_set_position(self->entry, g_str_has_suffix(text, "()") ? start - 1 : start);
  report(self);
}

static void complete(FgTextField *self, GtkListBoxRow *row) {
  g_autofree char *prefix = get_prefix(self);
  int end = gtk_editable_get_position(self->entry);
  replace_range(self, end - (int)g_utf8_strlen(prefix, -1), self->kind == FG_TEXT_WHOLE ? -1 : end,
                fg_option_list_get(row)->value);
}

/* A name replaces a lone number, and otherwise goes where the cursor is. */
static void insert_picked(gpointer field, const char *value) {
  FgTextField *self = field;
  int start = 0, end = -1;
  char *after_number = NULL;
  g_ascii_strtod(fg_control_get_value(field), &after_number);
  if (self->kind == FG_TEXT_TEMPLATE || (self->kind == FG_TEXT_EXPRESSION && *after_number))
    gtk_editable_get_selection_bounds(self->entry, &start, &end);
  gboolean needs_braces = self->kind == FG_TEXT_TEMPLATE && !is_in_braces(self);
  g_autofree char *text = g_strdup_printf(needs_braces ? "{%s}" : "%s", value);
  replace_range(self, start, end, text);
}

static gboolean on_key_pressed(FgTextField *self, guint keyval, guint keycode, GdkModifierType held) {
  if (self->kind == FG_TEXT_TEMPLATE && keyval == GDK_KEY_Return && held & GDK_SHIFT_MASK) {
    int cursor = gtk_editable_get_position(self->entry);
    replace_range(self, cursor, cursor, "\n");
    return TRUE;
  }
  gboolean accepts = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_Tab;
  if (self->pending_completion && accepts) {
    g_source_remove(self->pending_completion);
    update_completions(self);
  }
  if (!gtk_widget_get_visible(GTK_WIDGET(self->popover)))
    return FALSE;
  if (accepts)
    complete(self, gtk_list_box_get_selected_row(self->completions));
  else if (keyval == GDK_KEY_Escape || keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    hide_completions(self);
  return accepts || keyval == GDK_KEY_Escape || fg_option_list_steer(self->completions, keyval);
}

static void finish(FgTextField *self) {
  hide_completions(self);
  g_clear_pointer(&self->run, g_free);
  g_signal_emit(self, finished_signal, 0);
}

static void on_activate(FgTextField *self) {
  finish(self);
  gtk_widget_activate_action(GTK_WIDGET(self), "form.done", NULL);
}

static GPtrArray *list_options(gpointer field, const char *query) {
  FgTextField *self = field;
  return self->list(self->data, "");
}

void fg_text_field_offer(FgTextField *self, FgTextKind kind, FgOptionsFunc list, gpointer data) {
  self->kind = kind;
  self->list = list;
  self->data = data;
  gtk_widget_add_css_class(GTK_WIDGET(self), "linked");
  gtk_widget_set_visible(GTK_WIDGET(self->browse), TRUE);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->browse),
                              kind == FG_TEXT_WHOLE ? _("Choose") : _("Insert a Property or Function"));
  fg_picker_attach(self->browse, (FgPickerSource){list_options, insert_picked, NULL, self});
}

void fg_text_field_set_placeholder(FgTextField *self, const char *text) {
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry), text);
}

static void show_value(FgControl *field, const char *value) {
  FgTextField *self = FG_TEXT_FIELD(field);
  hide_completions(self);
  g_clear_pointer(&self->run, g_free);
  self->is_busy = TRUE;
  gtk_editable_set_text(self->entry, value);
  gtk_editable_set_position(self->entry, gtk_widget_get_focus_child(GTK_WIDGET(self)) ? -1 : 0);
  self->is_busy = FALSE;
}

static void show_name(FgControl *field, const char *name) {
  FgTextField *self = FG_TEXT_FIELD(field);
  fg_view_name(self->entry, "%s", name);
  fg_view_name(self->browse, _("Suggestions for %s"), name);
}

static void unmap(GtkWidget *widget) {
  hide_completions(FG_TEXT_FIELD(widget));
  GTK_WIDGET_CLASS(fg_text_field_parent_class)->unmap(widget);
}

static void finalize(GObject *object) {
  FgTextField *self = FG_TEXT_FIELD(object);
  g_clear_handle_id(&self->pending_completion, g_source_remove);
  g_free(self->run);
  G_OBJECT_CLASS(fg_text_field_parent_class)->finalize(object);
}

static void fg_text_field_class_init(FgTextFieldClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->unmap = unmap;
  FG_CONTROL_CLASS(klass)->show_value = show_value;
  FG_CONTROL_CLASS(klass)->show_name = show_name;
  finished_signal =
      g_signal_new("finished", FG_TYPE_TEXT_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/fields/text-field.ui");
  gtk_widget_class_bind_template_child(widget_class, FgTextField, entry);
  gtk_widget_class_bind_template_child(widget_class, FgTextField, browse);
  gtk_widget_class_bind_template_child(widget_class, FgTextField, popover);
  gtk_widget_class_bind_template_child(widget_class, FgTextField, completions);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, complete);
  gtk_widget_class_bind_template_callback(widget_class, finish);
}

static void fg_text_field_init(FgTextField *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
