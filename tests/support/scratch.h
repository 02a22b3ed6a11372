/* A temporary folder for one test. */
#pragma once

#include <glib.h>

typedef struct {
  char *folder;
  GPtrArray *paths;
} FgScratch;

/* Its name has spaces, quotes and letters beyond ASCII, as users' folders do. */
FgScratch *fg_scratch_new(void);
/* Removes the files in it too. */
void fg_scratch_free(FgScratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgScratch, fg_scratch_free)

/* Lasts as long as `scratch`. */
const char *fg_scratch_path(FgScratch *scratch, const char *name);
guint fg_scratch_count_files(const FgScratch *scratch);

/* g_test_init(), with a folder of its own for the backups, saves and caches of the program and its children.
 */
void fg_test_init(int *argc, char ***argv);
