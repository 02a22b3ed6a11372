/* Works out which actors must be looked at even when no solid is near, and whom each must look for. */
#pragma once

#include "model/compile/compiler.h"

/* Call it once every kind is complete. */
void fg_compile_sensing(FgCompiler *compiler);
