#include "engine/behavior/context.h"

#include "engine/behavior/catalog.h"
#include "engine/behavior/flow.h"
#include "engine/behavior/states.h"
#include "engine/script/scripts.h"
#include "engine/world/owners.h"

static bool test_filters(FgContext *context) {
  const FgCompiledCall *first = &context->world->cartridge->calls[context->rule->filters.first];
  const FgCompiledCall *end = first + context->rule->filters.count;
  bool any_is_used_up = false;
  for (context->call = first; context->call < end; context->call++) {
    const FgDescriptor *filter = fg_filters[context->call->descriptor];
    if (!filter->run(context, fg_call_operands(context->world, context->call)))
      return false;
    any_is_used_up |= filter->use_up != NULL;
  }
  for (context->call = first; any_is_used_up && context->call < end; context->call++) {
    const FgDescriptor *filter = fg_filters[context->call->descriptor];
    if (filter->use_up && !filter->use_up(context, fg_call_operands(context->world, context->call)))
      return false;
  }
  return true;
}

bool fg_context_run(FgContext *context) {
  const FgRule *rule = context->rule;
  uint32_t other = context->other;
  context->failed = false;
  FG_OBSERVE(context->world, behavior, context, FG_RUN_BEGINS);
  bool holds = test_filters(context);
  FG_OBSERVE(context->world, behavior, context, holds ? FG_RUN_HOLDS : FG_RUN_STOPPED);
  FgSpan actions = holds ? rule->actions : rule->otherwise;
  if (!context->failed && actions.count) {
    FgProgress progress;
    progress.next = actions.first;
    progress.end = actions.first + actions.count;
    progress.depth = 0;
    fg_flow_run(context, &progress, false);
  }
  context->other = other;
  FG_OBSERVE(context->world, behavior, context, FG_RUN_ENDS);
  return holds;
}

bool fg_context_fail(FgContext *context, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (context->complaint)
    fg_report_write(context->world, context->complaint, format, arguments);
  else
    fg_report_rule(context->world, context->rule, format, arguments);
  va_end(arguments);
  context->failed = true;
  return false;
}

/* Finds an owner's property. `index` becomes its column. */
bool fg_context_locate(FgContext *context, FgScope scope, uint32_t *slot, uint32_t *index) {
  const FgCartridge *cartridge = context->world->cartridge;
  *slot = scope == FG_SCOPE_OWN ? context->self : scope == FG_SCOPE_SCENE ? FG_SCENE_SLOT : context->other;
  if (scope != FG_SCOPE_OWN && scope != FG_SCOPE_SCENE && !fg_context_need_other(context))
    return false;
  if (scope == FG_SCOPE_OWN || scope == FG_SCOPE_OTHER_BUILTIN)
    return true;
  const FgKind *kind = fg_owner_kind(context->world, *slot);
  uint32_t name = *index;
  *index = fg_kind_column(cartridge, kind, name);
  return *index != FG_NONE ||
         fg_context_fail(context, N_("%s has no property “%s”."), fg_cartridge_string(cartridge, kind->name),
                         fg_cartridge_string(cartridge, cartridge->names[name]));
}

bool fg_context_read(FgContext *context, FgScope scope, uint32_t index, FgValue *value) {
  uint32_t slot = FG_NONE;
  if (scope == FG_SCOPE_GAME)
    *value = context->world->game[index];
  else if (fg_context_locate(context, scope, &slot, &index))
    *value = *fg_cell(context->world, slot, index);
  else
    return false;
  return !fg_is_unset(*value) || fg_scripts_read(context, slot, index, value);
}

bool fg_context_write(FgContext *context, const FgOperand *property, FgValue value) {
  uint32_t slot, index = property->index;
  if (property->form == FG_SCOPE_GAME) {
    FG_OBSERVE(context->world, write, context, FG_NONE, index, value);
    context->world->game[index] = value;
    return true;
  }
  if (!fg_context_locate(context, property->form, &slot, &index) ||
      !fg_context_suits_column(context, index, value))
    return false;
  FG_OBSERVE(context->world, write, context, slot, index, value);
  if (index == FG_STATE && !fg_is_tiles(context->world, slot))
    return fg_states_write(context, slot, value);
  fg_owners_store(context->world, slot, index, value);
  return true;
}

bool fg_context_find_owner(FgContext *context, FgWho who, uint32_t *slot) {
  *slot = who == FG_WHO_SELF ? context->self : who == FG_WHO_OTHER ? context->other : FG_SCENE_SLOT;
  return who != FG_WHO_OTHER || fg_context_need_other(context);
}

bool fg_context_need_other(FgContext *context) {
  return context->other != FG_SCENE_SLOT ||
         fg_context_fail(context, N_("There is no “other” at this point of the behavior."));
}

bool fg_context_suits_column(FgContext *context, uint32_t column, FgValue value) {
  if (column < FG_BUILTIN_COUNT && fg_heap_is_list(&context->world->heap, value))
    return fg_context_fail(context, N_("%s cannot hold a list."), fg_builtins[column].name);
  return column >= FG_FIRST_TEXT_BUILTIN || fg_is_number(value) ||
         fg_context_fail(context, N_("%s must be a number, and cannot hold the text “%s”."),
                         fg_builtins[column].name, fg_heap_entry(&context->world->heap, value)->chars);
}

bool fg_context_need_number(FgContext *context, FgValue value) {
  if (fg_heap_is_list(&context->world->heap, value))
    return fg_context_fail(context, N_("A number is needed, but this is a list."));
  return fg_is_number(value) || fg_context_fail(context, N_("A number is needed, but this is the text “%s”."),
                                                fg_heap_entry(&context->world->heap, value)->chars);
}
