/* An input file: what happens in each frame of a run, with lines such as "10 down space". */
#pragma once

#include "engine/input.h"

#include <glib.h>

typedef struct {
  char *text;    /* the events point into it */
  GArray *lines; /* FgInputLine, by frame and then in the file's order */
} FgInputFile;

/* The error's message has one line for each mistake. */
FgInputFile *fg_input_file_read(const char *path, GError **error);
void fg_input_file_free(FgInputFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgInputFile, fg_input_file_free)
