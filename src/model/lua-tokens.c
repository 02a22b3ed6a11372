#include "model/lua-tokens.h"

#include "engine/declare.h"

const char *const fg_lua_keywords[] = {
    "and",   "break", "do",  "else", "elseif", "end",    "false", "for",  "function", "goto",  "if", "in",
    "local", "nil",   "not", "or",   "repeat", "return", "then",  "true", "until",    "while", NULL};

/* The names that the functions which only scripts have take. */
static const struct {
  const char *function;
  guint position;
  FgParameterType type;
} own_parameters[] = {
    {"Find", 0, FG_PARAMETER_KIND},           {"FindAll", 0, FG_PARAMETER_KIND},
    {"ForEach", 0, FG_PARAMETER_KIND},        {"Is", 1, FG_PARAMETER_KIND},
    {"SetPriority", 1, FG_PARAMETER_SCRIPT},  {"DoCommand", 1, FG_PARAMETER_COMMAND},
    {"MakeCommand", 0, FG_PARAMETER_COMMAND}, {"MakeInput", 4, FG_PARAMETER_COMMAND},
    {"SendTo", 1, FG_PARAMETER_TRIGGER},      {"ExposeProperty", 0, FG_PARAMETER_PROPERTY},
};

static gsize word_span(const char *text) {
  gsize length = 0;
  while (g_ascii_isalnum(text[length]) || text[length] == '_')
    length++;
  return length;
}

gboolean fg_lua_is_name(const char *text) {
  return *text && !g_ascii_isdigit(*text) && !text[word_span(text)] &&
         !g_strv_contains(fg_lua_keywords, text);
}

/* What follows [[…]] or [==[…]==], or NULL if `text` starts with none. */
static const char *skip_long_brackets(const char *text, gboolean *is_open) {
  gsize level = *text == '[' ? strspn(text + 1, "=") : 0;
  if (*text != '[' || text[level + 1] != '[')
    return NULL;
  g_autofree char *closing = g_strdelimit(g_strndup(text, level + 2), "[", ']');
  const char *end = strstr(text + level + 2, closing);
  *is_open = !end;
  return end ? end + level + 2 : text + strlen(text);
}

static const char *skip_comment(const char *text, gboolean *is_open) {
  const char *end = skip_long_brackets(text + 2, is_open);
  if (!end) {
    end = text + strcspn(text, "\r\n");
    *is_open = !*end;
  }
  return end;
}

/* Typographic quotes stand for plain ones, as they do when a script runs. */
static char plain_quote(const char *text) {
  gunichar character = g_utf8_get_char(text);
  if (character == '\'' || character == 0x2018 || character == 0x2019)
    return '\'';
  return character == '"' || character == 0x201c || character == 0x201d ? '"' : '\0';
}

static const char *read_string(const char *text, FgLuaToken *token) {
  GString *content = g_string_new(NULL);
  const char *at = g_utf8_next_char(text);
  gboolean is_plain = at == text + 1;
  while (!strchr("\r\n", *at) && (is_plain ? *at != *text : plain_quote(at) != plain_quote(text))) {
    gboolean escapes = at[0] == '\\' && at[1];
    if (escapes && !strchr("\\'\"", at[1]))
      g_string_append_c(content, '\\');
    at += escapes;
    g_string_append_unichar(content, g_utf8_get_char(at));
    at = g_utf8_next_char(at);
  }
  token->text = g_string_free(content, FALSE);
  token->is_open = strchr("\r\n", *at) != NULL;
  return token->is_open ? at : g_utf8_next_char(at);
}

static const char *read_token(const char *text, FgLuaToken *token) {
  const char *end = skip_long_brackets(text, &token->is_open);
  token->kind = FG_LUA_STRING;
  if (plain_quote(text))
    return read_string(text, token);
  if (!end) {
    gsize length = word_span(text);
    token->kind = length ? FG_LUA_WORD : FG_LUA_SIGN;
    length = length ? length : strspn(text, *text == '.' ? "." : "=");
    end = length ? text + length : g_utf8_next_char(text);
  }
  token->text = g_strndup(text, end - text);
  return end;
}

gboolean fg_lua_token_is(const GPtrArray *tokens, int index, const char *text) {
  const FgLuaToken *token = index >= 0 && index < (int)tokens->len ? tokens->pdata[index] : NULL;
  return token && token->kind != FG_LUA_STRING && g_str_equal(token->text, text);
}

/* NULL for a field, and for what is no word. */
static const char *variable_at(const GPtrArray *tokens, int index) {
  const FgLuaToken *token = index >= 0 ? tokens->pdata[index] : NULL;
  gboolean is_field = fg_lua_token_is(tokens, index - 1, ".") || fg_lua_token_is(tokens, index - 1, ":");
  return token && token->kind == FG_LUA_WORD && !is_field ? token->text : NULL;
}

const char *fg_lua_token_holder(const GPtrArray *tokens, int index) {
  return fg_lua_token_is(tokens, index - 1, ".") ? variable_at(tokens, index - 2) : NULL;
}

gboolean fg_lua_tokens_define(const GPtrArray *tokens, const char *name) {
  gboolean in_heading = FALSE, in_list = FALSE;
  for (int i = 0; i < (int)tokens->len; i++) {
    gboolean starts_list = fg_lua_token_is(tokens, i - 1, "local") || fg_lua_token_is(tokens, i - 1, "for");
    in_heading = fg_lua_token_is(tokens, i, "function") || (in_heading && !fg_lua_token_is(tokens, i, ")"));
    in_list =
        starts_list || (in_list && (fg_lua_token_is(tokens, i, ",") || fg_lua_token_is(tokens, i - 1, ",")));
    if (in_heading && fg_lua_token_is(tokens, i, ":") && g_str_equal(name, "self"))
      return TRUE;
    if ((in_heading || in_list) && g_strcmp0(variable_at(tokens, i), name) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean find_type(const char *function, guint position, FgLuaToken *token) {
  for (gsize i = 0; i < G_N_ELEMENTS(own_parameters); i++) {
    if (!g_str_equal(own_parameters[i].function, function) || own_parameters[i].position != position)
      continue;
    token->type = own_parameters[i].type;
    token->call = token->parameter = "";
    return TRUE;
  }
  for (FgRole role = FG_ROLE_ACTION; position < FG_MAX_PARAMETERS && role <= FG_ROLE_FUNCTION; role++) {
    for (guint32 i = 0; i < fg_descriptor_count(role); i++) {
      char name[FG_SCRIPT_NAME_SIZE];
      const FgDescriptor *descriptor = fg_descriptor_at(role, i);
      if (!fg_script_name_of(descriptor, name) || !g_str_equal(name, function))
        continue;
      token->type = descriptor->parameters[position].type;
      token->parameter = descriptor->parameters[position].name;
      token->call = token->parameter ? descriptor->name : NULL;
      return token->call != NULL;
    }
  }
  return FALSE;
}

typedef struct {
  const char *function; /* NULL unless the bracket is a call's */
  guint position;
} Bracket;

static gboolean starts_argument(const GPtrArray *tokens, int index) {
  return fg_lua_token_is(tokens, index - 1, "(") || fg_lua_token_is(tokens, index - 1, ",");
}

static gboolean ends_argument(const GPtrArray *tokens, int index) {
  return fg_lua_token_is(tokens, index + 1, ")") || fg_lua_token_is(tokens, index + 1, ",");
}

static void mark_field(const GPtrArray *tokens, int index, Bracket bracket) {
  if (bracket.function && starts_argument(tokens, index - 2) && ends_argument(tokens, index))
    find_type(bracket.function, bracket.position, tokens->pdata[index]);
}

static void mark_argument(const GPtrArray *tokens, int index, Bracket bracket) {
  FgLuaToken *token = tokens->pdata[index];
  if (variable_at(tokens, index - 1))
    bracket = (Bracket){variable_at(tokens, index - 1)};
  else if (!starts_argument(tokens, index) || !(token->is_open || ends_argument(tokens, index)))
    return;
  if (bracket.function && find_type(bracket.function, bracket.position, token))
    token->function = bracket.function;
}

static void mark_arguments(const GPtrArray *tokens) {
  g_autoptr(GArray) brackets = g_array_new(FALSE, TRUE, sizeof(Bracket));
  g_array_set_size(brackets, 1);
  for (int i = 0; i < (int)tokens->len; i++) {
    const FgLuaToken *token = tokens->pdata[i];
    Bracket *inner = &g_array_index(brackets, Bracket, brackets->len - 1);
    Bracket opened = {*token->text == '(' ? variable_at(tokens, i - 1) : NULL};
    if (token->kind == FG_LUA_STRING)
      mark_argument(tokens, i, *inner);
    else if (fg_lua_token_holder(tokens, i))
      mark_field(tokens, i, *inner);
    else if (strchr("({[", *token->text))
      g_array_append_val(brackets, opened);
    else if (strchr(")}]", *token->text))
      g_array_set_size(brackets, MAX(brackets->len - 1, 1));
    else if (*token->text == ',')
      inner->position++;
  }
}

static void free_token(gpointer token) {
  g_free(((FgLuaToken *)token)->text);
  g_free(token);
}

GPtrArray *fg_lua_tokens(const char *source, gboolean *ends_in_comment) {
  GPtrArray *tokens = g_ptr_array_new_with_free_func(free_token);
  gboolean in_comment = FALSE;
  for (const char *at = source; *(at += strspn(at, " \t\r\n\f\v"));) {
    if (at[0] == '-' && at[1] == '-') {
      at = skip_comment(at, &in_comment);
      continue;
    }
    FgLuaToken *token = g_new0(FgLuaToken, 1);
    token->start = at - source;
    at = read_token(at, token);
    token->length = at - source - token->start;
    g_ptr_array_add(tokens, token);
  }
  mark_arguments(tokens);
  if (ends_in_comment)
    *ends_in_comment = in_comment;
  return tokens;
}
