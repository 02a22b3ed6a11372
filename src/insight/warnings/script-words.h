/* What a game's scripts and code may do, judged by their words. */
#pragma once

#include "insight/rules.h"

typedef struct FgScriptWords FgScriptWords;

/* A name in quotes that a script gives to one of Fungo's functions. */
typedef struct {
  FgParameterType type;
  char *name;
  guint32 script;
  guint line;
} FgScriptName;

FgScriptWords *fg_script_words_new(const FgCartridge *cartridge);
void fg_script_words_free(FgScriptWords *words);

/* Whether any script has `prefix` and `name` as one word or text, in any letter case. */
gboolean fg_script_words_have(const FgScriptWords *words, const char *prefix, const char *name);
/* Whether a script may read or write a property of that name. */
gboolean fg_script_words_may_touch(const FgScriptWords *words, const char *property);
/* Whether a script may send that command or trigger, or go to that scene. */
gboolean fg_script_words_may_name(const FgScriptWords *words, FgParameterType type, const char *name);
/* Each FgScriptName of those types. */
const GPtrArray *fg_script_words_list_names(const FgScriptWords *words);
