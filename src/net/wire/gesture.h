/* What a guest does with its keys, pointer and sticks, as binary messages. */
#pragma once

#include "engine/input.h"
#include "net/wire/codec.h"

/* Writes nothing for an input that is no gesture. */
void fg_gesture_write(FgWriter *writer, const FgInput *input);

/* Gives false if the reader has failed, or for a key that this version does not know. The input's text is in
 * `texts`. */
bool fg_gesture_read(FgReader *reader, FgInput *input, FgTexts *texts);
