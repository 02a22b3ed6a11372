/* Brings a file of an earlier format up to date, with its undo history. */
#pragma once

#include "store/database.h"

/* Keeps a copy beside the file, and then changes it in one transaction. A current file is left as it is. */
gboolean fg_upgrade_file(FgDatabase *database, GError **error);

/* A current database with the same content, and no change to the file: a copy in memory, or else another
 * reference to `database`. */
FgDatabase *fg_upgrade_in_memory(FgDatabase *database, GError **error);
