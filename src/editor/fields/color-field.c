#include "editor/fields/color-field.h"

#include "editor/dialogs.h"
#include "editor/fields/views.h"
#include "editor/number-text.h"
#include "editor/widgets.h"
#include "engine/words.h"

#include <glib/gi18n-lib.h>

enum { SWATCH_WIDTH = 56, SWATCH_HEIGHT = 18 };

struct _FgColorField {
  FgControl parent_instance;
  FgColorFieldTraits traits;
  GtkWidget *button, *clear;
};

G_DEFINE_FINAL_TYPE(FgColorField, fg_color_field, FG_TYPE_CONTROL)

static GtkWidget *new_swatch(FgColor color) {
  GtkSnapshot *snapshot = gtk_snapshot_new();
  GdkRGBA rgba = fg_color_to_rgba(color);
  gtk_snapshot_append_color(snapshot, &rgba, &GRAPHENE_RECT_INIT(0, 0, SWATCH_WIDTH, SWATCH_HEIGHT));
  g_autoptr(GdkPaintable) paint =
      gtk_snapshot_free_to_paintable(snapshot, &GRAPHENE_SIZE_INIT(SWATCH_WIDTH, SWATCH_HEIGHT));
  GtkWidget *swatch =
      g_object_new(GTK_TYPE_PICTURE, "paintable", paint, "can-shrink", FALSE, "halign", GTK_ALIGN_CENTER,
                   "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class(swatch, "swatch");
  return swatch;
}

static void show_value(FgControl *field, const char *value) {
  FgColorField *self = FG_COLOR_FIELD(field);
  FgColor color = 0;
  GtkWidget *child =
      fg_color_parse(value, &color) ? new_swatch(color) : gtk_label_new(*value ? value : _("None"));
  gtk_widget_set_size_request(child, SWATCH_WIDTH, -1);
  gtk_button_set_child(GTK_BUTTON(self->button), child);
  gtk_widget_set_visible(self->clear, *value && self->traits & FG_COLOR_FIELD_OPTIONAL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, value,
                                 -1);
}

static void show_name(FgControl *field, const char *name) {
  fg_view_name(FG_COLOR_FIELD(field)->button, "%s", name);
  fg_view_name(FG_COLOR_FIELD(field)->clear, _("Remove %s"), name);
}

static void on_chosen(gpointer field, FgColor color) {
  g_autofree char *value = fg_color_show(color);
  fg_control_choose(field, value);
}

/* A colour that starts unseen would stay unseen whichever hue is picked. */
static void on_clicked(FgColorField *self) {
  FgColor color = 0xffffffff;
  fg_color_parse(fg_control_get_value(FG_CONTROL(self)), &color);
  fg_dialog_choose_color(self, color & 0xff ? color : color | 0xff, !(self->traits & FG_COLOR_FIELD_OPAQUE),
                         on_chosen);
}

static void on_cleared(FgColorField *self) {
  gtk_widget_grab_focus(self->button);
  fg_control_choose(FG_CONTROL(self), "");
}

FgControl *fg_color_field_new(FgColorFieldTraits traits) {
  FgColorField *self = g_object_new(FG_TYPE_COLOR_FIELD, "spacing", 4, NULL);
  self->traits = traits;
  return FG_CONTROL(self);
}

static void fg_color_field_class_init(FgColorFieldClass *klass) {
  FG_CONTROL_CLASS(klass)->show_value = show_value;
  FG_CONTROL_CLASS(klass)->show_name = show_name;
}

static void fg_color_field_init(FgColorField *self) {
  self->clear = g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-clear-symbolic", "has-frame", FALSE,
                             "tooltip-text", _("No Color"), NULL);
  self->button = g_object_new(GTK_TYPE_BUTTON, "tooltip-text", _("Choose a Color"), NULL);
  gtk_widget_add_css_class(self->button, "color-field");
  gtk_box_append(GTK_BOX(self), self->clear);
  gtk_box_append(GTK_BOX(self), self->button);
  g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(on_clicked), self);
  g_signal_connect_swapped(self->clear, "clicked", G_CALLBACK(on_cleared), self);
}
