/* Why a filter did not hold. */
#include "insight/why/reason.h"

#include "engine/behavior/evaluate.h"

#include <math.h>

/* Works the formula out once more, and leaves no trace. It fails for one that draws a random number, since
 * that would not be the one that the game drew. */
static gboolean evaluate(const FgContext *context, const FgFormula *formula, FgValue *value) {
  FgWorld *world = context->world;
  g_autofree FgInstruction *code = g_new0(FgInstruction, formula->code.count + 1);
  memcpy(code, &world->cartridge->code[formula->code.first], formula->code.count * sizeof *code);
  char complaint[FG_COMPLAINT_SIZE];
  FgContext copy = *context;
  copy.complaint = complaint;
  guint64 random = world->random, work = world->heap.work;
  gboolean is_sure = fg_evaluate_code(&copy, code, value) && world->random == random;
  world->random = random;
  world->heap.work = work;
  return is_sure;
}

/* The one part of a chain of `and` that let it down, if that can be told. */
static const FgFormula *narrow_down(const FgContext *context, const FgFormula *formula) {
  FgValue first;
  while (formula->head.opcode == FG_OP_AND && evaluate(context, fg_formula_part(formula, 0), &first))
    formula = fg_formula_part(formula, fg_heap_is_true(&context->world->heap, first));
  return formula;
}

typedef struct {
  const FgContext *context;
  FgSetting setting;
  GPtrArray *texts;
  const FgFormula *last;
} Facts;

static void add_facts(Facts *facts, const FgFormula *formula, double rival) {
  FgOpcode opcode = formula->head.opcode;
  FgValue value;
  if (fg_formula_compares(formula)) {
    for (guint i = 0; i < 2; i++)
      add_facts(facts, fg_formula_part(formula, i),
                evaluate(facts->context, fg_formula_part(formula, !i), &value) ? value : NAN);
  } else if (opcode == FG_OP_AND || opcode == FG_OP_OR || opcode == FG_OP_NOT) {
    FG_EACH (FgFormula, part, formula->parts)
      add_facts(facts, part, 0);
  } else if (opcode != FG_OP_CONSTANT && evaluate(facts->context, formula, &value)) {
    g_autofree char *name = fg_formula_spell(formula, &facts->setting);
    g_autofree char *spelt = fg_sample_spell(fg_sample_peek(facts->context->world, value), rival);
    /* Translators: a property or a formula, and its value. It follows “but”. */
    fg_phrases_take(facts->texts, g_strdup_printf(_("%s was %s"), name, spelt));
    facts->last = formula;
  }
}

/* A built-in one that is only a part of the story, such as X, changes too often to be of interest. */
static const FgFormula *find_own_property(const FgFormula *formula) {
  const FgInstruction *head = &formula->head;
  gboolean is_builtin = head->detail == FG_SCOPE_OTHER_BUILTIN ||
                        (head->detail == FG_SCOPE_OWN && head->index < FG_BUILTIN_COUNT);
  const FgFormula *found = head->opcode == FG_OP_PROPERTY && !is_builtin ? formula : NULL;
  for (guint i = 0; !found && i < formula->parts->len; i++)
    found = find_own_property(fg_formula_part(formula, i));
  return found;
}

FgReason fg_reason_for_condition(const FgWitness *witness, const FgContext *context) {
  g_autoptr(FgFormula) whole =
      fg_formula_new(context->world->cartridge, fg_call_operands(context->world, context->call)->index);
  const FgFormula *formula = narrow_down(context, whole);
  g_autoptr(GPtrArray) texts = fg_phrases_new();
  Facts facts = {context, fg_witness_get_setting(witness, context->self, context->rule), texts};
  add_facts(&facts, formula, 0);
  g_autofree char *need = fg_formula_spell_need(formula, &facts.setting);
  g_autofree char *truth = fg_phrases_join(texts, FALSE);
  if (!texts->len)
    return fg_reason_new(FG_GOT_STOPPED, _("it needs %s, and this time that was not so."), need);
  /* Translators: “it needs CanJump = 1, but CanJump was 0.” */
  FgReason reason = fg_reason_new(FG_GOT_STOPPED, _("it needs %s, but %s."), need, truth);
  gboolean is_alone = texts->len == 1 && facts.last->head.opcode == FG_OP_PROPERTY;
  const FgFormula *property = is_alone ? facts.last : find_own_property(formula);
  if (property) {
    fg_reason_lead_to(&reason, witness, context, (FgOperand){property->head.detail, property->head.index});
    reason.lead.is_aside = !is_alone;
    if (!is_alone)
      reason.topic = fg_formula_spell(property, &facts.setting);
  }
  return reason;
}

/* NULL if it is absent or cannot be told. */
static char *spell_number(const FgContext *context, const FgOperand *operand) {
  g_autoptr(FgFormula) formula =
      operand->index == FG_NONE ? NULL : fg_formula_new(context->world->cartridge, operand->index);
  FgValue value;
  return formula && evaluate(context, formula, &value)
             ? fg_sample_spell(fg_sample_peek(context->world, value), NAN)
             : NULL;
}

static FgReason explain_sensing(const FgContext *context, const FgDescriptor *filter,
                                const FgOperand *operands) {
  g_autofree char *owner = fg_witness_name_owner(context->world, context->self);
  g_autofree char *reach = spell_number(context, &operands[1]);
  const char *target = operands->form == FG_WHO_KIND
                           ? fg_kind_name(context->world->cartridge, operands->index)
                       : operands->form == FG_WHO_POINTER ? _("the pointer")
                                                          : _("the other");
  if (filter == &fg_filter_can_see)
    return reach ? fg_reason_new(FG_GOT_STOPPED, _("%s could not see %s within %s px."), owner, target, reach)
                 : fg_reason_new(FG_GOT_STOPPED, _("%s could not see %s."), owner, target);
  return reach ? fg_reason_new(FG_GOT_STOPPED, _("there was no %s within %s px of %s."), target, reach, owner)
               : fg_reason_new(FG_GOT_STOPPED, _("there was no %s in the scene."), target);
}

FgReason fg_reason_for_filter(const FgWitness *witness, const FgContext *context) {
  const FgWorld *world = context->world;
  const FgDescriptor *filter = fg_filters[context->call->descriptor];
  const FgOperand *operands = fg_call_operands(world, context->call);
  if (filter == &fg_filter_holds)
    return fg_reason_for_condition(witness, context);
  if (filter == &fg_filter_nearest || filter == &fg_filter_can_see)
    return explain_sensing(context, filter, operands);
  if (filter == &fg_filter_once)
    return fg_reason_new(FG_GOT_STOPPED, _("it runs only once, and has done so already."));
  if (filter == &fg_filter_cooldown) {
    guint frames =
        (guint)(*fg_cell(world, context->self, context->call->memory) - fg_owner_clock(world, context->self));
    return fg_reason_new(FG_GOT_STOPPED,
                         g_dngettext(GETTEXT_PACKAGE,
                                     "it must not run too often, and had %u more frame to wait.",
                                     "it must not run too often, and had %u more frames to wait.", frames),
                         frames);
  }
  g_autofree char *percent = filter == &fg_filter_chance ? spell_number(context, operands) : NULL;
  return percent ? fg_reason_new(FG_GOT_STOPPED,
                                 _("it has a chance of %s in 100, and this time had no luck."), percent)
                 : fg_reason_new(FG_GOT_STOPPED, _("its filter “%s” did not hold."), _(filter->label));
}
