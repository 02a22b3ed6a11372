/* Turns the expressions and property names of the behavior that is being compiled into code. */
#pragma once

#include "model/compile/compiler.h"

/* Gives its first instruction. */
guint32 fg_compile_expression(FgCompiler *compiler, const char *source, gboolean needs_number);

FgOperand fg_compile_property(FgCompiler *compiler, const char *source);

/* For a word that is not an event, filter, action or function. */
guint32 fg_compile_unknown_descriptor(FgCompiler *compiler, FgRole role, const char *name);
