/* Just enough reading of Lua to tell which words and strings are a project's names. It takes text that is
 * half typed, and leaves out comments. */
#pragma once

#include "model/project.h"

typedef enum { FG_LUA_WORD, FG_LUA_STRING, FG_LUA_SIGN } FgLuaTokenKind;

typedef struct {
  FgLuaTokenKind kind;
  guint start, length; /* in bytes, with any quotes */
  char *text;          /* a string's is without its quotes and escapes */
  gboolean is_open;    /* a string with no closing quote */
  /* If a string is the whole of an argument of one of Fungo's functions: that function, and what it takes
   * there. A command may be followed by its arguments. */
  const char *function;
  FgParameterType type;
  /* For such a string, and for the last word of an argument such as self.Shot: the names that the function
   * and its parameter have in behaviors. Both are empty if only scripts have it. */
  const char *call, *parameter;
} FgLuaToken;

/* An array of FgLuaToken. `ends_in_comment` may be NULL. */
GPtrArray *fg_lua_tokens(const char *source, gboolean *ends_in_comment);

/* Whether there is a word or sign at that index, and it is `text`. */
gboolean fg_lua_token_is(const GPtrArray *tokens, int index, const char *text);

/* The word that the one at `index` is a field of, as `self` in self.X, or NULL. */
const char *fg_lua_token_holder(const GPtrArray *tokens, int index);

/* Whether the source makes a function, variable or parameter of that name. */
gboolean fg_lua_tokens_define(const GPtrArray *tokens, const char *name);

/* Ends with NULL. */
extern const char *const fg_lua_keywords[];
gboolean fg_lua_is_name(const char *text);
