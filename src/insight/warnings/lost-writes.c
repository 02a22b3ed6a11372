/* Follows each write forward through the frame, until something may read it or is sure to replace it. */
#include "insight/warnings/turn.h"

typedef enum { GOES_ON, IS_READ, IS_LOST } Fate;

typedef struct {
  const FgTurn *turn;
  const FgUse *write, *eraser;
} Trail;

static gboolean is_read_outside(const FgTurn *turn, FgVariable variable) {
  if (fg_turn_shares(turn, variable) || fg_turn_leaves_to_scripts(turn, variable))
    return TRUE;
  g_autoptr(GPtrArray) outside = fg_uses_list_outside(&turn->survey->uses, turn->kind, variable);
  FG_EACH (FgUse, use, outside)
    if (use->flags & FG_USE_READS)
      return TRUE;
  return FALSE;
}

static gboolean may_read(const FgTurn *turn, const FgUse *use, FgVariable variable) {
  if ((use->flags & FG_USE_READS) && fg_use_may_reach(use, variable))
    return TRUE;
  return fg_turn_loses_sight(turn, use, variable) ||
         ((use->flags & FG_USE_REMOVES) && is_read_outside(turn, variable));
}

static gboolean runs_once_a_turn(const FgCartridge *cartridge, const FgRule *rule) {
  FG_EACH_INDEX (call, fg_rule_all_actions(rule))
    if (fg_action_loops(fg_action_at(cartridge, call)))
      return FALSE;
  return rule->event.descriptor == FG_EVENT_LOAD || rule->event.descriptor == FG_EVENT_EVERY_FRAME;
}

static Fate follow_own_rule(Trail *trail) {
  const FgUses *uses = &trail->turn->survey->uses;
  const FgUse *write = trail->write;
  FG_EACH_INDEX (i, uses->of_rule[write->rule]) {
    const FgUse *use = fg_use_at(uses, i);
    if (use <= write || ((use->flags ^ write->flags) & FG_USE_OTHERWISE) || (use->flags & FG_USE_LATER))
      continue;
    if (may_read(trail->turn, use, write->variable))
      return IS_READ;
    if ((use->flags & (FG_USE_WRITES | FG_USE_BUILDS_ON)) == FG_USE_WRITES &&
        use->stretch == write->stretch && fg_variable_equal(use->variable, write->variable)) {
      trail->eraser = use;
      return IS_LOST;
    }
  }
  if (!runs_once_a_turn(uses->cartridge, &uses->cartridge->rules[write->rule])) {
    FG_EACH_INDEX (i, uses->of_rule[write->rule])
      if (may_read(trail->turn, fg_use_at(uses, i), write->variable))
        return IS_READ;
  }
  return GOES_ON;
}

static Fate follow_turn(Trail *trail, guint from, guint to) {
  const FgUses *uses = &trail->turn->survey->uses;
  for (guint position = from; position < to; position++) {
    FG_EACH_INDEX (i, uses->of_rule[fg_turn_rule(trail->turn, position)]) {
      const FgUse *use = fg_use_at(uses, i);
      if ((use->flags & FG_USE_IN_TURN) && may_read(trail->turn, use, trail->write->variable))
        return IS_READ;
      if (fg_turn_always_erases(trail->turn, use, trail->write->variable)) {
        trail->eraser = use;
        return IS_LOST;
      }
    }
  }
  return GOES_ON;
}

/* A speed that is set after the move has no effect before the next one, unless it is passed on in a push. */
static gboolean waits_for_next_move(const FgTurn *turn, const FgUse *write) {
  const FgUses *uses = &turn->survey->uses;
  if ((write->variable.name != FG_VX && write->variable.name != FG_VY) || (write->flags & FG_USE_IN_TURN) ||
      uses->cartridge->kinds[turn->kind].ever_solid)
    return FALSE;
  FG_EACH_INDEX (i, uses->of_kind[turn->kind]) {
    const FgUse *use = fg_use_at(uses, i);
    if (!(use->flags & FG_USE_IN_TURN) && ((use->builtins >> write->variable.name) & 1))
      return FALSE;
  }
  return TRUE;
}

static const FgUse *find_reader(const FgTurn *turn, FgVariable variable) {
  const FgUses *uses = &turn->survey->uses;
  FG_EACH_INDEX (i, uses->of_kind[turn->kind]) {
    const FgUse *use = fg_use_at(uses, i);
    if ((use->flags & FG_USE_READS) && (use->flags & FG_USE_IN_TURN) &&
        fg_variable_equal(use->variable, variable))
      return use;
  }
  return NULL;
}

static Fate follow(Trail *trail) {
  const FgTurn *turn = trail->turn;
  FgVariable variable = trail->write->variable;
  guint32 position = fg_turn_position(turn, trail->write->rule), end = turn->order->len;
  Fate fate = follow_own_rule(trail);
  if (fate == GOES_ON && position != FG_NONE)
    fate = follow_turn(trail, position + 1, end);
  if (fate != GOES_ON)
    return fate;
  /* What lasts until the frame's end and has no reader at all is there for the author to watch. */
  gboolean has_purpose = fg_variable_is_builtin(variable) ? waits_for_next_move(turn, trail->write)
                                                          : find_reader(turn, variable) != NULL;
  if (!has_purpose || follow_turn(trail, 0, MIN(position, end)) != IS_LOST)
    return IS_READ;
  return is_read_outside(turn, variable) ? IS_READ : IS_LOST;
}

static gboolean write_the_same(const FgUse *a, const FgUse *b) {
  return (a->flags & b->flags & FG_USE_KNOWN) && fg_value_bits(a->value) == fg_value_bits(b->value);
}

void fg_turn_find_lost_writes(const FgTurn *turn, GArray *faults) {
  const FgUses *uses = &turn->survey->uses;
  FgSpan last_words = uses->cartridge->kinds[turn->kind].rules[FG_PHASE_DISAPPEAR];
  FG_EACH_INDEX (i, uses->of_kind[turn->kind]) {
    Trail trail = {turn, fg_use_at(uses, i)};
    const FgUse *write = trail.write;
    if ((write->flags & (FG_USE_WRITES | FG_USE_READS | FG_USE_LATER)) != FG_USE_WRITES ||
        fg_span_has(last_words, write->rule) || !fg_turn_can_follow(turn, write->variable) ||
        follow(&trail) != IS_LOST || write_the_same(write, trail.eraser))
      continue;
    FgFault fault = {FG_FAULT_LOST_WRITE, write->rule, write->call, find_reader(turn, write->variable), write,
                     trail.eraser};
    g_array_append_val(faults, fault);
  }
}
