/* Getting about: pages, the selection, behavior dialogs and the zoom. */
#include "editor/window/window-private.h"

#include "editor/behaviors/behavior-dialog.h"
#include "editor/fields/views.h"
#include "editor/inputs/input-page.h"
#include "editor/inspector/setting-row.h"
#include "editor/widgets.h"

gboolean fg_window_is_on_page(FgWindow *self, const char *name) {
  return g_strcmp0(adw_view_stack_get_visible_child_name(self->pages), name) == 0;
}

static FgId choose_for_gallery(FgWindow *self, FgGallery *gallery) {
  const FgInstance *instance = fg_selection_get_instance(self->selection);
  FgId id = instance ? instance->actor : fg_selection_get_id(self->selection);
  return fg_gallery_has(gallery, id) ? id : fg_gallery_get_first(gallery);
}

void fg_window_settle_page(FgWindow *self) {
  GtkWidget *page = adw_view_stack_get_visible_child(self->pages);
  FgId id = 0;
  if (FG_IS_GALLERY(page)) {
    id = choose_for_gallery(self, FG_GALLERY(page));
    fg_selection_select(self->selection, id);
  } else if (fg_window_is_on_page(self, "scenes")) {
    if (fg_gallery_has(self->assets, fg_selection_get_id(self->selection)))
      fg_selection_select(self->selection, 0);
    id = self->hides_inspector ? 0 : fg_selection_get_id(self->selection);
  }
  if (page != GTK_WIDGET(self->assets))
    fg_window_stop_listening(self);
  gtk_widget_set_visible(self->inspector_pane, id != 0);
  fg_view_set_class(self->toasts, "above-panel", fg_window_is_on_page(self, "scenes"));
}

static const char *page_for(FgWindow *self, const FgRecord *record) {
  if (fg_gallery_has(self->assets, record->id))
    return "assets";
  gboolean among_cards = FG_IS_GALLERY(adw_view_stack_get_visible_child(self->pages));
  return fg_gallery_has(self->actors, record->id) && among_cards ? "actors" : "scenes";
}

void fg_window_select(FgWindow *self, FgId id) {
  fg_setting_row_finish_focused(GTK_ROOT(self));
  const FgRecord *record = fg_document_find(self->document, id);
  if (!record)
    return;
  if (record->kind == FG_RECORD_SCENE && (const FgScene *)record != fg_selection_get_scene(self->selection))
    fg_window_uncover_scene(self);
  adw_view_stack_set_visible_child_name(self->pages, page_for(self, record));
  fg_selection_select(self->selection, id);
}

static GtkWidget *find_behavior_dialog(FgWindow *self, FgId owner) {
  for (GList *link = self->dialogs; link; link = link->next)
    if (FG_IS_BEHAVIOR_DIALOG(link->data) && fg_behavior_dialog_get_owner(link->data) == owner)
      return link->data;
  return NULL;
}

static void forget_dialog(FgWindow *self, GtkWidget *dialog) {
  self->dialogs = g_list_remove(self->dialogs, dialog);
}

void fg_window_present_dialog(FgWindow *self, GtkWidget *dialog) {
  if (!g_list_find(self->dialogs, dialog)) {
    self->dialogs = g_list_prepend(self->dialogs, dialog);
    gtk_window_set_application(GTK_WINDOW(dialog), gtk_window_get_application(GTK_WINDOW(self)));
    gtk_widget_insert_action_group(dialog, "editor", G_ACTION_GROUP(self));
    fg_widget_capture_keys(dialog, "<Control>k", "editor.commands");
    fg_widget_capture_keys(dialog, "<Control>question", "app.keys");
    g_signal_connect_object(dialog, "unrealize", G_CALLBACK(forget_dialog), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "notify::is-active", G_CALLBACK(fg_window_catch_up), self,
                            G_CONNECT_SWAPPED);
  }
  gtk_window_set_transient_for(GTK_WINDOW(dialog), GTK_WINDOW(self));
  fg_window_bring_game_to(self, dialog);
  gtk_window_present(GTK_WINDOW(dialog));
}

GtkWidget *fg_window_show_behaviors(FgWindow *self, FgId owner) {
  GtkWidget *dialog = find_behavior_dialog(self, owner);
  dialog = dialog ? dialog : fg_behavior_dialog_new(self->document, owner);
  fg_window_present_dialog(self, dialog);
  return dialog;
}

void fg_window_close_dialogs(FgWindow *self) {
  g_autoptr(GList) dialogs = g_steal_pointer(&self->dialogs);
  for (GList *link = dialogs; link; link = link->next)
    gtk_window_destroy(link->data);
}

/* For a property, the instance that sets it, if any does. */
static FgId find_holder(FgWindow *self, const FgSpot *spot) {
  const FgScene *scene = fg_records_find(fg_document_get_project(self->document)->scenes, spot->owner);
  if (scene)
    FG_EACH (FgInstance, instance, scene->instances)
      if (fg_records_find(instance->properties, spot->record))
        return instance->record.id;
  return spot->owner;
}

static void show_record(FgWindow *self, FgId id) {
  const FgRecord *record = fg_document_find(self->document, id);
  if (!record) {
    adw_view_stack_set_visible_child_name(self->pages, "game");
    return;
  }
  if (record->kind == FG_RECORD_INSTANCE || record->kind == FG_RECORD_LAYER || record->kind == FG_RECORD_PATH)
    fg_window_uncover_scene(self);
  fg_window_show_inspector(self);
  fg_window_select(self, id);
  fg_scene_canvas_reveal_selection(fg_window_get_canvas(self));
}

void fg_window_follow(FgWindow *self, const FgSpot *spot) {
  const FgRecord *record = fg_document_find(self->document, spot->record);
  switch (record ? record->kind : FG_RECORD_PROJECT) {
  case FG_RECORD_BEHAVIOR:
    fg_behavior_dialog_reveal(FG_BEHAVIOR_DIALOG(fg_window_show_behaviors(self, spot->owner)), *spot);
    break;
  case FG_RECORD_INPUT_ROW:
  case FG_RECORD_COMMAND:
  case FG_RECORD_COMMAND_ARGUMENT:
    adw_view_stack_set_visible_child_name(self->pages, "inputs");
    fg_input_page_reveal(FG_INPUT_PAGE(adw_bin_get_child(self->inputs)), spot->record);
    break;
  case FG_RECORD_SCRIPT:
    fg_window_show_script(self, spot->record, spot->line);
    break;
  case FG_RECORD_TILESET:
    fg_widget_activate_for(self, "win.edit-tileset", spot->record);
    break;
  case FG_RECORD_STATE:
  case FG_RECORD_LABEL:
  case FG_RECORD_BAR:
    show_record(self, spot->owner);
    fg_inspector_panel_reveal(self->inspector, record);
    break;
  case FG_RECORD_SOUND:
  case FG_RECORD_FONT:
  case FG_RECORD_GROUP:

  case FG_RECORD_LAYER:
  case FG_RECORD_PATH:
  case FG_RECORD_INSTANCE:
  case FG_RECORD_ASSET:
  case FG_RECORD_ACTOR:
  case FG_RECORD_SCENE:
    show_record(self, spot->record);
    break;
  default:
    show_record(self, find_holder(self, spot));
  }
}

static void on_select(GSimpleAction *action, GVariant *id, gpointer self) {
  fg_window_select(self, g_variant_get_int64(id));
}

void fg_window_show_inspector(FgWindow *self) {
  self->hides_inspector = FALSE;
  fg_window_settle_page(self);
}

static void on_inspector(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  self->hides_inspector ^= fg_window_is_on_page(self, "scenes");
  fg_window_settle_page(self);
}

static void on_sidebar(GSimpleAction *action, GVariant *parameter, gpointer self) {
  GtkWidget *sidebar = GTK_WIDGET(FG_WINDOW(self)->sidebar);
  if (fg_window_is_on_page(self, "scenes"))
    gtk_widget_set_visible(sidebar, !gtk_widget_get_visible(sidebar));
}

static void on_page(GSimpleAction *action, GVariant *name, gpointer data) {
  FgWindow *self = data;
  fg_setting_row_finish_focused(GTK_ROOT(self));
  adw_view_stack_set_visible_child_name(self->pages, g_variant_get_string(name, NULL));
  if (!fg_view_focus(fg_window_is_on_page(self, "scenes") ? GTK_WIDGET(fg_window_get_canvas(self))
                                                          : adw_view_stack_get_visible_child(self->pages)))
    gtk_root_set_focus(GTK_ROOT(self), NULL);
}

/* Tab would take dozens of presses to cross a list of actors. */
static void on_next_part(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  GtkWidget *page = adw_view_stack_get_visible_child(self->pages), *focus = gtk_root_get_focus(data);
  GtkWidget *canvas = GTK_WIDGET(fg_window_get_canvas(self));
  GtkWidget *const parts[] = {self->header,
                              GTK_WIDGET(self->guide),
                              fg_sidebar_get_scenes(self->sidebar),
                              fg_sidebar_get_actors(self->sidebar),
                              fg_window_is_on_page(self, "scenes") ? canvas : page,
                              GTK_WIDGET(self->preview),
                              GTK_WIDGET(self->inspector),
                              GTK_WIDGET(self->panel)};
  gsize current = 0;
  for (gsize i = 0; focus && i < G_N_ELEMENTS(parts); i++)
    if (focus == parts[i] || gtk_widget_is_ancestor(focus, parts[i]))
      current = i;
  for (gsize step = 1; step < G_N_ELEMENTS(parts); step++) {
    GtkWidget *part = parts[(current + step) % G_N_ELEMENTS(parts)];
    if (gtk_widget_get_mapped(part) && gtk_widget_child_focus(part, GTK_DIR_TAB_FORWARD))
      break;
  }
  gtk_window_set_focus_visible(data, TRUE);
}

static void on_commands(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_window_search_commands(self);
}

static void on_zoom_in(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_scene_canvas_zoom_step(fg_window_get_canvas(self), TRUE);
}

static void on_zoom_out(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_scene_canvas_zoom_step(fg_window_get_canvas(self), FALSE);
}

static void on_zoom_original(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_scene_canvas_zoom_to(fg_window_get_canvas(self), 1);
}

static void on_zoom_fit(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_scene_canvas_zoom_to_fit(fg_window_get_canvas(self));
}

void fg_window_add_view_actions(FgWindow *self) {
  static const GActionEntry entries[] = {
      {"select", on_select, "x"},          {"zoom-in", on_zoom_in},   {"zoom-out", on_zoom_out},
      {"zoom-original", on_zoom_original}, {"zoom-fit", on_zoom_fit}, {"sidebar", on_sidebar},
      {"inspector", on_inspector},         {"page", on_page, "s"},    {"next-part", on_next_part},
      {"commands", on_commands},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
