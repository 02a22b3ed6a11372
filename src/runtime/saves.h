/* The file that keeps a game's saved properties between plays. Each has a line of its own, so that a damaged
 * one costs no other. */
#pragma once

#include "engine/engine.h"

#include <glib.h>

typedef struct FgSaves FgSaves;

/* In the user's data folder. The player goes by a game's title, and the preview by its project's path. */
char *fg_saves_path_for_player(const char *title);
char *fg_saves_path_for_preview(const char *project_path);

/* Never fails. A damaged file is copied aside, and `complaint` gets a sentence about it. */
FgSaves *fg_saves_open(const char *path, char **complaint);
void fg_saves_free(FgSaves *saves);

/* As FgHost's `load` and `save`. */
const FgReading *fg_saves_get(FgSaves *saves, const char *name);
void fg_saves_set(FgSaves *saves, const char *name, const FgReading *value);

/* Replaces the file in one step, if anything has changed. Gives a complaint the first time that it fails. */
char *fg_saves_write(FgSaves *saves);
