/* Adds other programs' files, and parts of other games, to a project. */
#include "cli/commands.h"

#include "import/import.h"
#include "launch/load.h"
#include "model/error.h"
#include "model/fields.h"

#include <glib/gi18n-lib.h>

static gboolean read_length(const char *text, guint64 least, int *length) {
  guint64 number = 0;
  gboolean is_sound =
      !text || g_ascii_string_to_unsigned(text, 10, least, FG_MAX_PICTURE_SIDE, &number, NULL);
  *length = (int)number;
  return is_sound;
}

static gboolean read_grid(const FgRequest *request, FgSheetGrid *grid) {
  g_auto(GStrv) sides = g_strsplit_set(request->cell ? request->cell : "", "xX", 2);
  return (!request->cell || (sides[0] && read_length(sides[0], 1, &grid->width) &&
                             read_length(sides[sides[1] != NULL], 1, &grid->height))) &&
         read_length(request->margin, 0, &grid->margin) && read_length(request->spacing, 0, &grid->spacing);
}

/* With no --only, every actor, scene, picture and tileset. An actor comes before its namesake picture. */
static GArray *choose(const FgRequest *request, const FgProject *game, GError **error) {
  g_autoptr(GPtrArray) offered = g_ptr_array_new();
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(FgId));
  GPtrArray *lists[] = {game->actors, game->scenes, game->tilesets, game->assets};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    g_ptr_array_extend(offered, lists[i], NULL, NULL);
  FG_EACH (FgRecord, record, offered)
    if (!request->only)
      g_array_append_val(ids, record->id);
  for (char **wanted = request->only; wanted && *wanted; wanted++) {
    g_autofree char *name = g_utf8_make_valid(*wanted, -1);
    const FgRecord *record = fg_records_find_named(offered, name);
    if (!record) {
      g_autoptr(GPtrArray) known = g_ptr_array_new();
      fg_records_collect_names(offered, known);
      fg_fail_unknown(error, _("That game has no actor, scene, picture or tileset called “%s”."), name,
                      known);
      return NULL;
    }
    g_array_append_val(ids, record->id);
  }
  return g_steal_pointer(&ids);
}

static gboolean take_game(const FgRequest *request, FgProject *project, const char *path,
                          FgImportReport *report, GError **error) {
  g_autoptr(FgProject) game = fg_load_game(path, error);
  g_autoptr(GArray) ids = game ? choose(request, game, error) : NULL;
  g_autofree char *origin = fg_import_origin(path);
  return ids && fg_import_take(project, game, origin, ids, report, error);
}

static gboolean import_all(const FgRequest *request, FgProject *project, FgSheetGrid grid,
                           FgImportReport *report, GError **error) {
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  for (char **path = request->operands + 1; *path; path++) {
    if (!fg_import_is_game(*path))
      g_ptr_array_add(files, *path);
    else if (!take_game(request, project, *path, report, error))
      return FALSE;
  }
  g_ptr_array_add(files, NULL);
  FgImportOptions options = {grid, request->separate, project->window_width, project->window_height};
  g_autoptr(FgProject) parcel = fg_import_read((const char *const *)files->pdata, &options, report, error);
  return parcel && fg_import_deliver(project, parcel, report, error);
}

static void print_report(const FgProject *project, const FgImportReport *report) {
  for (guint i = 0; i < report->arrivals->len; i++) {
    const FgArrival *arrival = &g_array_index(report->arrivals, FgArrival, i);
    const FgRecord *record = fg_project_find(project, arrival->id);
    /* Translators: a kind of thing, such as "actor", and its name. */
    fg_say(arrival->how == FG_ARRIVAL_ADDED     ? _("added %s %s")
           : arrival->how == FG_ARRIVAL_UPDATED ? _("updated %s %s")
                                                : _("kept %s %s"),
           _(fg_record_types[record->kind].noun), fg_record_name(record));
  }
  FG_EACH (char, note, report->notes)
    fg_complain(_("warning: %s"), note);
}

FgExitStatus fg_cli_import(const FgRequest *request) {
  FgSheetGrid grid = {0};
  if (!read_grid(request, &grid))
    return fg_usage_error(
        request, _("--cell takes pixels such as 16x24, and --margin and --spacing a whole number, up to %d."),
        FG_MAX_PICTURE_SIDE);
  if (!request->cell && (request->margin || request->spacing))
    return fg_usage_error(request, _("--margin and --spacing need --cell."));
  g_autoptr(GError) error = NULL;
  g_autoptr(FgImportReport) report = fg_import_report_new();
  g_autoptr(FgStore) store = fg_cli_open_project(request->operands[0], &error);
  g_autofree char *label = fg_import_label((const char *const *)request->operands + 1);
  if (store && import_all(request, fg_store_get_project(store), grid, report, &error) &&
      fg_store_commit(store, label, NULL, &error))
    print_report(fg_store_get_project(store), report);
  return fg_report_error(error);
}
