/* Names that are given as text: 'Cave' to “Go to a scene by its name”, or a property that holds 'Cave' and is
 * given to it. A text follows only if it is known to be used as such a name. */
#include "model/lua-tokens.h"
#include "model/names.h"
#include "model/rename/renaming.h"
#include "model/scope.h"
#include "model/script.h"

static gboolean is_parameter(const char *call, const char *parameter, const char *wanted) {
  g_autofree char *given = call && parameter ? g_strconcat(call, " ", parameter, NULL) : NULL;
  return given && fg_name_equal(given, wanted);
}

gboolean fg_renaming_takes_name_as_text(const FgRenaming *renaming, const char *call, const char *parameter) {
  if (is_parameter(call, parameter, "go_to_scene_named scene"))
    return fg_renaming_names_record(renaming, FG_PARAMETER_SCENE);
  if (is_parameter(call, parameter, "go_to_scene_named at"))
    return fg_renaming_names_record(renaming, FG_PARAMETER_PLACE);
  return is_parameter(call, parameter, "show_layer layer") && fg_renaming_means_layer(renaming);
}

static gboolean is_lone(const GArray *terms, FgTermKind kind) {
  return terms && terms->len == 1 && g_array_index(terms, FgTerm, 0).kind == kind;
}

void fg_renaming_follow_literal(const FgRenaming *renaming, char **expression) {
  g_autoptr(GArray) terms = fg_expression_parse(*expression, NULL);
  if (!is_lone(terms, FG_TERM_TEXT) || !fg_name_equal(g_array_index(terms, FgTerm, 0).text, renaming->old))
    return;
  g_free(*expression);
  *expression = fg_expression_quote(renaming->name);
}

static void follow_template(const FgRenaming *renaming, char **text) {
  g_autoptr(GString) old = g_string_new(renaming->old), name = g_string_new(renaming->name);
  g_string_replace(old, "{", "{{", 0);
  g_string_replace(name, "{", "{{", 0);
  if (fg_name_equal(*text, old->str))
    fg_set_text(text, name->str);
}

/* Properties that hold the name */

static char *key_of(const FgRecord *holder, const char *property) {
  g_autofree char *folded = fg_name_fold(property);
  return g_strdup_printf("%" G_GINT64_FORMAT " %s", (gint64)holder->id, folded);
}

static gboolean holds_name(const FgRenaming *renaming, gconstpointer holder, const char *property) {
  g_autofree char *key = holder ? key_of(holder, property) : NULL;
  return key && g_hash_table_contains(renaming->bearers, key);
}

/* The project, or the owners whose property `prefix`.NAME may be. */
static GPtrArray *list_holders(const FgRenaming *renaming, const FgOwner *owner, const char *prefix) {
  if (!prefix || !fg_name_equal(prefix, "game"))
    return fg_scope_holders(renaming->project, owner, renaming->behavior, prefix);
  GPtrArray *holders = g_ptr_array_new();
  g_ptr_array_add(holders, renaming->project);
  return holders;
}

static void note_bearer(const FgRenaming *renaming, const FgOwner *owner, const char *prefix,
                        const char *property) {
  g_autoptr(GPtrArray) holders = list_holders(renaming, owner, prefix);
  FG_EACH (FgOwner, holder, holders) {
    g_hash_table_add(renaming->bearers, key_of(&holder->record, property));
    if (holder->record.kind == FG_RECORD_PROJECT)
      continue;
    g_autoptr(GPtrArray) kin = fg_scope_parts(renaming->project, holder);
    FG_EACH (FgOwner, actor, renaming->project->actors)
      if (fg_scope_is_member(actor, holder))
        g_ptr_array_add(kin, actor);
    FG_EACH (FgOwner, scene, renaming->project->scenes) {
      g_autoptr(GPtrArray) parts = fg_scope_parts(renaming->project, scene);
      if (g_ptr_array_find(parts, holder, NULL))
        g_ptr_array_add(kin, scene);
    }
    FG_EACH (FgRecord, each, kin)
      g_hash_table_add(renaming->bearers, key_of(each, property));
  }
}

gboolean fg_renaming_is_bearer(const FgRenaming *renaming, const FgOwner *owner, const char *prefix,
                               const char *property) {
  g_autoptr(GPtrArray) holders = list_holders(renaming, owner, prefix);
  FG_EACH (FgRecord, holder, holders)
    if (holds_name(renaming, holder, property))
      return TRUE;
  return FALSE;
}

static void find_bearers_in_lua(const FgRenaming *renaming, const FgOwner *owner, const char *source) {
  g_autoptr(GPtrArray) tokens = fg_lua_tokens(source, NULL);
  for (int i = 0; i < (int)tokens->len; i++) {
    const FgLuaToken *token = tokens->pdata[i];
    const char *holder = fg_renaming_lua_holder(tokens, i);
    if (holder && token->call &&
        (fg_renaming_takes_name_as_text(renaming, token->call, token->parameter) ||
         (token->type != FG_PARAMETER_STATE && fg_renaming_names_record(renaming, token->type))))
      note_bearer(renaming, owner, holder, token->text);
  }
}

/* The list in item(List, …) or pick(List), or NULL. */
static const FgTerm *find_list(const GArray *terms) {
  const FgTerm *first = terms && terms->len > 1 ? &g_array_index(terms, FgTerm, 0) : NULL;
  const FgTerm *last = first ? first + terms->len - 1 : NULL;
  gboolean takes_item = last && last->kind == FG_TERM_CALL &&
                        (fg_name_equal(last->text, "item") || fg_name_equal(last->text, "pick"));
  return takes_item && first->kind == FG_TERM_NAME ? first : NULL;
}

static void find_bearers(FgRenaming *renaming, const FgCall *call, const FgParameter *parameter,
                         FgArgument *argument) {
  if (parameter->type == FG_PARAMETER_CODE)
    find_bearers_in_lua(renaming, renaming->owner, argument->text);
  if (!call || !fg_renaming_takes_name_as_text(renaming, call->name, parameter->name))
    return;
  g_autoptr(GArray) terms = fg_renaming_parse(parameter->type, argument->text);
  guint names = 0, words = 0;
  const FgTerm *name = NULL;
  for (guint i = 0; terms && i < terms->len; i++) {
    const FgTerm *term = &g_array_index(terms, FgTerm, i);
    name = term->kind == FG_TERM_NAME ? term : name;
    names += term->kind == FG_TERM_NAME;
    /* A template joins its value to an empty text. */
    words += term->kind != FG_TERM_NAME && term->kind != FG_TERM_OPERATOR &&
             !(term->kind == FG_TERM_TEXT && !*term->text);
  }
  name = names == 1 && !words ? name : find_list(terms);
  if (name)
    note_bearer(renaming, renaming->owner, name->prefix, name->text);
}

static void follow_values(const FgRenaming *renaming, gconstpointer holder, const GPtrArray *properties) {
  FG_EACH (FgProperty, property, properties) {
    if (!(property->text || property->is_list) || !holds_name(renaming, holder, property->name))
      continue;
    fg_renaming_follow(renaming, &property->text);
    FG_EACH (FgItem, item, property->items)
      fg_renaming_follow(renaming, &item->text);
  }
}

void fg_renaming_rewrite_bearers(FgRenaming *renaming) {
  FgProject *project = renaming->project;
  fg_renaming_visit_arguments(renaming, find_bearers);
  FG_EACH (FgScript, script, project->scripts) {
    g_autoptr(GPtrArray) users = fg_script_owners(project, script);
    FG_EACH (FgOwner, user, users)
      find_bearers_in_lua(renaming, user, script->source);
  }
  g_autoptr(GPtrArray) owners = fg_scope_owners(project);
  follow_values(renaming, project, project->properties);
  FG_EACH (FgOwner, owner, owners)
    follow_values(renaming, owner, owner->properties);
  FG_EACH (FgScene, scene, project->scenes)
    FG_EACH (FgInstance, instance, scene->instances)
      follow_values(renaming, &(FgRecord){FG_RECORD_ACTOR, instance->actor}, instance->properties);
}

static gboolean is_written_to_bearer(const FgRenaming *renaming, const FgCall *call,
                                     const FgArgument *argument) {
  if (argument->key)
    return holds_name(renaming, fg_records_find_named(renaming->project->actors, fg_call_get(call, "actor")),
                      argument->key);
  const char *property = fg_name_equal(call->name, "set") ? fg_call_get(call, "property") : NULL;
  g_autoptr(GArray) terms = property ? fg_expression_parse(property, NULL) : NULL;
  const FgTerm *term = terms ? fg_expression_as_name(terms) : NULL;
  return term && fg_renaming_is_bearer(renaming, renaming->owner, term->prefix, term->text);
}

void fg_renaming_rewrite_text_argument(const FgRenaming *renaming, const FgCall *call,
                                       const FgParameter *parameter, FgArgument *argument) {
  if (!fg_renaming_takes_name_as_text(renaming, call->name, parameter->name) &&
      !(g_hash_table_size(renaming->bearers) && is_written_to_bearer(renaming, call, argument)))
    return;
  if (parameter->type == FG_PARAMETER_TEMPLATE)
    follow_template(renaming, &argument->text);
  else
    fg_renaming_follow_literal(renaming, &argument->text);
}
