#include "engine/behavior/evaluate.h"

#include "engine/behavior/catalog.h"
#include "engine/behavior/making.h"
#include "engine/maths.h"

bool fg_evaluate_explain(FgContext *context, FgValue a, FgValue b, bool divides) {
  if (!fg_context_need_number(context, a) || !fg_context_need_number(context, b))
    return false;
  if (divides && b == 0)
    return fg_context_fail(context, N_("Division by zero: the result is not a finite number."));
  return fg_context_fail(context, N_("The result is too large to be a finite number."));
}

static bool join(FgContext *context, FgValue a, FgValue b, FgValue *result) {
  FgHeap *heap = &context->world->heap;
  char a_buffer[FG_NUMBER_TEXT_SIZE], b_buffer[FG_NUMBER_TEXT_SIZE];
  uint32_t a_length, b_length;
  const char *a_text = fg_heap_spell(heap, a, a_buffer, &a_length);
  const char *b_text = fg_heap_spell(heap, b, b_buffer, &b_length);
  char *chars = fg_make_blank_text(context, (size_t)a_length + b_length, result);
  if (!chars)
    return false;
  memcpy(chars, a_text, a_length);
  memcpy(chars + a_length, b_text, b_length);
  return true;
}

/* Replaces two texts with numbers that are in the same order. */
static bool order_texts(FgContext *context, FgValue *a, FgValue *b) {
  const FgHeap *heap = &context->world->heap;
  if (fg_heap_is_list(heap, *a) || fg_heap_is_list(heap, *b))
    return fg_context_fail(context, N_("A list can be compared only with == and !=."));
  if (fg_is_number(*a) || fg_is_number(*b))
    return fg_context_fail(context, N_("A number cannot be compared with the text “%s”."),
                           fg_heap_entry(heap, fg_is_number(*a) ? *b : *a)->chars);
  *a = strcmp(fg_heap_entry(heap, *a)->chars, fg_heap_entry(heap, *b)->chars);
  *b = 0;
  return true;
}

bool fg_evaluate_function(FgContext *context, const FgDescriptor *function, FgValue *values, uint32_t count) {
  const FgParameter *parameter = function->parameters;
  for (uint32_t i = 0; i < count; i++, parameter += parameter[1].name != NULL)
    if (parameter->type == FG_PARAMETER_NUMBER && !fg_context_need_number(context, values[i]))
      return false;
  values[0] = function->compute(context, values, count);
  uint64_t bits = fg_value_bits(values[0]);
  if (isfinite(values[0]) || (bits & FG_TEXT_TAG) == FG_TEXT_TAG)
    return true;
  return bits != fg_value_bits(FG_FAILED) &&
         fg_context_fail(context, N_("The result of %s() is not a finite number."), function->name);
}

#define ARITHMETIC(operation, divides)                                                                       \
  top--;                                                                                                     \
  a = top[0];                                                                                                \
  b = top[1];                                                                                                \
  *top = (operation);                                                                                        \
  if (!isfinite(*top))                                                                                       \
    return fg_evaluate_explain(context, a, b, divides);                                                      \
  break

#define COMPARISON(operation)                                                                                \
  top--;                                                                                                     \
  a = top[0];                                                                                                \
  b = top[1];                                                                                                \
  if (isunordered(a, b) && !order_texts(context, &a, &b))                                                    \
    return false;                                                                                            \
  *top = (operation);                                                                                        \
  break

/* The compiler has balanced the stack, which the analyzer cannot know. */
// NOLINTBEGIN(clang-analyzer-core.*)
bool fg_evaluate_code(FgContext *context, const FgInstruction *code, FgValue *result) {
  const FgWorld *world = context->world;
  FgValue stack[FG_STACK_SIZE + 1], *top = stack, a, b;
  for (const FgInstruction *at = code;; at++) {
    switch ((FgOpcode)at->opcode) {
    case FG_OP_END:
      *result = *top;
      return true;
    case FG_OP_CONSTANT:
      *++top = at->constant;
      break;
    case FG_OP_OWN:
      *++top = *fg_cell(world, context->self, at->index);
      break;
    case FG_OP_PROPERTY:
      if (!fg_context_read(context, at->detail, at->index, ++top))
        return false;
      break;
    case FG_OP_ARGUMENT:
      *++top = at->index < context->argument_count ? context->arguments[at->index] : 0;
      break;
    case FG_OP_FRAME:
      *++top = world->frame;
      break;
    case FG_OP_NEGATE:
      if (!fg_context_need_number(context, *top))
        return false;
      *top = 0 - *top;
      break;
    case FG_OP_NOT:
    case FG_OP_TRUTH:
      *top = fg_heap_is_true(&world->heap, *top) == (at->opcode == FG_OP_TRUTH);
      break;
    case FG_OP_AND:
    case FG_OP_OR:
      if (fg_heap_is_true(&world->heap, *top) == (at->opcode == FG_OP_OR))
        at += at->index;
      else
        top--;
      break;
    case FG_OP_ADD:
      ARITHMETIC(a + b, false);
    case FG_OP_SUBTRACT:
      ARITHMETIC(a - b, false);
    case FG_OP_MULTIPLY:
      ARITHMETIC(a * b, false);
    case FG_OP_DIVIDE:
      ARITHMETIC(a / b, true);
    case FG_OP_MODULO:
      ARITHMETIC(fg_modulo(a, b), true);
    case FG_OP_JOIN:
      top--;
      if (!join(context, top[0], top[1], top))
        return false;
      break;
    case FG_OP_EQUAL:
    case FG_OP_UNEQUAL:
      top--;
      *top = fg_heap_equal(&world->heap, top[0], top[1]) == (at->opcode == FG_OP_EQUAL);
      break;
    case FG_OP_LESS:
      COMPARISON(a < b);
    case FG_OP_LESS_EQUAL:
      COMPARISON(a <= b);
    case FG_OP_GREATER:
      COMPARISON(a > b);
    case FG_OP_GREATER_EQUAL:
      COMPARISON(a >= b);
    case FG_OP_CALL:
      top += 1 - at->detail;
      if (!fg_evaluate_function(context, fg_functions[at->index], top, at->detail))
        return false;
      break;
    }
  }
}
// NOLINTEND(clang-analyzer-core.*)

bool fg_evaluate_number(FgContext *context, const FgOperand *expression, double *number) {
  return expression->index == FG_NONE ||
         (fg_evaluate(context, expression, number) && fg_context_need_number(context, *number));
}
