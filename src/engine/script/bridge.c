/* Lets scripts call every action and function, by making operands of Lua's values as the descriptor directs.
 */
#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/script/api.h"
#include "engine/script/triggers.h"

enum { CALL_COST = 8, BYTES_PER_INSTRUCTION = 16 };

typedef struct {
  lua_State *lua;
  FgScriptCall call;
  FgValue values[FG_SCRIPT_VALUES];
  uint32_t value_count;
  FgOperand operands[FG_MAX_PARAMETERS], lists[2 * FG_MAX_ARGUMENTS];
  uint32_t list_length;
  uint32_t actor; /* whose starting values these are */
} Bridge;

static const FgCartridge *cartridge_of(lua_State *lua) {
  return fg_scripts_of(lua)->world->cartridge;
}

static uint32_t find_kind(const FgCartridge *cartridge, const char *name, uint32_t first, uint32_t end) {
  for (uint32_t kind = first; kind < end; kind++)
    if (fg_word_equal_in_any_script(fg_kind_name(cartridge, kind), name))
      return kind;
  return FG_NONE;
}

static uint32_t require(lua_State *lua, uint32_t found, const char *format, const char *name) {
  if (found == FG_NONE)
    fg_sandbox_fail(lua, format, name);
  return found;
}

uint32_t fg_api_check_kind(lua_State *lua, int index) {
  const FgCartridgeHeader *header = &cartridge_of(lua)->header;
  const char *name = luaL_checkstring(lua, index);
  uint32_t kind = find_kind(cartridge_of(lua), name, 0, header->actor_count);
  if (kind == FG_NONE)
    kind = find_kind(cartridge_of(lua), name, header->actor_count + header->scene_count,
                     header->counts.kinds - 1);
  return require(lua, kind, N_("There is no actor called “%s”."), name);
}

#define FIND_NAMED(cartridge, table, wanted, found)                                                          \
  for (uint32_t i = 0; (found) == FG_NONE && i < (cartridge)->header.counts.table; i++)                      \
  (found) = fg_word_equal_in_any_script(fg_cartridge_string(cartridge, (cartridge)->table[i].name), wanted)  \
                ? i                                                                                          \
                : FG_NONE

uint32_t fg_api_check_script(lua_State *lua, int index) {
  const char *name = luaL_checkstring(lua, index);
  uint32_t found = FG_NONE;
  FIND_NAMED(cartridge_of(lua), scripts, name, found);
  return require(lua, *name ? found : FG_NONE, N_("The game uses no script called “%s”."), name);
}

static uint32_t find_by_name(lua_State *lua, FgParameterType type, int index) {
  const FgCartridge *cartridge = cartridge_of(lua);
  const char *name = luaL_checkstring(lua, index);
  uint32_t found = FG_NONE, actors = cartridge->header.actor_count;
  switch (type) {
  case FG_PARAMETER_ACTOR:
    return require(lua, find_kind(cartridge, name, 0, actors), N_("There is no actor called “%s”."), name);
  case FG_PARAMETER_KIND:
    return fg_api_check_kind(lua, index);
  case FG_PARAMETER_SCENE:
    return require(lua, find_kind(cartridge, name, actors, actors + cartridge->header.scene_count),
                   N_("There is no scene called “%s”."), name);
  case FG_PARAMETER_PICTURE:
    FIND_NAMED(cartridge, assets, name, found);
    return require(lua, found, N_("There is no picture called “%s”."), name);
  case FG_PARAMETER_SOUND:
    FIND_NAMED(cartridge, sounds, name, found);
    return require(lua, found, N_("There is no sound called “%s”."), name);
  case FG_PARAMETER_COMMAND:
    FIND_NAMED(cartridge, commands, name, found);
    return require(lua, found, N_("The command “%s” is not declared."), name);
  case FG_PARAMETER_SCRIPT:
    return fg_api_check_script(lua, index);
  case FG_PARAMETER_TRIGGER:
    return fg_trigger_index(lua, index);
  default:
    return require(lua, fg_cartridge_find_name(cartridge, name),
                   type == FG_PARAMETER_STATE ? N_("There is no state called “%s”.")
                                              : N_("No scene has a path or an instance called “%s”."),
                   name);
  }
}

/* An expression that gives the value. */
static FgOperand pass(Bridge *bridge, FgValue value) {
  bridge->values[bridge->value_count] = value;
  return (FgOperand){.index = fg_cartridge_argument_code(cartridge_of(bridge->lua), bridge->value_count++)};
}

/* The choice, such as "@other", that stands for the object. NULL if it is gone. */
static const char *choose_object(Bridge *bridge, const FgParameter *parameter, int index) {
  FgContext *context = &bridge->call.context;
  const FgScriptObject *object = fg_object_test(bridge->lua, index);
  uint32_t slot = fg_object_check(bridge->lua, index);
  /* The two sides of a collision can still use each other when one has just been removed. */
  if (slot == FG_NONE && object->handle.serial == fg_handle(context->world, context->other).serial)
    slot = context->other;
  if (object->handle.serial == fg_handle(context->world, context->self).serial &&
      fg_choice_index(parameter->choices, "@self") != FG_NONE)
    return "@self";
  context->other = slot == FG_NONE || slot == FG_SCENE_SLOT ? context->other : slot;
  return slot == FG_NONE ? NULL : slot == FG_SCENE_SLOT ? "@scene" : "@other";
}

static FgOperand take_who(Bridge *bridge, const FgParameter *parameter, int index, const char *word) {
  uint32_t choice = fg_choice_index(parameter->choices, word);
  if (choice == FG_NONE && (parameter->type == FG_PARAMETER_CHOICE || fg_object_test(bridge->lua, index)))
    fg_sandbox_fail(bridge->lua, N_("“%s” cannot be “%s”."), parameter->name,
                    luaL_tolstring(bridge->lua, index, NULL));
  if (parameter->type == FG_PARAMETER_CHOICE)
    return (FgOperand){.index = choice};
  return choice != FG_NONE ? (FgOperand){fg_choice_index(fg_who_choices, word)}
                           : (FgOperand){FG_WHO_KIND, find_by_name(bridge->lua, parameter->type, index)};
}

static uint32_t require_column(lua_State *lua, uint32_t kind, const char *name) {
  lua_pushstring(lua, name);
  if (fg_object_push_column(lua, kind, lua_gettop(lua)) != LUA_TNUMBER)
    fg_sandbox_fail(lua, N_("“%s” must be declared to be used here: as a property, or in def_properties()."),
                    name);
  uint32_t column = (uint32_t)lua_tointeger(lua, -1);
  lua_pop(lua, 2);
  return column;
}

static FgOperand take_property(Bridge *bridge, const char *name) {
  FgContext *context = &bridge->call.context;
  const char *dot = strchr(name, '.');
  if (dot && strncmp(name, "game.", 5) == 0)
    return (FgOperand){FG_SCOPE_GAME, require_column(bridge->lua, FG_NONE, dot + 1)};
  FgWho who = !dot || strncmp(name, "self.", 5) == 0 ? FG_WHO_SELF
              : strncmp(name, "other.", 6) == 0      ? FG_WHO_OTHER
                                                     : FG_WHO_SCENE;
  uint32_t slot;
  fg_context_find_owner(context, who, &slot);
  fg_script_call_end(bridge->lua, &bridge->call);
  name = who == FG_WHO_SCENE && strncmp(name, "scene.", 6) != 0 ? name : dot ? dot + 1 : name;
  uint32_t column = require_column(bridge->lua, fg_owner(context->world, slot)->kind, name);
  if (who == FG_WHO_SELF || (who == FG_WHO_OTHER && column < FG_BUILTIN_COUNT))
    return (FgOperand){who == FG_WHO_SELF ? FG_SCOPE_OWN : FG_SCOPE_OTHER_BUILTIN, column};
  return (FgOperand){who == FG_WHO_OTHER ? FG_SCOPE_OTHER : FG_SCOPE_SCENE,
                     fg_cartridge_find_name(context->world->cartridge, name)};
}

static void add_to_list(Bridge *bridge, FgOperand *list, FgOperand item) {
  if (bridge->value_count > FG_MAX_ARGUMENTS)
    fg_sandbox_fail(bridge->lua, N_("There can be at most %d values here."),
                    FG_MAX_ARGUMENTS - FG_MAX_PARAMETERS);
  bridge->lists[bridge->list_length++] = item;
  list->count++;
}

/* A starting value that is no number or text for a column is left for give_other_starting_values(). */
static bool is_plain_starting_value(lua_State *lua, uint32_t actor) {
  return lua_type(lua, -2) == LUA_TSTRING && lua_isstring(lua, -1) &&
         fg_object_push_column(lua, actor, lua_gettop(lua) - 1) == LUA_TNUMBER;
}

static FgOperand take_list(Bridge *bridge, const FgParameter *parameter, int index) {
  lua_State *lua = bridge->lua;
  FgOperand list = {.index = bridge->list_length};
  if (lua_isnil(lua, index))
    return list;
  luaL_checktype(lua, index, LUA_TTABLE);
  int key = lua_gettop(lua) + 1;
  for (lua_Unsigned i = 1; parameter->type == FG_PARAMETER_VALUES && i <= lua_rawlen(lua, index);
       i++, lua_pop(lua, 1)) {
    lua_rawgeti(lua, index, (lua_Integer)i);
    add_to_list(bridge, &list, pass(bridge, fg_value_take(lua, -1, &bridge->call)));
  }
  for (lua_pushnil(lua); parameter->type == FG_PARAMETER_STARTING_VALUES && lua_next(lua, index);
       lua_settop(lua, key)) {
    if (!is_plain_starting_value(lua, bridge->actor))
      continue;
    add_to_list(bridge, &list, (FgOperand){.index = (uint32_t)lua_tointeger(lua, -1)});
    add_to_list(bridge, &list, pass(bridge, fg_value_take(lua, key + 1, &bridge->call)));
  }
  lua_settop(lua, key - 1);
  return list;
}

/* Replaces nil with what the descriptor says it stands for. An expression there is a number or a built-in
 * property. */
static void fall_back(Bridge *bridge, const FgParameter *parameter, int index) {
  const FgContext *context = &bridge->call.context;
  bool is_expression = parameter->type == FG_PARAMETER_NUMBER || parameter->type == FG_PARAMETER_VALUE;
  uint32_t builtin = is_expression ? fg_builtin_index(parameter->fallback) : FG_NONE;
  if (builtin != FG_NONE)
    fg_value_push(bridge->lua, *fg_cell(context->world, context->self, builtin));
  else if (parameter->type == FG_PARAMETER_FLAG)
    lua_pushboolean(bridge->lua, strcmp(parameter->fallback, "true") == 0);
  else if (!is_expression || !lua_stringtonumber(bridge->lua, parameter->fallback))
    lua_pushstring(bridge->lua, parameter->fallback);
  lua_replace(bridge->lua, index);
}

/* Gives false if it names an instance that is gone, and so there is nothing to do. */
static bool take_operand(Bridge *bridge, const FgParameter *parameter, int index, FgOperand *operand) {
  lua_State *lua = bridge->lua;
  FgParameterType type = parameter->type;
  *operand = (FgOperand){.index = FG_NONE};
  if (lua_isnil(lua, index) && parameter->fallback)
    fall_back(bridge, parameter, index);
  if (type == FG_PARAMETER_VALUES || type == FG_PARAMETER_STARTING_VALUES) {
    *operand = take_list(bridge, parameter, index);
  } else if (lua_isnil(lua, index)) {
    if (parameter->required)
      fg_sandbox_fail(lua, N_("“%s” is missing."), parameter->name);
  } else if (type == FG_PARAMETER_VALUE || type == FG_PARAMETER_NUMBER || type == FG_PARAMETER_TEMPLATE) {
    if (type == FG_PARAMETER_NUMBER && !lua_isboolean(lua, index))
      luaL_checktype(lua, index, LUA_TNUMBER);
    if (type == FG_PARAMETER_TEMPLATE)
      luaL_checkstring(lua, index);
    *operand = pass(bridge, fg_value_take(lua, index, &bridge->call));
  } else if (type == FG_PARAMETER_FLAG) {
    operand->index = lua_isnumber(lua, index) ? lua_tonumber(lua, index) != 0 : lua_toboolean(lua, index);
  } else if (type == FG_PARAMETER_COLOR) {
    operand->index = 0;
    if (!fg_color_parse(luaL_checkstring(lua, index), &operand->count))
      fg_sandbox_fail(lua, N_("“%s” is not a color such as #3a7d44."), lua_tostring(lua, index));
  } else if (type == FG_PARAMETER_PROPERTY) {
    *operand = take_property(bridge, luaL_checkstring(lua, index));
  } else if (type == FG_PARAMETER_CHOICE || type == FG_PARAMETER_KIND || type == FG_PARAMETER_ACTOR ||
             type == FG_PARAMETER_SCENE) {
    const char *word =
        fg_object_test(lua, index) ? choose_object(bridge, parameter, index) : luaL_checkstring(lua, index);
    if (!word)
      return false;
    *operand = take_who(bridge, parameter, index, word);
    bridge->actor = type == FG_PARAMETER_ACTOR ? operand->index : bridge->actor;
  } else {
    operand->index = find_by_name(lua, type, index);
  }
  return true;
}

static void give_other_starting_values(Bridge *bridge, int table) {
  lua_State *lua = bridge->lua;
  int instance = lua_gettop(lua);
  for (lua_pushnil(lua); lua_next(lua, table); lua_settop(lua, instance + 1)) {
    if (is_plain_starting_value(lua, bridge->actor))
      continue;
    lua_pushvalue(lua, instance + 1);
    lua_pushvalue(lua, instance + 2);
    lua_settable(lua, instance);
  }
}

/* An action that makes an instance gives it. */
static int run_action(Bridge *bridge, const FgDescriptor *action) {
  FgContext *context = &bridge->call.context;
  FgWorld *world = context->world;
  uint64_t last_serial = world->last_serial;
  uint32_t first_new = world->room.instances.count;
  action->run(context, bridge->operands);
  fg_script_call_end(bridge->lua, &bridge->call);
  fg_script_show_owner(bridge->lua);
  if (bridge->actor == FG_NONE || world->last_serial == last_serial)
    return 0;
  fg_object_push(bridge->lua, world->room.instances.items[first_new]);
  for (int i = 0; action->parameters[i].name; i++)
    if (action->parameters[i].type == FG_PARAMETER_STARTING_VALUES && lua_istable(bridge->lua, i + 1))
      give_other_starting_values(bridge, i + 1);
  return 1;
}

static int compute(Bridge *bridge, const FgDescriptor *function, int count) {
  FgValue values[FG_MAX_ARGUMENTS];
  const FgParameter *parameter = function->parameters;
  for (int i = 0; i < count; i++, parameter += parameter[1].name != NULL) {
    FgOperand operand;
    if (!take_operand(bridge, parameter, i + 1, &operand))
      return 0;
    values[i] = parameter->type == FG_PARAMETER_KIND ? fg_who_to_value(operand)
                : operand.index == FG_NONE           ? 0
                                                     : bridge->values[bridge->value_count - 1];
  }
  fg_evaluate_function(&bridge->call.context, function, values, (uint32_t)count);
  fg_script_call_end(bridge->lua, &bridge->call);
  if (function->traits & FG_TRAIT_YES_OR_NO)
    lua_pushboolean(bridge->lua, values[0] != 0);
  else
    fg_value_push(bridge->lua, values[0]);
  return 1;
}

static void check_fit(lua_State *lua, const FgDescriptor *descriptor, const FgContext *context) {
  bool acts_on_itself =
      (descriptor->traits & FG_TRAIT_TARGETS_INSTANCE) &&
      (lua_isnoneornil(lua, 1) || (fg_object_test(lua, 1) && fg_object_check(lua, 1) == FG_SCENE_SLOT));
  if (((descriptor->traits & FG_TRAIT_NEEDS_INSTANCE) || acts_on_itself) && context->self == FG_SCENE_SLOT)
    fg_sandbox_fail(lua, N_("“%s” is for actors, and a scene cannot use it."), descriptor->name);
  if ((descriptor->traits & FG_TRAIT_NEEDS_CONTACT) && fg_is_zero(context->normal))
    fg_sandbox_fail(lua, N_("“%s” works only in trg_hit."), descriptor->name);
}

int fg_api_call_descriptor(lua_State *lua) {
  FgRole role = (FgRole)lua_tointeger(lua, lua_upvalueindex(2));
  const FgDescriptor *descriptor = fg_descriptor_at(role, (uint32_t)lua_tointeger(lua, lua_upvalueindex(1)));
  Bridge bridge;
  bridge.lua = lua;
  bridge.value_count = bridge.list_length = 0;
  bridge.actor = FG_NONE;
  fg_script_call_begin(lua, &bridge.call);
  FgContext *context = &bridge.call.context;
  context->arguments = bridge.values;
  context->argument_count = FG_SCRIPT_VALUES;
  context->lists = bridge.lists;
  check_fit(lua, descriptor, context);
  int given = lua_gettop(lua), least = 0, most = 0;
  bool searches = false;
  for (; descriptor->parameters[most].name; most++) {
    least = descriptor->parameters[most].required ? most + 1 : least;
    searches |=
        descriptor->parameters[most].type == FG_PARAMETER_KIND && lua_type(lua, most + 1) == LUA_TSTRING;
  }
  if (given > (descriptor->traits & FG_TRAIT_VARIADIC ? FG_MAX_ARGUMENTS : most))
    fg_sandbox_fail(lua, N_("There can be at most %d values here."),
                    descriptor->traits & FG_TRAIT_VARIADIC ? FG_MAX_ARGUMENTS : most);
  fg_lua_spend(lua, CALL_COST +
                        (searches ? context->world->room.instances.count / FG_INSTANCES_PER_INSTRUCTION : 0));
  luaL_checkstack(lua, 2 * FG_MAX_PARAMETERS, NULL);
  lua_settop(lua, given > most ? given : most);
  uint64_t work = context->world->heap.work;
  bool is_wanted = true;
  for (int i = 0; role == FG_ROLE_ACTION && i < most; i++)
    is_wanted &= take_operand(&bridge, &descriptor->parameters[i], i + 1, &bridge.operands[i]);
  int results = role == FG_ROLE_FUNCTION ? compute(&bridge, descriptor, given > least ? given : least)
                : is_wanted              ? run_action(&bridge, descriptor)
                                         : 0;
  fg_lua_spend(lua, (context->world->heap.work - work) / BYTES_PER_INSTRUCTION);
  return results;
}
