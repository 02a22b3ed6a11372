/* The part of Lua's own library that scripts get. */
#pragma once

#include "engine/script/sandbox.h"

/* Fills the table at FG_REGISTRY_SHARED. */
void fg_library_open(lua_State *lua);

/* As luaL_tolstring(), but with a serial number where that would show an address. */
const char *fg_library_push_text(lua_State *lua, int index, size_t *length);
