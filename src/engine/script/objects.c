#include "engine/script/objects.h"

static FgWorld *world_of(lua_State *lua) {
  return fg_scripts_of(lua)->world;
}

static lua_Integer key_of(const FgWorld *world, uint32_t slot) {
  return slot == FG_NONE ? 0 : fg_handle(world, slot).serial;
}

FgScriptObject *fg_object_push_known(lua_State *lua, const FgWorld *world, uint32_t slot) {
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_OBJECTS);
  lua_rawgeti(lua, -1, key_of(world, slot));
  lua_remove(lua, -2);
  return lua_touserdata(lua, -1);
}

FgScriptObject *fg_object_push(lua_State *lua, uint32_t slot) {
  const FgWorld *world = world_of(lua);
  luaL_checkstack(lua, 4, NULL);
  FgScriptObject *object = fg_object_push_known(lua, world, slot);
  if (object)
    return object;
  lua_pop(lua, 1);
  object = lua_newuserdatauv(lua, sizeof *object, FG_OBJECT_TABLE_COUNT);
  *object = (FgScriptObject){{FG_NONE}, FG_NONE};
  if (slot != FG_NONE) {
    FgSpan scripts = fg_owner_kind(world, slot)->scripts;
    *object =
        (FgScriptObject){fg_handle(world, slot), fg_owner(world, slot)->kind, {(uint16_t)scripts.count}};
    for (uint32_t i = 0; i < scripts.count; i++)
      object->order.scripts[i] = (uint16_t)(world->cartridge->indices[scripts.first + i] | FG_SCRIPT_FRESH);
  }
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_OBJECT_META);
  lua_setmetatable(lua, -2);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_OBJECTS);
  lua_pushvalue(lua, -2);
  lua_rawseti(lua, -2, key_of(world, slot));
  lua_pop(lua, 1);
  return object;
}

int fg_object_push_table(lua_State *lua, int object, int which) {
  object = lua_absindex(lua, object);
  if (lua_getiuservalue(lua, object, which) == LUA_TNIL) {
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_setiuservalue(lua, object, which);
  }
  return lua_gettop(lua);
}

/* No other userdata ever reaches a script. */
FgScriptObject *fg_object_test(lua_State *lua, int index) {
  return lua_type(lua, index) == LUA_TUSERDATA ? lua_touserdata(lua, index) : NULL;
}

static bool is_in_room(const FgRoom *room, FgHandle handle) {
  return handle.slot == FG_NONE || (handle.slot < room->owners.count &&
                                    (uint32_t)room->owners.items[handle.slot].serial == handle.serial &&
                                    !(room->owners.items[handle.slot].flags & FG_FREED));
}

uint32_t fg_object_check(lua_State *lua, int index) {
  const FgScriptObject *object = fg_object_test(lua, index);
  if (!object || object->kind == FG_NONE)
    luaL_typeerror(lua, index, "instance or scene");
  return object && is_in_room(&world_of(lua)->room, object->handle) &&
                 fg_is_alive(world_of(lua), object->handle.slot)
             ? object->handle.slot
             : FG_NONE;
}

static bool is_in_rooms(const FgKeptRooms *rooms, FgHandle handle) {
  FG_EACH_ITEM (kept, *rooms)
    if (is_in_room(&kept->room, handle))
      return true;
  return false;
}

void fg_objects_forget_gone(lua_State *lua) {
  const FgWorld *world = world_of(lua);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_OBJECTS);
  for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
    FgHandle handle = ((FgScriptObject *)lua_touserdata(lua, -1))->handle;
    if (is_in_room(&world->room, handle) || is_in_rooms(&world->beneath, handle) ||
        is_in_rooms(&world->remembered, handle))
      continue;
    lua_pushnil(lua);
    lua_rawseti(lua, -4, handle.serial);
  }
  lua_pop(lua, 1);
}

static void push_first_spelling(lua_State *lua, int name) {
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_SPELLINGS);
  fg_sandbox_push_folded(lua, lua_tostring(lua, name));
  lua_pushvalue(lua, -1);
  if (lua_rawget(lua, -3) == LUA_TNIL) {
    lua_copy(lua, name, -1);
    lua_rawset(lua, -3);
    lua_copy(lua, name, -1);
  } else {
    lua_replace(lua, -3);
    lua_pop(lua, 1);
  }
}

int fg_object_push_column(lua_State *lua, uint32_t kind, int name) {
  int result = lua_gettop(lua) + 1, known = result + 1;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_COLUMNS);
  if (lua_rawgeti(lua, result, kind) == LUA_TNIL) {
    lua_newtable(lua);
    lua_copy(lua, -1, known);
    lua_rawseti(lua, result, kind);
  }
  lua_pushvalue(lua, name);
  if (lua_rawget(lua, known) == LUA_TNIL) {
    uint32_t column = fg_find_column(world_of(lua)->cartridge, kind, lua_tostring(lua, name));
    fg_lua_spend(lua, lua_rawlen(lua, name));
    lua_copy(lua, name, -1);
    if (column == FG_NONE)
      push_first_spelling(lua, name);
    else
      lua_pushinteger(lua, column);
    lua_copy(lua, -1, result);
    lua_rawset(lua, known);
  } else {
    lua_replace(lua, result);
  }
  lua_settop(lua, result);
  return lua_type(lua, result);
}

/* Pushes the key of the property that is named at index 2, and gives its column if it has one. */
static uint32_t find_property(lua_State *lua, const FgScriptObject *object) {
  if (lua_type(lua, 2) != LUA_TSTRING) {
    lua_pushvalue(lua, 2);
    return FG_NONE;
  }
  return fg_object_push_column(lua, object->kind, 2) == LUA_TNUMBER ? (uint32_t)lua_tointeger(lua, -1)
                                                                    : FG_NONE;
}

static FgValue *cell_of(const FgWorld *world, uint32_t slot, uint32_t column) {
  return slot == FG_NONE ? &world->game[column] : fg_cell(world, slot, column);
}

/* Pushes what one of the object's tables has under the key, and gives its type. */
static int push_entry(lua_State *lua, int object, int which, int key) {
  if (lua_getiuservalue(lua, object, which) == LUA_TNIL)
    return LUA_TNIL;
  lua_pushvalue(lua, key);
  return lua_rawget(lua, -2);
}

static int get_property(lua_State *lua) {
  const FgScriptObject *object = lua_touserdata(lua, 1);
  if (!is_in_room(&world_of(lua)->room, object->handle))
    return 0;
  uint32_t column = find_property(lua, object);
  int held = push_entry(lua, 1, column == FG_NONE ? FG_OBJECT_ADDED : FG_OBJECT_HELD, 3);
  FgValue value = column == FG_NONE ? FG_UNSET : *cell_of(world_of(lua), object->handle.slot, column);
  if (held == LUA_TBOOLEAN && (value == 0 || value == 1))
    lua_pushboolean(lua, value == 1);
  else if (!fg_is_unset(value))
    fg_value_push(lua, value);
  return 1;
}

static void put_entry(lua_State *lua, int which, int key, int value) {
  if (lua_isnil(lua, value) && lua_getiuservalue(lua, 1, which) == LUA_TNIL)
    return;
  int table = fg_object_push_table(lua, 1, which);
  lua_pushvalue(lua, key);
  lua_pushvalue(lua, value);
  lua_rawset(lua, table);
}

/* A list is copied into its column. Any other table, an instance or a function is held beside it. */
static void write_column(lua_State *lua, uint32_t slot, uint32_t column) {
  FgScriptCall call;
  fg_script_call_begin(lua, &call);
  FgWorld *world = call.context.world;
  int type = lua_type(lua, 3);
  bool is_builtin = slot != FG_NONE && column < FG_BUILTIN_COUNT;
  bool is_plain = type == LUA_TNUMBER || type == LUA_TSTRING || type == LUA_TBOOLEAN ||
                  (type == LUA_TTABLE && fg_heap_is_list(&world->heap, *cell_of(world, slot, column)));
  if (is_builtin && !is_plain)
    fg_sandbox_fail(lua, N_("%s cannot hold a value of the type %s."), fg_builtins[column].name,
                    luaL_typename(lua, 3));
  call.context.self = slot;
  fg_context_write(&call.context, &(FgOperand){slot == FG_NONE ? FG_SCOPE_GAME : FG_SCOPE_OWN, column},
                   is_plain ? fg_value_take(lua, 3, &call) : FG_UNSET);
  fg_script_call_end(lua, &call);
  lua_pushnil(lua);
  put_entry(lua, FG_OBJECT_HELD, 4, is_plain && type != LUA_TBOOLEAN ? 5 : 3);
}

static void add_property(lua_State *lua) {
  FgScriptCall call;
  fg_script_call_begin(lua, &call);
  if (lua_type(lua, 3) == LUA_TNUMBER && !lua_isinteger(lua, 3)) {
    fg_value_push(lua, fg_value_take(lua, 3, &call));
    lua_replace(lua, 3);
  }
  put_entry(lua, FG_OBJECT_ADDED, 4, 3);
}

static int set_property(lua_State *lua) {
  const FgScriptObject *object = lua_touserdata(lua, 1);
  if (!is_in_room(&world_of(lua)->room, object->handle))
    return 0;
  uint32_t slot = object->handle.slot, column = find_property(lua, object);
  if (fg_scripts_of(lua)->now.gives_defaults) {
    bool has_cell = column != FG_NONE && !fg_is_unset(*cell_of(world_of(lua), slot, column));
    if (has_cell && lua_isboolean(lua, 3))
      put_entry(lua, FG_OBJECT_HELD, 4, 3);
    if (has_cell || push_entry(lua, 1, column == FG_NONE ? FG_OBJECT_ADDED : FG_OBJECT_HELD, 4) != LUA_TNIL)
      return 0;
    lua_settop(lua, 4);
  }
  if (column == FG_NONE)
    add_property(lua);
  else
    write_column(lua, slot, column);
  return 0;
}

static int name_object(lua_State *lua) {
  const FgScriptObject *object = lua_touserdata(lua, 1);
  const FgCartridge *cartridge = world_of(lua)->cartridge;
  if (object->kind == FG_NONE)
    lua_pushliteral(lua, "game");
  else
    lua_pushfstring(lua, "%s: %I", fg_kind_name(cartridge, fg_object_kind(cartridge, object)),
                    (lua_Integer)object->handle.serial);
  return 1;
}

void fg_objects_open(lua_State *lua) {
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_OBJECT_META);
  luaL_setfuncs(
      lua,
      (luaL_Reg[]){
          {"__index", get_property}, {"__newindex", set_property}, {"__tostring", name_object}, {NULL}},
      0);
  lua_pushliteral(lua, "instance");
  lua_setfield(lua, -2, "__name");
  lua_pushboolean(lua, false);
  lua_setfield(lua, -2, "__metatable");
  fg_object_push(lua, FG_NONE);
  lua_setglobal(lua, "game");
}

typedef struct {
  FgScriptCall call;
  uint32_t slot, column;
  FgValue value;
} Reading;

static void read_held(lua_State *lua, void *data) {
  Reading *reading = data;
  lua_pushinteger(lua, reading->column);
  if (fg_object_push_known(lua, reading->call.context.world, reading->slot) &&
      push_entry(lua, 2, FG_OBJECT_HELD, 1) != LUA_TNIL)
    reading->value = fg_value_take(lua, -1, &reading->call);
}

bool fg_scripts_read(FgContext *context, uint32_t slot, uint32_t column, FgValue *value) {
  const FgCartridge *cartridge = context->world->cartridge;
  Reading reading = {{*context}, slot, column, FG_UNSET};
  FgScriptFault fault;
  reading.call.context.complaint = reading.call.complaint;
  if (!fg_sandbox_run(&context->world->scripts->sandbox, read_held, &reading, &fault))
    return fg_context_fail(context, "%s", fault.message);
  *value = reading.value;
  if (!fg_is_unset(*value))
    return true;
  uint32_t kind = slot == FG_NONE ? FG_NONE : fg_owner(context->world, slot)->kind;
  const FgNamedColumn *property = &cartridge->properties[fg_kind_properties(cartridge, kind).first];
  while (property->column != column)
    property++;
  return fg_context_fail(context, N_("%s has no property “%s”."),
                         kind == FG_NONE ? "game" : fg_kind_name(cartridge, kind),
                         fg_cartridge_string(cartridge, property->spelling));
}

static void tell(lua_State *lua, const FgInspector *inspector) {
  char name[256];
  size_t length = lua_type(lua, -1) == LUA_TSTRING ? lua_rawlen(lua, -1) : 0;
  char *text = lua_type(lua, -1) == LUA_TSTRING ? fg_allocate(length + 1, 1) : NULL;
  fg_utf8_copy(name, sizeof name - 1, lua_tostring(lua, -2), lua_rawlen(lua, -2));
  if (text)
    fg_utf8_copy(text, length, lua_tostring(lua, -1), length);
  inspector->property(inspector->data, name,
                      (FgReading){text, text                     ? 0
                                        : lua_isboolean(lua, -1) ? lua_toboolean(lua, -1)
                                                                 : lua_tonumber(lua, -1)});
  free(text);
}

/* Nothing here allocates in Lua, so looking changes nothing. */
void fg_scripts_inspect(const FgWorld *world, uint32_t slot, const FgInspector *inspector) {
  lua_State *lua = world->scripts->sandbox.lua;
  int top = lua_gettop(lua);
  if (fg_object_push_known(lua, world, slot) && lua_getiuservalue(lua, -1, FG_OBJECT_ADDED) == LUA_TTABLE)
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
      if (lua_type(lua, -2) == LUA_TSTRING && (lua_isstring(lua, -1) || lua_isboolean(lua, -1)))
        tell(lua, inspector);
  lua_settop(lua, top);
}
