#include "editor/fields/lines-field.h"

#include "editor/fields/views.h"

enum { LEAST_HEIGHT = 64, MOST_HEIGHT = 220 };

struct _FgLinesField {
  FgControl parent_instance;
  GtkTextView *view;
  char *run; /* the merge key of this run of typing */
  gboolean is_busy;
};

G_DEFINE_FINAL_TYPE(FgLinesField, fg_lines_field, FG_TYPE_CONTROL)

static void end_run(FgLinesField *self) {
  g_clear_pointer(&self->run, g_free);
}

static void show_value(FgControl *field, const char *value) {
  FgLinesField *self = FG_LINES_FIELD(field);
  end_run(self);
  self->is_busy = TRUE;
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->view), value, -1);
  self->is_busy = FALSE;
}

static void show_name(FgControl *field, const char *name) {
  fg_view_name(FG_LINES_FIELD(field)->view, "%s", name);
}

static void on_changed(FgLinesField *self, GtkTextBuffer *buffer) {
  if (self->is_busy)
    return;
  g_autofree char *text = NULL;
  g_object_get(buffer, "text", &text, NULL);
  if (!self->run)
    self->run = g_uuid_string_random();
  fg_control_report(FG_CONTROL(self), text, self->run);
}

static void finalize(GObject *object) {
  end_run(FG_LINES_FIELD(object));
  G_OBJECT_CLASS(fg_lines_field_parent_class)->finalize(object);
}

static void fg_lines_field_class_init(FgLinesFieldClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  FG_CONTROL_CLASS(klass)->show_value = show_value;
  FG_CONTROL_CLASS(klass)->show_name = show_name;
}

static void fg_lines_field_init(FgLinesField *self) {
  self->view = g_object_new(GTK_TYPE_TEXT_VIEW, "accepts-tab", FALSE, "left-margin", 8, "right-margin", 8,
                            "top-margin", 6, "bottom-margin", 6, "pixels-below-lines", 2, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->view);
  gtk_text_buffer_set_enable_undo(buffer, FALSE);
  g_signal_connect_object(buffer, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->view, "notify::has-focus", G_CALLBACK(end_run), self);
  gtk_widget_add_css_class(GTK_WIDGET(self), "lines");
  gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hexpand", TRUE,
                                             "min-content-height", LEAST_HEIGHT, "max-content-height",
                                             MOST_HEIGHT, "propagate-natural-height", TRUE, NULL));
}
