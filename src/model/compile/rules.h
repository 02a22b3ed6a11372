/* Compiles behaviors, and works out from them which contacts each actor needs to hear of. */
#pragma once

#include "model/compile/compiler.h"

/* A behavior of `owner`, to run in `host`, which it is a part of. `number` counts from 1, and only says where
 * it is. */
FgRule fg_compile_behavior(FgCompiler *compiler, const FgOwner *host, const FgOwner *owner,
                           const FgBehavior *behavior, guint number);

/* All of an owner's that are switched on, grouped by their phase of the frame. */
void fg_compile_behaviors(FgCompiler *compiler, const FgOwner *owner);
