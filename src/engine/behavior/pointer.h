/* The pointer and the sticks, as behaviors see them. */
#pragma once

#include "engine/behavior/context.h"

/* Whose pointer, sticks and camera a behavior means: its owner's Player, or else the guest whose command it
 * handles, or else player 1. */
uint32_t fg_player_in_view(const FgContext *context);

/* Where that player's pointer is, on the owner's layer. */
FgVector fg_pointer_position(const FgContext *context);

/* False until that pointer has first moved. */
bool fg_pointer_is_known(const FgContext *context);

/* Whether its player's pointer is over it. */
bool fg_is_pointed_at(const FgWorld *world, uint32_t slot);
