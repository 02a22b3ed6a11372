#include "editor/scripts/script-drag.h"

static const char owner_at_key[] = "fg-owner-at";

typedef struct {
  gconstpointer window; /* an id means nothing in another project */
  FgId script;
} FgScriptDrag;

static FgScriptDrag *copy_drag(const FgScriptDrag *drag) {
  return g_memdup2(drag, sizeof *drag);
}

GType fg_script_drag_get_type(void);
G_DEFINE_BOXED_TYPE(FgScriptDrag, fg_script_drag, copy_drag, g_free)

GdkContentProvider *fg_script_drag_new(gpointer from, FgId script) {
  return gdk_content_provider_new_typed(fg_script_drag_get_type(),
                                        &(FgScriptDrag){gtk_widget_get_root(from), script});
}

static gboolean on_drop(GtkWidget *widget, const GValue *value, double x, double y) {
  const FgScriptDrag *drag = g_value_get_boxed(value);
  FgOwnerAt owner_at = g_object_get_data(G_OBJECT(widget), owner_at_key);
  FgId owner = drag->window == gtk_widget_get_root(widget) ? owner_at(widget, x, y) : 0;
  return owner &&
         gtk_widget_activate_action(widget, "win.attach-script", "(xx)", (gint64)drag->script, (gint64)owner);
}

void fg_widget_take_scripts(gpointer widget, FgOwnerAt owner_at) {
  GtkDropTarget *target = gtk_drop_target_new(fg_script_drag_get_type(), GDK_ACTION_COPY);
  g_object_set_data(widget, owner_at_key, owner_at);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), widget);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}

FgId fg_script_target_at(GtkWidget *window, double x, double y) {
  for (GtkWidget *widget = gtk_widget_pick(window, x, y, 0); widget; widget = gtk_widget_get_parent(widget)) {
    FgOwnerAt owner_at = g_object_get_data(G_OBJECT(widget), owner_at_key);
    graphene_point_t at;
    if (owner_at && gtk_widget_compute_point(window, widget, &GRAPHENE_POINT_INIT((float)x, (float)y), &at))
      return owner_at(widget, at.x, at.y);
  }
  return 0;
}
