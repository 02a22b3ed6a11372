/* Who made a game, and the games that it was remixed from. */
#pragma once

#include "model/project.h"

/* Its title, or a stand-in if it has none. */
const char *fg_project_title(const FgProject *project);

/* Makes the game a remix of what it was: its title and author join the credits, and it has no author yet. */
void fg_credits_begin_remix(FgProject *project);

/* A line for each earlier game, the latest first, or NULL if it is no remix. */
char *fg_credits_describe_sources(const FgProject *project);
/* A line with its own title and author, and then those. */
char *fg_credits_describe(const FgProject *project);
