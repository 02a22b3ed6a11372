/* The commands that write files. */
#include "cli/commands.h"

#include "export/bundle.h"
#include "launch/load.h"
#include "model/file.h"
#include "model/shortcut.h"
#include "model/template.h"
#include "model/text/folder.h"
#include "store/store.h"

#include <glib/gi18n-lib.h>

static FgExitStatus report_writing(const GError *error) {
  if (!g_error_matches(error, FG_ERROR, FG_ERROR_EXISTS))
    return fg_report_error(error);
  fg_complain(_("error: %s Use --force to replace it."), error->message);
  return FG_EXIT_FAULT;
}

FgExitStatus fg_cli_pack(const FgRequest *request, const FgProject *game) {
  g_autoptr(GError) error = NULL;
  (request->force ? fg_store_replace : fg_store_write)(request->operands[1], game, &error);
  return report_writing(error);
}

FgExitStatus fg_cli_unpack(const FgRequest *request, const FgProject *game) {
  g_autoptr(GError) error = NULL;
  fg_folder_write(game, request->operands[1], request->force, &error);
  return report_writing(error);
}

FgExitStatus fg_cli_new(const FgRequest *request) {
  if (request->list) {
    g_auto(GStrv) names = fg_template_names();
    for (char **name = names; *name; name++)
      fg_say("%s", *name);
    return FG_EXIT_DONE;
  }
  g_autoptr(GError) error = NULL;
  g_autofree char *name = g_utf8_make_valid(request->operands[0], -1);
  g_autoptr(FgProject) game = fg_template_load(name, &error);
  return game ? fg_cli_pack(request, game) : fg_usage_error(request, "%s", error->message);
}

FgExitStatus fg_cli_vet_export(const FgRequest *request) {
  if (!request->target || !request->output)
    return fg_usage_error(request, _("Both --target and --output are needed."));
  if (!g_str_equal(request->target, "bundle"))
    return fg_usage_error(request, _("There is no target “%s”. The choices are %s."), request->target,
                          "bundle");
  return FG_EXIT_DONE;
}

/* Exporting again replaces the last export, but a slip must not cost a project or any other file. */
static gboolean check_output(const char *path, GError **error) {
  if (!fg_file_has_content(path) || (g_str_has_suffix(path, ".fungogame") && fg_file_starts_with(path, "PK")))
    return TRUE;
  g_autoptr(FgProject) earlier = fg_bundle_read(path, NULL);
  return earlier || fg_file_fail(error, FG_ERROR_EXISTS,
                                 _("“%s” already exists and is not a bundle, so it was not replaced."), path);
}

FgExitStatus fg_cli_export(const FgRequest *request, const FgProject *game) {
  g_autoptr(GBytes) cartridge = fg_compile_and_report(game, FG_COMPILE_WITH_MEDIA);
  if (!cartridge)
    return FG_EXIT_FAULT;
  g_autoptr(GError) error = NULL;
  if (check_output(request->output, &error))
    fg_bundle_write(game, request->output, &error);
  return fg_report_error(error);
}

/* An actor and a scene may share a name, and then the shortcut's kind decides. */
static FgOwner *find_owner(const FgProject *project, const FgShortcut *shortcut, const char *name,
                           GError **error) {
  FgOwner *actor = fg_records_find_named(project->actors, name);
  FgOwner *scene = fg_records_find_named(project->scenes, name);
  if (actor || scene)
    return !scene || (actor && shortcut->owner_kind == FG_RECORD_ACTOR) ? actor : scene;
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  fg_records_collect_names(project->actors, known);
  fg_records_collect_names(project->scenes, known);
  fg_fail_unknown(error, _("There is no actor or scene called “%s”."), name, known);
  return NULL;
}

static gboolean apply_shortcut(const FgRequest *request, GHashTable *values, GError **error) {
  const char *path = request->operands[0];
  const FgShortcut *shortcut = fg_shortcut_find(request->operands[2], error);
  if (!shortcut)
    return FALSE;
  if (!fg_is_project_file(path)) {
    g_autoptr(FgProject) other_form = fg_load_game(path, error);
    return other_form && fg_file_fail(error, FG_ERROR_NOT_A_PROJECT,
                                      _("“%s” is not a project file. Make one with “fungo-cli pack”."), path);
  }
  g_autoptr(FgStore) store = fg_store_open(path, error);
  FgOwner *owner =
      store ? find_owner(fg_store_get_project(store), shortcut, request->operands[1], error) : NULL;
  if (!owner || !fg_shortcut_apply(shortcut, fg_store_get_project(store), owner, values, error))
    return FALSE;
  g_autofree char *label = g_strdup_printf(_("Add %s to %s"), shortcut->label, owner->name);
  return fg_store_commit(store, label, NULL, error);
}

FgExitStatus fg_cli_shortcut(const FgRequest *request) {
  if (request->list) {
    const GPtrArray *shortcuts = fg_shortcuts();
    FG_EACH (FgShortcut, shortcut, shortcuts)
      fg_say("%s %s", shortcut->owner_kind == FG_RECORD_ACTOR ? "actor" : "scene", shortcut->name);
    return FG_EXIT_DONE;
  }
  g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 1; i < request->operand_count; i++) {
    char *word = request->operands[i];
    char *equals = strchr(word, '=');
    if (!g_utf8_validate(word, -1, NULL))
      return fg_usage_error(request, _("Names and values must be UTF-8 text."));
    if (i >= 3 && !equals)
      return fg_usage_error(request, _("“%s” must have the form PARAMETER=VALUE."), word);
    if (i >= 3)
      g_hash_table_insert(values, g_strndup(word, (gsize)(equals - word)), equals + 1);
  }
  g_autoptr(GError) error = NULL;
  apply_shortcut(request, values, &error);
  return fg_report_error(error);
}
