/* A connection to a project file, which may be a stranger's: its own triggers, views and virtual tables never
 * run. Every function that fails says why in the author's terms. */
#pragma once

#include "store/table.h"

#include <sqlite3.h>

enum {
  FG_APPLICATION_ID = 0x466e676f, /* "Fngo" */
  FG_STORE_FORMAT = 2,            /* the user_version of schema.sql */
};

typedef struct {
  sqlite3 *connection;
  char *path; /* for messages */
  GHashTable *statements;
} FgDatabase;

/* To `file`, or with NULL to an empty database in memory. It checks nothing. */
FgDatabase *fg_database_connect(const char *file, const char *path, GError **error);
/* Makes the tables in the empty file `draft`, and leaves a transaction open. */
FgDatabase *fg_database_create(const char *draft, const char *path, GError **error);
/* Refuses a file that is foreign, newer or damaged. Nothing is written, and an older file stays older. */
FgDatabase *fg_database_open(const char *path, GError **error);
FgDatabase *fg_database_ref(FgDatabase *database);
/* Drops one reference. */
void fg_database_close(FgDatabase *database);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgDatabase, fg_database_close)

/* The statements of schema.sql, as they are run. */
char *fg_database_schema(void);
/* Adds what follows from the tables and is not there yet, and marks the file as one of the current format. */
gboolean fg_database_complete_schema(FgDatabase *database, GError **error);

/* Whether its path no longer leads to the file that it has open. */
gboolean fg_database_has_moved(FgDatabase *database);

gboolean fg_database_run(FgDatabase *database, const char *sql, GError **error);
/* Runs fg_table_sql() for every table. */
gboolean fg_database_run_for_tables(FgDatabase *database, const char *pattern, const char *each,
                                    GError **error);
/* Commits if `succeeded`, and otherwise or if that fails rolls back. */
gboolean fg_database_finish(FgDatabase *database, gboolean succeeded, GError **error);

/* A prepared statement that the database keeps. Resetting it is the caller's job. */
sqlite3_stmt *fg_database_prepare(FgDatabase *database, const char *sql, GError **error);
/* Runs a bound statement that gives no rows, and resets it. */
gboolean fg_database_step(FgDatabase *database, sqlite3_stmt *statement, GError **error);
/* Runs one statement, with `number` for ?1 if it has that. */
gboolean fg_database_run_with(FgDatabase *database, const char *sql, gint64 number, GError **error);
/* The first value of a query, or 0 if there is none. */
gboolean fg_database_get(FgDatabase *database, const char *sql, gint64 *value, GError **error);

/* Stores the bytes unless they are there, and gives their hash. */
char *fg_database_put_blob(FgDatabase *database, GBytes *bytes, GError **error);
/* NULL if it is missing or does not match its hash. */
GBytes *fg_database_get_blob(FgDatabase *database, const char *hash);

/* Explains the connection's last error, and gives FALSE. */
gboolean fg_database_fail(FgDatabase *database, GError **error);

/* Resets a statement at the end of the block. */
typedef sqlite3_stmt FgQuery;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgQuery, sqlite3_reset)
