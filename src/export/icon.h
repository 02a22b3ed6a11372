#pragma once

#include "model/project.h"

/* A square PNG file of the first cell of the game's icon, or of Fungo's own. */
GBytes *fg_export_icon(const FgProject *project, int side);
