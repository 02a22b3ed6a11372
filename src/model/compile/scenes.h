/* Compiles what stands in a scene and in the scenes that it includes: layers with their tiles, paths and
 * instances. */
#pragma once

#include "model/compile/compiler.h"

void fg_compile_scene(FgCompiler *compiler, const FgScene *scene);
