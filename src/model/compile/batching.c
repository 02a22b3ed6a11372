#include "model/compile/batching.h"

/* A game with errors never runs, but is compiled to the end, so any index may be FG_NONE. */
static const FgOperand *operands_of(const FgCompiler *compiler, guint32 call, FgRole role, const char *name) {
  const FgCompiledCall *compiled = &g_array_index(compiler->tables.calls, FgCompiledCall, call);
  return compiled->descriptor == fg_descriptor_index(role, name)
             ? &g_array_index(compiler->tables.operands, FgOperand, compiled->operands)
             : NULL;
}

static gboolean is_plain_number(const FgInstruction *instruction) {
  switch (instruction->opcode) {
  case FG_OP_CONSTANT:
    return fg_is_number(instruction->constant);
  case FG_OP_PROPERTY:
  case FG_OP_OWN:
    return instruction->detail == FG_SCOPE_GAME || instruction->detail == FG_SCOPE_SCENE ||
           (instruction->detail == FG_SCOPE_OWN &&
            (instruction->index < FG_FIRST_TEXT_BUILTIN || instruction->index >= FG_BUILTIN_COUNT));
  case FG_OP_CALL:
    return instruction->index != FG_NONE &&
           (fg_descriptor_at(FG_ROLE_FUNCTION, instruction->index)->traits & FG_TRAIT_PURE);
  default:
    return instruction->opcode != FG_OP_ARGUMENT && instruction->opcode != FG_OP_JOIN;
  }
}

static int stack_growth(const FgInstruction *instruction) {
  switch (instruction->opcode) {
  case FG_OP_CONSTANT:
  case FG_OP_PROPERTY:
  case FG_OP_OWN:
  case FG_OP_FRAME:
    return 1;
  case FG_OP_CALL:
    return 1 - instruction->detail;
  case FG_OP_NEGATE:
  case FG_OP_NOT:
  case FG_OP_AND: /* A batch keeps the left side until the FG_OP_TRUTH that follows the right. */
  case FG_OP_OR:
    return 0;
  default:
    return -1;
  }
}

static gboolean is_self_contained_code(const FgCompiler *compiler, guint32 first) {
  int depth = 0;
  for (guint32 i = first; i < compiler->tables.code->len; i++) {
    const FgInstruction *instruction = &g_array_index(compiler->tables.code, FgInstruction, i);
    if (instruction->opcode == FG_OP_END)
      return TRUE;
    depth += stack_growth(instruction);
    if (!is_plain_number(instruction) || depth > FG_BATCH_DEPTH)
      return FALSE;
  }
  return FALSE;
}

/* The property and the value of an action that sets or adds, or NULL. */
static const FgOperand *assignment_of(const FgCompiler *compiler, guint32 call) {
  const FgOperand *operands = operands_of(compiler, call, FG_ROLE_ACTION, "set");
  return operands ? operands : operands_of(compiler, call, FG_ROLE_ACTION, "add");
}

static gboolean is_self_contained(const FgCompiler *compiler, const FgRule *rule) {
  if ((rule->event.descriptor != FG_EVENT_EVERY_FRAME &&
       rule->event.descriptor != FG_EVENT_WHILE_COLLIDING) ||
      rule->otherwise.count)
    return FALSE;
  for (guint32 i = 0; i < rule->filters.count; i++) {
    const FgOperand *operands =
        operands_of(compiler, rule->filters.first + i, FG_ROLE_FILTER, FG_FILTER_HOLDS);
    if (!operands || !is_self_contained_code(compiler, operands[0].index))
      return FALSE;
  }
  for (guint32 i = 0; i < rule->actions.count; i++) {
    const FgOperand *operands = assignment_of(compiler, rule->actions.first + i);
    if (!operands || operands[0].form != FG_SCOPE_OWN || operands[0].index == FG_STATE ||
        !is_self_contained_code(compiler, operands[1].index))
      return FALSE;
  }
  return TRUE;
}

static gboolean is_written_before(const FgCompiler *compiler, const FgRule *first, const FgRule *end,
                                  guint32 column) {
  for (const FgRule *rule = first; rule < end; rule++)
    for (guint32 i = 0; rule->is_self_contained && i < rule->actions.count; i++)
      if (assignment_of(compiler, rule->actions.first + i)->index == column)
        return TRUE;
  return FALSE;
}

/* Whether the engine can tell, as a turn begins, that the behavior will do nothing in it. */
static gboolean is_foreseeable(const FgCompiler *compiler, const FgRule *first, const FgRule *rule) {
  enum { LONGEST_SEARCH = 256 };
  if (rule->event.descriptor == FG_EVENT_EVERY_FRAME)
    return rule->guard.idle && rule - first <= LONGEST_SEARCH &&
           !is_written_before(compiler, first, rule, rule->guard.column);
  return rule->event.descriptor < FG_EVENT_COUNT;
}

void fg_compile_batching(FgCompiler *compiler, FgKind *kind) {
  FgSpan span = kind->rules[FG_PHASE_TURN];
  if (!span.count)
    return;
  FgRule *first = &g_array_index(compiler->tables.rules, FgRule, span.first);
  kind->batching = FG_BATCHING_ALWAYS;
  for (FgRule *rule = first; rule < first + span.count && kind->batching != FG_BATCHING_NEVER; rule++) {
    rule->is_self_contained = is_self_contained(compiler, rule);
    if (!rule->is_self_contained)
      kind->batching = is_foreseeable(compiler, first, rule) ? FG_BATCHING_WHILE_IDLE : FG_BATCHING_NEVER;
  }
}
