/* What comes into the project: files, parts of other games, and the library's entries. Each is one undo step.
 */
#include "editor/window/window-private.h"

#include "editor/application.h"
#include "editor/dialogs.h"
#include "editor/import/game-dialog.h"
#include "editor/import/job.h"
#include "editor/import/sheet-dialog.h"
#include "editor/inspector/setting-row.h"
#include "editor/project/files.h"
#include "editor/scripts/script-drag.h"
#include "editor/scripts/script-edits.h"
#include "import/library.h"
#include "model/fields.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

typedef struct {
  char *label;
  gboolean as_actors; /* or else a picture only joins the assets */
  FgScenePlace place; /* for the new actors, unless its scene is 0 */
  char *temporary;    /* a file that goes afterwards, with its folder; may be NULL */
} Request;

static void request_free(gpointer data) {
  Request *request = data;
  if (request->temporary) {
    g_autofree char *folder = g_path_get_dirname(request->temporary);
    g_remove(request->temporary);
    g_rmdir(folder);
  }
  g_free(request->temporary);
  g_free(request->label);
  g_free(request);
}

static FgProject *get_project(FgWindow *self) {
  return fg_document_get_project(self->document);
}

static void refuse(gpointer self, const GError *error) {
  fg_dialog_tell(self, _("Nothing Was Imported"), error->message);
}

static void announce(FgWindow *self, const FgImportReport *report) {
  guint counts[FG_ARRIVAL_SHARED + 1] = {0};
  for (guint i = 0; i < report->arrivals->len; i++)
    counts[g_array_index(report->arrivals, FgArrival, i).how]++;
  g_autoptr(GString) notes = g_string_new(NULL);
  FG_EACH (char, note, report->notes)
    g_string_append_printf(notes, "%s%s", notes->len ? "\n\n" : "", note);
  if (report->notes->len == 1 && counts[FG_ARRIVAL_ADDED] && !counts[FG_ARRIVAL_UPDATED])
    fg_notice_show(self->toasts, "%s", notes->str);
  else if (notes->len)
    fg_dialog_tell(self, _("Imported, with Notes"), notes->str);
  if (counts[FG_ARRIVAL_UPDATED])
    fg_notice_offer_undo(self->toasts, self->document, "%s", _("Updated what was imported before"));
  else if (!counts[FG_ARRIVAL_ADDED])
    fg_notice_show(self->toasts, _("The game has that already"));
}

static void conclude(FgWindow *self, const Request *request, const FgImportReport *report) {
  FgId shown = fg_append_arrivals(self->document, report->arrivals, request->as_actors, request->place);
  fg_document_commit(self->document, NULL, "%s", request->label);
  fg_window_select(self, shown);
  announce(self, report);
}

static void on_read(gpointer self, FgProject *parcel, FgImportReport *report, const GError *failure,
                    gpointer request) {
  g_autoptr(GError) error = NULL;
  fg_setting_row_finish_focused(self);
  if (parcel && fg_import_deliver(get_project(self), parcel, report, &error))
    conclude(self, request, report);
  else
    refuse(self, parcel ? error : failure);
}

static void start(FgWindow *self, const char *const *paths, FgSheetGrid grid, Request request) {
  const FgProject *project = get_project(self);
  request.label = fg_import_label(paths);
  request.as_actors = !fg_window_is_on_page(self, "assets");
  fg_import_job_start(GTK_WINDOW(self), paths,
                      (FgImportOptions){grid, FALSE, project->window_width, project->window_height}, on_read,
                      g_memdup2(&request, sizeof request), request_free);
}

static void on_parts_chosen(gpointer self, const char *path, const FgProject *game, const GArray *ids) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgImportReport) report = fg_import_report_new();
  g_autofree char *origin = fg_import_origin(path);
  g_autofree char *label = fg_import_label((const char *[]){path, NULL});
  fg_setting_row_finish_focused(self);
  if (fg_import_take(get_project(self), game, origin, ids, report, &error))
    conclude(self, &(Request){label}, report);
  else
    refuse(self, error);
}

static const char *path_of(gpointer self, GFile *file) {
  if (!g_file_peek_path(file))
    fg_dialog_tell(self, _("Nothing Was Imported"),
                   _("Only files on this computer can be imported. Save a copy first."));
  return g_file_peek_path(file);
}

static void import_files(FgWindow *self, const GSList *files, FgScenePlace place) {
  g_autoptr(GPtrArray) paths = g_ptr_array_new();
  for (; files; files = files->next) {
    g_autoptr(GError) error = NULL;
    const char *path = path_of(self, files->data);
    if (!path)
      return;
    if (!fg_import_is_game(path))
      g_ptr_array_add(paths, (gpointer)path);
    else if (!fg_game_dialog_open(GTK_WINDOW(self), path, on_parts_chosen, &error))
      refuse(self, error);
  }
  g_ptr_array_add(paths, NULL);
  if (paths->pdata[0])
    start(self, (const char *const *)paths->pdata, (FgSheetGrid){0}, (Request){.place = place});
}

static gboolean is_game_to_open(GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  return name && (g_str_has_suffix(name, FG_PROJECT_SUFFIX) || g_str_has_suffix(name, FG_BUNDLE_SUFFIX));
}

/* A script that is dropped on an actor or scene is attached to it. */
static void drop_script(FgWindow *self, GFile *file, FgId owner) {
  g_autoptr(GError) error = NULL;
  fg_setting_row_finish_focused(GTK_ROOT(self));
  FgId id = fg_edit_import_script(self->document, file, owner, &error);
  if (id)
    fg_window_announce_script(self, id, owner);
  else
    refuse(self, error);
}

gboolean fg_window_drop(FgWindow *self, const GValue *files, double x, double y) {
  FgScenePlace place = {0};
  g_autoptr(GSList) others = NULL;
  fg_scene_canvas_locate(fg_window_get_canvas(self), GTK_WIDGET(self), x, y, &place);
  for (const GSList *link = g_value_get_boxed(files); link; link = link->next)
    if (is_game_to_open(link->data))
      fg_application_open_file(GTK_WINDOW(self), link->data);
    else if (fg_is_script_file(link->data))
      drop_script(self, link->data, fg_script_target_at(GTK_WIDGET(self), x, y));
    else
      others = g_slist_append(others, link->data);
  import_files(self, others, place);
  return TRUE;
}

static void on_files_chosen(gpointer self, GListModel *chosen) {
  g_autoslist(GFile) files = NULL;
  for (guint i = g_list_model_get_n_items(chosen); i-- > 0;)
    files = g_slist_prepend(files, g_list_model_get_item(chosen, i));
  import_files(self, files, (FgScenePlace){0});
}

static void on_import(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_dialog_open_assets(self, FG_RECORD_KIND_COUNT, TRUE, on_files_chosen);
}

static void on_import_game(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_dialog_open_games(self, on_files_chosen);
}

static void on_grid_chosen(gpointer self, const char *path, FgSheetGrid grid) {
  start(self, (const char *[]){path, NULL}, grid, (Request){0});
}

static void on_sheet_chosen(gpointer self, GListModel *files) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) file = g_list_model_get_item(files, 0);
  const char *path = file ? path_of(self, file) : NULL;
  if (path && !fg_sheet_dialog_open(self, path, on_grid_chosen, &error))
    refuse(self, error);
}

static void on_import_sheet(GSimpleAction *action, GVariant *parameter, gpointer self) {
  fg_dialog_open_pictures(self, FALSE, on_sheet_chosen);
}

/* Pasting */

static void import_texture(FgWindow *self, GdkTexture *texture) {
  g_autoptr(GError) error = NULL;
  g_autofree char *folder = g_dir_make_tmp("fungo-XXXXXX", &error);
  if (!folder) {
    refuse(self, error);
    return;
  }
  g_autofree char *name = fg_records_unused_name(get_project(self)->assets, _("Pasted picture"));
  char *path = g_strdup_printf("%s/%s.png", folder, name);
  gdk_texture_save_to_png(texture, path);
  start(self, (const char *[]){path, NULL}, (FgSheetGrid){0}, (Request){.temporary = path});
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(FgWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (!gtk_widget_get_realized(GTK_WIDGET(self)))
    return;
  if (!value)
    fg_notice_show(self->toasts, _("Copy some instances, a picture or some files first"));
  else if (G_VALUE_HOLDS(value, GDK_TYPE_TEXTURE))
    import_texture(self, g_value_get_object(value));
  else
    import_files(self, g_value_get_boxed(value), (FgScenePlace){0});
}

static void on_paste(GSimpleAction *action, GVariant *parameter, gpointer self) {
  if (fg_window_paste_instances(self))
    return;
  GdkClipboard *clipboard = gtk_widget_get_clipboard(self);
  gboolean has_files =
      gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_FILE_LIST);
  gdk_clipboard_read_value_async(clipboard, has_files ? GDK_TYPE_FILE_LIST : GDK_TYPE_TEXTURE,
                                 G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref(self));
}

/* The library */

/* `at` is a point of the canvas, or NULL for its middle. */
static void take_entry(FgWindow *self, guint index, const graphene_point_t *at) {
  g_autoptr(GError) error = NULL;
  fg_setting_row_finish_focused(GTK_ROOT(self));
  fg_window_uncover_scene(self);
  FgRecord *record =
      fg_document_find(self->document, fg_library_entry_take(fg_library_get()->entries->pdata[index],
                                                             get_project(self), &error));
  FgScene *scene = fg_selection_get_scene(self->selection);
  if (!record) {
    refuse(self, error);
  } else if (scene && record->kind == FG_RECORD_ACTOR) {
    fg_scene_canvas_place(fg_window_get_canvas(self), record->id, at);
  } else {
    /* A selected backdrop would get the actors that are placed next. */
    gboolean is_backdrop = scene && record->kind == FG_RECORD_ASSET;
    FgId added = fg_commit_addition(self->document,
                                    scene ? fg_append_scenery(get_project(self), scene, record) : record);
    fg_window_select(self, is_backdrop ? scene->owner.record.id : added);
  }
}

static void on_take_from_library(GSimpleAction *action, GVariant *index, gpointer self) {
  if (g_variant_get_uint32(index) < fg_library_get()->entries->len)
    take_entry(self, g_variant_get_uint32(index), NULL);
}

static gboolean on_entry_dropped(FgWindow *self, const GValue *index, double x, double y) {
  take_entry(self, g_value_get_uint(index), &GRAPHENE_POINT_INIT((float)x, (float)y));
  return TRUE;
}

static void on_library(GSimpleAction *action, GVariant *parameter, gpointer data) {
  FgWindow *self = data;
  adw_view_stack_set_visible_child_name(self->pages, "scenes");
  if (!gtk_widget_get_visible(GTK_WIDGET(self->sidebar)))
    gtk_widget_activate_action(data, "win.sidebar", NULL);
  fg_sidebar_open_library(self->sidebar);
}

void fg_window_add_import_actions(FgWindow *self) {
  static const GActionEntry entries[] = {
      {"import", on_import},           {"import-sheet", on_import_sheet},
      {"import-game", on_import_game}, {"paste-files", on_paste},
      {"library", on_library},         {"take-from-library", on_take_from_library, "u"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_COPY);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_entry_dropped), self);
  gtk_widget_add_controller(GTK_WIDGET(fg_window_get_canvas(self)), GTK_EVENT_CONTROLLER(target));
}
