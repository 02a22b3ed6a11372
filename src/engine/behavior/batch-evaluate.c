#include "engine/behavior/batch-evaluate.h"

#include "engine/behavior/catalog.h"
#include "engine/maths.h"

typedef double Row[FG_BATCH_SIZE];

typedef struct {
  const FgWorld *world;
  const uint32_t *slots;
  uint32_t count;
} Rows;

/* Gives each instance's place in `row` a value, and returns false unless they are all finite. */
#define FILL(row, value)                                                                                     \
  do {                                                                                                       \
    bool all_finite = true;                                                                                  \
    for (uint32_t i = 0; i < count; i++) {                                                                   \
      (row)[i] = (value);                                                                                    \
      all_finite &= isfinite((row)[i]);                                                                      \
    }                                                                                                        \
    if (!all_finite)                                                                                         \
      return false;                                                                                          \
  } while (0)

static bool spread(double *row, uint32_t count, FgValue value) {
  for (uint32_t i = 0; i < count; i++)
    row[i] = value;
  return isfinite(value);
}

static FgValue read_shared(const FgWorld *world, const FgInstruction *at) {
  if (at->detail == FG_SCOPE_GAME)
    return world->game[at->index];
  uint32_t column = fg_kind_column(world->cartridge, fg_owner_kind(world, FG_SCENE_SLOT), at->index);
  return column == FG_NONE ? FG_FAILED : *fg_cell(world, FG_SCENE_SLOT, column);
}

static bool load(const Rows *rows, const FgInstruction *at, double *row) {
  const uint32_t *slots = rows->slots, count = rows->count;
  if (at->opcode == FG_OP_CONSTANT || at->opcode == FG_OP_FRAME)
    return spread(row, count, at->opcode == FG_OP_FRAME ? rows->world->frame : at->constant);
  if (at->detail != FG_SCOPE_OWN)
    return spread(row, count, read_shared(rows->world, at));
  const FgValue *cells = fg_column(rows->world, at->index);
  FILL(row, cells[slots[i]]);
  return true;
}

#define CASE(opcode, value)                                                                                  \
  case opcode:                                                                                               \
    FILL(a, value);                                                                                          \
    return true

/* The compiler has balanced the stack, which the analyzer cannot know. */
// NOLINTBEGIN(clang-analyzer-core.*)
static bool transform(FgOpcode opcode, double *a, uint32_t count) {
  switch (opcode) {
    CASE(FG_OP_NEGATE, 0 - a[i]);
    CASE(FG_OP_NOT, a[i] == 0);
    CASE(FG_OP_TRUTH, a[i] != 0);
  default:
    return false;
  }
}

static bool combine(FgOpcode opcode, double *restrict a, const double *restrict b, uint32_t count) {
  switch (opcode) {
    CASE(FG_OP_AND, a[i] == 0 ? a[i] : b[i]);
    CASE(FG_OP_OR, a[i] != 0 ? a[i] : b[i]);
    CASE(FG_OP_ADD, a[i] + b[i]);
    CASE(FG_OP_SUBTRACT, a[i] - b[i]);
    CASE(FG_OP_MULTIPLY, a[i] * b[i]);
    CASE(FG_OP_DIVIDE, a[i] / b[i]);
    CASE(FG_OP_MODULO, fg_modulo(a[i], b[i]));
    CASE(FG_OP_EQUAL, a[i] == b[i]);
    CASE(FG_OP_UNEQUAL, a[i] != b[i]);
    CASE(FG_OP_LESS, a[i] < b[i]);
    CASE(FG_OP_LESS_EQUAL, a[i] <= b[i]);
    CASE(FG_OP_GREATER, a[i] > b[i]);
    CASE(FG_OP_GREATER_EQUAL, a[i] >= b[i]);
  default:
    return false;
  }
}

static inline double call_for(const FgInstruction *call, Row *arguments, uint32_t instance) {
  double values[FG_BATCH_DEPTH];
  for (uint32_t i = 0; i < call->detail; i++)
    values[i] = arguments[i][instance];
  return fg_functions[call->index]->compute(NULL, values, call->detail);
}

/* Runs up to `end`, or to the end of the expression. `next` is the first free row. */
static bool run(const Rows *rows, const FgInstruction *at, const FgInstruction *end, Row *next) {
  const uint32_t count = rows->count;
  for (bool ok = true; at != end && at->opcode != FG_OP_END; at++) {
    switch ((FgOpcode)at->opcode) {
    case FG_OP_CONSTANT:
    case FG_OP_PROPERTY:
    case FG_OP_OWN:
    case FG_OP_FRAME:
      ok = load(rows, at, *next++);
      break;
    case FG_OP_NEGATE:
    case FG_OP_NOT:
    case FG_OP_TRUTH:
      ok = transform(at->opcode, next[-1], count);
      break;
    case FG_OP_AND:
    case FG_OP_OR:
      ok = run(rows, at + 1, at + 1 + at->index, next) && combine(at->opcode, next[-1], *next, count);
      at += at->index;
      break;
    case FG_OP_CALL:
      next += 1 - at->detail;
      FILL(next[-1], call_for(at, next - 1, i));
      break;
    default:
      next--;
      ok = combine(at->opcode, next[-1], *next, count);
    }
    if (!ok)
      return false;
  }
  return true;
}
// NOLINTEND(clang-analyzer-core.*)

bool fg_batch_evaluate(const FgWorld *world, const FgOperand *expression, const uint32_t *slots,
                       uint32_t count, FgBatchStack stack) {
  return run(&(Rows){world, slots, count}, &world->cartridge->code[expression->index], NULL, stack);
}
