/* Makes a project's backups while it is open: at the start, every ten minutes of changes, and at the end. */
#pragma once

#include "editor/document.h"

typedef struct FgKeeper FgKeeper;

/* `failed` is called for the first of a run of failures. The document must outlive the keeper. */
FgKeeper *fg_keeper_new(FgDocument *document, void (*failed)(gpointer data, const char *message),
                        gpointer data);
/* Makes the last backup, and frees the keeper. */
void fg_keeper_end(FgKeeper *keeper);
