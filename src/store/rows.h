/* Records as rows. Both directions apply fg_field_is_sound(), so what was stored can always be read. */
#pragma once

#include "store/mirror.h"

/* Reads the whole project and fills `mirror`, if that is not NULL. Blobs that `earlier` has are not read. */
FgProject *fg_rows_read(FgDatabase *database, FgMirror *mirror, const FgMirror *earlier, GError **error);

/* Inside the caller's transaction. */
gboolean fg_rows_write(FgDatabase *database, const FgDifference *difference, FgId last_id, GError **error);
