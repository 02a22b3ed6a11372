#include "editor/scripts/suggestions.h"

#include "engine/declare.h"
#include "model/fields.h"
#include "model/lua-tokens.h"
#include "model/names.h"
#include "model/scope.h"
#include "model/script.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const FgProject *project;
  GPtrArray *owners; /* what `self` can be */
  GPtrArray *options;
  char *start; /* folded */
} Offer;

static const struct {
  const char *name, *parameters, *help;
} handlers[] = {
    {"def_commands", "()", N_("Declares inputs and commands.")},
    {"def_properties", "()", N_("Gives properties their defaults, and exposes some of them.")},
    {"trg_attach", "()", N_("Runs once, when the script starts.")},
    {"trg_tick", "()", N_("Runs in every frame.")},
    {"trg_hit", "(other)", N_("Runs when it starts to touch another instance.")},
    {"trg_detach", "()", N_("Runs when it disappears, or the script is taken off.")},
    {"trg_fallback", "(name, …)", N_("Gets the triggers that no script here has a handler for.")},
};

static const char *const objects[][2] = {
    {"self", N_("The instance or scene that the script is attached to.")},
    {"scene", N_("The current scene, and its properties.")},
    {"game", N_("The properties that outlive scenes.")}};

static void add(Offer *offer, const char *value, const char *parameters, const char *help) {
  g_autofree char *folded = fg_name_fold(value);
  if (*value && g_str_has_prefix(folded, offer->start) && !fg_options_find(offer->options, value))
    fg_options_add(offer->options, value, value, help, NULL)->category = g_strdup(parameters);
}

/* Takes `words`. */
static void add_words(Offer *offer, GPtrArray *words) {
  FG_EACH (char, word, words)
    add(offer, word, NULL, NULL);
  g_ptr_array_unref(words);
}

static void add_records(Offer *offer, const GPtrArray *records) {
  FG_EACH (FgRecord, record, records)
    add(offer, fg_record_name(record), NULL, NULL);
}

static void add_descriptor(Offer *offer, const FgDescriptor *descriptor) {
  char name[FG_SCRIPT_NAME_SIZE];
  g_autoptr(GString) parameters = g_string_new("(");
  for (const FgParameter *parameter = descriptor->parameters; parameter->name; parameter++)
    g_string_append_printf(parameters, "%s%s", parameters->len > 1 ? ", " : "", parameter->name);
  if (fg_script_name_of(descriptor, name))
    add(offer, name, g_string_append_c(parameters, ')')->str, _(descriptor->help));
}

static void add_globals(Offer *offer) {
  for (gsize i = 0; i < G_N_ELEMENTS(objects); i++)
    add(offer, objects[i][0], NULL, _(objects[i][1]));
  const FgScriptFunction *function = NULL;
  for (guint32 i = 0; (function = fg_script_function_at(i)); i++) {
    g_autofree char *parameters = g_strdup_printf("(%s)", function->parameters);
    add(offer, function->name, parameters, _(function->help));
  }
  for (FgRole role = FG_ROLE_ACTION; role <= FG_ROLE_FUNCTION; role++)
    for (guint32 i = 0; i < fg_descriptor_count(role); i++)
      add_descriptor(offer, fg_descriptor_at(role, i));
}

static void add_handlers(Offer *offer) {
  for (gsize i = 0; i < G_N_ELEMENTS(handlers); i++)
    add(offer, handlers[i].name, handlers[i].parameters, _(handlers[i].help));
  g_autoptr(GPtrArray) commands = fg_project_commands(offer->project);
  FG_EACH (FgCommand, command, commands) {
    g_autofree char *name = g_strconcat("cmd_", command->name, NULL);
    g_autoptr(GString) parameters = g_string_new("(");
    FG_EACH (FgCommandArgument, argument, command->arguments)
      g_string_append_printf(parameters, "%s%s", parameters->len > 1 ? ", " : "", argument->name);
    add(offer, name, g_string_append_c(parameters, ')')->str, command->description);
  }
}

static void add_properties(Offer *offer, const char *holder) {
  const FgProject *project = offer->project;
  gboolean is_own = g_str_equal(holder, "self"), is_scene = g_str_equal(holder, "scene");
  if (g_str_equal(holder, "game"))
    add_records(offer, project->properties);
  if (!is_own && !is_scene && !g_str_equal(holder, "other"))
    return;
  for (guint i = 0; !is_scene && i < FG_BUILTIN_COUNT; i++)
    add(offer, fg_builtins[i].name, NULL, _(fg_builtins[i].help));
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  const GPtrArray *owners = is_own ? offer->owners : is_scene ? project->scenes : project->actors;
  FG_EACH (FgOwner, owner, owners)
    fg_scope_list_properties(project, owner, NULL, names);
  add_words(offer, names);
}

static void add_names(Offer *offer, FgParameterType type) {
  FgRecordKind kind = fg_scope_record_kind(type);
  if (type == FG_PARAMETER_COMMAND) {
    g_autoptr(GPtrArray) commands = fg_project_commands(offer->project);
    add_records(offer, commands);
  } else if (type == FG_PARAMETER_TRIGGER) {
    add_words(offer, fg_scripts_list_triggers(offer->project));
  } else if (type == FG_PARAMETER_PROPERTY) {
    add_properties(offer, "self");
  } else if (type == FG_PARAMETER_PLACE) {
    add_words(offer, fg_scope_places(offer->project));
  } else if (type == FG_PARAMETER_STATE) {
    FG_EACH (FgOwner, owner, offer->owners)
      add_words(offer, fg_scope_states(offer->project, owner));
  } else if (kind != FG_RECORD_KIND_COUNT) {
    add_records(offer, fg_project_list(offer->project, kind));
  }
  if (type == FG_PARAMETER_KIND)
    add_records(offer, offer->project->groups);
}

/* `index` is that of the word being typed, which may have no letter yet. */
static void add_words_at(Offer *offer, const GPtrArray *tokens, int index) {
  const char *holder = fg_lua_token_holder(tokens, index);
  if (holder)
    add_properties(offer, holder);
  else if (fg_lua_token_is(tokens, index - 1, "function"))
    add_handlers(offer);
  else if (!fg_lua_token_is(tokens, index - 1, ".") && !fg_lua_token_is(tokens, index - 1, ":") &&
           !fg_lua_token_is(tokens, index - 1, "local"))
    add_globals(offer);
}

/* Enter takes a suggestion, so none is made after a word that may well end its line. */
static gboolean is_whole_word(const GPtrArray *tokens, const char *word) {
  for (int i = 0; i < (int)tokens->len - 1; i++)
    if (fg_lua_token_is(tokens, i, word))
      return TRUE;
  return g_strv_contains(fg_lua_keywords, word);
}

static GPtrArray *list_owners(const FgProject *project, FgId subject) {
  FgRecord *record = fg_project_find(project, subject);
  if (record && record->kind == FG_RECORD_SCRIPT)
    return fg_script_owners(project, (FgScript *)record);
  GPtrArray *owners = g_ptr_array_new();
  if (record)
    g_ptr_array_add(owners, record);
  return owners;
}

GPtrArray *fg_script_suggest(const FgProject *project, FgId subject, const char *before, gsize *typed) {
  gboolean in_comment = FALSE;
  g_autoptr(GPtrArray) tokens = fg_lua_tokens(before, &in_comment);
  g_autoptr(GPtrArray) owners = list_owners(project, subject);
  const FgLuaToken *last = tokens->len ? tokens->pdata[tokens->len - 1] : NULL;
  gboolean continues = last && !before[last->start + last->length] && last->kind != FG_LUA_SIGN;
  gboolean in_string = continues && last->kind == FG_LUA_STRING;
  const char *text = in_string ? g_utf8_next_char(before + last->start) : continues ? last->text : "";
  g_autofree char *start = fg_name_fold(text);
  Offer offer = {project, owners, fg_options_new(), start};
  *typed = strlen(text);
  if (in_string && last->is_open && last->function)
    add_names(&offer, last->type);
  else if (!in_string && !in_comment && !is_whole_word(tokens, text))
    add_words_at(&offer, tokens, (int)tokens->len - continues);
  FG_EACH (FgOption, option, offer.options)
    if (g_str_equal(option->value, text))
      g_ptr_array_set_size(offer.options, 0);
  return offer.options;
}
