/* Compiles the declared commands and the input table. */
#pragma once

#include "model/compile/compiler.h"

void fg_compile_controls(FgCompiler *compiler);
