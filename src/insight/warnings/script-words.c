#include "insight/warnings/script-words.h"

#include "model/lua-tokens.h"
#include "model/names.h"

struct FgScriptWords {
  GHashTable *all; /* folded */
  GPtrArray *names;
  gboolean computes_properties;
  guint computed_types; /* a bit for each FgParameterType whose names some script works out as it runs */
};

static const struct {
  const char *function;
  FgParameterType type;
} senders[] = {{"SendTo", FG_PARAMETER_TRIGGER},    {"Send", FG_PARAMETER_TRIGGER},
               {"Tween", FG_PARAMETER_TRIGGER},     {"DoCommand", FG_PARAMETER_COMMAND},
               {"Ask", FG_PARAMETER_COMMAND},       {"ChangeScene", FG_PARAMETER_SCENE},
               {"OpenOverlay", FG_PARAMETER_SCENE}, {"GoToSceneNamed", FG_PARAMETER_SCENE}};

static void free_name(gpointer name) {
  g_free(((FgScriptName *)name)->name);
  g_free(name);
}

static void add_word(FgScriptWords *words, const char *text) {
  const char *dot = strrchr(text, '.'); /* as in Tween('game.Score', …) */
  g_hash_table_add(words->all, fg_name_fold(text));
  if (dot && dot[1])
    g_hash_table_add(words->all, fg_name_fold(dot + 1));
}

static void add_name(FgScriptWords *words, const FgLuaToken *token, guint32 script, const char *source) {
  gsize length = token->type == FG_PARAMETER_COMMAND ? strcspn(token->text, " ") : strlen(token->text);
  FgScriptName name = {token->type, g_strndup(token->text, length), script, 1};
  for (guint i = 0; i < token->start; i++)
    name.line += source[i] == '\n';
  g_ptr_array_add(words->names, g_memdup2(&name, sizeof name));
}

/* Whether the token is an owner that is indexed or walked, or a text that is joined inside square brackets.
 */
static gboolean computes_property(const GPtrArray *tokens, int index, int depth) {
  static const char *const owners[] = {"self", "other", "scene", "game", NULL};
  const FgLuaToken *token = tokens->pdata[index];
  if (token->kind == FG_LUA_WORD && g_strv_contains(owners, token->text))
    return fg_lua_token_is(tokens, index + 1, "[") || fg_lua_token_is(tokens, index - 2, "pairs");
  return depth > 0 && token->kind == FG_LUA_STRING &&
         !(fg_lua_token_is(tokens, index - 1, "[") && fg_lua_token_is(tokens, index + 1, "]"));
}

static void read_script(FgScriptWords *words, guint32 script, const char *source) {
  g_autoptr(GPtrArray) tokens = fg_lua_tokens(source, NULL);
  int unnamed[G_N_ELEMENTS(senders)] = {0}, depth = 0;
  for (int at = 0; at < (int)tokens->len; at++) {
    const FgLuaToken *token = tokens->pdata[at];
    depth += fg_lua_token_is(tokens, at, "[") - fg_lua_token_is(tokens, at, "]");
    if (token->kind == FG_LUA_SIGN)
      continue;
    add_word(words, token->text);
    words->computes_properties |= computes_property(tokens, at, depth);
    for (gsize i = 0; i < G_N_ELEMENTS(senders); i++) {
      gboolean names = g_strcmp0(token->function, senders[i].function) == 0 && token->type == senders[i].type;
      unnamed[i] += fg_lua_token_is(tokens, at, senders[i].function) - names;
      if (names)
        add_name(words, token, script, source);
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS(senders); i++)
    words->computed_types |= unnamed[i] > 0 ? 1U << senders[i].type : 0;
}

FgScriptWords *fg_script_words_new(const FgCartridge *cartridge) {
  FgScriptWords *words = g_new0(FgScriptWords, 1);
  words->all = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  words->names = g_ptr_array_new_with_free_func(free_name);
  for (guint32 i = 0; i < cartridge->header.counts.scripts; i++)
    read_script(words, i, fg_cartridge_string(cartridge, cartridge->scripts[i].source));
  return words;
}

void fg_script_words_free(FgScriptWords *words) {
  g_hash_table_unref(words->all);
  g_ptr_array_unref(words->names);
  g_free(words);
}

gboolean fg_script_words_have(const FgScriptWords *words, const char *prefix, const char *name) {
  if (!g_hash_table_size(words->all))
    return FALSE;
  g_autofree char *word = g_strconcat(prefix, name, NULL);
  g_autofree char *folded = fg_name_fold(word);
  return g_hash_table_contains(words->all, folded);
}

gboolean fg_script_words_may_touch(const FgScriptWords *words, const char *property) {
  return words->computes_properties || fg_script_words_have(words, "", property);
}

gboolean fg_script_words_may_name(const FgScriptWords *words, FgParameterType type, const char *name) {
  FG_EACH (FgScriptName, given, words->names)
    if (given->type == type && fg_name_equal(given->name, name))
      return TRUE;
  return (words->computed_types >> type) & 1;
}

const GPtrArray *fg_script_words_list_names(const FgScriptWords *words) {
  return words->names;
}
