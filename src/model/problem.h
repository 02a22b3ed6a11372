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

typedef struct {
  FgSeverity severity;
  char *place;   /* "Hero, behavior 3 (Jump)" */
  char *message; /* a whole sentence */
  FgSpot spot;
} FgProblem;

/* An array of FgProblem. */
GPtrArray *fg_problems_new(void);
void fg_problems_add(GPtrArray *problems, FgSeverity severity, const char *place, FgSpot spot,
                     const char *message);
gboolean fg_problems_have_error(const GPtrArray *problems);
