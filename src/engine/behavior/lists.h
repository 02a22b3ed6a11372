/* Finding the items of a list. Authors count them from 1, and these functions from 0. */
#pragma once

#include "engine/behavior/making.h"

/* The first item that equals `value`, or FG_NONE. */
uint32_t fg_list_find(FgContext *context, const FgHeapEntry *list, FgValue value);

/* Gives false once it has reported that there is no item at `position`. */
bool fg_list_locate(FgContext *context, const FgHeapEntry *list, double position, uint32_t *index);
