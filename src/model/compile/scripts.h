/* Compiles scripts and pieces of code, and gives owners theirs. */
#pragma once

#include "model/compile/compiler.h"

/* Numbers the scripts in use and the commands that they declare. */
void fg_scripts_declare(FgCompiler *compiler);

/* Comes before any behavior is compiled. */
void fg_compile_scripts(FgCompiler *compiler);
void fg_compile_attachments(FgCompiler *compiler, const FgOwner *owner);

/* Says that the problems that follow are in that script. `line` may be 0. */
void fg_compiler_go_to_script(FgCompiler *compiler, const FgScript *script, guint line);

/* The code of the behavior that is being compiled, as a script of its own. */
guint32 fg_compile_code(FgCompiler *compiler, const char *code);
