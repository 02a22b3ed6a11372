/* The names that a behavior can use, for the checker's suggestions and the editor's pickers. */
#pragma once

#include "model/index.h"

/* One more than this is listed, and is an error. */
enum { FG_MOST_PARTS = 256 };

/* The FgOwner records that give an owner its properties and behaviors, in the order in which those run: an
 * actor's groups, or the scenes that a scene includes, and then the owner itself. */
GPtrArray *fg_scope_parts(const FgProject *project, const FgOwner *owner);

/* Every actor, scene and group, in that order. */
GPtrArray *fg_scope_owners(const FgProject *project);

/* Whether the actor is in that group, or is that very owner. */
gboolean fg_scope_is_member(const FgOwner *actor, const FgOwner *group);

/* The names of an actor's states, or of those of a group's members. */
GPtrArray *fg_scope_states(const FgProject *project, const FgOwner *owner);
/* The names of every scene's paths and instances. */
GPtrArray *fg_scope_places(const FgProject *project);
/* The names of a scene's layers, or of all scenes' if it is NULL. */
GPtrArray *fg_scope_layers(const FgProject *project, const FgScene *scene);

/* Strings such as "CanJump", "VY", "other.Damage" and "game.Score", the owner's own first. */
GPtrArray *fg_scope_properties(const FgProject *project, const FgOwner *owner, const FgBehavior *behavior);

/* Those properties, and what can only be read: `frame`, `old`, and the event's arguments. */
GPtrArray *fg_scope_names(const FgProject *project, const FgOwner *owner, const FgBehavior *behavior);

/* Whether an event, filter or action can be used there. `behavior` may be NULL when asking about an event. */
gboolean fg_scope_allows(const FgOwner *owner, const FgBehavior *behavior, const FgDescriptor *descriptor);

/* Whether a parameter's choice, such as "@other", can be used there. */
gboolean fg_scope_allows_choice(const FgOwner *owner, const FgBehavior *behavior, const char *choice);

/* The names that the behavior's event offers, in the order of its arguments. The array borrows them. */
GPtrArray *fg_scope_arguments(const FgProject *project, const FgBehavior *behavior);
/* `command` is the one that its event names, or NULL. */
GPtrArray *fg_scope_arguments_with(const FgCommand *command, const FgBehavior *behavior);

/* The FgOwner records whose property is meant by `prefix`.NAME: none, one, or several that it may turn out to
 * be while the game runs. `prefix` is "other", "scene", or else stands for the owner itself. */
GPtrArray *fg_scope_holders(const FgProject *project, const FgOwner *owner, const FgBehavior *behavior,
                            const char *prefix);
GPtrArray *fg_scope_holders_with(FgIndex *index, const FgProject *project, const FgOwner *owner,
                                 const FgBehavior *behavior, const char *prefix);

/* Appends the names of what an owner of that kind has without declaring it, and of what it declares. */
void fg_scope_list_properties(const FgProject *project, const FgOwner *holder, const char *prefix,
                              GPtrArray *names);

/* The column of a property that an owner of that kind has without declaring it, or FG_NONE. */
guint32 fg_scope_builtin(FgRecordKind kind, const char *name);

/* The kind of record that a parameter of that type names, or FG_RECORD_KIND_COUNT if it names none. */
FgRecordKind fg_scope_record_kind(FgParameterType type);

/* Why a record of that kind cannot be called `name`, or NULL if it can. */
char *fg_scope_explain_invalid_name(FgRecordKind kind, const char *name);
