/* Turns the expressions and property names of the behavior that is being compiled into code. */
#pragma once

#include "model/compile/compiler.h"

/* Gives its first instruction. */
guint32 fg_compile_expression(FgCompiler *compiler, const char *source, gboolean needs_number);

guint32 fg_compile_template(FgCompiler *compiler, const char *source);

guint32 fg_compile_choice(FgCompiler *compiler, const FgChoice *choices, const char *text);
/* An actor, a group, a scene or one of the parameter's choices. */
FgOperand fg_compile_who(FgCompiler *compiler, const FgParameter *parameter, const char *text);
FgOperand fg_compile_property(FgCompiler *compiler, const char *source);

/* For a word that is not an event, filter, action or function. */
guint32 fg_compile_unknown_descriptor(FgCompiler *compiler, FgRole role, const char *name);
