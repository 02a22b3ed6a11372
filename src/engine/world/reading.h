/* Values on their way to and from a host. */
#pragma once

#include "engine/world/heap.h"

FgReading fg_reading_of(const FgHeap *heap, FgValue value);
void fg_reading_clear(const FgReading *reading);

/* Gives false for what a game could not hold. */
bool fg_reading_to_value(FgHeap *heap, const FgReading *reading, FgValue *value);
