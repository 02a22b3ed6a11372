/* Puts the faults of a turn into words, and looks for the one move that mends each. */
#include "insight/warnings/turn.h"

/* Each search for a move goes through the whole turn again. */
enum { MOST_SEARCHES = 8 };
/* And so does following each write. */
enum { LONGEST_TURN = 1000 };

/* A write that is lost on its way to a filter is that filter's fault, and needs no second warning. */
static gboolean is_told_by_filter(const GArray *faults, const FgFault *lost) {
  for (guint i = 0; i < faults->len; i++) {
    const FgFault *fault = &g_array_index(faults, FgFault, i);
    if (fault->kind == FG_FAULT_NEVER_HOLDS && fault->eraser == lost->eraser && fault->writer == lost->writer)
      return TRUE;
  }
  return FALSE;
}

static GArray *find_faults(const FgTurn *turn) {
  GArray *faults = g_array_new(FALSE, FALSE, sizeof(FgFault));
  fg_turn_find_dead_filters(turn, faults);
  guint filters = faults->len;
  fg_turn_find_lost_writes(turn, faults);
  for (guint i = faults->len; i-- > filters;)
    if (is_told_by_filter(faults, &g_array_index(faults, FgFault, i)))
      g_array_remove_index(faults, i);
  return faults;
}

static gboolean mends(const FgTurn *turn, FgMoveOfRule move, const FgFault *fault, guint fault_count) {
  guint32 from = fg_turn_position(turn, move.moved), beside = fg_turn_position(turn, move.beside);
  if (from == FG_NONE || beside == FG_NONE || !fg_survey_can_move(turn->survey, move))
    return FALSE;
  g_autoptr(GArray) order = g_array_remove_index(g_array_copy(turn->order), from);
  g_array_insert_val(order, beside + !!move.below - (from < beside), move.moved);
  g_autoptr(GArray) left = find_faults(&(FgTurn){turn->survey, turn->kind, order});
  for (guint i = 0; i < left->len; i++)
    if (g_array_index(left, FgFault, i).call == fault->call)
      return FALSE;
  return left->len < fault_count;
}

static guint32 rule_of(const FgUse *use) {
  return use ? use->rule : FG_NONE;
}

/* The best order has the reader after the writer, so that it sees the value in the same frame. */
static gboolean find_move(const FgTurn *turn, const FgFault *fault, guint fault_count, FgMoveOfRule *found) {
  guint32 eraser = rule_of(fault->eraser), writer = rule_of(fault->writer), reader = rule_of(fault->reader);
  FgMoveOfRule moves[] = {{eraser, writer, FALSE}, {reader, writer, TRUE}, {reader, eraser, FALSE}};
  gboolean reads_early = fg_turn_position(turn, reader) < fg_turn_position(turn, writer);
  for (guint i = 0; fault->writer && i < G_N_ELEMENTS(moves); i++) {
    *found = moves[i < 2 && reads_early ? 1 - i : i];
    if (mends(turn, *found, fault, fault_count))
      return TRUE;
  }
  return FALSE;
}

static char *name_of(const FgTurn *turn, const FgUse *use) {
  return fg_survey_name(turn->survey, use->kind, use->rule, turn->kind);
}

static char *name_variable(const FgTurn *turn, const FgUse *use) {
  FgSetting setting = fg_survey_setting(turn->survey, use->kind, use->rule);
  return fg_naming_property(&setting, use->operand);
}

/* NULL if it is worked out while playing. */
static char *spell_value(const FgTurn *turn, const FgUse *use) {
  return use->flags & FG_USE_KNOWN ? fg_naming_constant(turn->survey->cartridge, use->value) : NULL;
}

static char *describe_write(const FgTurn *turn, const FgUse *write) {
  g_autofree char *property = name_variable(turn, write);
  g_autofree char *writer = name_of(turn, write);
  g_autofree char *value = spell_value(turn, write);
  /* Translators: the start of a sentence that goes on with “, but”: a behavior, a property and a value. */
  return value ? g_strdup_printf(_("%s sets %s to %s"), writer, property, value)
               : g_strdup_printf(_("%s changes %s"), writer, property);
}

static char *describe_lost_write(const FgTurn *turn, const FgFault *fault) {
  g_autofree char *write = describe_write(turn, fault->writer);
  g_autofree char *eraser = name_of(turn, fault->eraser);
  g_autofree char *value = spell_value(turn, fault->eraser);
  if (fault->eraser->rule == fault->rule)
    /* Translators: each of these starts with “Land sets CanJump to 1” or “Land changes CanJump”. */
    return g_strdup_printf(_("%s, but a later action of its own sets it again before it is used."), write);
  return value
             ? g_strdup_printf(_("%s, but %s always sets it to %s before it is used."), write, eraser, value)
             : g_strdup_printf(_("%s, but %s always sets it again before it is used."), write, eraser);
}

static char *list_writers(const FgTurn *turn, const FgFault *fault) {
  const FgUses *uses = &turn->survey->uses;
  g_autoptr(GPtrArray) names = fg_phrases_new();
  g_autoptr(GPtrArray) all = fg_uses_list_outside(uses, turn->kind, fault->reader->variable);
  FG_EACH_INDEX (i, uses->of_kind[turn->kind])
    g_ptr_array_add(all, (gpointer)fg_use_at(uses, i));
  FG_EACH (FgUse, use, all)
    if ((use->flags & FG_USE_WRITES) && fg_use_may_reach(use, fault->reader->variable) &&
        use->rule != fault->rule)
      fg_phrases_take(names, name_of(turn, use));
  return names->len ? fg_phrases_join(names, FALSE) : NULL;
}

static char *describe_unmet_need(const FgTurn *turn, const FgFault *fault, const char *name) {
  g_autofree char *need = fg_turn_spell_need(turn, fault);
  if (!fault->reader)
    return g_strdup_printf(_("it needs %s, which is never so."), need);
  g_autofree char *property = name_variable(turn, fault->reader);
  if (fault->kind == FG_FAULT_NO_SUCH_STATE)
    return g_strdup_printf(
        _("it needs %s, but %s has no state that is spelt like that."), need,
        fg_kind_name(turn->survey->cartridge, turn->survey->cartridge->rules[fault->rule].kind));
  if (fault->kind == FG_FAULT_IMPOSSIBLE)
    /* Translators: these follow “Jump can never run: ”. The first %s is a condition such as “CanJump = 1”. */
    return g_strdup_printf(_("it needs %s, and no value of %s fits that."), need, property);
  if (!fault->eraser) {
    g_autofree char *writers = list_writers(turn, fault);
    return writers ? g_strdup_printf(_("it needs %s, but %s never gets such a value. It is set only by %s."),
                                     need, property, writers)
                   : g_strdup_printf(_("it needs %s, but %s starts with another value, and nothing else "
                                       "changes it."),
                                     need, property);
  }
  g_autofree char *eraser = name_of(turn, fault->eraser);
  g_autofree char *value = spell_value(turn, fault->eraser);
  if (!fault->writer)
    return g_strdup_printf(_("it needs %s, but %s always sets %s to %s."), need, eraser, property, value);
  g_autofree char *write = describe_write(turn, fault->writer);
  /* Translators: “it needs CanJump = 1. Land sets CanJump to 1, but Reset always sets it to 0 before Jump…”
   */
  return g_strdup_printf(_("it needs %s. %s, but %s always sets it to %s before %s looks at it."), need,
                         write, eraser, value, name);
}

static char *describe_dead_filter(const FgTurn *turn, const FgFault *fault) {
  g_autofree char *name = fg_survey_name(turn->survey, turn->kind, fault->rule, turn->kind);
  g_autofree char *reason = describe_unmet_need(turn, fault, name);
  return g_strdup_printf(turn->survey->cartridge->rules[fault->rule].otherwise.count
                             ? _("%s only ever does its “otherwise” part: %s")
                             : _("%s can never run: %s"),
                         name, reason);
}

void fg_warn_of_order(FgSurvey *survey, guint32 kind) {
  if (fg_kind_rules(survey->cartridge, kind).count > LONGEST_TURN)
    return;
  g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint32));
  FG_EACH_INDEX (rule, survey->cartridge->kinds[kind].rules[FG_PHASE_TURN])
    g_array_append_val(order, rule);
  FgTurn turn = {survey, kind, order};
  g_autoptr(GArray) faults = find_faults(&turn);
  guint searches = 0;
  for (guint i = 0; i < faults->len; i++) {
    const FgFault *fault = &g_array_index(faults, FgFault, i);
    if (!fault->eraser && fg_survey_is_from_shortcut(survey, fault->rule))
      continue;
    FgMoveOfRule move;
    gboolean has_move =
        fault->eraser && searches++ < MOST_SEARCHES && find_move(&turn, fault, faults->len, &move);
    fg_survey_warn(
        survey, fault->rule, fault->call,
        (fault->kind == FG_FAULT_LOST_WRITE ? describe_lost_write : describe_dead_filter)(&turn, fault),
        has_move ? &move : NULL);
  }
}
