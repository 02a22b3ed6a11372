#include "engine/declare.h"

#include "engine/script/api.h"

#include <math.h>

static const FgDeclarer *declarer_of(lua_State *lua) {
  return fg_sandbox_of(lua)->owner;
}

static int fail_with(lua_State *lua, const char *message) {
  if (message)
    fg_sandbox_fail(lua, "%s", message);
  return 0;
}

static uint32_t read_words(lua_State *lua, int least, const char *usage, const char **words) {
  int count = lua_gettop(lua);
  bool fits = count >= least && count <= FG_MAX_ARGUMENTS + 2;
  for (int i = 0; fits && i < count; i++)
    fits = (words[i] = lua_tostring(lua, i + 1)) != NULL;
  if (!fits)
    fg_sandbox_fail(lua, N_("Write it as %s, with each text in quotes."), usage);
  return (uint32_t)count;
}

static int make_input(lua_State *lua) {
  const char *words[FG_MAX_ARGUMENTS + 2];
  if (lua_gettop(lua) == 6 && lua_istable(lua, 6)) { /* {player = 2}, as the input table copies it */
    lua_getfield(lua, 6, "player");
    lua_replace(lua, 6);
  }
  uint32_t count = read_words(lua, 5, "MakeInput(description, key, event, modifiers, command)", words);
  return fail_with(lua, declarer_of(lua)->input(declarer_of(lua)->data, words, count));
}

static int make_command(lua_State *lua) {
  const char *words[FG_MAX_ARGUMENTS + 2], *privilege = NULL;
  char kept[32];
  if (lua_gettop(lua) && lua_istable(lua, -1)) {
    if (lua_getfield(lua, -1, "privilege") != LUA_TSTRING)
      fg_sandbox_fail(lua, N_("Write it as %s, with each text in quotes."), "{privilege = 'author'}");
    fg_utf8_copy(kept, sizeof kept - 1, lua_tostring(lua, -1), lua_rawlen(lua, -1));
    privilege = kept;
    lua_pop(lua, 2);
  }
  uint32_t count = read_words(lua, 1, "MakeCommand(name, description, 'argument:type', ...)", words);
  return fail_with(lua, declarer_of(lua)->command(declarer_of(lua)->data, words, count, privilege));
}

static int expose_property(lua_State *lua) {
  const char *words[FG_MAX_ARGUMENTS + 2];
  uint32_t count = read_words(lua, 1, "ExposeProperty(name, label)", words);
  return fail_with(lua, declarer_of(lua)->expose(declarer_of(lua)->data, words[0], words[count > 1]));
}

/* Tables and functions are no defaults that the editor could show. Each instance makes its own as it starts.
 */
static int assign_default(lua_State *lua) {
  int type = lua_type(lua, 3);
  if (type == LUA_TNUMBER && !isfinite(lua_tonumber(lua, 3)))
    fg_sandbox_fail(lua, N_("The result is too large to be a finite number."));
  if (lua_type(lua, 2) == LUA_TSTRING && (type == LUA_TNUMBER || type == LUA_TSTRING || type == LUA_TBOOLEAN))
    fail_with(lua,
              declarer_of(lua)->property(declarer_of(lua)->data, lua_tostring(lua, 2),
                                         type == LUA_TSTRING ? lua_tostring(lua, 3) : NULL,
                                         type == LUA_TNUMBER ? lua_tonumber(lua, 3) : lua_toboolean(lua, 3),
                                         type == LUA_TBOOLEAN));
  lua_rawset(lua, lua_upvalueindex(1));
  return 0;
}

static void make_self(lua_State *lua) {
  lua_newtable(lua);
  lua_newtable(lua);
  lua_newtable(lua);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, -3, "__index");
  lua_pushcclosure(lua, assign_default, 1);
  lua_setfield(lua, -2, "__newindex");
  lua_setmetatable(lua, -2);
  lua_setglobal(lua, "self");
}

static void call_if_defined(lua_State *lua, int handlers, const char *name) {
  lua_rawgeti(lua, handlers, FG_HANDLERS_GLOBALS);
  if (lua_getfield(lua, -1, name) != LUA_TNIL)
    lua_call(lua, 0, 0);
  lua_settop(lua, handlers);
}

static void declare(lua_State *lua, void *source) {
  fg_api_open(lua, FG_API_DECLARING);
  lua_register(lua, "MakeInput", make_input);
  lua_register(lua, "MakeCommand", make_command);
  lua_register(lua, "ExposeProperty", expose_property);
  fg_sandbox_load(lua, 0, source);
  lua_insert(lua, 1);
  lua_call(lua, 0, 0);
  for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1))
    if (lua_type(lua, -2) == LUA_TSTRING)
      declarer_of(lua)->handler(declarer_of(lua)->data, lua_tostring(lua, -2));
  call_if_defined(lua, 1, "def_commands");
  make_self(lua);
  call_if_defined(lua, 1, "def_properties");
}

static void check(lua_State *lua, void *source) {
  fg_sandbox_load(lua, 0, source);
}

static void run_alone(FgSandboxWork work, const char *source, const FgDeclarer *declarer) {
  uint64_t random = 0;
  FgSandbox sandbox = {.random = &random, .translate = declarer->translate, .owner = (void *)declarer};
  FgScriptFault fault;
  fg_sandbox_open(&sandbox);
  if (!fg_sandbox_run(&sandbox, work, (void *)source, &fault))
    declarer->error(declarer->data, fault.line, fault.message);
  fg_sandbox_close(&sandbox);
}

void fg_script_declare(const char *source, const FgDeclarer *declarer) {
  run_alone(declare, source, declarer);
}

void fg_script_check(const char *source, const FgDeclarer *declarer) {
  run_alone(check, source, declarer);
}
