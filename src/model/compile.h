/* Checks a project and turns it into a cartridge for the engine. Checking is compiling without keeping the
 * result, so a game that passes the check always runs. */
#pragma once

#include "model/problem.h"
#include "model/project.h"

typedef enum {
  FG_COMPILE_WITH_MEDIA,
  FG_COMPILE_WITHOUT_MEDIA, /* for runs that paint nothing: no picture is decoded */
  FG_COMPILE_FOR_BROWSER,   /* SVG and JPEG pictures stay as they are, which is far smaller */
} FgCompileMode;

/* Adds to `problems`, and gives NULL if any of them is an error. */
GBytes *fg_compile(const FgProject *project, FgCompileMode mode, GPtrArray *problems);

/* An array of FgProblem. */
GPtrArray *fg_check(const FgProject *project);

/* The problems of one behavior, even if it is switched off. It need not be in its owner's list. */
GPtrArray *fg_check_behavior(const FgProject *project, const FgOwner *owner, const FgBehavior *behavior);
