/* Lists, applies, saves and deletes shortcuts. */
#include "cli/commands.h"

#include "launch/load.h"
#include "model/error.h"
#include "model/names.h"
#include "model/own-shortcuts.h"
#include "store/store.h"

#include <glib/gi18n-lib.h>

/* An actor and a scene may share a name, and then `preferred` decides. */
static FgOwner *find_owner(const FgProject *project, FgRecordKind preferred, const char *name,
                           GError **error) {
  FgOwner *actor = fg_records_find_named(project->actors, name);
  FgOwner *scene = fg_records_find_named(project->scenes, name);
  actor = actor ? actor : fg_records_find_named(project->groups, name);
  if (actor || scene)
    return !scene || (actor && preferred == FG_RECORD_ACTOR) ? actor : scene;
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  fg_records_collect_names(project->actors, known);
  fg_records_collect_names(project->groups, known);
  fg_records_collect_names(project->scenes, known);
  fg_fail_unknown(error, _("There is no actor or scene called “%s”."), name, known);
  return NULL;
}

static GPtrArray *load_own(void) {
  g_autoptr(GError) error = NULL;
  GPtrArray *shortcuts = fg_own_shortcuts_load(&error);
  if (error)
    fg_complain(_("warning: %s"), error->message);
  return shortcuts;
}

static const FgShortcut *find_shortcut(const GPtrArray *own, const char *name, GError **error) {
  FG_EACH (FgShortcut, shortcut, own)
    if (fg_name_equal(shortcut->name, name))
      return shortcut;
  return fg_shortcut_find(name, error);
}

static gboolean apply(const FgRequest *request, GHashTable *values, GError **error) {
  const char *path = request->operands[0];
  g_autoptr(GPtrArray) own = load_own();
  const FgShortcut *shortcut = find_shortcut(own, request->operands[2], error);
  if (!shortcut)
    return FALSE;
  g_autoptr(FgStore) store = fg_cli_open_project(path, error);
  FgOwner *owner =
      store ? find_owner(fg_store_get_project(store), shortcut->owner_kind, request->operands[1], error)
            : NULL;
  if (!owner || !fg_shortcut_apply(shortcut, fg_store_get_project(store), owner, values, error))
    return FALSE;
  g_autofree char *label = g_strdup_printf(_("Add %s to %s"), shortcut->label, owner->name);
  return fg_store_commit(store, label, NULL, error);
}

/* `word` is a behavior's name, or its number from 1. */
static gboolean choose_behavior(const FgOwner *owner, const char *word, GHashTable *chosen, GError **error) {
  guint64 number = 0;
  gpointer behavior = fg_records_find_named(owner->behaviors, word);
  if (!behavior && owner->behaviors->len &&
      g_ascii_string_to_unsigned(word, 10, 1, owner->behaviors->len, &number, NULL))
    behavior = owner->behaviors->pdata[number - 1];
  g_hash_table_add(chosen, behavior);
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  fg_records_collect_names(owner->behaviors, known);
  return behavior || fg_fail_unknown(error, _("There is no behavior called “%s”."), word, known);
}

static gboolean save(const FgRequest *request, GError **error) {
  g_autoptr(FgProject) game = fg_load_game(request->operands[0], error);
  const FgOwner *owner = game ? find_owner(game, FG_RECORD_ACTOR, request->operands[1], error) : NULL;
  if (!owner)
    return FALSE;
  g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
  for (guint i = 3; i < request->operand_count; i++)
    if (!choose_behavior(owner, request->operands[i], chosen, error))
      return FALSE;
  g_autoptr(GPtrArray) behaviors = g_ptr_array_new();
  FG_EACH (FgBehavior, behavior, owner->behaviors)
    if (!g_hash_table_size(chosen) || g_hash_table_contains(chosen, behavior))
      g_ptr_array_add(behaviors, behavior);
  return fg_own_shortcut_save(game, owner, behaviors, request->operands[2], "", request->force, error);
}

static void list(const GPtrArray *shortcuts) {
  FG_EACH (FgShortcut, shortcut, shortcuts)
    fg_say("%s %s", shortcut->owner_kind == FG_RECORD_ACTOR ? "actor" : "scene", shortcut->name);
}

FgExitStatus fg_cli_shortcut(const FgRequest *request) {
  g_autoptr(GError) error = NULL;
  if (request->list) {
    g_autoptr(GPtrArray) own = load_own();
    list(fg_shortcuts());
    list(own);
    return FG_EXIT_DONE;
  }
  if (request->delete) {
    g_autofree char *name = g_utf8_make_valid(request->delete, -1);
    fg_own_shortcut_delete(name, &error);
    return fg_report_error(error);
  }
  g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 1; i < request->operand_count; i++) {
    char *word = request->operands[i];
    char *equals = strchr(word, '=');
    if (!g_utf8_validate(word, -1, NULL))
      return fg_usage_error(request, _("Names and values must be UTF-8 text."));
    if (i < 3 || request->save)
      continue;
    if (!equals)
      return fg_usage_error(request, _("“%s” must have the form PARAMETER=VALUE."), word);
    g_hash_table_insert(values, g_strndup(word, (gsize)(equals - word)), equals + 1);
  }
  if (request->save)
    save(request, &error);
  else
    apply(request, values, &error);
  return request->save ? fg_cli_report_writing(error) : fg_report_error(error);
}
