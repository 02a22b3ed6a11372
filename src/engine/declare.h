/* Runs what a script declares, with no game: its top level, def_commands() and def_properties(). */
#pragma once

#include "engine/descriptor.h"

/* Each function gives NULL, or a message that ends the script at that line. */
typedef struct {
  void *data;
  /* The arguments of one call of MakeInput(), MakeCommand() or ExposeProperty(), as texts. `privilege` is
   * NULL unless it is given. */
  const char *(*input)(void *data, const char *const *words, uint32_t count);
  const char *(*command)(void *data, const char *const *words, uint32_t count, const char *privilege);
  const char *(*expose)(void *data, const char *name, const char *label);
  /* `text` is NULL for a number. */
  const char *(*property)(void *data, const char *name, const char *text, double number, bool is_flag);
  /* With its "cmd_" or "trg_", in small letters. */
  void (*handler)(void *data, const char *name);
  void (*error)(void *data, uint32_t line, const char *message);
  const char *(*translate)(const char *text);
} FgDeclarer;

void fg_script_declare(const char *source, const FgDeclarer *declarer);

/* Only tells of a mistake in the syntax. */
void fg_script_check(const char *source, const FgDeclarer *declarer);

/* One of the functions that only scripts have. */
typedef struct {
  const char *name, *parameters;
  const char *help; /* to be translated */
} FgScriptFunction;

/* NULL after the last. */
const FgScriptFunction *fg_script_function_at(uint32_t index);

enum { FG_SCRIPT_NAME_SIZE = 48 };

/* What scripts call an action or function: ChangeScene for change_scene. False if they do not get it as it
 * is. */
bool fg_script_name_of(const FgDescriptor *descriptor, char name[FG_SCRIPT_NAME_SIZE]);
