/* The functions that only scripts have, and those that take a function where a behavior has "the rest". */
#include "engine/script/api.h"

#include "engine/declare.h"
#include "engine/script/handlers.h"
#include "engine/script/library.h"
#include "engine/script/triggers.h"
#include "engine/world/queue.h"

enum { PRINT_COST = 100 };

int fg_api_fail_outside_handler(lua_State *lua) {
  fg_sandbox_fail(lua, N_("The game can be reached only from a handler, such as trg_attach()."));
}

static FgHandling *handling_of(lua_State *lua) {
  if (!fg_scripts_of(lua)->now.is_running)
    fg_api_fail_outside_handler(lua);
  return &fg_scripts_of(lua)->now;
}

static FgWorld *world_of(lua_State *lua) {
  return handling_of(lua)->context.world;
}

static int print(lua_State *lua) {
  const FgWorld *world = fg_scripts_of(lua)->world;
  int count = lua_gettop(lua);
  luaL_Buffer line;
  luaL_buffinit(lua, &line);
  for (int i = 1; i <= count; i++) {
    luaL_addstring(&line, i > 1 ? "\t" : "");
    fg_library_push_text(lua, i, NULL);
    luaL_addvalue(&line);
  }
  size_t length = luaL_bufflen(&line) < FG_MAX_TEXT_BYTES ? luaL_bufflen(&line) : FG_MAX_TEXT_BYTES;
  fg_lua_spend(lua, PRINT_COST + length);
  char *text = fg_allocate(length + 1, 1);
  fg_utf8_copy(text, length, luaL_buffaddr(&line), luaL_bufflen(&line));
  if (world->host.log)
    world->host.log(world->host.data, world->frame, text);
  free(text);
  return 0;
}

static int send_to(lua_State *lua) {
  uint32_t slot = fg_object_check(lua, 1), name = fg_trigger_index(lua, 2);
  double milliseconds = luaL_optnumber(lua, 3, 0);
  /* Whole frames, so that the rounding is that of the milliseconds. */
  double seconds = milliseconds > 0 ? fg_max(round(milliseconds * 0.06), 1) / FG_FRAME_RATE : 0;
  if (slot != FG_NONE)
    fg_trigger_send(lua, slot, name, seconds, 4);
  return 0;
}

static int do_command(lua_State *lua) {
  char complaint[FG_COMPLAINT_SIZE] = "";
  FgWorld *world = world_of(lua);
  uint32_t slot = fg_object_check(lua, 1);
  const char *text = luaL_checkstring(lua, 2);
  fg_lua_spend(lua, lua_rawlen(lua, 2));
  if (slot != FG_NONE)
    fg_queue_send_to(world, slot, text, complaint);
  if (*complaint)
    fg_sandbox_fail(lua, "%s", complaint);
  return 0;
}

static int block(lua_State *lua) {
  handling_of(lua)->blocked = true;
  return 0;
}

static int set_priority(lua_State *lua) {
  uint32_t slot = fg_object_check(lua, 1), script = fg_api_check_script(lua, 2);
  double wanted = luaL_checknumber(lua, 3);
  FgScriptOrder *order = slot == FG_NONE ? NULL : fg_handlers_order(world_of(lua), slot);
  if (!order)
    return 0;
  uint32_t from = fg_handlers_position(order, script), to = (uint32_t)fg_clamp(wanted, 1, order->count) - 1;
  if (from == FG_NONE)
    fg_sandbox_fail(lua, N_("The script “%s” is not attached there."), lua_tostring(lua, 2));
  uint16_t moved = order->scripts[from];
  for (; from != to; from += from < to ? 1 : -1)
    order->scripts[from] = order->scripts[from < to ? from + 1 : from - 1];
  order->scripts[to] = moved;
  return 0;
}

static int find_all(lua_State *lua) {
  const FgWorld *world = world_of(lua);
  uint32_t kind = fg_api_check_kind(lua, 1);
  lua_Integer count = 0;
  fg_lua_spend(lua, world->room.instances.count / FG_INSTANCES_PER_INSTRUCTION);
  lua_newtable(lua);
  FG_EACH_ITEM (slot, world->room.instances) {
    if (!fg_is_alive(world, *slot) || !fg_owner_is(world, *slot, kind))
      continue;
    fg_object_push(lua, *slot);
    lua_rawseti(lua, -2, ++count);
  }
  return 1;
}

static bool is_called(const FgWorld *world, uint32_t kind, const char *name) {
  const FgCartridge *cartridge = world->cartridge;
  FgSpan groups = cartridge->kinds[kind].groups;
  for (uint32_t i = 0; i < groups.count; i++)
    if (is_called(world, cartridge->indices[groups.first + i], name))
      return true;
  return fg_word_equal_in_any_script(fg_kind_name(cartridge, kind), name);
}

/* An instance's own name comes before an actor's. */
static int find(lua_State *lua) {
  const FgWorld *world = world_of(lua);
  const char *name = luaL_checkstring(lua, 1);
  uint32_t found = FG_NONE, place = *name ? fg_cartridge_find_name(world->cartridge, name) : FG_NONE;
  fg_lua_spend(lua, world->room.instances.count / FG_INSTANCES_PER_INSTRUCTION);
  FG_EACH_ITEM (slot, world->room.instances) {
    const FgLiveOwner *owner = fg_owner(world, *slot);
    bool has_name =
        owner->placement != FG_NONE && world->cartridge->placements[owner->placement].place == place;
    if (!fg_is_alive(world, *slot) ||
        !(has_name || (found == FG_NONE && is_called(world, owner->kind, name))))
      continue;
    found = *slot;
    if (has_name || place == FG_NONE)
      break;
  }
  if (found == FG_NONE)
    lua_pushnil(lua);
  else
    fg_object_push(lua, found);
  return 1;
}

static int exists(lua_State *lua) {
  lua_pushboolean(lua, !lua_isnoneornil(lua, 1) && fg_object_check(lua, 1) != FG_NONE);
  return 1;
}

static int is(lua_State *lua) {
  fg_object_check(lua, 1);
  const FgCartridge *cartridge = world_of(lua)->cartridge;
  lua_pushboolean(lua, fg_kind_is(cartridge, fg_object_kind(cartridge, fg_object_test(lua, 1)),
                                  fg_api_check_kind(lua, 2)));
  return 1;
}

static int actor_of(lua_State *lua) {
  const FgCartridge *cartridge = world_of(lua)->cartridge;
  fg_object_check(lua, 1);
  lua_pushstring(lua, fg_kind_name(cartridge, fg_object_kind(cartridge, fg_object_test(lua, 1))));
  return 1;
}

static int frame(lua_State *lua) {
  lua_pushinteger(lua, world_of(lua)->frame);
  return 1;
}

/* Calls the function under `count` arguments with that owner and round, and puts both back even after an
 * error. */
static void call_as(lua_State *lua, uint32_t slot, uint32_t round, int count, int results) {
  FgHandling *now = handling_of(lua), before = *now;
  now->context.self = slot;
  now->round = round;
  fg_script_show_owner(lua);
  int status = fg_sandbox_call(lua, count, results);
  now->context.self = before.context.self;
  now->round = before.round;
  fg_script_show_owner(lua);
  bool ends_round = results == 0 && lua_type(lua, -1) == LUA_TSTRING &&
                    strcmp(lua_tostring(lua, -1), FG_SCRIPT_QUIET_END) == 0;
  if (status == LUA_OK || ends_round)
    return;
  fg_sandbox_of(lua)->keeps_place = true;
  lua_error(lua);
}

static int as(lua_State *lua) {
  uint32_t slot = fg_object_check(lua, 1);
  luaL_checktype(lua, 2, LUA_TFUNCTION);
  if (slot == FG_NONE)
    return 0;
  call_as(lua, slot, handling_of(lua)->round, lua_gettop(lua) - 2, LUA_MULTRET);
  return lua_gettop(lua) - 1;
}

static int wait_then(lua_State *lua) {
  uint32_t slot = handling_of(lua)->context.self;
  double seconds = luaL_checknumber(lua, 1);
  if (!lua_isfunction(lua, 2))
    fg_sandbox_fail(lua, N_("A script says what to do afterwards: Wait(1, function() … end)."));
  if (!(fg_owner(world_of(lua), slot)->flags & FG_SCRIPTED))
    fg_sandbox_fail(lua, N_("Only an owner that has a script can wait in code. Use the action “wait”."));
  fg_trigger_send(lua, slot, FG_TRIGGER_CALLBACK, fg_max(seconds, 1.0 / FG_FRAME_RATE), 2);
  return 0;
}

static int repeat(lua_State *lua) {
  uint32_t times = (uint32_t)fg_clamp(round(luaL_checknumber(lua, 1)), 0, FG_MAX_SCRIPT_INSTRUCTIONS);
  luaL_checktype(lua, 2, LUA_TFUNCTION);
  for (uint32_t i = 1; i <= times; i++, lua_settop(lua, 2)) {
    fg_lua_spend(lua, 8);
    lua_pushvalue(lua, 2);
    lua_pushinteger(lua, i);
    call_as(lua, handling_of(lua)->context.self, i, 1, 0);
  }
  return 0;
}

static int for_each(lua_State *lua) {
  luaL_checktype(lua, 2, LUA_TFUNCTION);
  lua_settop(lua, 2);
  find_all(lua);
  for (uint32_t i = 1; lua_rawgeti(lua, 3, i) != LUA_TNIL; i++, lua_settop(lua, 3)) {
    lua_pushvalue(lua, 2);
    lua_insert(lua, 4);
    if (fg_object_check(lua, 5) != FG_NONE)
      call_as(lua, handling_of(lua)->context.self, i, 1, 0);
  }
  return 0;
}

static int round_number(lua_State *lua) {
  lua_pushinteger(lua, handling_of(lua)->round);
  return 1;
}

static int only_if(lua_State *lua) {
  if (lua_isnumber(lua, 1) ? lua_tonumber(lua, 1) != 0 : lua_toboolean(lua, 1))
    return 0;
  lua_pushliteral(lua, FG_SCRIPT_QUIET_END);
  return lua_error(lua);
}

static int has_been_declared(lua_State *lua) {
  return 0;
}

static const struct {
  FgScriptFunction about;
  lua_CFunction call;
} functions[] = {
    {{"MakeInput", "description, key, event, modifiers, command, player",
      N_("In def_commands(): adds a row to the input table. The player may be left out.")},
     has_been_declared},
    {{"MakeCommand", "name, description, 'argument:type', …",
      N_("In def_commands(): declares a command. A last value {privilege = 'author'} keeps it for the "
         "console.")},
     has_been_declared},
    {{"ExposeProperty", "name, label", N_("In def_properties(): shows a property as a field in the editor.")},
     has_been_declared},
    {{"SendTo", "object, name, delay_ms, …",
      N_("Sends a trigger, with any values, to an instance or the scene.")},
     send_to},
    {{"DoCommand", "object, text", N_("Sends a command to one instance or the scene, for the next frame.")},
     do_command},
    {{"Block", "", N_("Keeps the trigger that is being handled from later scripts and from the behaviors.")},
     block},
    {{"SetPriority", "object, script_name, position",
      N_("Moves a script in that object’s order. 1 is first.")},
     set_priority},
    {{"Find", "name", N_("The instance with that name, or else the oldest of that actor or group, or nil.")},
     find},
    {{"FindAll", "actor", N_("A table of the instances of an actor or group, oldest first.")}, find_all},
    {{"Exists", "object", N_("Whether an instance is still in the scene.")}, exists},
    {{"Is", "object, actor", N_("Whether an instance is of that actor or group.")}, is},
    {{"ActorOf", "object", N_("The name of an instance’s actor.")}, actor_of},
    {{"As", "object, function, …", N_("Calls a function with another instance as self.")}, as},
    {{"Frame", "", N_("The number of this frame, from 1.")}, frame},
    {{"Wait", "seconds, function, …", N_("Calls the function later, if self is still there.")}, wait_then},
    {{"Repeat", "times, function", N_("Calls the function with the number of each round.")}, repeat},
    {{"ForEach", "actor, function", N_("Calls the function with each instance of an actor or group.")},
     for_each},
    {{"Index", "", N_("The number of the round that the nearest Repeat() or ForEach() is in.")},
     round_number},
    {{"OnlyIf", "condition",
      N_("Ends the handler, or this round of Repeat() or ForEach(), unless the condition is true.")},
     only_if},
    {{"print", "…", N_("Writes values to the console.")}, print},
};

const FgScriptFunction *fg_script_function_at(uint32_t index) {
  return index < FG_COUNT(functions) ? &functions[index].about : NULL;
}

bool fg_script_name_of(const FgDescriptor *descriptor, char name[FG_SCRIPT_NAME_SIZE]) {
  char *to = name;
  for (const char *from = descriptor->name; *from; from++)
    if (*from != '_')
      *to++ = (char)(from == descriptor->name || from[-1] == '_' ? *from - 'a' + 'A' : *from);
  *to = '\0';
  for (size_t i = 0; i < FG_COUNT(functions); i++)
    if (strcmp(functions[i].about.name, name) == 0)
      return false;
  return descriptor->parameters->type != FG_PARAMETER_CODE;
}

void fg_api_open(lua_State *lua, FgApiMode mode) {
  for (FgRole role = FG_ROLE_ACTION; role <= FG_ROLE_FUNCTION; role++) {
    for (uint32_t i = 0; i < fg_descriptor_count(role); i++) {
      char name[FG_SCRIPT_NAME_SIZE];
      if (!fg_script_name_of(fg_descriptor_at(role, i), name))
        continue;
      lua_pushinteger(lua, i);
      lua_pushinteger(lua, role);
      lua_pushcclosure(lua, mode == FG_API_PLAYING ? fg_api_call_descriptor : fg_api_fail_outside_handler, 2);
      lua_setglobal(lua, name);
    }
  }
  for (size_t i = 0; i < FG_COUNT(functions); i++)
    if (mode == FG_API_PLAYING || functions[i].call != print)
      lua_register(lua, functions[i].about.name,
                   mode == FG_API_PLAYING ? functions[i].call : fg_api_fail_outside_handler);
}
