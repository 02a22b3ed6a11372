/* The stack machine that runs compiled expressions. Each function gives false once it has reported an error.
 */
#pragma once

#include "engine/behavior/context.h"

bool fg_evaluate_code(FgContext *context, const FgInstruction *code, FgValue *result);

static inline bool fg_evaluate(FgContext *context, const FgOperand *expression, FgValue *result) {
  return fg_evaluate_code(context, &context->world->cartridge->code[expression->index], result);
}

/* Leaves `number` as it is if the argument is absent. */
bool fg_evaluate_number(FgContext *context, const FgOperand *expression, double *number);

/* Reports why an operation on `a` and `b` gave no finite number. */
bool fg_evaluate_explain(FgContext *context, FgValue a, FgValue b, bool divides);

/* Leaves the result in the first of `values`. */
bool fg_evaluate_function(FgContext *context, const FgDescriptor *function, FgValue *values, uint32_t count);
