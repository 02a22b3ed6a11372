/* The text form of docs/format.md: a project as a set of files, wherever those are kept. */
#pragma once

#include "model/project.h"

#include <json-glib/json-glib.h>

#define FG_TEXT_MAIN_FILE "game.json"

/* The most that a project file, or all the files of a text form, may hold. */
#define FG_MAX_PROJECT_BYTES ((gint64)2 << 30)

/* Gives one file of a text form. `path` is relative, is divided by '/', and has no "." or ".." in it. */
typedef GBytes *(*FgFileSource)(gpointer data, const char *path, GError **error);

/* The error's message has one line for each mistake that was found. */
FgProject *fg_text_read(FgFileSource source, gpointer data, const char *main_file, GError **error);

/* A tree from paths to GBytes. The same project always gives the same files. */
GTree *fg_text_write(const FgProject *project);

/* An empty tree like that, and the FgFileSource that looks in one. */
GTree *fg_files_new(void);
GBytes *fg_files_get(gpointer files, const char *path, GError **error);

/* `path` in the shape that a FgFileSource takes, or NULL if it leads out of its folder. */
char *fg_text_normalize_path(const char *path);

/* One record with fresh ids, which belongs nowhere yet. It may name the project's records, and the files of
 * `source`, which may be NULL. */
gpointer fg_text_read_record(FgProject *project, FgRecordKind kind, JsonNode *node, const char *origin,
                             FgFileSource source, gpointer data, GError **error);

/* For the clipboard. Unknown events, actions and parameters are kept, for the checker to point out. */
char *fg_behavior_to_json(const FgBehavior *behavior);
FgBehavior *fg_behavior_from_json(FgProject *project, const char *json, GError **error);
