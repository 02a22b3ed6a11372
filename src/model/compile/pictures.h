/* Puts the project's pictures and fonts into the cartridge. */
#pragma once

#include "model/compile/compiler.h"

void fg_compile_pictures(FgCompiler *compiler, FgCompileMode mode);
void fg_compile_fonts(FgCompiler *compiler, FgCompileMode mode);
void fg_compile_sounds(FgCompiler *compiler, FgCompileMode mode);
