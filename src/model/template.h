/* The games in data/templates that a new project can start from. */
#pragma once

#include "model/project.h"

/* A project with one empty scene. */
#define FG_TEMPLATE_EMPTY "empty"

typedef struct {
  char *name;
  char *label, *description; /* translated */
} FgTemplate;

/* An array of FgTemplate, in the gallery's order. */
GPtrArray *fg_template_list(void);
/* A PNG file that shows the game being played, or NULL. */
GBytes *fg_template_picture(const FgTemplate *template);

FgProject *fg_template_load(const char *name, GError **error);
