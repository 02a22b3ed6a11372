/* What the frame asks of a world's scripts. A world whose game has none has no Lua at all. */
#pragma once

#include "engine/behavior/context.h"

/* Gives the world a Lua state with no script in it yet. */
void fg_scripts_open(FgWorld *world);
void fg_scripts_free(FgScripts *scripts);

/* Runs the top level of every script that is not loaded: as frame 1 begins, and after a live edit. */
void fg_scripts_start(FgWorld *world);

/* These are for an owner that has FG_SCRIPTED. `context` is as for its behaviors of the same moment. */
void fg_scripts_take_turn(const FgContext *context);
void fg_scripts_hit(const FgContext *context);
void fg_scripts_detach(FgWorld *world, uint32_t slot);

/* Reads a column that holds FG_UNSET, for which a script may be keeping a table. `slot` is FG_NONE for the
 * game. */
bool fg_scripts_read(FgContext *context, uint32_t slot, uint32_t column, FgValue *value);

/* Tells of the properties that scripts have added. */
void fg_scripts_inspect(const FgWorld *world, uint32_t slot, const FgInspector *inspector);

uint64_t fg_scripts_hash(const FgWorld *world, uint64_t hash);

typedef struct FgScriptsCopy FgScriptsCopy;

/* Adds the copy's bytes to `size`. */
FgScriptsCopy *fg_scripts_copy(const FgScripts *scripts, size_t *size);
void fg_scripts_restore(FgScripts *scripts, const FgScriptsCopy *copy);
void fg_scripts_copy_free(FgScriptsCopy *copy);
