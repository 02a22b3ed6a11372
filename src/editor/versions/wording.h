/* How versions and backups are put into words. */
#pragma once

#include <glib.h>

/* "Today, 14:05", for seconds since 1970. */
char *fg_word_time(gint64 time);

/* The first few of the records' names, and how many more there are. It sorts scenes and actors to the front.
 */
char *fg_word_records(GPtrArray *records);
