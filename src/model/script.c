#include "model/script.h"

#include "model/names.h"
#include "model/scope.h"
#include "model/stock.h"

static void add_once(GPtrArray *scripts, GHashTable *seen, gpointer script) {
  if (script && g_hash_table_add(seen, script))
    g_ptr_array_add(scripts, script);
}

static void add_scripts_of(const FgProject *project, const FgOwner *owner, GPtrArray *scripts,
                           GHashTable *seen) {
  if (!project->scripts->len || (!owner->scripts->len && (!owner->links || !owner->links->len)))
    return;
  g_autoptr(GPtrArray) parts = fg_scope_parts(project, owner);
  FG_EACH (FgOwner, part, parts)
    FG_EACH (FgLink, attachment, part->scripts)
      add_once(scripts, seen, fg_records_find(project->scripts, attachment->target));
}

GPtrArray *fg_scripts_of_owner(const FgProject *project, const FgOwner *owner) {
  GPtrArray *scripts = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  add_scripts_of(project, owner, scripts, seen);
  return scripts;
}

GPtrArray *fg_script_owners(const FgProject *project, const FgScript *script) {
  g_autoptr(GPtrArray) all = fg_scope_owners(project);
  GPtrArray *owners = g_ptr_array_new();
  FG_EACH (FgOwner, owner, all) {
    g_autoptr(GPtrArray) scripts = fg_scripts_of_owner(project, owner);
    if (owner->record.kind != FG_RECORD_GROUP && g_ptr_array_find(scripts, script, NULL))
      g_ptr_array_add(owners, owner);
  }
  return owners;
}

static void add_arguments(const GPtrArray *calls, const char *action, const char *parameter,
                          GPtrArray *texts) {
  FG_EACH (FgCall, call, calls)
    if (g_ascii_strcasecmp(call->name, action) == 0 && fg_call_get(call, parameter))
      g_ptr_array_add(texts, (gpointer)fg_call_get(call, parameter));
}

/* What the owner and its parts, or with NULL all owners, give to that action's parameter. */
static GPtrArray *list_arguments(const FgProject *project, const FgOwner *only, const char *action,
                                 const char *parameter) {
  g_autoptr(GPtrArray) owners = only ? fg_scope_parts(project, only) : fg_scope_owners(project);
  GPtrArray *texts = g_ptr_array_new();
  FG_EACH (FgOwner, owner, owners) {
    FG_EACH (FgBehavior, behavior, owner->behaviors) {
      add_arguments(behavior->actions, action, parameter, texts);
      add_arguments(behavior->otherwise, action, parameter, texts);
    }
  }
  return texts;
}

static GPtrArray *list_sources(const FgProject *project) {
  GPtrArray *sources = list_arguments(project, NULL, "run_code", "code");
  FG_EACH (FgScript, script, project->scripts)
    g_ptr_array_add(sources, script->source);
  return sources;
}

char *fg_scripts_fold_sources(const FgProject *project) {
  g_autoptr(GPtrArray) sources = list_sources(project);
  g_ptr_array_add(sources, NULL);
  g_autofree char *all = g_strjoinv("\n", (char **)sources->pdata);
  return fg_name_fold(all);
}

gboolean fg_folded_sources_mention(const char *sources, const char *word) {
  g_autofree char *wanted = fg_name_fold(word);
  return *sources && strstr(sources, wanted);
}

gboolean fg_scripts_mention(const FgProject *project, const char *word) {
  g_autofree char *sources = fg_scripts_fold_sources(project);
  return fg_folded_sources_mention(sources, word);
}

GHashTable *fg_scripts_attachable(const FgProject *project) {
  GHashTable *scripts = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) named = list_arguments(project, NULL, "attach_script", "script");
  g_ptr_array_extend_and_steal(named, list_arguments(project, NULL, "detach_script", "script"));
  g_autoptr(FgIndex) index = fg_index_new();
  FG_EACH (char, name, named)
    g_hash_table_add(scripts, fg_index_find_named(index, project->scripts, name));
  g_hash_table_remove(scripts, NULL);
  g_autoptr(GPtrArray) sources = list_sources(project);
  gboolean code_attaches = FALSE;
  FG_EACH (char, source, sources)
    code_attaches |= strstr(source, "AttachScript") != NULL;
  g_autofree char *folded = code_attaches ? fg_scripts_fold_sources(project) : NULL;
  FG_EACH (FgScript, script, project->scripts)
    if (folded && fg_folded_sources_mention(folded, script->name))
      g_hash_table_add(scripts, script);
  return scripts;
}

gboolean fg_script_is_attachable(const FgProject *project, const FgScript *script) {
  g_autoptr(GHashTable) attachable = fg_scripts_attachable(project);
  return g_hash_table_contains(attachable, script);
}

GPtrArray *fg_scripts_in_use(const FgProject *project) {
  g_autoptr(GPtrArray) owners = fg_scope_owners(project);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  GPtrArray *scripts = g_ptr_array_new();
  FG_EACH (FgOwner, owner, owners)
    if (scripts->len < project->scripts->len)
      add_scripts_of(project, owner, scripts, seen);
  g_autoptr(GHashTable) attachable =
      scripts->len < project->scripts->len ? fg_scripts_attachable(project) : NULL;
  FG_EACH (FgScript, script, project->scripts)
    if (attachable && g_hash_table_contains(attachable, script))
      add_once(scripts, seen, script);
  return scripts;
}

gboolean fg_scripts_are_run_by(const FgProject *project, const FgOwner *owner) {
  g_autoptr(GPtrArray) scripts = owner ? fg_scripts_of_owner(project, owner) : fg_scripts_in_use(project);
  g_autoptr(GPtrArray) code = list_arguments(project, owner, "run_code", "code");
  return scripts->len || code->len;
}

GPtrArray *fg_scripts_list_triggers(const FgProject *project) {
  static const char *const unsent[] = {"trg_attach", "trg_detach", "trg_fallback",
                                       "trg_hit",    "trg_tick",   NULL};
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  FG_EACH (FgScript, script, project->scripts)
    FG_EACH (char, handler, fg_script_declarations(script)->handlers)
      if (g_str_has_prefix(handler, "trg_") && !g_strv_contains(unsent, handler))
        g_ptr_array_add(names, g_strdup(handler + strlen("trg_")));
  return names;
}

GPtrArray *fg_project_commands(const FgProject *project) {
  g_autoptr(GPtrArray) scripts = fg_scripts_in_use(project);
  g_autoptr(FgIndex) index = fg_index_new();
  GPtrArray *commands = g_ptr_array_new();
  g_ptr_array_extend(commands, project->commands, NULL, NULL);
  FG_EACH (FgScript, script, scripts)
    FG_EACH (FgCommand, command, fg_script_declarations(script)->commands)
      if (!fg_index_find_named(index, commands, command->name))
        g_ptr_array_add(commands, command);
  return commands;
}

const FgCommand *fg_project_find_command(const FgProject *project, const char *name) {
  /* Finding the scripts in use goes through the whole game, so it waits until one of them could be the
   * answer. */
  const FgCommand *own = fg_records_find_named(project->commands, name);
  gboolean is_declared = FALSE;
  FG_EACH (FgScript, script, project->scripts)
    is_declared |= !own && fg_records_find_named(fg_script_declarations(script)->commands, name);
  g_autoptr(GPtrArray) commands = is_declared ? fg_project_commands(project) : NULL;
  return commands ? fg_records_find_named(commands, name) : own;
}

GPtrArray *fg_project_inputs(const FgProject *project) {
  g_autoptr(GPtrArray) scripts = fg_scripts_in_use(project);
  GPtrArray *rows = g_ptr_array_new();
  g_ptr_array_extend(rows, project->inputs, NULL, NULL);
  FG_EACH (FgScript, script, scripts)
    g_ptr_array_extend(rows, fg_script_declarations(script)->inputs, NULL, NULL);
  return rows;
}

FgScript *fg_script_add(FgProject *project, const char *name, const char *source) {
  return fg_script_add_with(NULL, project, name, source);
}

FgScript *fg_script_add_with(FgIndex *index, FgProject *project, const char *name, const char *source) {
  FgScript *script = fg_index_find_named(index, project->scripts, name);
  if (script && g_str_equal(script->source, source))
    return script;
  g_autofree char *free_name = fg_index_unused_name(index, project->scripts, name);
  script = fg_record_new(project, FG_RECORD_SCRIPT);
  fg_set_text(&script->name, free_name);
  fg_set_text(&script->source, source);
  g_ptr_array_add(project->scripts, script);
  return script;
}

char *fg_script_read_stock(const char *name) {
  g_autofree char *path = g_strdup_printf("scripts/%s.lua", name);
  g_autoptr(GBytes) bytes = fg_stock_read(path, NULL);
  return bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
}

void fg_script_attach(FgProject *project, FgOwner *owner, const FgScript *script) {
  FG_EACH (FgLink, attachment, owner->scripts)
    if (attachment->target == script->record.id)
      return;
  FgLink *attachment = fg_record_new(project, FG_RECORD_ATTACHMENT);
  attachment->target = script->record.id;
  g_ptr_array_add(owner->scripts, attachment);
}

char *fg_script_name_for(const char *path) {
  const char *name = path + strlen(path);
  while (name > path && !strchr("/\\", name[-1]))
    name--;
  const char *dot = strrchr(name, '.');
  return g_strndup(name, dot && dot > name ? (gsize)(dot - name) : strlen(name));
}
