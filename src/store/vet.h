/* Refuses what a stranger's file could use to make SQLite work for it, beyond the triggers, views and virtual
 * tables that the connection never runs. */
#pragma once

#include "store/database.h"

/* Before SQLite opens the file. */
gboolean fg_vet_journal(const char *path, GError **error);
/* Before any row is read. */
gboolean fg_vet_schema(FgDatabase *database, GError **error);
