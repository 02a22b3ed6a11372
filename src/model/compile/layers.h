/* Compiles tilesets and layers. */
#pragma once

#include "model/compile/compiler.h"

void fg_check_tileset(FgCompiler *compiler, const FgTileset *tileset);

/* The layers of all those scenes from back to front, with the two that need no declaring. */
FgSpan fg_compile_layers(FgCompiler *compiler, const GPtrArray *scenes);
