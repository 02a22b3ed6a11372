/* Compiles what an actor shows besides its picture: its label, its bar and the look of its box. */
#pragma once

#include "model/compile/compiler.h"

/* It adds hidden columns, so it comes before the actor's starting values are written. */
void fg_compile_face(FgCompiler *compiler, const FgActor *actor);
