/* A compiled expression as a tree, to reason about and to spell for people. */
#pragma once

#include "model/project.h"

#include "engine/cartridge.h"

typedef struct FgFormula FgFormula;

struct FgFormula {
  FgInstruction head; /* an own property is an FG_OP_PROPERTY like the others, and -3 is a constant */
  FgSpan code;        /* the instructions that work it out */
  GPtrArray *parts;   /* FgFormula */
};

/* `first` is the expression's first instruction. */
FgFormula *fg_formula_new(const FgCartridge *cartridge, guint32 first);
void fg_formula_free(FgFormula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgFormula, fg_formula_free)

static inline const FgFormula *fg_formula_part(const FgFormula *formula, guint index) {
  return formula->parts->pdata[index];
}

static inline gboolean fg_formula_compares(const FgFormula *formula) {
  return formula->head.opcode >= FG_OP_EQUAL && formula->head.opcode <= FG_OP_GREATER_EQUAL;
}

/* Where an expression stands, which gives its names their meaning. */
typedef struct {
  const FgProject *project;
  const FgCartridge *cartridge;
  guint32 kind; /* that runs the rule */
  const FgRule *rule;
} FgSetting;

/* With the signs that people learn at school: "Lives ≥ 1". */
char *fg_formula_spell(const FgFormula *formula, const FgSetting *setting);
/* The same as something that is needed: "Lives ≥ 1", or "Ready to be true". */
char *fg_formula_spell_need(const FgFormula *formula, const FgSetting *setting);
