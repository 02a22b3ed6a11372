/* The commands that write files. */
#include "cli/commands.h"

#include "launch/load.h"
#include "model/credits.h"
#include "model/fields.h"
#include "model/file.h"
#include "model/template.h"
#include "model/text/folder.h"
#include "store/store.h"

#include <glib/gi18n-lib.h>

FgExitStatus fg_cli_report_writing(const GError *error) {
  if (!g_error_matches(error, FG_ERROR, FG_ERROR_EXISTS))
    return fg_report_error(error);
  fg_complain(_("error: %s Use --force to replace it."), error->message);
  return FG_EXIT_FAULT;
}

static FgStore *open_project(const char *path, GError **error) {
  if (fg_is_project_file(path))
    return fg_store_open(path, error);
  g_autoptr(FgProject) other_form = fg_load_game(path, error);
  if (other_form)
    fg_file_fail(error, FG_ERROR_NOT_A_PROJECT,
                 _("“%s” is not a project file. Make one with “fungo-cli pack”."), path);
  return NULL;
}

FgStore *fg_cli_open_project(const char *path, GError **error) {
  FgStore *store = open_project(path, error);
  fg_cli_point_to_backup(path, error);
  return store;
}

FgExitStatus fg_cli_pack(const FgRequest *request, const FgProject *game) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) remix = request->credit ? fg_record_clone(game) : NULL;
  if (remix)
    fg_credits_begin_remix(remix);
  (request->force ? fg_store_replace : fg_store_write)(request->operands[1], remix ? remix : game, &error);
  return fg_cli_report_writing(error);
}

FgExitStatus fg_cli_unpack(const FgRequest *request, const FgProject *game) {
  g_autoptr(GError) error = NULL;
  fg_folder_write(game, request->operands[1], request->force, &error);
  return fg_cli_report_writing(error);
}

FgExitStatus fg_cli_new(const FgRequest *request) {
  if (request->list) {
    g_autoptr(GPtrArray) templates = fg_template_list();
    FG_EACH (FgTemplate, template, templates)
      fg_say("%s", template->name);
    return FG_EXIT_DONE;
  }
  g_autoptr(GError) error = NULL;
  g_autofree char *name = g_utf8_make_valid(request->operands[0], -1);
  g_autoptr(FgProject) game = fg_template_load(name, &error);
  return game ? fg_cli_pack(request, game) : fg_usage_error(request, "%s", error->message);
}
