/* One kind's turn, with its behaviors in an order that may only be a trial, and the faults of that order. */
#pragma once

#include "insight/warnings/survey.h"

typedef struct {
  const FgSurvey *survey;
  guint32 kind;
  GArray *order; /* the index of each rule of the turn */
} FgTurn;

typedef enum {
  FG_FAULT_LOST_WRITE,
  FG_FAULT_IMPOSSIBLE, /* no value at all would pass the filters */
  FG_FAULT_NO_SUCH_STATE,
  FG_FAULT_NEVER_HOLDS,
} FgFaultKind;

/* Any of the uses may be NULL. */
typedef struct {
  FgFaultKind kind;
  guint32 rule, call;
  const FgUse *reader; /* that is let down */
  const FgUse *writer; /* whose value never arrives */
  const FgUse *eraser; /* that always writes in between */
} FgFault;

/* Each adds to an array of FgFault. */
void fg_turn_find_dead_filters(const FgTurn *turn, GArray *faults);
void fg_turn_find_lost_writes(const FgTurn *turn, GArray *faults);

/* The need of a fault's filters, as fg_formula_spell_need() gives it. */
char *fg_turn_spell_need(const FgTurn *turn, const FgFault *fault);

static inline guint32 fg_turn_rule(const FgTurn *turn, guint position) {
  return g_array_index(turn->order, guint32, position);
}

/* FG_NONE for a rule of another step or kind. */
static inline guint32 fg_turn_position(const FgTurn *turn, guint32 rule) {
  for (guint i = 0; i < turn->order->len; i++)
    if (fg_turn_rule(turn, i) == rule)
      return i;
  return FG_NONE;
}

/* Whether others than the one owner that takes the turn have it in theirs. */
static inline gboolean fg_turn_shares(const FgTurn *turn, FgVariable variable) {
  return variable.holder == FG_HOLDER_GAME ||
         (variable.holder == FG_HOLDER_SCENE && turn->kind < turn->survey->cartridge->header.actor_count);
}

static inline gboolean fg_turn_leaves_to_scripts(const FgTurn *turn, FgVariable variable) {
  return fg_script_words_may_touch(turn->survey->scripts,
                                   fg_variable_name(turn->survey->cartridge, variable));
}

/* Whether the engine or a script may read and write the variable at a use that has none. */
static inline gboolean fg_turn_loses_sight(const FgTurn *turn, const FgUse *use, FgVariable variable) {
  return (fg_variable_is_builtin(variable) && ((use->builtins >> variable.name) & 1)) ||
         ((use->flags & (FG_USE_REMOVES | FG_USE_RUNS_CODE)) && fg_turn_leaves_to_scripts(turn, variable));
}

/* Whether the use gives the variable a new value in every single turn. */
static inline gboolean fg_turn_always_erases(const FgTurn *turn, const FgUse *use, FgVariable variable) {
  const FgRule *rule = &turn->survey->cartridge->rules[use->rule];
  FgUseFlags telling = FG_USE_WRITES | FG_USE_IN_TURN | FG_USE_BUILDS_ON | FG_USE_OTHERWISE;
  return (use->flags & telling) == (FG_USE_WRITES | FG_USE_IN_TURN) && !use->stretch &&
         fg_variable_equal(use->variable, variable) && rule->event.descriptor == FG_EVENT_EVERY_FRAME &&
         !rule->filters.count;
}

/* Setting State does more than store it, `other` changes within a behavior, and the engine reads a scene's
 * size. */
static inline gboolean fg_turn_can_follow(const FgTurn *turn, FgVariable variable) {
  return variable.holder == FG_HOLDER_GAME ||
         (variable.holder == FG_HOLDER_SELF && variable.name != FG_STATE) ||
         (variable.holder == FG_HOLDER_SCENE &&
          fg_builtin_index(fg_variable_name(turn->survey->cartridge, variable)) == FG_NONE);
}
