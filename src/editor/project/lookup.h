/* Small questions about a project that several views ask. */
#pragma once

#include "model/project.h"

/* NULL in a project with no scene. */
FgScene *fg_start_scene(const FgProject *project);

/* The record's own name, which for an instance may be empty; the title for the project. */
const char *fg_own_name(const FgRecord *record);
/* The same, but an instance with no name goes by its actor's. */
const char *fg_display_name(const FgProject *project, const FgRecord *record);

/* The properties that an actor, scene, instance or the project sets itself; NULL for other records. */
GPtrArray *fg_own_properties(const FgRecord *record);

/* The actor of an instance, the actor itself, or else NULL. */
FgActor *fg_actor_of(const FgProject *project, const FgRecord *record);

/* What a built-in property starts at on an instance of `actor`, or with a NULL instance on the actor. */
double fg_builtin_value(const FgActor *actor, const FgInstance *instance, FgBuiltinIndex builtin);
