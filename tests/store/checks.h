/* What the tests of the store share. Each function aborts if it fails. */
#pragma once

#include "store/store.h"
#include "support/long.h"
#include "support/projects.h"
#include "support/scratch.h"

/* The project file in that folder of formats/. */
GBytes *fg_test_stored_game(const char *format);
/* Into the file that is there, as cp does. */
void fg_test_overwrite(const char *path, GBytes *bytes);
void fg_test_assert_bytes(const char *path, GBytes *bytes);

/* Gives the first value of each row, each on a line. */
char *fg_test_ask_sql(const char *path, const char *sql);
void fg_test_assert_sql(const char *path, const char *sql, const char *answer);

FgStore *fg_test_open(const char *path);
/* Reads it, and wants SQLite's full check to pass too. */
FgProject *fg_test_read_whole(const char *path);
void fg_test_assert_title(const char *path, const char *title);

/* An edit that is also the label of its step. */
gboolean fg_test_retitle(FgStore *store, const char *title, GError **error);
