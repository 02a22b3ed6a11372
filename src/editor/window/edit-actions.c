/* Undo, and the actions that work on one record. Their parameter is its id, or 0 for what is selected. */
#include "editor/sound/sound-maker.h"
#include "editor/window/window-private.h"

#include "editor/find/find-actions.h"
#include "editor/inspector/setting-row.h"
#include "editor/picture/picture-editor.h"
#include "editor/project/actor-edits.h"
#include "editor/project/lookup.h"

/* NULL if it is gone. A name that is still being typed is stored first, so that it is not lost. */
static const FgRecord *find_target(FgWindow *self, GVariant *parameter) {
  FgId id = g_variant_get_int64(parameter);
  fg_setting_row_finish_focused(GTK_ROOT(self));
  return fg_document_find(self->document, id ? id : fg_selection_get_id(self->selection));
}

static void start_naming(FgWindow *self, FgId id) {
  fg_window_select(self, id);
  fg_window_show_inspector(self);
  fg_inspector_panel_edit_name(self->inspector);
}

static void on_undo(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_setting_row_finish_focused(self);
  fg_document_undo(FG_WINDOW(self)->document);
}

static void on_redo(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_document_redo(FG_WINDOW(self)->document);
}

static void on_new_actor(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_setting_row_finish_focused(self);
  start_naming(self, fg_edit_add_actor(FG_WINDOW(self)->document));
}

static void add_starter(FgWindow *self, FgStarter starter) {
  fg_setting_row_finish_focused(GTK_ROOT(self));
  fg_window_select(self, fg_edit_add_starter(self->document, starter));
  fg_inspector_panel_edit_text(self->inspector, starter == FG_STARTER_BAR ? "#bar.value" : "#label.text");
}

static void on_new_text(GSimpleAction *action, GVariant *parameter, gpointer self) {
  add_starter(self, FG_STARTER_TEXT);
}

static void on_new_bar(GSimpleAction *action, GVariant *parameter, gpointer self) {
  add_starter(self, FG_STARTER_BAR);
}

static void on_new_button(GSimpleAction *action, GVariant *parameter, gpointer self) {
  add_starter(self, FG_STARTER_BUTTON);
}

static void on_new_group(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_setting_row_finish_focused(self);
  start_naming(self, fg_edit_add_group(FG_WINDOW(self)->document));
}

static void on_listen(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const FgRecord *record = find_target(self, parameter);
  if (record && record->kind == FG_RECORD_SOUND)
    fg_window_listen(self, (const FgAsset *)record);
}

static void open_sound_maker(FgWindow *self, FgId sound) {
  fg_window_stop_listening(self);
  g_signal_connect_object(fg_sound_maker_open(GTK_WINDOW(self), self->document, sound), "finished",
                          G_CALLBACK(fg_window_select), self, G_CONNECT_SWAPPED);
}

static void on_new_sound(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_setting_row_finish_focused(self);
  open_sound_maker(self, 0);
}

static void on_edit_sound(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const FgRecord *record = find_target(self, parameter);
  if (record && record->kind == FG_RECORD_SOUND)
    open_sound_maker(self, record->id);
}

static void on_new_scene(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_setting_row_finish_focused(self);
  start_naming(self, fg_edit_add_scene(FG_WINDOW(self)->document));
}

static void on_rename(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const FgRecord *record = find_target(self, parameter);
  if (record)
    start_naming(self, record->id);
}

static gboolean means_several(FgWindow *self, GVariant *parameter) {
  return !g_variant_get_int64(parameter) && fg_selection_count(self->selection) > 1;
}

static void on_duplicate(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const FgRecord *record = find_target(self, parameter);
  if (means_several(self, parameter))
    g_action_group_activate_action(self, "duplicate-instances", NULL);
  else if (record)
    fg_window_select(self, fg_edit_duplicate(FG_WINDOW(self)->document, record->id));
}

static void on_delete(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const FgRecord *record = find_target(self, parameter);
  if (means_several(self, parameter))
    g_action_group_activate_action(self, "delete-instances", NULL);
  else if (record)
    fg_window_delete_record(self, record->id);
}

static void on_set_start(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const FgRecord *record = find_target(self, parameter);
  if (record && record->kind == FG_RECORD_SCENE)
    fg_edit_set_start(FG_WINDOW(self)->document, record->id);
}

static void on_make_actor(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const FgRecord *record = find_target(self, parameter);
  if (record)
    fg_window_select(self, fg_edit_add_actor_with_picture(FG_WINDOW(self)->document, record->id));
}

static void on_edit_picture(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const FgRecord *record = find_target(self, parameter);
  if (record)
    fg_picture_editor_open(self, FG_WINDOW(self)->document, record->id);
}

/* Here 0 is a picture for nobody. */
static void on_draw_picture(GSimpleAction *action, GVariant *parameter, gpointer self) {
  FgId wearer = g_variant_get_int64(parameter);
  fg_setting_row_finish_focused(self);
  FgId picture = fg_picture_editor_open_new(self, FG_WINDOW(self)->document, wearer);
  if (!wearer)
    fg_window_select(self, picture);
}

static void on_place(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const FgRecord *record = find_target(self, parameter);
  if (!record)
    return;
  fg_window_uncover_scene(self);
  adw_view_stack_set_visible_child_name(FG_WINDOW(self)->pages, "scenes");
  fg_scene_canvas_place(fg_window_get_canvas(self), record->id, NULL);
}

static void on_behaviors(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const FgRecord *record = find_target(self, parameter);
  const FgOwner *owner =
      record ? fg_owner_of(fg_document_get_project(FG_WINDOW(self)->document), record) : NULL;
  if (owner)
    fg_window_show_behaviors(self, owner->record.id);
}

void fg_window_add_edit_actions(FgWindow *self) {
  static const GActionEntry entries[] = {
      {"undo", on_undo},
      {"redo", on_redo},
      {"new-actor", on_new_actor},
      {"new-text", on_new_text},
      {"new-bar", on_new_bar},
      {"new-button", on_new_button},
      {"new-group", on_new_group},
      {"listen", on_listen, "x"},
      {"new-sound", on_new_sound},
      {"edit-sound", on_edit_sound, "x"},
      {"new-scene", on_new_scene},
      {"rename", on_rename, "x"},
      {"duplicate", on_duplicate, "x"},
      {"delete", on_delete, "x"},
      {"set-start", on_set_start, "x"},
      {"make-actor", on_make_actor, "x"},
      {"edit-picture", on_edit_picture, "x"},
      {"draw-picture", on_draw_picture, "x"},
      {"place", on_place, "x"},
      {"behaviors", on_behaviors, "x"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  fg_window_add_find_actions(self);
}
