/* Lets a test play a game. What cannot be loaded, and a property that is not there, abort the test. */
#pragma once

#include "engine/engine.h"
#include "model/compile.h"

/* JSON with no need to escape its quotes. */
#define FG_JSON(...) #__VA_ARGS__

/* In `pattern`, * stands for any text. */
#define fg_assert_matches(text, pattern)                                                                     \
  g_assert_cmpstr(text, ==, g_pattern_match_simple(pattern, text) ? (text) : (pattern))

/* Reads a text form that is one game.json. */
FgProject *fg_test_project_read(const char *json, GError **error);
FgProject *fg_test_project_new(const char *json);

/* Adds instances of the first actor to the first scene, all in one place. */
void fg_test_project_crowd(FgProject *project, guint count);

/* Writes `project` as a text form, and reads that back. */
FgProject *fg_test_project_round_trip(const FgProject *project);

/* A line for each problem: "error: PLACE: MESSAGE", or "warning: ...". */
char *fg_test_problems_text(const GPtrArray *problems);

typedef struct {
  GBytes *bytes;
  FgCartridge *cartridge;
  FgWorld *world;  /* for fg_world_hash() and the rest of engine.h */
  GString *log;    /* a line for each entry: "FRAME TEXT" */
  GString *heard;  /* a line for each sound or music that starts: "FRAME NAME" */
  GString *errors; /* a line for each: "FRAME WHERE: MESSAGE" */
  GArray *input;   /* FgInputLine */
  GStringChunk *input_text;
} FgTestGame;

FgTestGame *fg_test_game_start(const FgProject *project, guint64 seed);
/* The same from a game.json, with seed 1. */
FgTestGame *fg_test_game_new(const char *json);
void fg_test_game_free(FgTestGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgTestGame, fg_test_game_free)

/* Keeps the lines of an input file, such as "10 down space", until their frames come. */
void fg_test_game_input(FgTestGame *game, const char *lines);
void fg_test_game_step(FgTestGame *game, guint frames);

/* `path` is OWNER.Property. OWNER is "game", an instance's name, or else an actor, for its first live
 * instance. A text lasts until the next step. */
gboolean fg_test_game_find(const FgTestGame *game, const char *path, FgReading *value);
double fg_test_game_number(const FgTestGame *game, const char *path);
const char *fg_test_game_text(const FgTestGame *game, const char *path);
guint fg_test_game_count(const FgTestGame *game, const char *actor);
