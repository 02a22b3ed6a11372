/* Named versions: states of the game that the author keeps. They are in the project's file, so they go where
 * it goes, and share its pictures and sounds. Undo does not cover them. */
#pragma once

#include "store/store.h"

typedef struct {
  gint64 id;
  char *name;
  gint64 made; /* seconds since 1970 */
} FgVersion;

/* FgVersion, the latest first. */
GPtrArray *fg_versions_list(FgStore *store, GError **error);
/* Names match in any letter case. */
const FgVersion *fg_versions_find(const GPtrArray *versions, const char *name);

/* Keeps the project as it is in memory. A name that is empty or taken is refused. */
gboolean fg_versions_keep(FgStore *store, const char *name, GError **error);
FgProject *fg_versions_read(FgStore *store, gint64 id, GError **error);
gboolean fg_versions_delete(FgStore *store, gint64 id, GError **error);
