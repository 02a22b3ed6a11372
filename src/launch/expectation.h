/* A play-test's expectations: expressions about a world as it stands. Besides `game.` and `scene.`, a
 * property may follow the name of an instance, or of an actor or group for its oldest instance. */
#pragma once

#include "engine/engine.h"

#include <glib.h>

/* NULL if it holds, or else a sentence that says why not. */
char *fg_expectation_check(FgWorld *world, const char *expression);

typedef struct {
  char *expression;
  char *sentence;  /* "Score is 3" */
  gboolean is_key; /* the scene, and the game's properties that the play has changed */
} FgSuggestion;

/* An array of FgSuggestion that hold now: the scene, the game's properties, how many there are of the placed
 * actors whose number has changed, and the hero's properties. */
GPtrArray *fg_expectations_suggest(FgWorld *world);
