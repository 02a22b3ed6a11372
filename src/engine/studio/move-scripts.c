/* The scripts' share of a live edit. A script that has not changed is not touched; one that has is loaded
 * again, with fresh globals. What lives on `self` stays in either case. */
#include "engine/script/handlers.h"
#include "engine/script/triggers.h"
#include "engine/studio/moving.h"
#include "engine/world/reading.h"

/* No script ever holds the tables that `work` makes. If they used up serials, the order of pairs() would
 * change.
 */
static void run_unseen(FgMove *move, FgSandboxWork work, void *data) {
  FgSandbox *sandbox = &move->world->scripts->sandbox;
  uint32_t last_serial = sandbox->arena.books.last_serial;
  fg_sandbox_run(sandbox, work, data, NULL);
  sandbox->arena.books.last_serial = last_serial;
}

/* Leaves the old table on the stack, and gives its index there. */
static int renew_registry_table(lua_State *lua, int place) {
  lua_rawgeti(lua, LUA_REGISTRYINDEX, place);
  lua_newtable(lua);
  lua_rawseti(lua, LUA_REGISTRYINDEX, place);
  return lua_gettop(lua);
}

/* Gives each trigger that the scripts have sent its index in the new game. */
static void move_trigger_names(lua_State *lua, FgMatching *matching) {
  int old = renew_registry_table(lua, FG_REGISTRY_TRIGGERS);
  for (uint32_t *count = &fg_scripts_of(lua)->new_trigger_count; *count; --*count)
    *FG_PUSH(matching->names) = FG_NONE;
  for (lua_pushnil(lua); lua_next(lua, old); lua_settop(lua, old + 1)) {
    if (lua_type(lua, -2) != LUA_TSTRING)
      continue;
    uint32_t name = (uint32_t)lua_tointeger(lua, -1);
    if (name < matching->from->header.counts.names)
      lua_pushstring(lua, fg_cartridge_string(matching->from, matching->from->names[name]));
    else
      lua_rawgeti(lua, old, name);
    matching->names.items[name] = fg_trigger_index(lua, lua_gettop(lua));
  }
}

static uint32_t position_in_kind(const FgCartridge *cartridge, uint32_t kind, uint32_t script) {
  FgSpan scripts = cartridge->kinds[kind].scripts;
  for (uint32_t i = 0; i < scripts.count; i++)
    if (cartridge->indices[scripts.first + i] == script)
      return i;
  return FG_NONE;
}

static bool has_same_scripts(const FgMatching *matching, uint32_t kind) {
  FgSpan old = matching->from->kinds[kind].scripts, new = matching->to->kinds[matching->kinds[kind]].scripts;
  for (uint32_t i = 0; i < old.count && old.count == new.count; i++)
    if (matching->scripts[matching->from->indices[old.first + i]] != matching->to->indices[new.first + i])
      return false;
  return old.count == new.count;
}

/* If the author has changed the owner's list, that comes first, and then what was attached while playing. */
static FgScriptOrder move_order(const FgMatching *matching, uint32_t kind, const FgScriptOrder *old) {
  FgScriptOrder order = {0};
  bool is_listed_anew = !has_same_scripts(matching, kind);
  FgSpan listed = is_listed_anew ? matching->to->kinds[matching->kinds[kind]].scripts : (FgSpan){0};
  for (; order.count < listed.count; order.count++)
    order.scripts[order.count] =
        (uint16_t)(matching->to->indices[listed.first + order.count] | FG_SCRIPT_FRESH);
  for (uint32_t i = 0; i < old->count; i++) {
    uint32_t was = old->scripts[i] & ~FG_SCRIPT_FRESH, script = matching->scripts[was];
    uint32_t position = fg_handlers_position(&order, script);
    bool is_taken_off = is_listed_anew && position_in_kind(matching->from, kind, was) != FG_NONE;
    if (position == FG_NONE && script != FG_NONE && !is_taken_off && order.count < FG_MAX_ATTACHED)
      position = order.count++;
    if (position != FG_NONE)
      order.scripts[position] = (uint16_t)(script | (old->scripts[i] & FG_SCRIPT_FRESH));
  }
  return order;
}

static void move_objects(lua_State *lua, const FgMatching *matching) {
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_OBJECTS);
  for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
    FgScriptObject *object = lua_touserdata(lua, -1);
    if (object->kind == FG_NONE)
      continue;
    uint32_t kind = fg_matching_kind(matching, object->kind);
    object->order = kind == FG_NONE ? (FgScriptOrder){0} : move_order(matching, object->kind, &object->order);
    object->kind = kind == FG_NONE ? fg_cartridge_tile_kind(matching->to) : kind;
  }
}

static void move_chunks(lua_State *lua, const FgMatching *matching) {
  if (lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_CHUNKS) == LUA_TNIL) {
    lua_newtable(lua);
    for (uint32_t script = 0; script < matching->from->header.counts.scripts; script++) {
      lua_pushinteger(lua, script);
      lua_rawseti(lua, -2, (lua_Integer)script + 1);
    }
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_CHUNKS);
  }
  for (lua_Integer chunk = 1; lua_rawgeti(lua, -1, chunk) != LUA_TNIL; chunk++) {
    uint32_t script = (uint32_t)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    lua_pushinteger(lua, script == FG_NONE ? FG_NONE : matching->scripts[script]);
    lua_rawseti(lua, -2, chunk);
  }
}

static void keep_unchanged_scripts(lua_State *lua, const FgMatching *matching) {
  const FgCartridge *from = matching->from, *to = matching->to;
  int old = renew_registry_table(lua, FG_REGISTRY_SCRIPTS);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_SCRIPTS);
  for (uint32_t was = 0; was < from->header.counts.scripts; was++) {
    uint32_t script = matching->scripts[was];
    if (script == FG_NONE || strcmp(fg_cartridge_string(from, from->scripts[was].source),
                                    fg_cartridge_string(to, to->scripts[script].source)) != 0)
      continue;
    lua_rawgeti(lua, old, (lua_Integer)was + 1);
    lua_rawseti(lua, old + 1, (lua_Integer)script + 1);
  }
}

static void move_registry(lua_State *lua, void *matching) {
  renew_registry_table(lua, FG_REGISTRY_COLUMNS);
  move_objects(lua, matching);
  move_chunks(lua, matching);
  keep_unchanged_scripts(lua, matching);
  move_trigger_names(lua, matching);
}

void fg_move_scripts(FgMove *move) {
  run_unseen(move, move_registry, &move->matching);
}

typedef struct {
  FgMove *move;
  const FgMovingRow *row;
} RowWork;

/* Places on the stack. */
enum { OBJECT = 1, OLD_HELD };

static void put(lua_State *lua, int which) {
  fg_object_push_table(lua, OBJECT, which);
  lua_rotate(lua, -3, 1);
  lua_rawset(lua, -3);
}

/* A script's property has a column only while some behavior names it. */
static void move_column(lua_State *lua, const RowWork *work, const FgNamedColumn *property) {
  const FgCartridge *from = work->move->matching.from;
  uint32_t column = work->row->columns[property->column];
  FgValue value = work->row->old_cells[property->column * work->row->old_stride];
  if (column != FG_NONE) {
    lua_pushinteger(lua, column);
  } else if (fg_is_unset(from->values[work->row->old_starts.first + property->column])) {
    lua_pushstring(lua, fg_cartridge_string(from, property->spelling));
    fg_object_push_column(lua, ((FgScriptObject *)lua_touserdata(lua, OBJECT))->kind, lua_gettop(lua));
  } else {
    return;
  }
  int held =
      lua_isnil(lua, OLD_HELD) ? (lua_pushnil(lua), LUA_TNIL) : lua_rawgeti(lua, OLD_HELD, property->column);
  if (column == FG_NONE && !fg_is_unset(value)) {
    lua_pop(lua, 1);
    if (held == LUA_TBOOLEAN && (value == 0 || value == 1))
      lua_pushboolean(lua, value == 1);
    else
      fg_value_push(lua, fg_move_value(work->move, value));
  }
  if (!lua_isnil(lua, -1))
    put(lua, column == FG_NONE ? FG_OBJECT_ADDED : FG_OBJECT_HELD);
}

/* The value is on top of the stack. */
static void give_column(lua_State *lua, FgWorld *world, uint32_t slot, uint32_t column) {
  FgValue *cell = slot == FG_NONE ? &world->game[column] : fg_cell(world, slot, column);
  int type = lua_type(lua, -1);
  if (!fg_is_unset(*cell))
    return;
  if (type == LUA_TNUMBER || type == LUA_TBOOLEAN)
    *cell = type == LUA_TNUMBER ? lua_tonumber(lua, -1) : lua_toboolean(lua, -1);
  if (type == LUA_TSTRING)
    fg_reading_to_value(&world->heap, &(FgReading){lua_tostring(lua, -1)}, cell);
  if (type == LUA_TNUMBER || type == LUA_TSTRING)
    return;
  lua_pushinteger(lua, column);
  lua_insert(lua, -2);
  put(lua, FG_OBJECT_HELD);
}

static void move_row(lua_State *lua, void *data) {
  const RowWork *work = data;
  const FgMovingRow *row = work->row;
  const FgScriptObject *object = fg_object_push_known(lua, work->move->world, row->slot);
  if (!object)
    return;
  lua_getiuservalue(lua, OBJECT, FG_OBJECT_HELD);
  lua_pushnil(lua);
  lua_setiuservalue(lua, OBJECT, FG_OBJECT_HELD);
  for (uint32_t column = 0; row->slot != FG_NONE && column < FG_BUILTIN_COUNT;
       column++, lua_settop(lua, OLD_HELD))
    move_column(lua, work, &(FgNamedColumn){.column = column});
  for (uint32_t i = 0; i < row->old_properties.count; i++, lua_settop(lua, OLD_HELD))
    move_column(lua, work, &work->move->matching.from->properties[row->old_properties.first + i]);

  int added = OLD_HELD + 1, key = added + 1;
  if (lua_getiuservalue(lua, OBJECT, FG_OBJECT_ADDED) == LUA_TNIL)
    return;
  for (lua_pushnil(lua); lua_next(lua, added); lua_settop(lua, key)) {
    if (lua_type(lua, key) != LUA_TSTRING || fg_object_push_column(lua, object->kind, key) != LUA_TNUMBER)
      continue;
    uint32_t column = (uint32_t)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    give_column(lua, work->move->world, row->slot, column);
    lua_pushvalue(lua, key);
    lua_pushnil(lua);
    lua_rawset(lua, added);
  }
}

void fg_move_script_properties(FgMove *move, const FgMovingRow *row) {
  run_unseen(move, move_row, &(RowWork){move, row});
}
