#include "engine/script/triggers.h"

#include "engine/behavior/messages.h"

enum { PARCEL_ARGUMENTS = 2 };

uint32_t fg_trigger_index(lua_State *lua, int name) {
  FgScripts *scripts = fg_scripts_of(lua);
  const FgCartridge *cartridge = scripts->world->cartridge;
  const char *text = luaL_checkstring(lua, name);
  int known = lua_gettop(lua) + 1;
  fg_lua_spend(lua, lua_rawlen(lua, name));
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_TRIGGERS);
  fg_sandbox_push_folded(lua, text);
  lua_pushvalue(lua, -1);
  bool is_known = lua_rawget(lua, known) != LUA_TNIL;
  uint32_t index = is_known ? (uint32_t)lua_tointeger(lua, -1) : fg_cartridge_find_name(cartridge, text);
  if (index == FG_NONE) {
    index = cartridge->header.counts.names + scripts->new_trigger_count++;
    lua_pushvalue(lua, name);
    lua_rawseti(lua, known, index);
  }
  lua_pop(lua, 1);
  lua_pushinteger(lua, index);
  lua_rawset(lua, known);
  lua_pop(lua, 1);
  return index;
}

const char *fg_trigger_push_name(lua_State *lua, uint32_t index) {
  const FgCartridge *cartridge = fg_scripts_of(lua)->world->cartridge;
  if (index < cartridge->header.counts.names)
    return lua_pushstring(lua, fg_cartridge_string(cartridge, cartridge->names[index]));
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_TRIGGERS);
  lua_rawgeti(lua, -1, index);
  lua_remove(lua, -2);
  return lua_tostring(lua, -1);
}

/* The receiver keeps it, so it goes when that does. */
static void add_parcel(lua_State *lua, uint32_t slot, int first, FgTrigger *trigger) {
  uint32_t parcel = ++fg_scripts_of(lua)->last_parcel;
  fg_object_push(lua, slot);
  int parcels = fg_object_push_table(lua, -1, FG_OBJECT_PARCELS);
  lua_createtable(lua, (int)trigger->argument_count, 0);
  for (int i = 0; i < (int)trigger->argument_count; i++) {
    lua_pushvalue(lua, first + i);
    lua_rawseti(lua, -2, i + 1);
  }
  lua_rawseti(lua, parcels, parcel);
  lua_pop(lua, 2);
  trigger->arguments[trigger->argument_count++] = parcel;
  trigger->arguments[trigger->argument_count++] = FG_PARCEL;
}

void fg_trigger_send(lua_State *lua, uint32_t slot, uint32_t name, double seconds, int first) {
  FgScriptCall call;
  FgTrigger trigger = {name};
  bool needs_parcel = false;
  fg_script_call_begin(lua, &call);
  fg_lua_spend(lua, 8);
  if (lua_gettop(lua) - first >= FG_MAX_ARGUMENTS - PARCEL_ARGUMENTS)
    fg_sandbox_fail(lua, N_("There can be at most %d values here."), FG_MAX_ARGUMENTS - PARCEL_ARGUMENTS);
  bool has_listener = fg_messages_has_behavior_for(call.context.world, slot, name);
  for (int i = first; i <= lua_gettop(lua); i++) {
    needs_parcel |= !lua_isstring(lua, i);
    trigger.arguments[trigger.argument_count++] =
        has_listener || lua_isstring(lua, i) ? fg_value_take(lua, i, &call) : 0;
  }
  if (needs_parcel && (fg_owner(call.context.world, slot)->flags & FG_SCRIPTED))
    add_parcel(lua, slot, first, &trigger);
  fg_messages_post(&call.context, slot, &trigger, seconds);
  fg_script_call_end(lua, &call);
}

static lua_Integer parcel_of(const FgTrigger *trigger) {
  uint32_t count = fg_trigger_value_count(trigger);
  return count < trigger->argument_count ? (lua_Integer)trigger->arguments[count] : 0;
}

int fg_trigger_push_values(lua_State *lua, const FgTrigger *trigger) {
  int count = (int)fg_trigger_value_count(trigger), parcel = lua_gettop(lua) + 1;
  luaL_checkstack(lua, count + 4, NULL);
  if (!parcel_of(trigger)) {
    for (int i = 0; i < count; i++)
      fg_value_push(lua, trigger->arguments[i]);
    return count;
  }
  fg_object_push(lua, fg_scripts_of(lua)->now.context.self);
  lua_rawgeti(lua, fg_object_push_table(lua, parcel, FG_OBJECT_PARCELS), parcel_of(trigger));
  lua_replace(lua, parcel);
  lua_settop(lua, parcel);
  for (int i = 0; i < count; i++)
    lua_rawgeti(lua, parcel, i + 1);
  lua_remove(lua, parcel);
  return count;
}

void fg_trigger_discard(FgWorld *world, uint32_t slot, const FgTrigger *trigger) {
  lua_State *lua = world->scripts->sandbox.lua;
  int top = lua_gettop(lua);
  if (parcel_of(trigger) && fg_object_push_known(lua, world, slot) &&
      lua_getiuservalue(lua, -1, FG_OBJECT_PARCELS) == LUA_TTABLE) {
    lua_pushnil(lua);
    lua_rawseti(lua, -2, parcel_of(trigger));
  }
  lua_settop(lua, top);
}
