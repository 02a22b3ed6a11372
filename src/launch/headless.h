/* Runs a game with no window and prints its state as JSON, for `fungo-cli run` and `play --frames`. */
#pragma once

#include "launch/report.h"

typedef struct {
  guint32 frames;
  guint64 seed;
  /* Each of these may be NULL. */
  const char *input_path;
  const char *scene;
  const char *screenshot_path;
} FgRunOptions;

/* Prints the state on standard output, and whatever went wrong on standard error. `scene` is the id
 * that the options' scene has, or 0. */
FgExitStatus fg_headless_run(GBytes *bytes, FgId scene, const FgRunOptions *options);
