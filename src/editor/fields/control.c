#include "editor/fields/control.h"

typedef struct {
  char *value, *name, *merge_key;
} FgControlPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FgControl, fg_control, GTK_TYPE_BOX)

static guint edited_signal;

static gboolean replace(char **slot, const char *text) {
  if (g_strcmp0(*slot, text) == 0)
    return FALSE;
  char *copy = g_strdup(text);
  g_free(*slot);
  *slot = copy;
  return TRUE;
}

const char *fg_control_get_value(FgControl *self) {
  FgControlPrivate *priv = fg_control_get_instance_private(self);
  return priv->value ? priv->value : "";
}

void fg_control_set_value(FgControl *self, const char *value) {
  FgControlPrivate *priv = fg_control_get_instance_private(self);
  if (replace(&priv->value, value ? value : ""))
    FG_CONTROL_GET_CLASS(self)->show_value(self, priv->value);
}

void fg_control_set_name(FgControl *self, const char *format, ...) {
  FgControlPrivate *priv = fg_control_get_instance_private(self);
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *name = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (replace(&priv->name, name))
    FG_CONTROL_GET_CLASS(self)->show_name(self, name);
}

const char *fg_control_get_merge_key(FgControl *self) {
  FgControlPrivate *priv = fg_control_get_instance_private(self);
  return priv->merge_key;
}

void fg_control_report(FgControl *self, const char *value, const char *merge_key) {
  FgControlPrivate *priv = fg_control_get_instance_private(self);
  replace(&priv->value, value);
  replace(&priv->merge_key, merge_key);
  g_signal_emit(self, edited_signal, 0);
}

void fg_control_choose(FgControl *self, const char *value) {
  fg_control_set_value(self, value);
  fg_control_report(self, value, NULL);
}

static void finalize(GObject *object) {
  FgControlPrivate *priv = fg_control_get_instance_private(FG_CONTROL(object));
  g_free(priv->value);
  g_free(priv->name);
  g_free(priv->merge_key);
  G_OBJECT_CLASS(fg_control_parent_class)->finalize(object);
}

static void fg_control_class_init(FgControlClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
  edited_signal =
      g_signal_new("edited", FG_TYPE_CONTROL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fg_control_init(FgControl *self) {
  gtk_widget_add_css_class(GTK_WIDGET(self), "field");
}
