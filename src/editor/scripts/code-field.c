#include "editor/scripts/code-field.h"

#include "editor/fields/views.h"
#include "editor/scripts/completion.h"
#include "model/script.h"

#include <adwaita.h>

enum { FORM_WIDTH = 400, FORM_LEAST_HEIGHT = 110, FORM_MOST_HEIGHT = 220, INDENT = 2, PAUSE_SECONDS = 5 };

static const char mistake_category[] = "mistake";

struct _FgCodeField {
  FgControl parent_instance;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *scroller;
  char *run; /* the merge key of this run of typing */
  gint64 typed_at;
  gboolean is_showing, is_acting, is_in_form;
};

G_DEFINE_FINAL_TYPE(FgCodeField, fg_code_field, FG_TYPE_CONTROL)

static void end_run(FgCodeField *self) {
  g_clear_pointer(&self->run, g_free);
}

static char *get_text(FgCodeField *self) {
  char *text = NULL;
  g_object_get(self->buffer, "text", &text, NULL);
  return text;
}

static void scroll_to_cursor(FgCodeField *self) {
  gtk_text_view_scroll_to_mark(self->view, gtk_text_buffer_get_insert(self->buffer), 0.2, FALSE, 0, 0);
}

void fg_code_field_mark_line(FgCodeField *self, guint line) {
  GtkTextIter start, end;
  gtk_text_buffer_get_bounds(self->buffer, &start, &end);
  gtk_source_buffer_remove_source_marks(GTK_SOURCE_BUFFER(self->buffer), &start, &end, mistake_category);
  gtk_text_iter_set_line(&start, (int)line - 1);
  if (line)
    gtk_source_buffer_create_source_mark(GTK_SOURCE_BUFFER(self->buffer), NULL, mistake_category, &start);
}

void fg_code_field_go_to_line(FgCodeField *self, guint line) {
  GtkTextIter start;
  gtk_text_buffer_get_iter_at_line(self->buffer, &start, (int)line - 1);
  gtk_text_buffer_place_cursor(self->buffer, &start);
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
  scroll_to_cursor(self);
}

static void mark_syntax(FgCodeField *self, const char *code) {
  guint line = 0;
  g_free(fg_script_explain_syntax(code, &line));
  fg_code_field_mark_line(self, line);
}

/* Replaces only what differs, so that after an undo the cursor stands at the change. */
static void show_value(FgControl *field, const char *value) {
  FgCodeField *self = FG_CODE_FIELD(field);
  g_autofree char *old = get_text(self);
  glong old_end = 0, new_end = 0, start = 0;
  g_autofree gunichar *before = g_utf8_to_ucs4_fast(old, -1, &old_end);
  g_autofree gunichar *after = g_utf8_to_ucs4_fast(value, -1, &new_end);
  while (start < MIN(old_end, new_end) && before[start] == after[start])
    start++;
  for (; start < MIN(old_end, new_end) && before[old_end - 1] == after[new_end - 1]; old_end--)
    new_end--;
  g_autofree char *inserted = g_utf8_substring(value, start, new_end);
  GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(self->view));
  GtkTextIter from, to;
  gtk_text_buffer_get_iter_at_offset(self->buffer, &from, (int)start);
  gtk_text_buffer_get_iter_at_offset(self->buffer, &to, (int)old_end);
  end_run(self);
  self->is_showing = TRUE;
  gtk_source_completion_block_interactive(completion);
  gtk_text_buffer_delete(self->buffer, &from, &to);
  gtk_text_buffer_insert(self->buffer, &from, inserted, -1);
  if (!*old)
    gtk_text_buffer_get_start_iter(self->buffer, &from);
  gtk_text_buffer_place_cursor(self->buffer, &from);
  gtk_source_completion_unblock_interactive(completion);
  self->is_showing = FALSE;
  if (*old)
    scroll_to_cursor(self);
  if (self->is_in_form)
    mark_syntax(self, value);
}

static void show_name(FgControl *field, const char *name) {
  fg_view_name(FG_CODE_FIELD(field)->view, "%s", name);
}

/* One key can change the buffer several times, and the document must not be heard from in between. */
static void report(FgCodeField *self) {
  g_autofree char *text = self->is_showing || self->is_acting ? NULL : get_text(self);
  if (!text || g_str_equal(text, fg_control_get_value(FG_CONTROL(self))))
    return;
  if (g_get_monotonic_time() - self->typed_at > (gint64)PAUSE_SECONDS * G_USEC_PER_SEC)
    end_run(self);
  if (!self->run)
    self->run = g_uuid_string_random();
  if (self->is_in_form)
    mark_syntax(self, text);
  fg_control_report(FG_CONTROL(self), text, self->run);
  self->typed_at = g_get_monotonic_time();
}

static void begin_action(FgCodeField *self) {
  self->is_acting = TRUE;
}

static void end_action(FgCodeField *self) {
  self->is_acting = FALSE;
  report(self);
}

static void on_mark_set(FgCodeField *self, GtkTextIter *place, GtkTextMark *mark) {
  if (mark == gtk_text_buffer_get_insert(self->buffer) && !self->is_acting)
    end_run(self);
}

static void follow_style(FgCodeField *self) {
  const char *name = adw_style_manager_get_dark(adw_style_manager_get_default()) ? "Adwaita-dark" : "Adwaita";
  gtk_source_buffer_set_style_scheme(
      GTK_SOURCE_BUFFER(self->buffer),
      gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(), name));
}

FgControl *fg_code_field_new_for_script(FgDocument *document, FgId script) {
  FgCodeField *self = g_object_new(FG_TYPE_CODE_FIELD, "vexpand", TRUE, NULL);
  g_object_set(self->view, "highlight-current-line", TRUE, "show-line-marks", TRUE, "top-margin", 10,
               "bottom-margin", 60, NULL);
  fg_completion_attach(GTK_SOURCE_VIEW(self->view), document, script);
  return FG_CONTROL(self);
}

FgControl *fg_code_field_new_for_behavior(FgDocument *document, FgId owner) {
  FgCodeField *self =
      g_object_new(FG_TYPE_CODE_FIELD, "overflow", GTK_OVERFLOW_HIDDEN, "width-request", FORM_WIDTH, NULL);
  self->is_in_form = TRUE;
  gtk_widget_add_css_class(GTK_WIDGET(self), "boxed");
  g_object_set(self->view, "accepts-tab", FALSE, "indent-on-tab", FALSE, NULL);
  g_object_set(self->scroller, "min-content-height", FORM_LEAST_HEIGHT, "max-content-height",
               FORM_MOST_HEIGHT, "propagate-natural-height", TRUE, NULL);
  fg_completion_attach(GTK_SOURCE_VIEW(self->view), document, owner);
  return FG_CONTROL(self);
}

static void finalize(GObject *object) {
  end_run(FG_CODE_FIELD(object));
  G_OBJECT_CLASS(fg_code_field_parent_class)->finalize(object);
}

static void fg_code_field_class_init(FgCodeFieldClass *class) {
  gtk_source_init();
  G_OBJECT_CLASS(class)->finalize = finalize;
  FG_CONTROL_CLASS(class)->show_value = show_value;
  FG_CONTROL_CLASS(class)->show_name = show_name;
}

static void prepare_buffer(FgCodeField *self) {
  GtkSourceLanguage *lua =
      gtk_source_language_manager_get_language(gtk_source_language_manager_get_default(), "lua");
  self->buffer = gtk_text_view_get_buffer(self->view);
  g_object_set(self->buffer, "language", lua, "enable-undo", FALSE, NULL);
  g_signal_connect_object(self->buffer, "changed", G_CALLBACK(report), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->buffer, "begin-user-action", G_CALLBACK(begin_action), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->buffer, "end-user-action", G_CALLBACK(end_action), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->buffer, "mark-set", G_CALLBACK(on_mark_set), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style), self,
                          G_CONNECT_SWAPPED);
  follow_style(self);
}

static void fg_code_field_init(FgCodeField *self) {
  g_autoptr(GtkSourceMarkAttributes) mistake = gtk_source_mark_attributes_new();
  self->view =
      g_object_new(GTK_SOURCE_TYPE_VIEW, "monospace", TRUE, "show-line-numbers", TRUE, "auto-indent", TRUE,
                   "insert-spaces-instead-of-tabs", TRUE, "tab-width", INDENT, "smart-backspace", TRUE,
                   "smart-home-end", GTK_SOURCE_SMART_HOME_END_BEFORE, "left-margin", 8, "top-margin", 6,
                   "bottom-margin", 6, "pixels-below-lines", 2, NULL);
  self->scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hexpand", TRUE, "focusable", FALSE, NULL);
  gtk_source_mark_attributes_set_background(mistake, &(GdkRGBA){0.88F, 0.11F, 0.14F, 0.22F});
  gtk_source_mark_attributes_set_icon_name(mistake, "dialog-error-symbolic");
  gtk_source_view_set_mark_attributes(GTK_SOURCE_VIEW(self->view), mistake_category, mistake, 1);
  prepare_buffer(self);
  gtk_widget_add_css_class(GTK_WIDGET(self), "code");
  gtk_box_append(GTK_BOX(self), self->scroller);
}
