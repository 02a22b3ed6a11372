#pragma once

#include "model/project.h"

/* Grows the platformer to 200 actors and 50 scenes. `level`, one of its levels, gets 500x500 tiles with no
 * cell empty, and 5,000 instances. */
void grow_project(FgProject *project, FgScene *level);
