/* Hashes everything that the scripts can reach. An object counts by its serial, and its content once. */
#include "engine/script/objects.h"

typedef struct {
  lua_State *lua;
  uint64_t hash;
  int pending; /* the objects still to be walked fill the stack up to here */
} Walk;

static void add(Walk *walk, uint64_t bits) {
  walk->hash = fg_hash_add(walk->hash, bits);
}

/* A userdata's pointer is not that of its block. It is walked from the table of objects. */
static void add_value(Walk *walk, int index) {
  lua_State *lua = walk->lua;
  int type = lua_type(lua, index);
  add(walk, (uint64_t)type);
  if (type == LUA_TBOOLEAN) {
    add(walk, (uint64_t)lua_toboolean(lua, index));
  } else if (type == LUA_TNUMBER) {
    double number = lua_tonumber(lua, index);
    add(walk, lua_isinteger(lua, index) ? (uint64_t)lua_tointeger(lua, index)
              : isnan(number)           ? 1
                                        : ~fg_value_bits(number));
  } else if (type == LUA_TSTRING) {
    add(walk, fg_hash_add_text(lua_rawlen(lua, index), lua_tostring(lua, index)));
  } else if (type == LUA_TUSERDATA) {
    add(walk, fg_object_test(lua, index)->handle.serial);
  } else if (type == LUA_TTABLE || (type == LUA_TFUNCTION && !lua_iscfunction(lua, index))) {
    add(walk, fg_lua_serial(lua_topointer(lua, index)));
    if (lua_checkstack(lua, 8) && fg_arena_visit(&fg_sandbox_of(lua)->arena, lua_topointer(lua, index))) {
      lua_pushvalue(lua, index);
      lua_insert(lua, ++walk->pending);
    }
  }
}

static void take_value(Walk *walk) {
  add_value(walk, -1);
  lua_pop(walk->lua, 1);
}

static void walk_pending(Walk *walk) {
  lua_State *lua = walk->lua;
  for (; walk->pending > 0; lua_pop(lua, 1)) {
    lua_rotate(lua, walk->pending--, -1);
    for (int i = 1; lua_isfunction(lua, -1) && lua_getupvalue(lua, -1, i); i++)
      take_value(walk);
    if (!lua_istable(lua, -1))
      continue;
    if (lua_getmetatable(lua, -1))
      take_value(walk);
    for (lua_pushnil(lua); lua_next(lua, -2); add_value(walk, -1))
      take_value(walk);
  }
}

static void walk_all(lua_State *lua, void *data) {
  Walk *walk = data;
  walk->lua = lua;
  fg_sandbox_of(lua)->arena.books.last_visit++;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_OBJECTS);
  for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
    const FgScriptObject *object = lua_touserdata(lua, -1);
    add(walk, object->handle.serial);
    for (uint32_t i = 0; i < object->order.count; i++)
      add(walk, object->order.scripts[i]);
    for (int which = 1; which <= FG_OBJECT_TABLE_COUNT; which++) {
      lua_getiuservalue(lua, -1, which);
      take_value(walk);
    }
    walk_pending(walk);
  }
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_SCRIPTS);
  take_value(walk);
  walk_pending(walk);
}

uint64_t fg_scripts_hash(const FgWorld *world, uint64_t hash) {
  Walk walk = {.hash = hash};
  FG_EACH_ITEM (overrun, world->scripts->overruns)
    add(&walk, *overrun);
  fg_sandbox_run(&world->scripts->sandbox, walk_all, &walk, NULL);
  return walk.hash;
}
