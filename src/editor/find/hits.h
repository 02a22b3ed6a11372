/* Places in a project that hold some words, or that use a record. No GTK here. */
#pragma once

#include "model/problem.h"
#include "model/project.h"

typedef struct {
  FgSpot spot;
  char *holder; /* the actor, scene or script that it is in, or a heading such as "Inputs" */
  char *text;
  char *detail; /* what sort of place it is */
  guint
      instances; /* how many instances it stands for, if it is a scene's instances of the actor in question */
} FgHit;

/* These give an array of FgHit, in the project's order. */

/* Every word of `query` must occur in one place, in any letter case and with or without accents. */
GPtrArray *fg_find_words(const FgProject *project, const char *query);
GPtrArray *fg_find_uses(const FgProject *project, const FgRecord *record);

/* Adds a copy of `name`, unless the array has it. */
void fg_names_add(GPtrArray *names, const char *name);
/* "Hero, Coin, Bat and 3 more" */
char *fg_names_join(const GPtrArray *names);
