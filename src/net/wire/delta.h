/* An update: how one sight differs from the last. The first on a connection differs from an empty one. */
#pragma once

#include "net/wire/sight.h"

void fg_delta_write(FgWriter *writer, const FgSight *before, const FgSight *sight);

/* Replaces `sight`. If the reader fails, it is of no use but safe to draw. */
void fg_delta_read(FgReader *reader, const FgSight *before, FgSight *sight);
