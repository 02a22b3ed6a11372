/* Which scripts an owner has, and in what order. */
#pragma once

#include "engine/script/objects.h"

/* NULL if the scripts' memory is full. */
FgScriptOrder *fg_handlers_order(FgWorld *world, uint32_t slot);

/* The script's place in the order, or FG_NONE. */
uint32_t fg_handlers_position(const FgScriptOrder *order, uint32_t script);

/* Lets one script of the owner hear `detach`. */
void fg_handlers_detach(FgWorld *world, uint32_t slot, uint32_t script);
