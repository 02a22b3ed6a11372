/* Values on their way between Lua and the engine, for objects.h. */
#include "engine/behavior/making.h"
#include "engine/script/objects.h"

void fg_value_push(lua_State *lua, FgValue value) {
  luaL_checkstack(lua, 2, NULL);
  if (fg_is_number(value)) {
    if (value == floor(value) && fabs(value) <= 0x1p53)
      lua_pushinteger(lua, (lua_Integer)value);
    else
      lua_pushnumber(lua, value);
    return;
  }
  FgHeapEntry entry = *fg_heap_entry(&fg_scripts_of(lua)->world->heap, value);
  if (!entry.depth) {
    lua_pushlstring(lua, entry.chars, entry.length);
    return;
  }
  fg_lua_spend(lua, entry.count);
  lua_createtable(lua, (int)entry.count, 0);
  for (uint32_t i = 0; i < entry.count; i++) {
    fg_value_push(lua, entry.items[i]);
    lua_rawseti(lua, -2, (lua_Integer)i + 1);
  }
}

static FgValue take_text(lua_State *lua, int index, FgScriptCall *call) {
  size_t length;
  const char *text = lua_tolstring(lua, index, &length);
  FgValue value = FG_FAILED;
  fg_lua_spend(lua, length / 8);
  char *chars = fg_make_blank_text(&call->context, length, &value);
  if (chars)
    fg_utf8_copy(chars, length, text, length);
  return value;
}

static FgValue take(lua_State *lua, int index, FgScriptCall *call, int depth);

/* The items wait in Lua's memory, which an error cannot leak. */
static FgValue take_list(lua_State *lua, int index, FgScriptCall *call, int depth) {
  if (depth == FG_MAX_NESTING)
    fg_sandbox_fail(lua, N_("Tables are inside one another more than %d deep, or one holds itself."),
                    FG_MAX_NESTING);
  lua_Unsigned count = lua_rawlen(lua, index);
  fg_lua_spend(lua, count < FG_MAX_SCRIPT_INSTRUCTIONS ? count + 1 : count);
  luaL_checkstack(lua, 3, NULL);
  FgValue *items = lua_newuserdatauv(lua, (size_t)count * sizeof *items, 0);
  for (uint32_t i = 0; i < count; i++) {
    lua_rawgeti(lua, index, (lua_Integer)i + 1);
    items[i] = take(lua, lua_gettop(lua), call, depth + 1);
    lua_pop(lua, 1);
  }
  FgValue list = fg_make_list(&call->context, items, (uint32_t)count);
  lua_pop(lua, 1);
  return list;
}

static FgValue take(lua_State *lua, int index, FgScriptCall *call, int depth) {
  const FgCartridge *cartridge = call->context.world->cartridge;
  const FgScriptObject *object = fg_object_test(lua, index);
  FgValue value = 0;
  if (lua_type(lua, index) == LUA_TNUMBER) {
    value = lua_tonumber(lua, index);
    if (!isfinite(value))
      fg_sandbox_fail(lua, N_("The result is not a finite number. Is there a division by zero?"));
  } else if (lua_isboolean(lua, index)) {
    value = lua_toboolean(lua, index);
  } else if (lua_type(lua, index) == LUA_TSTRING) {
    value = take_text(lua, index, call);
  } else if (lua_istable(lua, index)) {
    value = take_list(lua, index, call, depth);
  } else if (object && object->kind != FG_NONE) {
    const char *name = fg_kind_name(cartridge, fg_object_kind(cartridge, object));
    value = fg_make_text(&call->context, name, strlen(name));
  }
  fg_script_call_end(lua, call);
  return value;
}

FgValue fg_value_take(lua_State *lua, int index, FgScriptCall *call) {
  return take(lua, lua_absindex(lua, index), call, 0);
}
