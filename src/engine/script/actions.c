/* The actions by which behaviors reach scripts. */
#include "engine/behavior/catalog.h"
#include "engine/script/handlers.h"

static const FgChoice target_choices[] = {
    {"@self", N_("this one")}, {"@other", N_("the other")}, {"@scene", N_("the scene")}, {NULL}};

#define SCRIPT_PARAMETERS                                                                                    \
  {                                                                                                          \
    {"script", N_("Script"), FG_PARAMETER_SCRIPT, .required = true}, {                                       \
      "target", N_("Who"), FG_PARAMETER_CHOICE, .fallback = "@self", .choices = target_choices               \
    }                                                                                                        \
  }

/* `order` is NULL if the owner is gone. */
static bool find_order(FgContext *context, const FgOperand *operands, uint32_t *slot, FgScriptOrder **order) {
  if (!fg_context_find_owner(context, operands[1].index, slot))
    return false;
  *order = fg_is_alive(context->world, *slot) && !fg_is_tiles(context->world, *slot)
               ? fg_handlers_order(context->world, *slot)
               : NULL;
  return true;
}

static bool attach_script(FgContext *context, const FgOperand *operands) {
  uint32_t slot;
  FgScriptOrder *order;
  if (!find_order(context, operands, &slot, &order))
    return false;
  if (!order || fg_handlers_position(order, operands[0].index) != FG_NONE)
    return true;
  if (order->count == FG_MAX_ATTACHED)
    return fg_context_fail(context, N_("At most %d scripts can be attached to one owner."), FG_MAX_ATTACHED);
  order->scripts[order->count++] = (uint16_t)(operands[0].index | FG_SCRIPT_FRESH);
  fg_owner(context->world, slot)->flags |= FG_SCRIPTED;
  return true;
}

const FgDescriptor fg_action_attach_script = {
    .name = "attach_script",
    .label = N_("Attach a script"),
    .category = FG_CATEGORY_SCRIPTS,
    .sentence = N_("Attach the script {script} to {target}"),
    .help = N_("Adds a script after those that it has. The script starts in its next turn."),
    .parameters = SCRIPT_PARAMETERS,
    .run = attach_script,
};

static bool detach_script(FgContext *context, const FgOperand *operands) {
  uint32_t slot;
  FgScriptOrder *order;
  if (!find_order(context, operands, &slot, &order))
    return false;
  uint32_t position = fg_handlers_position(order, operands[0].index);
  if (!order || position == FG_NONE)
    return true;
  bool has_begun = !(order->scripts[position] & FG_SCRIPT_FRESH);
  memmove(&order->scripts[position], &order->scripts[position + 1],
          (--order->count - position) * sizeof *order->scripts);
  if (has_begun)
    fg_handlers_detach(context->world, slot, operands[0].index);
  return true;
}

const FgDescriptor fg_action_detach_script = {
    .name = "detach_script",
    .label = N_("Detach a script"),
    .category = FG_CATEGORY_SCRIPTS,
    .sentence = N_("Detach the script {script} from {target}"),
    .help = N_("Takes a script off. It hears “detach” at once, and its properties stay."),
    .parameters = SCRIPT_PARAMETERS,
    .run = detach_script,
};

/* The compiler has begun the code with locals for `other` and the event's arguments. */
static void call_code(lua_State *lua, void *script) {
  const FgContext *context = &fg_scripts_of(lua)->now.context;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, FG_REGISTRY_SCRIPTS);
  lua_rawgeti(lua, 1, (lua_Integer) * (uint32_t *)script + 1);
  if (context->other == FG_SCENE_SLOT)
    lua_pushnil(lua);
  else
    fg_object_push(lua, context->other);
  for (uint32_t i = 0; i < context->argument_count; i++)
    fg_value_push(lua, context->arguments[i]);
  fg_script_call_handler(lua, 1 + (int)context->argument_count);
}

static bool run_code(FgContext *context, const FgOperand *operands) {
  uint32_t script = operands[0].index;
  context->failed = !fg_script_handle(context, script, call_code, &script, NULL);
  return !context->failed;
}

const FgDescriptor fg_action_run_code = {
    .name = "run_code",
    .label = N_("Run code"),
    .category = FG_CATEGORY_SCRIPTS,
    .sentence = N_("Run {code}"),
    .help = N_("Runs a few lines of Lua. They can use self, other, the event’s values by name, and all that "
               "a script can."),
    .parameters = {{"code", N_("Code"), FG_PARAMETER_CODE, .required = true}},
    .run = run_code,
};
