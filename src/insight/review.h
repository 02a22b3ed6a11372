/* Warnings before playing: what compiles, but cannot do what its author meant. docs/why.md lists them. */
#pragma once

#include "model/compile.h"

/* Adds the warnings about `cartridge`, which fg_compile() has made of `project`. */
void fg_review_cartridge(const FgProject *project, GBytes *cartridge, GPtrArray *problems);

/* fg_check(), and those warnings too if it finds no error. */
GPtrArray *fg_review(const FgProject *project);

/* Gives FALSE, and changes nothing, if a behavior that it names is gone. */
gboolean fg_fix_apply(const FgFix *fix, FgProject *project);
