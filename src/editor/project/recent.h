/* The projects that the user had open lately, kept as a bookmark file in the user's data folder. */
#pragma once

#include <glib.h>

typedef struct {
  char *path, *title;
} FgRecent;

void fg_recent_add(const char *path, const char *title);

/* An array of FgRecent whose files are still there, the latest first. */
GPtrArray *fg_recent_list(void);
