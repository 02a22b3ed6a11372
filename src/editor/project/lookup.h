/* Small questions about a project that several views ask. */
#pragma once

#include "model/script.h"

/* NULL in a project with no scene. */
FgScene *fg_start_scene(const FgProject *project);

/* The record's own name, which for an instance may be empty; the title for the project. */
const char *fg_own_name(const FgRecord *record);
/* The same, but an instance with no name goes by its actor's. */
const char *fg_display_name(const FgProject *project, const FgRecord *record);

/* The properties that an actor, group, scene, instance or the project sets itself; NULL for other records. */
GPtrArray *fg_own_properties(const FgRecord *record);

/* The actor of an instance, the actor itself, or else NULL. */
FgActor *fg_actor_of(const FgProject *project, const FgRecord *record);

/* The same, or else the scene or group itself. */
FgOwner *fg_owner_of(const FgProject *project, const FgRecord *record);
/* What the record gets from its actor, its groups, the scenes that it includes or its scripts, or NULL.
 * `giver` may be NULL, and is left alone for a script's. */
const FgProperty *fg_inherited_property(const FgProject *project, const FgRecord *record, const char *name,
                                        const FgOwner **giver);
/* NULL unless one of its scripts shows that property as a field. */
const FgExposedProperty *fg_exposed_property(const FgProject *project, const FgRecord *record,
                                             const char *name);
/* Its own property of that name, or else the inherited one. */
const FgProperty *fg_property_of(const FgProject *project, const FgRecord *record, const char *name);
/* The FgBuiltinIndex that the name has on an actor, instance or group; otherwise FG_NONE. */
guint32 fg_builtin_of(const FgRecord *record, const char *name);
/* What a built-in property starts at on an instance of `actor`, or with a NULL instance on the actor. */
double fg_builtin_value(const FgActor *actor, const FgInstance *instance, FgBuiltinIndex builtin);

/* The folded names of the properties that the owner's behaviors overwrite as a matter of course, so that
 * their starting values are not worth tuning. */
GHashTable *fg_working_properties(const FgProject *project, const FgOwner *owner);
