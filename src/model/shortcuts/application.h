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

/* A copy of a part of the file, with the values filled in. For NULL, an empty object. */
JsonNode *fg_application_fill(const FgApplication *application, JsonNode *node);

static inline JsonNode *fg_application_stand_in(const FgApplication *application, guint parameter) {
  return fg_member(fg_node_object(fg_member_element(application->shortcut->file, "parameters", parameter)),
                   "stand_in");
}
