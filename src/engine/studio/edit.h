/* Gives a running world a new version of its game. Like all of this folder, only the editor's tools need it.
 */
#pragma once

#include "engine/engine.h"

/* Call it between frames. State moves across by the ids of the project's records, and docs/playtesting.md
 * says what is kept. The old cartridge must last for as long as any snapshot from before. */
void fg_world_edit(FgWorld *world, const FgCartridge *cartridge);
