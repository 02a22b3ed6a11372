#include "insight/formula.h"

#include "engine/behavior/catalog.h"
#include "insight/naming.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>

/* A long sum nests to its left. Beyond this it is of no use to a reader, and would only deepen the stack. */
enum { MOST_INSTRUCTIONS = 2000 };

void fg_formula_free(FgFormula *formula) {
  g_ptr_array_unref(formula->parts);
  g_free(formula);
}

static guint count_parts(const FgInstruction *head) {
  if (head->opcode == FG_OP_CALL)
    return head->detail;
  return head->opcode <= FG_OP_FRAME ? 0 : head->opcode <= FG_OP_NOT ? 1 : 2;
}

static FgFormula *new_node(FgInstruction head, guint32 at) {
  FgFormula node = {head, {at, 1}, g_ptr_array_new_with_free_func((GDestroyNotify)fg_formula_free)};
  if (head.opcode == FG_OP_OWN)
    node.head = (FgInstruction){FG_OP_PROPERTY, FG_SCOPE_OWN, head.index};
  return g_memdup2(&node, sizeof node);
}

static void reduce(GPtrArray *stack, FgInstruction head, guint32 at) {
  FgFormula *node = new_node(head, at);
  for (guint first = stack->len - count_parts(&head); stack->len > first;)
    g_ptr_array_add(node->parts, g_ptr_array_steal_index(stack, first));
  const FgFormula *part = node->parts->len ? node->parts->pdata[0] : NULL;
  if (part)
    node->code = (FgSpan){part->code.first, at + 1 - part->code.first};
  if (head.opcode == FG_OP_NEGATE && part && part->head.opcode == FG_OP_CONSTANT &&
      fg_is_number(part->head.constant)) {
    node->head = (FgInstruction){FG_OP_CONSTANT, .constant = 0 - part->head.constant};
    g_ptr_array_set_size(node->parts, 0);
  }
  g_ptr_array_add(stack, node);
}

FgFormula *fg_formula_new(const FgCartridge *cartridge, guint32 first) {
  guint32 end = first;
  while (cartridge->code[end].opcode != FG_OP_END)
    end++;
  if (end - first > MOST_INSTRUCTIONS) {
    FgFormula *whole = new_node(cartridge->code[end], first);
    whole->code.count = end - first;
    return whole;
  }
  g_autoptr(GPtrArray) stack = g_ptr_array_new();
  g_autoptr(GPtrArray) joints = g_ptr_array_new(); /* each `and` or `or` whose second part is being read */
  for (guint32 at = first; at < end; at++) {
    const FgInstruction *head = &cartridge->code[at];
    if (head->opcode == FG_OP_AND || head->opcode == FG_OP_OR)
      g_ptr_array_add(joints, (gpointer)head);
    else if (head->opcode == FG_OP_TRUTH)
      reduce(stack, *(FgInstruction *)g_ptr_array_steal_index(joints, joints->len - 1), at);
    else
      reduce(stack, *head, at);
  }
  return stack->pdata[0];
}

static const struct {
  const char *sign;
  int binding;
} operators[FG_OP_CALL + 1] = {
    [FG_OP_OR] = {"or", 1},     [FG_OP_AND] = {"and", 2},         [FG_OP_EQUAL] = {"=", 3},
    [FG_OP_UNEQUAL] = {"≠", 3}, [FG_OP_LESS] = {"<", 3},          [FG_OP_LESS_EQUAL] = {"≤", 3},
    [FG_OP_GREATER] = {">", 3}, [FG_OP_GREATER_EQUAL] = {"≥", 3}, [FG_OP_JOIN] = {"..", 4},
    [FG_OP_ADD] = {"+", 5},     [FG_OP_SUBTRACT] = {"-", 5},      [FG_OP_MULTIPLY] = {"*", 6},
    [FG_OP_DIVIDE] = {"/", 6},  [FG_OP_MODULO] = {"%", 6},        [FG_OP_NOT] = {"not ", 7},
    [FG_OP_NEGATE] = {"-", 7},
};

static void append_taken(GString *text, char *piece) {
  g_string_append(text, piece);
  g_free(piece);
}

static char *spell_argument(const FgSetting *setting, guint32 index) {
  const FgBehavior *behavior = fg_naming_find_behavior(setting, NULL);
  g_autoptr(GPtrArray) names = behavior ? fg_scope_arguments(setting->project, behavior) : NULL;
  return g_strdup(names && index < names->len ? names->pdata[index] : "…");
}

static void append(GString *text, const FgFormula *formula, const FgSetting *setting, int binding);

static void append_call(GString *text, const FgFormula *call, const FgSetting *setting) {
  const FgDescriptor *function = fg_functions[call->head.index];
  g_string_append_printf(text, "%s(", function->name);
  for (guint i = 0; i < call->parts->len; i++) {
    const FgFormula *part = fg_formula_part(call, i);
    g_string_append(text, i ? ", " : "");
    if (i < FG_MAX_PARAMETERS && function->parameters[i].type == FG_PARAMETER_KIND) {
      FgOperand who = fg_who_from_value(part->head.constant);
      g_string_append(text, who.form == FG_WHO_KIND ? fg_kind_name(setting->cartridge, who.index)
                                                    : fg_who_choices[who.form].name + 1);
    } else {
      append(text, part, setting, 0);
    }
  }
  g_string_append_c(text, ')');
}

/* It gets brackets if it binds less tightly than `binding`. */
static void append(GString *text, const FgFormula *formula, const FgSetting *setting, int binding) {
  const FgInstruction *head = &formula->head;
  int own = operators[head->opcode].binding;
  if (head->opcode == FG_OP_CONSTANT) {
    append_taken(text, fg_naming_constant(setting->cartridge, head->constant));
  } else if (head->opcode == FG_OP_PROPERTY) {
    append_taken(text, fg_naming_property(setting, (FgOperand){head->detail, head->index}));
  } else if (head->opcode == FG_OP_ARGUMENT) {
    append_taken(text, spell_argument(setting, head->index));
  } else if (head->opcode == FG_OP_CALL) {
    append_call(text, formula, setting);
  } else if (!own) {
    g_string_append(text, head->opcode == FG_OP_FRAME ? "frame" : "…");
  } else {
    gboolean is_prefix = formula->parts->len == 1;
    g_string_append(text, own < binding ? "(" : "");
    if (!is_prefix)
      append(text, fg_formula_part(formula, 0), setting, own);
    g_string_append_printf(text, is_prefix ? "%s" : " %s ", operators[head->opcode].sign);
    append(text, fg_formula_part(formula, !is_prefix), setting, own + 1);
    g_string_append(text, own < binding ? ")" : "");
  }
}

char *fg_formula_spell(const FgFormula *formula, const FgSetting *setting) {
  GString *text = g_string_new(NULL);
  append(text, formula, setting, 0);
  return g_string_free(text, FALSE);
}

char *fg_formula_spell_need(const FgFormula *formula, const FgSetting *setting) {
  FgOpcode opcode = formula->head.opcode;
  g_autofree char *text =
      fg_formula_spell(opcode == FG_OP_NOT ? fg_formula_part(formula, 0) : formula, setting);
  if (fg_formula_compares(formula) || opcode == FG_OP_AND || opcode == FG_OP_OR)
    return g_steal_pointer(&text);
  /* Translators: both follow “it needs”, and %s is a property or a formula. */
  return g_strdup_printf(opcode == FG_OP_NOT ? _("%s to be false") : _("%s to be true"), text);
}
