/* The games in data/templates that a new project can start from. */
#pragma once

#include "model/project.h"

/* A project with one empty scene. */
#define FG_TEMPLATE_EMPTY "empty"
/* A small game that is ready to play. */
#define FG_TEMPLATE_EXAMPLE "example"

GStrv fg_template_names(void);
FgProject *fg_template_load(const char *name, GError **error);
