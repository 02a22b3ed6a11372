/* Instances, scenes and the game as scripts see them, and values on their way between Lua and the engine. */
#pragma once

#include "engine/script/host.h"

/* Marks a script that has not yet heard `attach`. */
enum { FG_SCRIPT_FRESH = 0x8000 };

typedef struct {
  uint16_t count, scripts[FG_MAX_ATTACHED];
} FgScriptOrder;

/* There is one for each owner that scripts have met. The game's slot is FG_NONE. */
typedef struct {
  FgHandle handle;
  uint32_t kind;
  FgScriptOrder order;
} FgScriptObject;

/* An object's tables, which are nil until they are needed. */
enum {
  FG_OBJECT_ADDED = 1, /* the properties that have no column */
  FG_OBJECT_HELD,      /* by column: what is no FgValue, or a boolean if the column stands for one */
  FG_OBJECT_PARCELS,   /* the values of triggers on their way */
  FG_OBJECT_TABLE_COUNT = FG_OBJECT_PARCELS,
};

void fg_objects_open(lua_State *lua);
void fg_objects_forget_gone(lua_State *lua);

FgScriptObject *fg_object_push(lua_State *lua, uint32_t slot);
/* Pushes it, or nil if no script has met it. It raises no error. */
FgScriptObject *fg_object_push_known(lua_State *lua, const FgWorld *world, uint32_t slot);
/* Gives the stack index of the table. */
int fg_object_push_table(lua_State *lua, int object, int which);

/* NULL if the value is no object. */
FgScriptObject *fg_object_test(lua_State *lua, int index);
/* A live edit does not reach an object that is long gone, whose kind may then be no more. */
static inline uint32_t fg_object_kind(const FgCartridge *cartridge, const FgScriptObject *object) {
  return object->kind < cartridge->header.counts.kinds ? object->kind : fg_cartridge_tile_kind(cartridge);
}
/* The slot of a live instance or scene, or FG_NONE if it is gone. Anything else is an error. */
uint32_t fg_object_check(lua_State *lua, int index);

/* Pushes the column of that name, or else the name under which a script may add it. `kind` is FG_NONE for the
 * game. */
int fg_object_push_column(lua_State *lua, uint32_t kind, int name);

void fg_value_push(lua_State *lua, FgValue value);
/* An instance gives its actor's name, and nil or a function 0. */
FgValue fg_value_take(lua_State *lua, int index, FgScriptCall *call);
