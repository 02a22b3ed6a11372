/* What scripts declare, and which of them a game uses. */
#pragma once

#include "model/index.h"

typedef struct {
  char *name, *label;
  gboolean is_flag; /* its default is true or false */
} FgExposedProperty;

/* The records in it belong to no project, and their ids are negative. */
struct FgDeclarations {
  char *source; /* that they were found in */
  GPtrArray *commands, *inputs, *properties;
  GPtrArray *exposed;  /* FgExposedProperty */
  GPtrArray *handlers; /* their names in small letters: "cmd_fire", "trg_attach" */
  char *error;         /* NULL, or why the script stopped; what came before is kept */
  guint error_line;    /* 0 if it is not known */
};

/* Runs the script's declarations unless its source is as it was. They last until the next call for that
 * script. */
const FgDeclarations *fg_script_declarations(const FgScript *script);
void fg_declarations_free(FgDeclarations *declarations);

/* Why the lines are not Lua, or NULL. */
char *fg_script_explain_syntax(const char *source, guint *line);

/* The FgScripts of an owner and its parts, in the order in which they run. */
GPtrArray *fg_scripts_of_owner(const FgProject *project, const FgOwner *owner);

/* The actors and scenes that have the script, themselves or through a part. */
GPtrArray *fg_script_owners(const FgProject *project, const FgScript *script);

/* Those that are attached to anything, in order of first attachment, and then those that the game may attach
 * as it runs. */
GPtrArray *fg_scripts_in_use(const FgProject *project);

/* The set of those that the game may attach as it runs, and whether one is in it. */
GHashTable *fg_scripts_attachable(const FgProject *project);
gboolean fg_script_is_attachable(const FgProject *project, const FgScript *script);

/* Whether any script or code in the project has that word, in any letter case. */
gboolean fg_scripts_mention(const FgProject *project, const char *word);
/* The same in two steps, for asking about many words. */
char *fg_scripts_fold_sources(const FgProject *project);
gboolean fg_folded_sources_mention(const char *sources, const char *word);

/* Whether the owner or its parts have a script or run code. With NULL, whether any owner does. */
gboolean fg_scripts_are_run_by(const FgProject *project, const FgOwner *owner);

/* The names of the triggers that scripts handle, but for those that only the engine sends. */
GPtrArray *fg_scripts_list_triggers(const FgProject *project);

/* The project's own FgCommands, and then the further ones of the scripts in use. */
GPtrArray *fg_project_commands(const FgProject *project);

/* One of those, or NULL. */
const FgCommand *fg_project_find_command(const FgProject *project, const char *name);

/* The project's own FgInputRows, and then those of the scripts in use. */
GPtrArray *fg_project_inputs(const FgProject *project);

/* Adds a script under a free name, or gives the one that has that name and source already. */
FgScript *fg_script_add(FgProject *project, const char *name, const char *source);
FgScript *fg_script_add_with(FgIndex *index, FgProject *project, const char *name, const char *source);

/* The text of one of fg_stock_list("scripts"), or NULL. Its first line is a comment that says what it does.
 */
char *fg_script_read_stock(const char *name);

/* Puts the script after the owner's others, unless it is among them. */
void fg_script_attach(FgProject *project, FgOwner *owner, const FgScript *script);

/* The name of the script in that file. */
char *fg_script_name_for(const char *path);
