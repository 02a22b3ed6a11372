#include "model/compile/rules.h"

#include "engine/maths.h"
#include "model/compile/batching.h"
#include "model/compile/calls.h"
#include "model/compile/layout.h"
#include "model/scope.h"

static FgSpan compile_calls(FgCompiler *compiler, FgRole role, const GPtrArray *calls) {
  guint32 first = compiler->tables.calls->len;
  FG_EACH (FgCall, call, calls) {
    FgCompiledCall compiled = fg_compile_call(compiler, role, call);
    g_array_append_val(compiler->tables.calls, compiled);
  }
  return FG_SPAN_SINCE(compiler, calls, first);
}

static FgGuard find_guard(const FgCompiler *compiler, const FgRule *rule) {
  static const guint32 idle[] = {[FG_OP_EQUAL] = FG_BELOW | FG_ABOVE, [FG_OP_UNEQUAL] = FG_AT,
                                 [FG_OP_LESS] = FG_AT | FG_ABOVE,     [FG_OP_LESS_EQUAL] = FG_ABOVE,
                                 [FG_OP_GREATER] = FG_BELOW | FG_AT,  [FG_OP_GREATER_EQUAL] = FG_BELOW};
  const FgCompiledCall *filter =
      rule->filters.count ? &g_array_index(compiler->tables.calls, FgCompiledCall, rule->filters.first)
                          : NULL;
  if (rule->event.descriptor != FG_EVENT_EVERY_FRAME || rule->otherwise.count || !filter ||
      filter->descriptor != fg_descriptor_index(FG_ROLE_FILTER, FG_FILTER_HOLDS))
    return (FgGuard){0};
  guint64 first = g_array_index(compiler->tables.operands, FgOperand, filter->operands).index;
  const FgInstruction *code = first + 4 <= compiler->tables.code->len
                                  ? &g_array_index(compiler->tables.code, FgInstruction, first)
                                  : NULL;
  if (!code || code[0].opcode != FG_OP_OWN || code[1].opcode != FG_OP_CONSTANT ||
      code[2].opcode >= G_N_ELEMENTS(idle) || code[3].opcode != FG_OP_END)
    return (FgGuard){0};
  return (FgGuard){code[1].constant, code[0].index, idle[code[2].opcode]};
}

static guint64 add_call(guint64 hash, const FgCall *call) {
  hash = fg_hash_add_text(hash, call->name);
  FG_EACH (FgArgument, argument, call->arguments) {
    hash = fg_hash_add_text(hash, argument->parameter);
    hash = fg_hash_add_text(fg_hash_add_text(hash, argument->key ? argument->key : ""), argument->text);
  }
  return hash;
}

static guint64 take_fingerprint(const FgBehavior *behavior) {
  const GPtrArray *lists[] = {behavior->filters, behavior->actions, behavior->otherwise};
  guint64 hash = add_call(0, behavior->event);
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    hash = fg_hash_add(hash, lists[i]->len);
    FG_EACH (FgCall, call, lists[i])
      hash = add_call(hash, call);
  }
  return hash;
}

FgRule fg_compile_behavior(FgCompiler *compiler, const FgOwner *host, const FgOwner *owner,
                           const FgBehavior *behavior, guint number) {
  FgSpot spot = {owner->record.id, behavior->record.id};
  if (*behavior->name)
    fg_compiler_go_to(compiler, spot, _("%s, behavior %u (%s)"), owner->name, number, behavior->name);
  else
    fg_compiler_go_to(compiler, spot, _("%s, behavior %u"), owner->name, number);
  g_autoptr(GPtrArray) arguments = g_ptr_array_new();
  compiler->is_repeating = host != owner;
  compiler->owner = host;
  compiler->behavior = behavior;
  compiler->arguments = arguments;
  FgRule rule;
  memset(&rule, 0, sizeof rule);
  rule.id = behavior->record.id;
  rule.where = fg_compiler_string(compiler, compiler->place);
  rule.kind = fg_compiler_index(compiler, owner->record.id);
  rule.event = fg_compile_call(compiler, FG_ROLE_EVENT, behavior->event);
  const FgCommand *command =
      fg_index_find_named(compiler->index, compiler->commands, fg_call_get(behavior->event, "command"));
  g_ptr_array_extend_and_steal(arguments, fg_scope_arguments_with(command, behavior));
  rule.filters = compile_calls(compiler, FG_ROLE_FILTER, behavior->filters);
  rule.actions = compile_calls(compiler, FG_ROLE_ACTION, behavior->actions);
  rule.otherwise = compile_calls(compiler, FG_ROLE_ACTION, behavior->otherwise);
  rule.guard = find_guard(compiler, &rule);
  rule.fingerprint = take_fingerprint(behavior);
  compiler->arguments = NULL;
  compiler->behavior = NULL;
  compiler->is_repeating = FALSE;
  return rule;
}

static FgHearing hearing_of(FgEvent event) {
  switch (event) {
  case FG_EVENT_COLLISION:
    return FG_HEARS_BEGIN;
  case FG_EVENT_WHILE_COLLIDING:
    return FG_HEARS_DURING;
  case FG_EVENT_UNCOLLIDE:
    return FG_HEARS_END;
  default:
    return 0;
  }
}

static void listen(FgCompiler *compiler, FgKind *kind, const FgRule *rule) {
  FgHearing hearing = hearing_of(rule->event.descriptor);
  if (!hearing)
    return;
  FgOperand with = g_array_index(compiler->tables.operands, FgOperand, rule->event.operands);
  if (with.form != FG_WHO_KIND) {
    *(with.form == FG_WHO_SOLID ? &kind->hears_solid : &kind->hears_any) |= hearing;
    return;
  }
  const FgProject *project = compiler->project;
  guint32 group = with.index - project->actors->len - project->scenes->len;
  if (with.index < project->actors->len)
    (void)FG_EMIT(compiler, listeners, FgListener, with.index, hearing);
  for (guint i = 0; group < project->groups->len && i < project->actors->len; i++)
    if (fg_scope_is_member(project->actors->pdata[i], project->groups->pdata[group]))
      (void)FG_EMIT(compiler, listeners, FgListener, i, hearing);
}

void fg_compile_behaviors(FgCompiler *compiler, const FgOwner *owner) {
  g_autoptr(GArray) rules = g_array_new(FALSE, FALSE, sizeof(FgRule));
  FgKind *kind = fg_compiler_kind(compiler, owner);
  guint32 first_listener = compiler->tables.listeners->len;
  g_autoptr(GPtrArray) parts = fg_scope_parts(compiler->project, owner);
  if (parts->len > FG_MOST_PARTS) {
    fg_compiler_go_to(compiler, (FgSpot){owner->record.id}, "%s", owner->name);
    fg_compiler_error(compiler, _("There can be at most %d groups or included scenes here."),
                      FG_MOST_PARTS - 1);
  }
  FG_EACH (FgOwner, part, parts) {
    for (guint i = 0; i < part->behaviors->len; i++) {
      const FgBehavior *behavior = part->behaviors->pdata[i];
      if (!behavior->enabled)
        continue;
      FgRule rule = fg_compile_behavior(compiler, owner, part, behavior, i + 1);
      g_array_append_val(rules, rule);
      listen(compiler, kind, &rule);
    }
  }
  kind->listeners = FG_SPAN_SINCE(compiler, listeners, first_listener);
  for (FgPhase phase = 0; phase < FG_PHASE_COUNT; phase++) {
    guint32 first = compiler->tables.rules->len;
    for (guint i = 0; i < rules->len; i++)
      if (fg_event_phase(g_array_index(rules, FgRule, i).event.descriptor) == phase)
        g_array_append_vals(compiler->tables.rules, &g_array_index(rules, FgRule, i), 1);
    kind->rules[phase] = FG_SPAN_SINCE(compiler, rules, first);
  }
  fg_compile_batching(compiler, kind);
}
