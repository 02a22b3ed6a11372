/* Runs a game with no window and prints its state as JSON, for `fungo-cli run` and `play --frames`. */
#pragma once

#include "engine/engine.h"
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

/* A screenshot replaces the last one, but a slip must not cost a project or any other file. `path` may be
 * NULL. */
gboolean fg_headless_check_screenshot_path(const char *path, GError **error);
/* Reports a failure. */
gboolean fg_headless_save_screenshot(const FgCartridge *cartridge, const FgDrawList *list, const char *path);
