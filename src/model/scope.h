/* The names that a behavior can use, for the checker's suggestions and the editor's pickers. */
#pragma once

#include "model/project.h"

/* Strings such as "CanJump", "VY", "other.Damage" and "game.Score", the owner's own first. */
GPtrArray *fg_scope_properties(const FgProject *project, const FgOwner *owner, const FgBehavior *behavior);

/* Those properties, and what can only be read: `frame`, `old`, and the event's arguments. */
GPtrArray *fg_scope_names(const FgProject *project, const FgOwner *owner, const FgBehavior *behavior);

/* Whether an event, filter or action can be used there. `behavior` may be NULL when asking about an event. */
gboolean fg_scope_allows(const FgOwner *owner, const FgBehavior *behavior, const FgDescriptor *descriptor);

/* Whether a parameter's choice, such as "@other", can be used there. */
gboolean fg_scope_allows_choice(const FgOwner *owner, const FgBehavior *behavior, const char *choice);
