/* Brings commands and triggers to the handlers of an owner's scripts. */
#include "engine/script/handlers.h"

#include "engine/behavior/turns.h"
#include "engine/command.h"
#include "engine/script/triggers.h"

/* One handler's call. What it is for is the first of these that is set. */
typedef struct {
  uint32_t script;
  const char *engine_handler;
  const FgSentCommand *command;
  const FgTrigger *trigger;
  bool is_fallback;
  bool handled;
} Delivery;

static void meet(lua_State *lua, void *slot) {
  fg_object_push(lua, *(uint32_t *)slot);
}

FgScriptOrder *fg_handlers_order(FgWorld *world, uint32_t slot) {
  FgSandbox *sandbox = &world->scripts->sandbox;
  for (int attempt = 0; attempt < 2 && lua_checkstack(sandbox->lua, 2); attempt++) {
    FgScriptObject *object = fg_object_push_known(sandbox->lua, world, slot);
    lua_pop(sandbox->lua, 1);
    if (object)
      return &object->order;
    fg_sandbox_run(sandbox, meet, &slot, NULL);
  }
  fg_report_owner(world, slot, N_("The scripts need more than %d MB of memory."), FG_MAX_SCRIPT_MEGABYTES);
  return NULL;
}

uint32_t fg_handlers_position(const FgScriptOrder *order, uint32_t script) {
  for (uint32_t i = 0; order && i < order->count; i++)
    if ((order->scripts[i] & ~FG_SCRIPT_FRESH) == script)
      return i;
  return FG_NONE;
}

/* Leaves the handler on top, if the script has one under the key that is there now. */
static bool find_handler(lua_State *lua, uint32_t script) {
  int key = lua_gettop(lua), handlers = key + 2;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_SCRIPTS);
  if (lua_rawgeti(lua, -1, (lua_Integer)script + 1) != LUA_TTABLE)
    return false;
  lua_pushvalue(lua, key);
  if (lua_rawget(lua, handlers) == LUA_TSTRING) {
    lua_rawgeti(lua, handlers, FG_HANDLERS_GLOBALS);
    lua_insert(lua, -2);
    lua_rawget(lua, -2);
  }
  return !lua_isnil(lua, -1);
}

static void give_defaults(lua_State *lua, void *data) {
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_SCRIPTS);
  if (lua_rawgeti(lua, 1, (lua_Integer)((Delivery *)data)->script + 1) != LUA_TTABLE)
    return;
  lua_rawgeti(lua, 2, FG_HANDLERS_GLOBALS);
  fg_scripts_of(lua)->now.gives_defaults = true;
  if (lua_getfield(lua, 3, "def_properties") != LUA_TNIL)
    fg_script_call_handler(lua, 0);
}

static void deliver_engine_trigger(lua_State *lua, void *data) {
  const Delivery *delivery = data;
  uint32_t other = fg_scripts_of(lua)->now.context.other;
  lua_pushstring(lua, delivery->engine_handler);
  if (!find_handler(lua, delivery->script))
    return;
  if (other != FG_SCENE_SLOT)
    fg_object_push(lua, other);
  fg_script_call_handler(lua, other != FG_SCENE_SLOT);
}

static void deliver_command(lua_State *lua, void *data) {
  const Delivery *delivery = data;
  const FgWorld *world = fg_scripts_of(lua)->world;
  const FgCompiledCommand *command = &world->cartridge->commands[delivery->command->command];
  fg_sandbox_push_folded(
      lua, lua_pushfstring(lua, "cmd_%s", fg_cartridge_string(world->cartridge, command->name)));
  if (!find_handler(lua, delivery->script))
    return;
  for (uint32_t i = 0; i < command->arguments.count; i++) {
    FgValue value = world->controls.arrived.arguments.items[delivery->command->arguments.first + i];
    luaL_checkstack(lua, 1, NULL);
    if (world->cartridge->arguments[command->arguments.first + i].type == FG_ARGUMENT_BOOL)
      lua_pushboolean(lua, value != 0);
    else
      fg_value_push(lua, value);
  }
  fg_script_call_handler(lua, (int)command->arguments.count);
}

static void deliver_trigger(lua_State *lua, void *data) {
  Delivery *delivery = data;
  const char *name = fg_trigger_push_name(lua, delivery->trigger->name);
  if (!name)
    return;
  fg_sandbox_push_folded(lua, lua_pushfstring(lua, "trg_%s", delivery->is_fallback ? "fallback" : name));
  if (!find_handler(lua, delivery->script))
    return;
  delivery->handled = true;
  if (delivery->is_fallback)
    lua_pushvalue(lua, 1);
  fg_script_call_handler(lua, delivery->is_fallback + fg_trigger_push_values(lua, delivery->trigger));
}

static void call_back(lua_State *lua, void *data) {
  fg_script_call_handler(lua, fg_trigger_push_values(lua, ((Delivery *)data)->trigger) - 1);
}

/* Goes through the scripts that the owner has now and that have any of `handlers`. Tells whether one called
 * Block(). */
static bool deliver(const FgContext *context, uint32_t handlers, FgSandboxWork work, Delivery *delivery) {
  FgWorld *world = context->world;
  const FgScriptOrder *live = fg_handlers_order(world, context->self);
  FgScriptOrder order = live ? *live : (FgScriptOrder){0};
  bool blocked = false, was_alive = fg_is_alive(world, context->self);
  for (uint32_t i = 0; i < order.count && !blocked && fg_is_alive(world, context->self) == was_alive; i++) {
    delivery->script = order.scripts[i] & ~FG_SCRIPT_FRESH;
    bool has_begun = !(order.scripts[i] & FG_SCRIPT_FRESH) || handlers == FG_HANDLES_DETACH;
    if (has_begun && (world->cartridge->scripts[delivery->script].handlers & handlers) &&
        fg_handlers_position(live, delivery->script) != FG_NONE)
      fg_script_handle(context, delivery->script, work, delivery, &blocked);
  }
  return blocked;
}

/* Every new script has its defaults before any of them hears `attach`. */
static void attach_fresh_scripts(const FgContext *context) {
  FgScriptOrder *live = fg_handlers_order(context->world, context->self), fresh = {0};
  for (uint32_t i = 0; live && i < live->count; i++) {
    if (live->scripts[i] & FG_SCRIPT_FRESH)
      fresh.scripts[fresh.count++] = live->scripts[i] &= ~FG_SCRIPT_FRESH;
  }
  bool blocked = false;
  for (uint32_t i = 0; i < fresh.count; i++)
    fg_script_handle(context, fresh.scripts[i], give_defaults, &(Delivery){fresh.scripts[i]}, NULL);
  for (uint32_t i = 0; i < fresh.count && !blocked && fg_is_alive(context->world, context->self); i++)
    if (fg_handlers_position(live, fresh.scripts[i]) != FG_NONE)
      fg_script_handle(context, fresh.scripts[i], deliver_engine_trigger,
                       &(Delivery){fresh.scripts[i], "trg_attach"}, &blocked);
}

static void run_commands(FgContext context) {
  FG_EACH_ITEM (sent, context.world->controls.arrived.commands) {
    context.sender = sent->player;
    if (fg_turns_hears(context.world, context.self, sent))
      deliver(&context, FG_HANDLES_COMMANDS, deliver_command, &(Delivery){.command = sent});
  }
}

/* Tells whether it was blocked. */
static bool run_trigger(const FgContext *context, const FgTrigger *trigger) {
  Delivery delivery = {.trigger = trigger};
  if (trigger->name == FG_TRIGGER_CALLBACK)
    return fg_script_handle(context, 0, call_back, &delivery, NULL);
  if (deliver(context, FG_HANDLES_TRIGGERS, deliver_trigger, &delivery))
    return true;
  delivery.is_fallback = true;
  return !delivery.handled && deliver(context, FG_HANDLES_TRIGGERS, deliver_trigger, &delivery);
}

void fg_scripts_take_turn(const FgContext *context) {
  FgWorld *world = context->world;
  attach_fresh_scripts(context);
  if (!(context->turn_flags & FG_NEWBORN))
    run_commands(*context);
  for (uint32_t cell = context->turn_mail.first; cell != FG_NONE && fg_is_alive(world, context->self);) {
    FgTrigger trigger;
    uint32_t next = fg_mail_read(&world->room.mail, cell, &trigger);
    if (run_trigger(context, &trigger)) {
      FG_OBSERVE(world, blocked, context, trigger.name);
      world->room.mail.cells.items[cell].name = FG_TRIGGER_CALLBACK; /* No behavior listens for that. */
    }
    fg_trigger_discard(world, context->self, &trigger);
    cell = next;
  }
  if (fg_is_alive(world, context->self))
    deliver(context, FG_HANDLES_TICK, deliver_engine_trigger, &(Delivery){.engine_handler = "trg_tick"});
}

void fg_scripts_hit(const FgContext *context) {
  deliver(context, FG_HANDLES_HIT, deliver_engine_trigger, &(Delivery){.engine_handler = "trg_hit"});
}

void fg_scripts_detach(FgWorld *world, uint32_t slot) {
  deliver(&(FgContext){world, NULL, slot}, FG_HANDLES_DETACH, deliver_engine_trigger,
          &(Delivery){.engine_handler = "trg_detach"});
}

void fg_handlers_detach(FgWorld *world, uint32_t slot, uint32_t script) {
  fg_script_handle(&(FgContext){world, NULL, slot}, script, deliver_engine_trigger,
                   &(Delivery){script, "trg_detach"}, NULL);
}
