/* Gives a running world a new version of its game. Like all of this folder, only the editor's tools need it.
 */
#pragma once

#include "engine/engine.h"

/* Call it between frames. State moves across by the ids of the project's records, and docs/playtesting.md
 * says what is kept. The old cartridge must last for as long as any snapshot from before. */
void fg_world_edit(FgWorld *world, const FgCartridge *cartridge);

/* The bytes of the same cartridge without the files of its pictures and sounds. Free them with free(). */
void *fg_cartridge_copy_lean(const FgCartridge *cartridge, size_t *size);

/* The name of each saved property in turn, and then NULL. */
const char *fg_cartridge_saved_name(const FgCartridge *cartridge, uint32_t index);
