/* What the parts of one renaming share. */
#pragma once

#include "model/expression.h"
#include "model/project.h"

typedef struct {
  FgProject *project;
  FgRecord *record, *parent;
  char *old;
  const char *name;
  GPtrArray *holders;  /* of a property: the records whose property of that name is renamed */
  GHashTable *bearers; /* the properties whose text is used as the name; see named.c */
  /* Where the walk has got to. Both are NULL in a play-test. */
  FgOwner *owner;
  FgBehavior *behavior;
} FgRenaming;

typedef void (*FgArgumentVisitor)(FgRenaming *renaming, const FgCall *call, const FgParameter *parameter,
                                  FgArgument *argument);

/* renaming.c */

void fg_renaming_visit_arguments(FgRenaming *renaming, FgArgumentVisitor visit);
/* NULL if it holds no expression, or one with a mistake. */
GArray *fg_renaming_parse(FgParameterType type, const char *text);
/* Whether the event of the behavior being visited offers that name. */
gboolean fg_renaming_is_argument(const FgRenaming *renaming, const char *name);
/* Gives `text` the new name if it is the old one. */
void fg_renaming_follow(const FgRenaming *renaming, char **text);
gboolean fg_renaming_check_free(const FgRenaming *renaming, const GPtrArray *siblings, GError **error);

/* properties.c */

/* Fills `holders`, or refuses the new name. */
gboolean fg_renaming_gather_holders(FgRenaming *renaming, GError **error);
gboolean fg_renaming_owner_is_held(const FgRenaming *renaming, const FgOwner *owner);
gboolean fg_renaming_means_property(const FgRenaming *renaming, const FgTerm *term, gboolean is_written);
void fg_renaming_rename_declarations(const FgRenaming *renaming);

/* expressions.c */

gboolean fg_renaming_means_state(const FgRenaming *renaming, const FgOwner *owner);
void fg_renaming_replace(GString *source, guint start, guint length, const char *prefix, const char *name);
void fg_renaming_rewrite_expression(const FgRenaming *renaming, const FgCall *call, FgParameterType type,
                                    char **text);

/* named.c */

gboolean fg_renaming_takes_name_as_text(const FgRenaming *renaming, const char *call, const char *parameter);
/* For an expression that is nothing but the old name in quotes. */
void fg_renaming_follow_literal(const FgRenaming *renaming, char **expression);
/* Fills `bearers`, which the next two need, and changes their starting values. */
void fg_renaming_rewrite_bearers(FgRenaming *renaming);
gboolean fg_renaming_is_bearer(const FgRenaming *renaming, const FgOwner *owner, const char *prefix,
                               const char *property);
void fg_renaming_rewrite_text_argument(const FgRenaming *renaming, const FgCall *call,
                                       const FgParameter *parameter, FgArgument *argument);

/* scripts.c */

/* "self", "scene" or "game" if the token is a property of that; otherwise NULL. */
const char *fg_renaming_lua_holder(const GPtrArray *tokens, int index);
/* `owners` are all that `self` can be. It is emptied if the text shows that there may be others. */
void fg_renaming_rewrite_lua(const FgRenaming *renaming, GPtrArray *owners, char **text);
void fg_renaming_rewrite_scripts(const FgRenaming *renaming);

/* uses.c */

/* Whether the old name, given to a parameter of that type, means the renamed record. */
gboolean fg_renaming_names_record(const FgRenaming *renaming, FgParameterType type);
gboolean fg_renaming_means_layer(const FgRenaming *renaming);
void fg_renaming_rewrite_uses(FgRenaming *renaming);
