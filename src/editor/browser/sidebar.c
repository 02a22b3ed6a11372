#include "editor/browser/sidebar.h"

#include "editor/browser/starter-menu.h"
#include "editor/browser/tile.h"
#include "editor/fields/views.h"
#include "editor/import/library-panel.h"
#include "editor/project/id-list.h"
#include "editor/resources.h"
#include "editor/scripts/script-menu.h"
#include "editor/widgets.h"
#include "model/fields.h"
#include "model/names.h"

#include <glib/gi18n-lib.h>

struct _FgSidebar {
  GtkBox parent_instance;
  GtkListBox *scenes, *actors, *groups, *scripts;
  GtkMenuButton *more, *add_script;
  GtkWidget *no_actors, *group_bar, *nothing;
  GtkEditable *search;
  GListStore *scene_ids, *actor_ids, *group_ids, *script_ids;
  FgLibraryPanel *library;
  FgSelection *selection;
  guint listed; /* how many actors, groups and scripts */
  gboolean refreshing;
};

/* A shorter list is seen at a glance. */
enum { FEWEST_SEARCHED = 12 };

G_DEFINE_FINAL_TYPE(FgSidebar, fg_sidebar, GTK_TYPE_BOX)

static void show_list(GtkListBox *box, GListStore *ids, const GPtrArray *records, FgId selected) {
  guint count = g_list_model_get_n_items(G_LIST_MODEL(ids));
  const FgRecord *last = records->len ? records->pdata[records->len - 1] : NULL;
  gboolean has_grown = count > 0 && last && fg_id_list_find(ids, last->id) < 0;
  fg_id_list_set_records(ids, records);
  if (has_grown)
    fg_view_scroll_to(GTK_WIDGET(gtk_list_box_get_row_at_index(box, (int)records->len - 1)));
  int position = fg_id_list_find(ids, selected);
  GtkListBoxRow *row = position < 0 ? NULL : gtk_list_box_get_row_at_index(box, position);
  if (row && !gtk_list_box_row_is_selected(row))
    fg_view_scroll_to(GTK_WIDGET(row));
  gtk_list_box_select_row(box, row);
}

/* Gives the first row that stays, unless there is a `first` already. */
static GtkWidget *narrow_list(GtkListBox *box, const GPtrArray *records, const char *query,
                              GtkWidget *first) {
  for (guint i = 0; i < records->len; i++) {
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_row_at_index(box, (int)i));
    g_autofree char *name = *query ? fg_name_fold(fg_record_name(records->pdata[i])) : NULL;
    gtk_widget_set_visible(row, !name || strstr(name, query));
    first = !first && gtk_widget_get_visible(row) ? row : first;
  }
  return first;
}

static GtkWidget *narrow_lists(FgSidebar *self) {
  const FgProject *project = fg_selection_get_project(self->selection);
  g_autofree char *query = g_strstrip(fg_name_fold(gtk_editable_get_text(self->search)));
  GtkWidget *first = narrow_list(self->actors, project->actors, query, NULL);
  first = narrow_list(self->groups, project->groups, query, first);
  first = narrow_list(self->scripts, project->scripts, query, first);
  gtk_widget_set_visible(self->nothing, *query && !first);
  return first;
}

static void narrow(FgSidebar *self) {
  if (!self->refreshing)
    narrow_lists(self);
}

static void clear_search(FgSidebar *self) {
  if (*gtk_editable_get_text(self->search))
    gtk_editable_set_text(self->search, "");
}

static void on_search_activated(FgSidebar *self) {
  GtkWidget *first = narrow_lists(self);
  if (!first)
    return;
  gtk_list_box_select_row(GTK_LIST_BOX(gtk_widget_get_parent(first)), GTK_LIST_BOX_ROW(first));
  gtk_widget_grab_focus(first);
}

static void refresh(FgSidebar *self) {
  const FgProject *project = fg_selection_get_project(self->selection);
  const FgScene *scene = fg_selection_get_scene(self->selection);
  guint listed = project->actors->len + project->groups->len + project->scripts->len;
  self->refreshing = TRUE;
  /* What is new must be seen. */
  if (listed > self->listed || listed < FEWEST_SEARCHED)
    clear_search(self);
  self->listed = listed;
  show_list(self->scenes, self->scene_ids, project->scenes, scene ? scene->owner.record.id : 0);
  show_list(self->actors, self->actor_ids, project->actors, fg_selection_get_id(self->selection));
  show_list(self->groups, self->group_ids, project->groups, fg_selection_get_id(self->selection));
  show_list(self->scripts, self->script_ids, project->scripts, 0);
  self->refreshing = FALSE;
  narrow_lists(self);
  gtk_widget_set_visible(GTK_WIDGET(self->search), listed >= FEWEST_SEARCHED);
  gtk_widget_set_visible(self->group_bar, project->actors->len + project->groups->len > 0);
  gtk_widget_set_visible(self->no_actors, project->actors->len == 0);
}

static GListStore *bind_list(GtkListBox *box, FgSelection *selection) {
  g_autoptr(GListStore) ids = fg_id_list_new();
  gtk_list_box_bind_model(box, G_LIST_MODEL(ids), fg_tile_create_row, fg_selection_get_document(selection),
                          NULL);
  return ids;
}

void fg_sidebar_bind(FgSidebar *self, FgSelection *selection) {
  self->selection = selection;
  self->scene_ids = bind_list(self->scenes, selection);
  self->actor_ids = bind_list(self->actors, selection);
  self->group_ids = bind_list(self->groups, selection);
  self->script_ids = bind_list(self->scripts, selection);
  fg_script_menu_attach(self->add_script, fg_selection_get_document(selection), NULL);
  fg_view_name(self->add_script, "%s", _("Add a Script"));
  fg_selection_watch(selection, G_CALLBACK(refresh), self);
}

void fg_sidebar_open_library(FgSidebar *self) {
  fg_library_panel_open(self->library);
}

gboolean fg_sidebar_shows_library(FgSidebar *self) {
  return fg_library_panel_is_open(self->library);
}

GtkWidget *fg_sidebar_get_scenes(FgSidebar *self) {
  return GTK_WIDGET(self->scenes);
}

GtkWidget *fg_sidebar_get_actors(FgSidebar *self) {
  return GTK_WIDGET(self->actors);
}

static FgId id_of(GtkListBoxRow *row) {
  return fg_tile_get_id(FG_TILE(gtk_list_box_row_get_child(row)));
}

static void on_row_chosen(FgSidebar *self, GtkListBoxRow *row) {
  if (row && !self->refreshing)
    fg_widget_activate_for(self, "win.select", id_of(row));
}

static void on_actor_activated(FgSidebar *self, GtkListBoxRow *row) {
  fg_widget_activate_for(self, "win.place", id_of(row));
}

static void on_script_activated(FgSidebar *self, GtkListBoxRow *row) {
  fg_widget_activate_for(self, "win.edit-script", id_of(row));
}

static void fg_sidebar_class_init(FgSidebarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(FG_TYPE_LIBRARY_PANEL);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/browser/sidebar.ui");
  gtk_widget_class_bind_template_child(widget_class, FgSidebar, scenes);
  gtk_widget_class_bind_template_child(widget_class, FgSidebar, actors);
  gtk_widget_class_bind_template_child(widget_class, FgSidebar, library);
  gtk_widget_class_bind_template_child(widget_class, FgSidebar, no_actors);
  gtk_widget_class_bind_template_child(widget_class, FgSidebar, groups);
  gtk_widget_class_bind_template_child(widget_class, FgSidebar, scripts);
  gtk_widget_class_bind_template_child(widget_class, FgSidebar, add_script);
  gtk_widget_class_bind_template_child(widget_class, FgSidebar, group_bar);
  gtk_widget_class_bind_template_child(widget_class, FgSidebar, more);
  gtk_widget_class_bind_template_child(widget_class, FgSidebar, search);
  gtk_widget_class_bind_template_child(widget_class, FgSidebar, nothing);
  gtk_widget_class_bind_template_callback(widget_class, narrow);
  gtk_widget_class_bind_template_callback(widget_class, clear_search);
  gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_row_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_actor_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_script_activated);
}

static void fg_sidebar_init(FgSidebar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_starter_menu_attach(self->more);
}
