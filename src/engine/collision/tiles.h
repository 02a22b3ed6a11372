/* Painted tiles as solids. A tile has a body only while something is near it. In contacts, one hidden
 * instance stands for them all, so running from tile to tile raises no event. */
#pragma once

#include "engine/world/world.h"

/* Appends the tiles within `box` to `space.nearby`. */
void fg_tiles_gather(FgWorld *world, FgBox box);

bool fg_tiles_collide_in(const FgCartridge *cartridge, const FgKind *scene);

/* A box that holds all the tiles that collide. */
FgBox fg_tiles_bounds(const FgCartridge *cartridge, const FgKind *scene);
