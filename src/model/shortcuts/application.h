/* One use of a shortcut on one owner. */
#pragma once

#include "model/shortcut.h"
#include "model/shortcuts/file.h"

typedef struct {
  const FgShortcut *shortcut;
  FgProject *project;
  FgOwner *owner;
  GPtrArray *values; /* text, for each parameter that has been settled */
  int depth;         /* how many shortcuts need this one */
} FgApplication;

/* Gives every parameter its value, and changes nothing in the project. */
gboolean fg_application_settle(FgApplication *application, GHashTable *values, GError **error);

/* The same for the first that has none yet. */
gboolean fg_application_settle_next(FgApplication *application, GHashTable *values, GError **error);
void fg_application_keep_values(const FgApplication *application, FgFold *fold);
int fg_application_get_player(const FgApplication *application);

/* A copy of a part of the file, with the values filled in. For NULL, an empty object. */
JsonNode *fg_application_fill(const FgApplication *application, JsonNode *node);

/* The steps of applying. A `part` has been filled in, and may be NULL. */

typedef FgOwner FgBrought;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgBrought, fg_record_free)

/* A record that belongs nowhere. `name` may be NULL. */
gpointer fg_application_read(const FgApplication *application, FgRecordKind kind, JsonObject *part,
                             const char *name, GError **error);
/* Moves the pictures, actors and so on that `part` lists to the project, unless it has ones of those names.
 */
gboolean fg_application_add_records(const FgApplication *application, JsonObject *part, GError **error);
void fg_application_drop_records(JsonObject *part);
gboolean fg_application_add_stand_in(const FgApplication *application, guint index, GError **error);
gboolean fg_application_meet_needs(const FgApplication *application, FgOwner *owner, JsonObject *part,
                                   GError **error);
/* With `must_be_new`, the rows get a fold. */
gboolean fg_application_merge_owner(const FgApplication *application, FgOwner *owner, JsonObject *part,
                                    gboolean must_be_new, GError **error);

FgOwner *fg_find_actor_or_group(const FgProject *project, const char *name);

static inline JsonNode *fg_application_stand_in(const FgApplication *application, guint parameter) {
  return fg_member(fg_node_object(fg_member_element(application->shortcut->file, "parameters", parameter)),
                   "stand_in");
}
