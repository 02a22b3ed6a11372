/* Running a project, which needs the compiler that an exported game goes without. */
#pragma once

#include "launch/headless.h"
#include "model/compile.h"

/* fg_compile(), with the problems printed. */
GBytes *fg_compile_and_report(const FgProject *project, FgCompileMode mode);

/* With no name, `id` becomes 0. */
gboolean fg_run_find_scene(const FgProject *project, const char *name, FgId *id, GError **error);

FgExitStatus fg_run_project(const FgProject *project, const FgRunOptions *options);
