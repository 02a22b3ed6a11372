/* The stack machine for self-contained expressions, with a value for each instance of a batch in each place.
 */
#pragma once

#include "engine/behavior/batch.h"

typedef double FgBatchStack[FG_BATCH_DEPTH][FG_BATCH_SIZE];

/* Leaves the results at the bottom of the stack. Gives false if any value on the way is not a finite number,
 * and reports nothing: that may be an error, or a text, or in a part that the instance alone would have
 * skipped. */
bool fg_batch_evaluate(const FgWorld *world, const FgOperand *expression, const uint32_t *slots,
                       uint32_t count, FgBatchStack stack);
