/* Rewrites the names in scripts and code, where the text alone shows what they mean. */
#include "model/lua-tokens.h"
#include "model/names.h"
#include "model/rename/renaming.h"
#include "model/scope.h"
#include "model/script.h"

typedef struct {
  const FgRenaming *renaming;
  GPtrArray *tokens;
  const GPtrArray *owners; /* all that `self` can be; empty if that is not known */
  GString *source;
} Rewriting;

static gboolean all_are_held(const FgRenaming *renaming, const GPtrArray *owners) {
  FG_EACH (FgOwner, owner, owners)
    if (!fg_renaming_owner_is_held(renaming, owner))
      return FALSE;
  return owners->len > 0;
}

static gboolean means_property(const Rewriting *rewriting, const char *holder, const char *name) {
  const FgRenaming *renaming = rewriting->renaming;
  if (renaming->record->kind != FG_RECORD_PROPERTY || !holder || !fg_name_equal(name, renaming->old) ||
      fg_lua_tokens_define(rewriting->tokens, holder))
    return FALSE;
  if (g_str_equal(holder, "game"))
    return renaming->parent->kind == FG_RECORD_PROJECT;
  if (g_str_equal(holder, "self"))
    return all_are_held(renaming, rewriting->owners);
  g_autoptr(GPtrArray) scenes = g_ptr_array_new();
  FG_EACH (FgOwner, scene, renaming->project->scenes)
    if (fg_records_find_named(scene->properties, name))
      g_ptr_array_add(scenes, scene);
  return g_str_equal(holder, "scene") && all_are_held(renaming, scenes);
}

static char *quote(const char *text, char mark) {
  GString *quoted = g_string_append_c(g_string_new(NULL), mark);
  for (; *text; text++)
    g_string_append_printf(quoted, "%s%c", *text == mark || *text == '\\' ? "\\" : "", *text);
  return g_string_free(g_string_append_c(quoted, mark), FALSE);
}

static gboolean names_renamed(const Rewriting *rewriting, const FgLuaToken *token) {
  const FgRenaming *renaming = rewriting->renaming;
  FgRecordKind kind = renaming->record->kind;
  if (fg_renaming_takes_name_as_text(renaming, token->call, token->parameter))
    return TRUE;
  if (token->type == FG_PARAMETER_STATE || g_str_equal(token->call, "has_state")) {
    FG_EACH (FgOwner, owner, rewriting->owners)
      if (kind != FG_RECORD_STATE || !fg_renaming_means_state(renaming, owner))
        return FALSE;
    return rewriting->owners->len > 0;
  }
  gboolean finds_instance = kind == FG_RECORD_INSTANCE && g_str_equal(token->function, "Find");
  return fg_renaming_names_record(renaming, finds_instance ? FG_PARAMETER_PLACE : token->type);
}

/* NULL if the string stays as it is. */
static char *rename_argument(const Rewriting *rewriting, const FgLuaToken *token) {
  const FgRenaming *renaming = rewriting->renaming;
  if (token->type == FG_PARAMETER_PROPERTY) {
    const char *dot = strchr(token->text, '.'), *name = dot ? dot + 1 : token->text;
    g_autofree char *holder = dot ? g_strndup(token->text, dot - token->text) : g_strdup("self");
    return means_property(rewriting, holder, name)
               ? g_strdup_printf("%.*s%s", (int)(name - token->text), token->text, renaming->name)
               : NULL;
  }
  g_autofree char *name =
      g_strndup(token->text, strcspn(token->text, token->type == FG_PARAMETER_COMMAND ? " " : ""));
  return fg_name_equal(name, renaming->old) && names_renamed(rewriting, token)
             ? g_strconcat(renaming->name, token->text + strlen(name), NULL)
             : NULL;
}

static void replace_string(const Rewriting *rewriting, const FgLuaToken *token, const char *renamed) {
  g_autofree char *quoted = quote(renamed, rewriting->source->str[token->start] == '"' ? '"' : '\'');
  fg_renaming_replace(rewriting->source, token->start, token->length, "", quoted);
}

static void rewrite_string(const Rewriting *rewriting, const FgLuaToken *token) {
  g_autofree char *renamed = rename_argument(rewriting, token);
  if (renamed && !fg_lua_tokens_define(rewriting->tokens, token->function))
    replace_string(rewriting, token, renamed);
}

const char *fg_renaming_lua_holder(const GPtrArray *tokens, int index) {
  const char *holder = fg_lua_token_holder(tokens, index);
  return holder && g_strv_contains((const char *[]){"self", "scene", "game", NULL}, holder) ? holder : NULL;
}

/* Whether a string is stored in, or compared with, something that holds such a name: self.Shot = 'Shot'. */
static gboolean stands_for_name(const Rewriting *rewriting, int index) {
  const FgRenaming *renaming = rewriting->renaming;
  const GPtrArray *tokens = rewriting->tokens;
  if (!(fg_lua_token_is(tokens, index - 1, "=") || fg_lua_token_is(tokens, index - 1, "==")) ||
      fg_lua_token_is(tokens, index + 1, ".."))
    return FALSE;
  int left = index - 2 - fg_lua_token_is(tokens, index - 2, "~");
  if (fg_lua_token_is(tokens, left - 2, "SceneName"))
    return renaming->record->kind == FG_RECORD_SCENE;
  const char *holder = fg_renaming_lua_holder(tokens, left);
  FG_EACH (FgOwner, owner, rewriting->owners) {
    const char *property = holder ? ((const FgLuaToken *)tokens->pdata[left])->text : NULL;
    if (property && (fg_renaming_is_bearer(renaming, owner, holder, property) ||
                     (renaming->record->kind == FG_RECORD_STATE && g_str_equal(holder, "self") &&
                      fg_builtin_index(property) == FG_STATE && fg_renaming_means_state(renaming, owner))))
      return TRUE;
  }
  return FALSE;
}

static void rewrite_word(const Rewriting *rewriting, int index) {
  const FgRenaming *renaming = rewriting->renaming;
  const FgLuaToken *token = rewriting->tokens->pdata[index];
  if (renaming->record->kind == FG_RECORD_COMMAND && g_str_has_prefix(token->text, "cmd_") &&
      fg_name_equal(token->text + strlen("cmd_"), renaming->old)) {
    g_autofree char *handler = g_strconcat("cmd_", renaming->name, NULL);
    if (fg_lua_is_name(handler))
      fg_renaming_replace(rewriting->source, token->start, token->length, "", handler);
  } else if (means_property(rewriting, fg_lua_token_holder(rewriting->tokens, index), token->text)) {
    guint dot = ((const FgLuaToken *)rewriting->tokens->pdata[index - 1])->start;
    g_autofree char *field =
        g_strdup_printf(fg_lua_is_name(renaming->name) ? ".%s" : "['%s']", renaming->name);
    fg_renaming_replace(rewriting->source, dot, token->start + token->length - dot, "", field);
  }
}

void fg_renaming_rewrite_lua(const FgRenaming *renaming, GPtrArray *owners, char **text) {
  g_autoptr(GPtrArray) tokens = fg_lua_tokens(*text, NULL);
  g_autoptr(GString) source = g_string_new(*text);
  Rewriting rewriting = {renaming, tokens, owners, source};
  for (int i = 0; i < (int)tokens->len; i++)
    if (fg_lua_token_is(tokens, i, "As"))
      g_ptr_array_set_size(owners, 0);
  for (int i = (int)tokens->len; i-- > 0;) {
    const FgLuaToken *token = tokens->pdata[i];
    if (token->function && !token->is_open)
      rewrite_string(&rewriting, token);
    else if (token->kind == FG_LUA_WORD)
      rewrite_word(&rewriting, i);
    else if (token->kind == FG_LUA_STRING && fg_name_equal(token->text, renaming->old) &&
             stands_for_name(&rewriting, i))
      replace_string(&rewriting, token, renaming->name);
  }
  fg_set_text(text, source->str);
}

void fg_renaming_rewrite_scripts(const FgRenaming *renaming) {
  FG_EACH (FgScript, script, renaming->project->scripts) {
    g_autoptr(GPtrArray) owners = fg_script_is_attachable(renaming->project, script)
                                      ? g_ptr_array_new()
                                      : fg_script_owners(renaming->project, script);
    fg_renaming_rewrite_lua(renaming, owners, &script->source);
  }
}
