/* Gathers the values that a property can have where a filter stands, by walking back through the frame, and
 * tries the filters on each. */
#include "insight/warnings/turn.h"

#include <math.h>

typedef enum { NO, MAYBE, YES } Truth;

/* A text that equals none in the game. */
#define ANOTHER_TEXT FG_PARCEL

typedef struct {
  const FgTurn *turn;
  guint32 rule;
  GPtrArray *filters; /* FgFormula, of those that compare values */
  const FgUse *reader;
  const FgUse *eraser;
} Trial;

static gboolean is_variable(const Trial *trial, const FgFormula *formula) {
  const FgInstruction *head = &formula->head;
  return trial->reader && head->opcode == FG_OP_PROPERTY && head->detail == trial->reader->operand.form &&
         head->index == trial->reader->operand.index;
}

static gboolean mentions(const Trial *trial, const FgFormula *formula) {
  FG_EACH (FgFormula, part, formula->parts)
    if (mentions(trial, part))
      return TRUE;
  return is_variable(trial, formula);
}

static gboolean find_value(const Trial *trial, const FgFormula *formula, FgValue given, FgValue *value) {
  *value = formula->head.opcode == FG_OP_CONSTANT ? formula->head.constant : given;
  return formula->head.opcode == FG_OP_CONSTANT || is_variable(trial, formula);
}

static const char *text_of(const Trial *trial, FgValue value) {
  const FgCartridge *cartridge = trial->turn->survey->cartridge;
  return fg_value_bits(value) == fg_value_bits(ANOTHER_TEXT)
             ? "\x01"
             : fg_cartridge_string(cartridge, cartridge->literals[fg_heap_index(value)]);
}

static Truth compare(const Trial *trial, FgOpcode opcode, FgValue a, FgValue b) {
  if (fg_is_number(a) && fg_is_number(b)) {
    gboolean answers[] = {[FG_OP_EQUAL] = a == b,
                          [FG_OP_UNEQUAL] = a != b,
                          [FG_OP_LESS] = a<b, [FG_OP_LESS_EQUAL] = a <= b, [FG_OP_GREATER] = a> b,
                          [FG_OP_GREATER_EQUAL] = a >= b};
    return answers[opcode] ? YES : NO;
  }
  if (opcode != FG_OP_EQUAL && opcode != FG_OP_UNEQUAL)
    return fg_is_number(a) || fg_is_number(b) ? NO : MAYBE; /* The first is an error. */
  gboolean equal = !fg_is_number(a) && !fg_is_number(b) && g_str_equal(text_of(trial, a), text_of(trial, b));
  return equal == (opcode == FG_OP_EQUAL) ? YES : NO;
}

static Truth judge(const Trial *trial, const FgFormula *formula, FgValue given) {
  FgOpcode opcode = formula->head.opcode;
  FgValue a, b;
  if (opcode == FG_OP_NOT)
    return YES - judge(trial, fg_formula_part(formula, 0), given);
  if (opcode == FG_OP_AND || opcode == FG_OP_OR) {
    Truth first = judge(trial, fg_formula_part(formula, 0), given);
    Truth second = judge(trial, fg_formula_part(formula, 1), given);
    return opcode == FG_OP_AND ? MIN(first, second) : MAX(first, second);
  }
  if (find_value(trial, formula, given, &a))
    return (fg_is_number(a) ? a != 0 : *text_of(trial, a) != '\0') ? YES : NO;
  return fg_formula_compares(formula) && find_value(trial, fg_formula_part(formula, 0), given, &a) &&
                 find_value(trial, fg_formula_part(formula, 1), given, &b)
             ? compare(trial, opcode, a, b)
             : MAYBE;
}

/* Filters that do not mention the variable have no say, so that the fault is laid at the right door. */
static gboolean may_pass(const Trial *trial, FgValue value) {
  FG_EACH (FgFormula, filter, trial->filters)
    if (judge(trial, filter, value) == NO && mentions(trial, filter))
      return FALSE;
  return TRUE;
}

static gboolean passes_near_constant(const Trial *trial, const FgFormula *formula) {
  FgValue value = formula->head.constant;
  FG_EACH (FgFormula, part, formula->parts)
    if (passes_near_constant(trial, part))
      return TRUE;
  return formula->head.opcode == FG_OP_CONSTANT &&
         (may_pass(trial, value) || (fg_is_number(value) && (may_pass(trial, nextafter(value, INFINITY)) ||
                                                             may_pass(trial, nextafter(value, -INFINITY)))));
}

static gboolean is_possible(const Trial *trial) {
  FG_EACH (FgFormula, filter, trial->filters)
    if (passes_near_constant(trial, filter))
      return TRUE;
  return may_pass(trial, 0) || may_pass(trial, 1) || may_pass(trial, FG_EMPTY_TEXT) ||
         may_pass(trial, ANOTHER_TEXT);
}

/* The behavior's own actions do not count, since they need its filters to have held once. */
static gboolean would_pass(const Trial *trial, const FgUse *use) {
  return (use->flags & FG_USE_WRITES) && fg_use_may_reach(use, trial->reader->variable) &&
         (use->rule != trial->rule || (use->flags & FG_USE_OTHERWISE)) &&
         (!(use->flags & FG_USE_KNOWN) || may_pass(trial, use->value));
}

static const FgUse *find_passing_outside(const Trial *trial) {
  g_autoptr(GPtrArray) outside =
      fg_uses_list_outside(&trial->turn->survey->uses, trial->turn->kind, trial->reader->variable);
  FG_EACH (FgUse, use, outside)
    if (would_pass(trial, use))
      return use;
  return NULL;
}

static const FgUse *find_passing_among(const Trial *trial, FgSpan span) {
  FG_EACH_INDEX (i, span)
    if (would_pass(trial, fg_use_at(&trial->turn->survey->uses, i)))
      return fg_use_at(&trial->turn->survey->uses, i);
  return NULL;
}

/* Walks up from the position before `end`, as far as a write that always happens. */
static gboolean turn_may_pass(Trial *trial, guint end) {
  const FgTurn *turn = trial->turn;
  FgVariable variable = trial->reader->variable;
  for (guint position = end; position-- > 0;) {
    FgSpan span = turn->survey->uses.of_rule[fg_turn_rule(turn, position)];
    for (guint32 i = span.first + span.count; i-- > span.first;) {
      const FgUse *use = fg_use_at(&turn->survey->uses, i);
      if (!(use->flags & FG_USE_IN_TURN))
        continue;
      if (would_pass(trial, use) || fg_turn_loses_sight(turn, use, variable) ||
          ((use->flags & FG_USE_REMOVES) && find_passing_outside(trial)))
        return TRUE;
      if (fg_turn_always_erases(turn, use, variable)) {
        trial->eraser = use;
        return FALSE;
      }
    }
  }
  return FALSE;
}

static gboolean start_may_pass(const Trial *trial) {
  const FgSurvey *survey = trial->turn->survey;
  const FgCartridge *cartridge = survey->cartridge;
  FgOperand property = trial->reader->operand;
  guint32 kind = trial->turn->kind;
  gboolean of_game = property.form == FG_SCOPE_GAME;
  if (property.form == FG_SCOPE_SCENE ||
      (of_game && fg_naming_find_column(cartridge, FG_NONE, property.index)->saved))
    return TRUE;
  FgSpan starts = of_game ? cartridge->header.game_starts : cartridge->kinds[kind].starts;
  FgUse start =
      fg_use_of_value(cartridge, trial->reader->variable, cartridge->values[starts.first + property.index]);
  for (guint i = 0; !of_game && kind < cartridge->header.actor_count && i < survey->uses.starts[kind]->len;
       i++)
    if (would_pass(trial, &g_array_index(survey->uses.starts[kind], FgUse, i)))
      return TRUE;
  return would_pass(trial, &start);
}

static gboolean may_hold(Trial *trial) {
  const FgTurn *turn = trial->turn;
  const FgUses *uses = &turn->survey->uses;
  FgVariable variable = trial->reader->variable;
  guint32 position = fg_turn_position(turn, trial->rule);
  if (find_passing_among(trial, uses->of_rule[trial->rule]) ||
      (position != FG_NONE && turn_may_pass(trial, position)))
    return TRUE;
  if (trial->eraser)
    return FALSE;
  if (fg_variable_is_builtin(variable) || fg_turn_leaves_to_scripts(turn, variable) ||
      start_may_pass(trial) || find_passing_outside(trial))
    return TRUE;
  /* These two can come in the middle of a turn. */
  if (fg_turn_shares(turn, variable) ||
      uses->cartridge->rules[trial->rule].event.descriptor == FG_EVENT_DISAPPEAR)
    return find_passing_among(trial, uses->of_kind[turn->kind]) != NULL;
  return turn_may_pass(trial, turn->order->len);
}

static Trial begin_trial(const FgTurn *turn, guint32 rule) {
  const FgCartridge *cartridge = turn->survey->cartridge;
  Trial trial = {turn, rule, g_ptr_array_new_with_free_func((GDestroyNotify)fg_formula_free)};
  FG_EACH_INDEX (call, cartridge->rules[rule].filters)
    if (fg_filters[cartridge->calls[call].descriptor] == &fg_filter_holds)
      g_ptr_array_add(trial.filters, fg_formula_new(cartridge, fg_operands_at(cartridge, call)->index));
  return trial;
}

/* Whether the formula works with the variable's value, and does not just test it. */
static gboolean computes_with(const Trial *trial, const FgFormula *formula) {
  FgOpcode opcode = formula->head.opcode;
  if (opcode != FG_OP_NOT && opcode != FG_OP_AND && opcode != FG_OP_OR)
    return mentions(trial, formula) && judge(trial, formula, 0) == MAYBE;
  FG_EACH (FgFormula, part, formula->parts)
    if (computes_with(trial, part))
      return TRUE;
  return FALSE;
}

/* An amount that nothing changes is a setting, and one of its values may well mean “not at all”. */
static gboolean is_setting(const Trial *trial) {
  const FgUses *uses = &trial->turn->survey->uses;
  gboolean is_amount = FALSE;
  FG_EACH (FgFormula, filter, trial->filters)
    is_amount |= computes_with(trial, filter);
  FG_EACH_INDEX (i, uses->of_kind[trial->turn->kind]) {
    const FgUse *use = fg_use_at(uses, i);
    if (!fg_variable_equal(use->variable, trial->reader->variable))
      continue;
    if ((use->flags & FG_USE_WRITES) && use->rule != trial->rule)
      return FALSE;
    is_amount |= (use->flags & FG_USE_READS) && use->call != FG_NONE &&
                 !fg_span_has(uses->cartridge->rules[use->rule].filters, use->call);
  }
  return is_amount;
}

static gboolean lacks_state(const Trial *trial) {
  const FgCartridge *cartridge = trial->turn->survey->cartridge;
  if (!fg_variable_equal(trial->reader->variable, (FgVariable){FG_HOLDER_SELF, FG_STATE}))
    return FALSE;
  FG_EACH_INDEX (i, cartridge->kinds[trial->turn->kind].states)
    if (cartridge->states[i].name == FG_NONE || may_pass(trial, cartridge->states[i].spelling))
      return FALSE;
  return TRUE;
}

/* Such as 1 = 2. */
static gboolean find_falsehood(const Trial *trial, FgFault *fault) {
  const FgCartridge *cartridge = trial->turn->survey->cartridge;
  FG_EACH_INDEX (call, cartridge->rules[trial->rule].filters) {
    *fault = (FgFault){FG_FAULT_IMPOSSIBLE, trial->rule, call};
    FG_EACH (FgFormula, filter, trial->filters)
      if (fg_filters[cartridge->calls[call].descriptor] == &fg_filter_holds &&
          filter->code.first == fg_operands_at(cartridge, call)->index && judge(trial, filter, 0) == NO)
        return TRUE;
  }
  return FALSE;
}

static gboolean find_fault(Trial *trial, FgFault *fault) {
  const FgUse *reader = trial->reader;
  *fault = (FgFault){FG_FAULT_IMPOSSIBLE, trial->rule, reader->call, reader};
  trial->eraser = NULL;
  if (reader->variable.holder == FG_HOLDER_OTHER)
    return FALSE;
  if (!is_possible(trial))
    return TRUE;
  fault->kind = FG_FAULT_NO_SUCH_STATE;
  if (lacks_state(trial))
    return TRUE;
  if (!fg_turn_can_follow(trial->turn, reader->variable) || may_hold(trial) || is_setting(trial))
    return FALSE;
  const FgUse *writer = find_passing_among(trial, trial->turn->survey->uses.of_kind[trial->turn->kind]);
  *fault = (FgFault){
      FG_FAULT_NEVER_HOLDS, trial->rule, reader->call, reader, writer ? writer : find_passing_outside(trial),
      trial->eraser};
  return TRUE;
}

void fg_turn_find_dead_filters(const FgTurn *turn, GArray *faults) {
  const FgUses *uses = &turn->survey->uses;
  FG_EACH_INDEX (rule, fg_kind_rules(uses->cartridge, turn->kind)) {
    FgSpan filters = uses->cartridge->rules[rule].filters;
    if (!filters.count)
      continue;
    Trial trial = begin_trial(turn, rule);
    FgFault fault;
    gboolean is_dead = find_falsehood(&trial, &fault);
    FG_EACH_INDEX (i, uses->of_rule[rule]) {
      trial.reader = fg_use_at(uses, i);
      is_dead = is_dead || ((trial.reader->flags & FG_USE_READS) &&
                            fg_span_has(filters, trial.reader->call) && find_fault(&trial, &fault));
    }
    if (is_dead)
      g_array_append_val(faults, fault);
    g_ptr_array_unref(trial.filters);
  }
}

static void list_needs(const Trial *trial, const FgFormula *formula, GPtrArray *needs) {
  FgSetting setting = fg_survey_setting(trial->turn->survey, trial->turn->kind, trial->rule);
  if (formula->head.opcode == FG_OP_AND) {
    FG_EACH (FgFormula, part, formula->parts)
      list_needs(trial, part, needs);
  } else if (trial->reader ? mentions(trial, formula) : judge(trial, formula, 0) == NO) {
    fg_phrases_take(needs, fg_formula_spell_need(formula, &setting));
  }
}

char *fg_turn_spell_need(const FgTurn *turn, const FgFault *fault) {
  Trial trial = begin_trial(turn, fault->rule);
  g_autoptr(GPtrArray) filters = trial.filters;
  g_autoptr(GPtrArray) needs = fg_phrases_new();
  trial.reader = fault->reader;
  FG_EACH (FgFormula, filter, filters)
    list_needs(&trial, filter, needs);
  return fg_phrases_join(needs, FALSE);
}
