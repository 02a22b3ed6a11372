/* Compiles one use of an event, filter or action, by the types of its descriptor's parameters. */
#pragma once

#include "model/compile/compiler.h"

/* Its descriptor is FG_NONE if it is unknown. */
FgCompiledCall fg_compile_call(FgCompiler *compiler, FgRole role, const FgCall *call);
