/* An input file: what happens in each frame of a run, with lines such as "10 down space". */
#pragma once

#include "engine/engine.h"

#include <gio/gio.h>

typedef struct {
  char *text;    /* the events point into it */
  GArray *lines; /* FgInputLine, by frame and then in the file's order */
} FgInputFile;

/* The error's message has one line for each mistake. */
FgInputFile *fg_input_file_read(const char *path, GError **error);
/* The same from `text`, which it takes. `name` is for the message. */
FgInputFile *fg_input_file_parse(char *text, const char *name, GError **error);
void fg_input_file_free(FgInputFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgInputFile, fg_input_file_free)

/* Runs a new world for that many frames. `file` may be NULL. Gives FALSE if it was cancelled. */
gboolean fg_input_file_play(const FgInputFile *file, FgWorld *world, guint32 frames,
                            GCancellable *cancellable);

char *fg_input_line_write(guint32 frame, const FgInput *input);
