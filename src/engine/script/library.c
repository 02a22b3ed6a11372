#include "engine/script/library.h"

#include <lualib.h>
#include <math.h>

const char *fg_library_push_text(lua_State *lua, int index, size_t *length) {
  index = lua_absindex(lua, index);
  bool has_serial = lua_istable(lua, index) || (lua_isfunction(lua, index) && !lua_iscfunction(lua, index));
  if (has_serial && luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
    lua_pop(lua, 1);
  } else if (has_serial) {
    lua_pushfstring(lua, "%s: %I", luaL_typename(lua, index),
                    (lua_Integer)fg_lua_serial(lua_topointer(lua, index)));
    return lua_tolstring(lua, -1, length);
  }
  return luaL_tolstring(lua, index, length);
}

static int to_string(lua_State *lua) {
  luaL_checkany(lua, 1);
  fg_library_push_text(lua, 1, NULL);
  return 1;
}

/* A finalizer runs with the instruction hook off. */
static int set_metatable(lua_State *lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  luaL_argexpected(lua, lua_isnil(lua, 2) || lua_istable(lua, 2), 2, "nil or table");
  lua_settop(lua, 2);
  if (luaL_getmetafield(lua, 1, "__metatable") != LUA_TNIL)
    fg_sandbox_fail(lua, N_("This table’s metatable cannot be changed."));
  if (lua_istable(lua, 2) && (lua_pushliteral(lua, "__gc"), lua_rawget(lua, 2)) != LUA_TNIL)
    fg_sandbox_fail(lua, N_("Scripts cannot use __gc."));
  lua_settop(lua, 2);
  lua_setmetatable(lua, 1);
  return 1;
}

/* So does the handler of an error that the hook raises, so this one runs after the stack has been unwound. */
static int call_with_handler(lua_State *lua) {
  luaL_checktype(lua, 2, LUA_TFUNCTION);
  lua_pushvalue(lua, 1);
  lua_copy(lua, 2, 1);
  lua_replace(lua, 2);
  bool succeeded = lua_pcall(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0) == LUA_OK;
  if (!succeeded) {
    lua_pushvalue(lua, 1);
    lua_insert(lua, -2);
    lua_call(lua, 1, 1);
  }
  luaL_checkstack(lua, 1, NULL);
  lua_pushboolean(lua, succeeded);
  lua_replace(lua, 1);
  return lua_gettop(lua);
}

static int random_number(lua_State *lua) {
  double fraction = fg_random(fg_sandbox_of(lua)->random);
  if (lua_gettop(lua) == 0) {
    lua_pushnumber(lua, fraction);
    return 1;
  }
  lua_Integer low = lua_gettop(lua) > 1 ? luaL_checkinteger(lua, 1) : 1,
              high = luaL_checkinteger(lua, lua_gettop(lua) > 1 ? 2 : 1);
  luaL_argcheck(lua, low <= high, lua_gettop(lua), "interval is empty");
  lua_Unsigned span = (lua_Unsigned)high - (lua_Unsigned)low;
  lua_pushinteger(lua, (lua_Integer)((lua_Unsigned)low + (lua_Unsigned)(fraction * ((double)span + 1))));
  return 1;
}

/* With no number it does nothing: each play has a seed of its own already. */
static int seed_random(lua_State *lua) {
  if (!lua_isnoneornil(lua, 1))
    *fg_sandbox_of(lua)->random =
        fg_mix((uint64_t)(int64_t)fg_clamp(floor(luaL_checknumber(lua, 1)), -0x1p62, 0x1p62));
  return 0;
}

static int do_nothing(lua_State *lua) {
  return 0;
}

static void remove_field(lua_State *lua, const char *name) {
  lua_pushnil(lua);
  lua_setfield(lua, -2, name);
}

void fg_library_open(lua_State *lua) {
  static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                       {LUA_TABLIBNAME, luaopen_table},
                                       {LUA_STRLIBNAME, luaopen_string},
                                       {LUA_UTF8LIBNAME, luaopen_utf8},
                                       {LUA_MATHLIBNAME, luaopen_math}};
  static const char *const removed[] = {"collectgarbage", "dofile", "load", "loadfile", "warn", LUA_GNAME};
  for (size_t i = 0; i < FG_COUNT(libraries); i++)
    luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
  luaL_setfuncs(lua, (luaL_Reg[]){{"random", random_number}, {"randomseed", seed_random}, {NULL}}, 0);
  lua_getglobal(lua, LUA_STRLIBNAME);
  remove_field(lua, "dump");
  lua_pushglobaltable(lua);
  for (size_t i = 0; i < FG_COUNT(removed); i++)
    remove_field(lua, removed[i]);
  luaL_setfuncs(lua,
                (luaL_Reg[]){{"tostring", to_string},
                             {"setmetatable", set_metatable},
                             {"xpcall", call_with_handler},
                             {"print", do_nothing},
                             {NULL}},
                0);
  lua_rawseti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_SHARED);
  lua_settop(lua, 0);
}
