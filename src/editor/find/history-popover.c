#include "editor/find/history-popover.h"

#include "editor/fields/views.h"

#include <glib/gi18n-lib.h>

struct _FgHistoryPopover {
  GtkPopover parent_instance;
  FgDocument *document;
  int current; /* the index of the row of the last step that is in force */
  gboolean is_travelling;
  GtkListBox *list;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE(FgHistoryPopover, fg_history_popover, GTK_TYPE_POPOVER)

static void add_row(FgHistoryPopover *self, const char *label) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
  gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand", TRUE,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 36, NULL));
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  fg_view_name(row, "%s", label);
  gtk_list_box_append(self->list, row);
}

static void mark_rows(FgHistoryPopover *self) {
  int index = 0;
  FG_EACH_CHILD (row, self->list) {
    GtkBox *box = GTK_BOX(gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(row)));
    GtkWidget *last = gtk_widget_get_last_child(GTK_WIDGET(box));
    if (GTK_IS_IMAGE(last))
      gtk_box_remove(box, last);
    if (index == self->current)
      gtk_box_append(box, gtk_image_new_from_icon_name("object-select-symbolic"));
    fg_view_set_class(row, "undone", index < self->current);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   index < self->current    ? _("Undone")
                                   : index == self->current ? _("The game as it is now")
                                                            : "",
                                   -1);
    index++;
  }
}

/* Travelling changes no label, so the rows stay where they are under the pointer. */
static void fill(FgHistoryPopover *self) {
  g_autoptr(GError) error = NULL;
  guint done = 0;
  g_autoptr(GPtrArray) labels = fg_document_list_steps(self->document, &done, &error);
  guint count = labels ? labels->len : 0;
  if (!self->is_travelling) {
    fg_list_box_empty(self->list);
    for (guint i = count; i-- > 0;)
      add_row(self, labels->pdata[i]);
    add_row(self, _("The Beginning"));
  }
  self->current = labels ? (int)(count - done) : 0;
  mark_rows(self);
  gtk_label_set_text(self->hint, error   ? error->message
                                 : count ? _("Choose a step to go back or forward to it.")
                                         : _("Each change that you make will be listed here."));
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, self->current);
  gtk_list_box_select_row(self->list, row);
  gtk_widget_grab_focus(GTK_WIDGET(row));
  fg_view_scroll_to(GTK_WIDGET(row));
}

static void on_document_changed(FgHistoryPopover *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) && !fg_document_get_failure(self->document))
    fill(self);
}

static void travel(FgHistoryPopover *self, GtkListBoxRow *row) {
  int steps = self->current - gtk_list_box_row_get_index(row);
  self->is_travelling = TRUE;
  if (steps)
    fg_document_travel(self->document, steps);
  self->is_travelling = FALSE;
}

static void show(GtkWidget *widget) {
  FgHistoryPopover *self = FG_HISTORY_POPOVER(widget);
  fill(self);
  GTK_WIDGET_CLASS(fg_history_popover_parent_class)->show(widget);
  gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, self->current)));
}

GtkWidget *fg_history_popover_new(FgDocument *document) {
  FgHistoryPopover *self = g_object_new(FG_TYPE_HISTORY_POPOVER, NULL);
  self->document = document;
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

static void fg_history_popover_class_init(FgHistoryPopoverClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  widget_class->show = show;
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/find/history-popover.ui");
  gtk_widget_class_bind_template_child(widget_class, FgHistoryPopover, list);
  gtk_widget_class_bind_template_child(widget_class, FgHistoryPopover, hint);
  gtk_widget_class_bind_template_callback(widget_class, travel);
}

static void fg_history_popover_init(FgHistoryPopover *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
