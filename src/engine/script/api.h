/* The functions that Fungo adds to Lua. */
#pragma once

#include "engine/descriptor.h"
#include "engine/script/sandbox.h"

/* What a search through the scene costs a handler. */
enum { FG_INSTANCES_PER_INSTRUCTION = 4 };

/* While a script declares, there is no game, and they all say so. */
typedef enum { FG_API_DECLARING, FG_API_PLAYING } FgApiMode;

void fg_api_open(lua_State *lua, FgApiMode mode);

int fg_api_fail_outside_handler(lua_State *lua);

/* Calls the action or function that its first upvalue is the index of. The second is its FgRole. */
int fg_api_call_descriptor(lua_State *lua);

/* These raise an error for a name that the game does not have. */
uint32_t fg_api_check_kind(lua_State *lua, int index);
uint32_t fg_api_check_script(lua_State *lua, int index);
