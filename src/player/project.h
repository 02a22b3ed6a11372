#pragma once

#include "launch/run.h"

/* fg_play_in_window(), for a game that is not yet compiled. */
FgExitStatus fg_play_project(const FgProject *project);
