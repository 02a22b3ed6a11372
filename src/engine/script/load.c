/* Turns a script's text into a function with globals of its own. */
#include "engine/script/sandbox.h"

#include <string.h>

const char *fg_sandbox_push_folded(lua_State *lua, const char *name) {
  luaL_Buffer folded;
  luaL_buffinit(lua, &folded);
  for (; *name; name++)
    luaL_addchar(&folded, (char)(*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name));
  luaL_pushresult(&folded);
  return lua_tostring(lua, -1);
}

/* The __newindex of a script's globals. A command's handler is kept from them, so that it cannot be called.
 */
static int define_global(lua_State *lua) {
  const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "";
  bool is_command = strncmp(name, "cmd_", 4) == 0;
  if (is_command || strncmp(name, "trg_", 4) == 0) {
    fg_sandbox_push_folded(lua, name);
    lua_pushvalue(lua, is_command ? 3 : 2);
    lua_rawset(lua, lua_upvalueindex(1));
  }
  if (!is_command)
    lua_rawset(lua, 1);
  return 0;
}

/* Replaces the function on top with itself and its table of handlers. */
static void give_globals(lua_State *lua) {
  int function = lua_gettop(lua), handlers = function + 1;
  lua_newtable(lua);
  lua_newtable(lua);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, -2, "_G");
  lua_createtable(lua, 0, 3);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_SHARED);
  lua_setfield(lua, -2, "__index");
  lua_pushvalue(lua, handlers);
  lua_pushcclosure(lua, define_global, 1);
  lua_setfield(lua, -2, "__newindex");
  lua_pushboolean(lua, false);
  lua_setfield(lua, -2, "__metatable");
  lua_setmetatable(lua, -2);
  lua_pushvalue(lua, -1);
  lua_rawseti(lua, handlers, FG_HANDLERS_GLOBALS);
  lua_setupvalue(lua, function, 1);
}

/* What web pages and word processors make of quotes and spaces. */
static const char *push_plain_text(lua_State *lua, const char *source) {
  static const char *const changes[][2] = {{"‘", "'"},  {"’", "'"},  {"‚", "'"},       {"“", "\""},
                                           {"”", "\""}, {"„", "\""}, {"\xc2\xa0", " "}};
  lua_pushstring(lua, source);
  for (size_t i = 0; i < FG_COUNT(changes); i++) {
    source = luaL_gsub(lua, source, changes[i][0], changes[i][1]);
    lua_remove(lua, -2);
  }
  return source;
}

static unsigned long line_of(const char *message) {
  const char *colon = strchr(message, ':');
  return colon ? strtoul(colon + 1, NULL, 10) : 0;
}

void fg_sandbox_load(lua_State *lua, uint32_t script, const char *source) {
  char name[16];
  snprintf(name, sizeof name, "=%u", script);
  if (luaL_loadbufferx(lua, source, strlen(source), name, "t") != LUA_OK) {
    const char *first_message = lua_tostring(lua, -1);
    source = push_plain_text(lua, source);
    if (luaL_loadbufferx(lua, source, strlen(source), name, "t") != LUA_OK) {
      /* The attempt that got further has found the real mistake. */
      if (line_of(first_message) > line_of(lua_tostring(lua, -1)))
        lua_pop(lua, 2);
      lua_error(lua);
    }
    lua_replace(lua, -3);
    lua_pop(lua, 1);
  }
  give_globals(lua);
}
