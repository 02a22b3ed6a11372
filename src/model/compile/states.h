/* Compiles how an actor looks and collides in each of its states. */
#pragma once

#include "model/compile/compiler.h"

void fg_compile_states(FgCompiler *compiler, const FgActor *actor);

/* Reports a starting value of State that is none of the actor's states. */
void fg_check_starting_state(FgCompiler *compiler, const FgActor *actor, const GPtrArray *properties);

/* Appends a frame to the animation that began at `first`. `elapsed` is in seconds, at the frame's end. */
void fg_compile_frame(FgCompiler *compiler, guint32 first, guint32 cell, double elapsed);
