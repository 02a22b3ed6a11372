/* Records as rows. Both directions apply fg_field_is_sound(), so what was stored can always be read. */
#pragma once

#include "store/mirror.h"

/* Reads the whole project and fills `mirror`, if that is not NULL. Blobs that `earlier` has are not read. */
FgProject *fg_rows_read(FgDatabase *database, FgMirror *mirror, const FgMirror *earlier, GError **error);

/* Brings both up to date with the rows that the history has filed under `step`. FALSE if those are many, or
 * anything about them is odd: both are then fit only to be freed, and the whole must be read. */
gboolean fg_rows_follow_step(FgDatabase *database, gint64 step, FgProject *project, FgMirror *mirror);

/* Inside the caller's transaction. */
gboolean fg_rows_write(FgDatabase *database, const FgDifference *difference, FgId last_id, GError **error);
