/* A mistake in a project, with enough ids to lead the author to it. */
#pragma once

#include "engine/basics.h"

#include <glib.h>

typedef enum { FG_SEVERITY_ERROR, FG_SEVERITY_WARNING } FgSeverity;

/* An id is 0 where it does not apply. */
typedef struct {
  FgId owner;            /* an actor or a scene */
  FgId record;           /* a behavior, instance, property, input row, command or asset */
  FgId call;             /* within a behavior */
  const char *parameter; /* within that call: its descriptor's own string, or NULL */
  guint line;            /* within a script */
} FgSpot;

/* The move of one behavior in its owner's list that mends a fault of order. */
typedef struct {
  char *label; /* "Move Reset above Land"; NULL if there is no such move */
  FgId owner, moved, beside;
  gboolean below;
} FgFix;

typedef struct {
  FgSeverity severity;
  char *place;   /* "Hero, behavior 3 (Jump)" */
  char *message; /* a whole sentence */
  FgSpot spot;
  FgFix fix;
} FgProblem;

/* An array of FgProblem. */
GPtrArray *fg_problems_new(void);
void fg_problems_add(GPtrArray *problems, FgSeverity severity, const char *place, FgSpot spot,
                     const char *message);
gboolean fg_problems_have_error(const GPtrArray *problems);
