#include "editor/play/dock.h"

#include "editor/help/commands.h"
#include "editor/widgets.h"

#include <glib/gi18n-lib.h>

enum { SIDE_WIDTH = 400, OWN_WIDTH = 520, OWN_HEIGHT = 390 };

struct _FgDock {
  GObject parent_instance;
  GtkWidget *preview;
  GtkStack *stage;
  AdwWindow *host;
  gboolean owns_host;
  GtkWidget *host_focus; /* weak: where the focus was before the game came */
  int growth;            /* of the host's width */
};

G_DEFINE_FINAL_TYPE(FgDock, fg_dock, G_TYPE_OBJECT)

static guint returned_signal;

static GtkWindow *get_main_window(FgDock *self) {
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self->stage)));
}

static void widen(GtkWindow *window, int growth) {
  int width, height;
  gtk_window_get_default_size(window, &width, &height);
  gtk_window_set_default_size(window, width + growth, height);
}

/* The keys that come first in the main window are those that steer the game. */
static void lend_keys(GtkWidget *holder) {
  FG_EACH_COMMAND (section, command) {
    if (command->binding != FG_KEYS_FIRST || !command->keys || !g_str_has_prefix(command->action, "win."))
      continue;
    g_autofree char *action = g_strconcat("editor.", command->action + strlen("win."), NULL);
    fg_widget_capture_keys(holder, command->keys, action);
  }
}

static void leave_dialog(FgDock *self, AdwWindow *dialog) {
  GtkPaned *paned = GTK_PANED(adw_window_get_content(dialog));
  g_autoptr(GtkWidget) content = g_object_ref(gtk_paned_get_end_child(paned));
  gtk_paned_set_start_child(paned, NULL);
  gtk_paned_set_end_child(paned, NULL);
  adw_window_set_content(dialog, content);
  widen(GTK_WINDOW(dialog), -self->growth);
}

static void come_home(FgDock *self) {
  AdwWindow *host = g_steal_pointer(&self->host);
  if (!host)
    return;
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(host));
  if (focus && !gtk_widget_is_ancestor(focus, self->preview))
    g_set_weak_pointer(&self->host_focus, focus);
  g_signal_handlers_disconnect_by_data(host, self);
  gtk_window_set_focus(GTK_WINDOW(host), NULL);
  if (self->owns_host)
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(self->preview)), self->preview);
  else
    leave_dialog(self, host);
  if (self->host_focus && gtk_widget_get_root(self->host_focus) == GTK_ROOT(host))
    gtk_widget_grab_focus(self->host_focus);
  gtk_widget_insert_action_group(self->preview, "win", NULL);
  gtk_widget_remove_css_class(self->preview, "docked");
  gtk_stack_add_child(self->stage, self->preview);
}

static void on_host_closing(FgDock *self) {
  come_home(self);
  g_signal_emit(self, returned_signal, 0);
}

static void leave_stage(FgDock *self, AdwWindow *host, GtkWidget *holder) {
  GtkWindow *main_window = get_main_window(self);
  GtkWidget *focus = gtk_window_get_focus(main_window);
  if (focus && gtk_widget_is_ancestor(focus, self->preview))
    gtk_window_set_focus(main_window, NULL);
  self->host = host;
  gtk_stack_remove(self->stage, self->preview);
  gtk_widget_insert_action_group(self->preview, "win", G_ACTION_GROUP(main_window));
  gtk_widget_add_css_class(self->preview, "docked");
  lend_keys(holder);
  g_signal_connect_object(host, "unrealize", G_CALLBACK(on_host_closing), self, G_CONNECT_SWAPPED);
}

void fg_dock_move_beside(FgDock *self, AdwWindow *dialog) {
  if (dialog == self->host)
    return;
  GtkWindow *own = self->owns_host ? GTK_WINDOW(self->host) : NULL;
  come_home(self);
  self->owns_host = FALSE;
  if (own)
    gtk_window_destroy(own);
  if (!dialog)
    return;
  g_autoptr(GtkWidget) content = g_object_ref(adw_window_get_content(dialog));
  GtkPaned *paned = g_object_new(GTK_TYPE_PANED, "position", SIDE_WIDTH, "shrink-start-child", FALSE,
                                 "shrink-end-child", FALSE, NULL);
  g_set_weak_pointer(&self->host_focus, gtk_window_get_focus(GTK_WINDOW(dialog)));
  gtk_window_set_focus(GTK_WINDOW(dialog), NULL);
  leave_stage(self, dialog, GTK_WIDGET(paned));
  adw_window_set_content(dialog, GTK_WIDGET(paned));
  gtk_paned_set_start_child(paned, self->preview);
  gtk_paned_set_end_child(paned, content);
  int width, height;
  gtk_window_get_default_size(GTK_WINDOW(dialog), &width, &height);
  /* A dialog that is on screen grows only to the right, and a new one will be centred. */
  int spare = gtk_widget_get_width(GTK_WIDGET(get_main_window(self))) - width;
  self->growth = CLAMP(gtk_widget_get_mapped(GTK_WIDGET(dialog)) ? spare / 2 : spare, 0, SIDE_WIDTH);
  widen(GTK_WINDOW(dialog), self->growth);
}

void fg_dock_move_out(FgDock *self) {
  if (self->host && self->owns_host)
    return;
  fg_dock_move_beside(self, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  AdwWindow *window =
      g_object_new(ADW_TYPE_WINDOW, "title", _("Game"), "transient-for", get_main_window(self),
                   "default-width", OWN_WIDTH, "default-height", OWN_HEIGHT, "content", box, NULL);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "editor", G_ACTION_GROUP(get_main_window(self)));
  self->owns_host = TRUE;
  leave_stage(self, window, GTK_WIDGET(window));
  gtk_box_append(GTK_BOX(box), adw_header_bar_new());
  gtk_box_append(GTK_BOX(box), self->preview);
  gtk_window_present(GTK_WINDOW(window));
}

GtkWindow *fg_dock_get_host(FgDock *self) {
  return GTK_WINDOW(self->host);
}

FgDock *fg_dock_new(GtkWidget *preview, GtkStack *stage) {
  FgDock *self = g_object_new(FG_TYPE_DOCK, NULL);
  self->preview = g_object_ref(preview);
  self->stage = stage;
  return self;
}

static void fg_dock_finalize(GObject *object) {
  g_clear_weak_pointer(&FG_DOCK(object)->host_focus);
  g_object_unref(FG_DOCK(object)->preview);
  G_OBJECT_CLASS(fg_dock_parent_class)->finalize(object);
}

static void fg_dock_class_init(FgDockClass *class) {
  G_OBJECT_CLASS(class)->finalize = fg_dock_finalize;
  returned_signal =
      g_signal_new("returned", FG_TYPE_DOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fg_dock_init(FgDock *self) {}
