#include "editor/fields/add-label.h"

#include "editor/fields/views.h"

struct _FgAddLabel {
  GtkBox parent_instance;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(FgAddLabel, fg_add_label, GTK_TYPE_BOX)

static void set_label(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  fg_view_show_text(FG_ADD_LABEL(object)->label, g_value_get_string(value));
}

static void fg_add_label_class_init(FgAddLabelClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->set_property = set_label;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  g_param_spec_string("label", NULL, NULL, NULL, G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/fields/add-label.ui");
  gtk_widget_class_bind_template_child(widget_class, FgAddLabel, label);
}

static void fg_add_label_init(FgAddLabel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
