/* What can be done in the editor, and with which keys. The main window's keys, the window that lists the keys
 * and the command search all come from this one table. */
#pragma once

#include <glib.h>

typedef enum {
  FG_KEYS_OF_WINDOW, /* unless the focused widget takes them */
  FG_KEYS_FIRST,     /* ahead of the focused widget's */
  FG_KEYS_OF_CANVAS, /* while the scene's canvas has the focus */
  FG_KEYS_ELSEWHERE, /* a view or a dialog binds them itself */
} FgKeyBinding;

typedef struct {
  const char *label;
  /* A detailed name, as the scene's canvas reaches it; NULL for what has only keys. A parameter that is a
   * record's id is given as 0, which stands for what is selected. */
  const char *action;
  const char *keys; /* as for gtk_shortcut_trigger_parse_string(), of which the first is shown; or NULL */
  FgKeyBinding binding;
  const char *keywords; /* may be NULL */
} FgEditorCommand;

typedef struct {
  const char *title;
  const FgEditorCommand *commands; /* ends with a NULL label */
} FgCommandSection;

/* It ends with a NULL title. The words are to be translated. */
extern const FgCommandSection fg_command_sections[];

#define FG_EACH_COMMAND(section, command)                                                                    \
  for (const FgCommandSection *section = fg_command_sections; (section)->title; (section)++)                 \
    for (const FgEditorCommand *command = (section)->commands; (command)->label; (command)++)

/* "Ctrl+Z", as the user's language writes it, or NULL if it has no keys. */
char *fg_command_describe_keys(const FgEditorCommand *command);
