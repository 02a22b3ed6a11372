#include "engine/script/host.h"

#include "engine/script/api.h"
#include "engine/script/objects.h"

/* An endless handler would otherwise cost its whole limit in every frame, for every instance. */
enum { MOST_OVERRUNS = 3 };

static void set_up(lua_State *lua, void *unused) {
  for (int place = FG_REGISTRY_FIRST_FREE; place <= FG_REGISTRY_LAST; place++) {
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, place);
  }
  fg_objects_open(lua);
  fg_api_open(lua, FG_API_PLAYING);
}

void fg_scripts_open(FgWorld *world) {
  if (!world->script_memory)
    world->script_memory = fg_allocate(1, sizeof *world->script_memory);
  FgScripts *scripts = world->scripts = world->script_memory;
  FgArena arena = scripts->sandbox.arena;
  fg_arena_empty(&arena);
  free(scripts->overruns.items);
  *scripts = (FgScripts){
      {.arena = arena, .random = &world->random, .translate = world->host.translate, .owner = scripts},
      world};
  fg_sandbox_open(&scripts->sandbox);
  fg_sandbox_run(&scripts->sandbox, set_up, NULL, NULL);
  scripts->sandbox.before_collecting = fg_objects_forget_gone;
}

void fg_scripts_free(FgScripts *scripts) {
  if (!scripts)
    return;
  fg_sandbox_close(&scripts->sandbox);
  free(scripts->overruns.items);
  free(scripts);
}

struct FgScriptsCopy {
  FgArenaCopy *arena;
  uint32_t new_trigger_count, last_parcel;
  uint32_t overrun_count, overruns[];
};

FgScriptsCopy *fg_scripts_copy(const FgScripts *scripts, size_t *size) {
  FgScriptsCopy *copy = fg_allocate(sizeof *copy + scripts->overruns.count * sizeof *copy->overruns, 1);
  size_t arena_size;
  *copy = (FgScriptsCopy){fg_arena_copy(&scripts->sandbox.arena, &arena_size), scripts->new_trigger_count,
                          scripts->last_parcel};
  FG_EACH_ITEM (overrun, scripts->overruns)
    copy->overruns[copy->overrun_count++] = *overrun;
  *size += arena_size;
  return copy;
}

void fg_scripts_restore(FgScripts *scripts, const FgScriptsCopy *copy) {
  fg_arena_restore(&scripts->sandbox.arena, copy->arena);
  scripts->new_trigger_count = copy->new_trigger_count;
  scripts->last_parcel = copy->last_parcel;
  scripts->overruns.count = 0;
  for (uint32_t i = 0; i < copy->overrun_count; i++)
    *FG_PUSH(scripts->overruns) = copy->overruns[i];
}

void fg_scripts_copy_free(FgScriptsCopy *copy) {
  if (copy)
    free(copy->arena);
  free(copy);
}

void fg_script_call_begin(lua_State *lua, FgScriptCall *call) {
  const FgScripts *scripts = fg_scripts_of(lua);
  if (!scripts->now.is_running)
    fg_api_fail_outside_handler(lua);
  call->context = scripts->now.context;
  call->context.failed = false;
  call->context.complaint = call->complaint;
  call->context.progress = &call->progress;
  call->progress.next = call->progress.end = call->progress.depth = 0;
}

void fg_script_call_end(lua_State *lua, const FgScriptCall *call) {
  if (call->context.failed)
    fg_sandbox_fail(lua, "%s", call->complaint);
}

void fg_script_show_owner(lua_State *lua) {
  const FgHandling *now = &fg_scripts_of(lua)->now;
  if (!now->is_running)
    return;
  fg_object_push(lua, now->context.self);
  lua_setglobal(lua, "self");
  fg_object_push(lua, FG_SCENE_SLOT);
  lua_setglobal(lua, "scene");
}

static uint32_t count_overruns(const FgScripts *scripts, uint32_t handler) {
  uint32_t count = 0;
  FG_EACH_ITEM (overrun, scripts->overruns)
    count += *overrun == handler;
  return count;
}

void fg_script_call_handler(lua_State *lua, int count) {
  FgScripts *scripts = fg_scripts_of(lua);
  int function = lua_gettop(lua) - count;
  bool is_lua = lua_isfunction(lua, function) && !lua_iscfunction(lua, function);
  scripts->now.handler = is_lua ? fg_lua_serial(lua_topointer(lua, function)) : 0;
  if (is_lua && count_overruns(scripts, scripts->now.handler) >= MOST_OVERRUNS)
    return;
  fg_script_show_owner(lua);
  lua_call(lua, count, 0);
}

static uint32_t script_of_chunk(lua_State *lua, uint32_t chunk) {
  int top = lua_gettop(lua);
  if (lua_checkstack(lua, 2) && lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_CHUNKS) == LUA_TTABLE)
    chunk =
        lua_rawgeti(lua, -1, (lua_Integer)chunk + 1) == LUA_TNIL ? FG_NONE : (uint32_t)lua_tointeger(lua, -1);
  lua_settop(lua, top);
  return chunk;
}

static void report(FgScripts *scripts, uint32_t script, const FgScriptFault *fault) {
  FgWorld *world = scripts->world;
  uint32_t culprit = script_of_chunk(scripts->sandbox.lua, fault->script);
  bool has_place = culprit < world->cartridge->header.counts.scripts;
  if (strcmp(fault->message, FG_SCRIPT_QUIET_END) == 0)
    return;
  fg_report_script(world, has_place ? culprit : script, has_place ? fault->line : 0, fault->hit_limit, "%s",
                   fault->message);
  if (!fault->hit_limit || !scripts->now.handler || scripts->sandbox.depth)
    return;
  *FG_PUSH(scripts->overruns) = scripts->now.handler;
  if (count_overruns(scripts, scripts->now.handler) == MOST_OVERRUNS)
    fg_report_script(world, script, 0, false,
                     N_("A handler has met a limit %d times, and will not run again."), MOST_OVERRUNS);
}

bool fg_script_handle(const FgContext *context, uint32_t script, FgSandboxWork work, void *data,
                      bool *blocked) {
  FgScripts *scripts = context->world->scripts;
  const FgCartridge *cartridge = context->world->cartridge;
  FgHandling outer = scripts->now;
  FgScriptFault fault;
  scripts->now = (FgHandling){*context, .is_running = context->self != FG_NONE};
  scripts->now.context.rule = &cartridge->rules[cartridge->scripts[script].rule];
  scripts->now.context.call = cartridge->calls;
  FG_OBSERVE(context->world, script, context, script, true);
  bool succeeded = fg_sandbox_run(&scripts->sandbox, work, data, &fault);
  FG_OBSERVE(context->world, script, context, script, false);
  if (!succeeded)
    report(scripts, script, &fault);
  if (blocked)
    *blocked = scripts->now.blocked;
  scripts->now = outer;
  return succeeded;
}

static uint32_t number_chunk(lua_State *lua, uint32_t script) {
  uint32_t chunk = script;
  if (lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_CHUNKS) == LUA_TTABLE) {
    chunk = (uint32_t)lua_rawlen(lua, -1);
    lua_pushinteger(lua, script);
    lua_rawseti(lua, -2, (lua_Integer)chunk + 1);
  }
  lua_pop(lua, 1);
  return chunk;
}

static void load(lua_State *lua, void *data) {
  const FgCartridge *cartridge = fg_scripts_of(lua)->world->cartridge;
  uint32_t script = *(uint32_t *)data;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_SCRIPTS);
  if (lua_rawgeti(lua, 1, (lua_Integer)script + 1) != LUA_TNIL)
    return;
  lua_pop(lua, 1);
  fg_sandbox_load(lua, number_chunk(lua, script),
                  fg_cartridge_string(cartridge, cartridge->scripts[script].source));
  if (!cartridge->scripts[script].id)
    lua_pop(lua, 1);
  lua_rawseti(lua, 1, (lua_Integer)script + 1);
  if (cartridge->scripts[script].id)
    lua_call(lua, 0, 0);
}

void fg_scripts_start(FgWorld *world) {
  for (uint32_t script = 0; script < world->cartridge->header.counts.scripts; script++)
    fg_script_handle(&(FgContext){world, .self = FG_NONE}, script, load, &script, NULL);
}
