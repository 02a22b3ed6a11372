/* The pictures, tilesets and ready actors of data/library, which are built into the programs. */
#pragma once

#include "model/project.h"

typedef struct {
  const FgRecord *record; /* an actor, picture or tileset of the library's game */
  char *category, *description;
  char *words; /* all that it is found by, in folded case */
} FgLibraryEntry;

typedef struct {
  FgProject *game;
  GPtrArray *entries;
} FgLibrary;

/* It is read on first use, and lasts. */
const FgLibrary *fg_library_get(void);

/* Whether the entry has every word of the query. */
gboolean fg_library_entry_matches(const FgLibraryEntry *entry, const char *query);

/* What it looks like, in the library's game. NULL for a tileset. */
const FgAsset *fg_library_entry_get_picture(const FgLibraryEntry *entry);

/* Adds the entry with all that it needs, unless the game has it already. Gives its id there, or 0. */
FgId fg_library_entry_take(const FgLibraryEntry *entry, FgProject *project, GError **error);
