/* Works out which behaviors can run for many instances at once. See engine/behavior/batch.h. */
#pragma once

#include "model/compile/compiler.h"

/* Call it once the kind's rules are in their table. */
void fg_compile_batching(FgCompiler *compiler, FgKind *kind);
