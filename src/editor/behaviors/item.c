#include "editor/behaviors/item.h"

#include "editor/widgets.h"

static const char menu_key[] = "fg-item-menu";

static void step(GtkWidget *item, const char *action, GVariant *unused) {
  gtk_widget_activate_action(item, "rows.step", "(xi)", (gint64)fg_view_get_id(item),
                             g_str_equal(action, "item.up") ? -1 : 1);
}

static void toggle_selected(GtkWidget *item, const char *action, GVariant *unused) {
  fg_widget_activate_for(item, "rows.select", fg_view_get_id(item));
}

static void ask_dialog(GtkWidget *item, const char *action, GVariant *unused) {
  g_autofree char *name = g_strconcat("behaviors", strchr(action, '.'), NULL);
  fg_widget_activate_for(item, name, fg_view_get_id(item));
}

static void open_menu(GtkWidget *item, const char *action, GVariant *unused) {
  gtk_menu_button_popup(g_object_get_data(G_OBJECT(item), menu_key));
}

static void on_up_clicked(GtkWidget *item) {
  step(item, "item.up", NULL);
}

static void on_down_clicked(GtkWidget *item) {
  step(item, "item.down", NULL);
}

void fg_item_class_install(GtkWidgetClass *widget_class) {
  static const struct {
    const char *name, *keys;
    GtkWidgetActionActivateFunc activate;
  } actions[] = {
      {"item.up", "<Alt>Up", step},
      {"item.down", "<Alt>Down", step},
      {"item.menu", "Menu|<Shift>F10", open_menu},
      {"item.select", NULL, toggle_selected},
      {"item.copy", "<Control>c", ask_dialog},
      {"item.cut", "<Control>x", ask_dialog},
      {"item.paste", "<Control>v", ask_dialog},
      {"item.duplicate", "<Control>d", ask_dialog},
      {"item.switch-on", NULL, ask_dialog},
      {"item.switch-off", NULL, ask_dialog},
      {"item.save", NULL, ask_dialog},
      {"item.delete", NULL, ask_dialog},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    gtk_widget_class_install_action(widget_class, actions[i].name, NULL, actions[i].activate);
    if (actions[i].keys)
      fg_widget_class_bind_keys(widget_class, actions[i].keys, actions[i].name);
  }
  gtk_widget_class_bind_template_callback(widget_class, on_up_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_down_clicked);
}

static void on_right_click(GtkWidget *item) {
  open_menu(item, NULL, NULL);
}

static GdkContentProvider *prepare_drag(GtkWidget *item, double x, double y, GtkDragSource *source) {
  g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(item);
  g_autoptr(GdkPaintable) picture = gdk_paintable_get_current_image(live);
  gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
  return gdk_content_provider_new_typed(G_OBJECT_TYPE(item), item);
}

void fg_item_set_up(gpointer item, GtkWidget *line, GtkWidget *menu) {
  GtkEventController *drag = g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  g_object_set_data(item, menu_key, menu);
  g_signal_connect_swapped(drag, "prepare", G_CALLBACK(prepare_drag), item);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_right_click), item);
  gtk_widget_add_controller(line, drag);
  gtk_widget_add_controller(line, click);
}
