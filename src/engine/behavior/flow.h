/* Runs a behavior's actions in order, through the loops that govern the rest of them. */
#pragma once

#include "engine/behavior/context.h"

/* Goes on from `progress` until the actions end, fail or wait. */
void fg_flow_run(FgContext *context, FgProgress *progress, bool has_waited);
