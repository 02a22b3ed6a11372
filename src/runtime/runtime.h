/* Plays a cartridge in real time, for the editor's preview and for the player alike.
 *
 * A runtime is five tasks, each a thread that sleeps until a message arrives in its own queue: the game
 * cycle, the timer, the framerate, the resource loader and the renderer. It starts the first four itself. The
 * renderer belongs to the host, which takes offscreen.h for pictures in memory or window.h for a window.
 *
 * Every function here but fg_runtime_free() only posts a message: any thread may call it, it never waits, and
 * the calls take effect in the order they were made. */
#pragma once

#include "engine/engine.h"

#include <glib.h>

typedef struct FgRuntime FgRuntime;
typedef struct FgReport FgReport;

typedef enum {
  FG_PLAY_STOPPED,
  FG_PLAY_LOADING, /* asked to play or step, but game time waits for the surface and the pictures */
  FG_PLAY_PLAYING,
  FG_PLAY_PAUSED,
} FgPlayState;

/* How the game cycle calls its host back. Any function may be NULL, and strings last only for the call. */
typedef struct {
  void *data;
  /* Where the functions are called, in order, such as g_main_context_default(). With NULL they are called on
   * the game cycle's own thread, perhaps in the middle of a frame. */
  GMainContext *context;
  void (*start_loading)(void *data);
  /* `error` is NULL, or a sentence that says why the object will be drawn as a box, or be silent. */
  void (*object_loaded)(void *data, FgId id, const char *name, const char *error);
  void (*game_starting)(void *data);
  void (*state_changed)(void *data, FgPlayState state);
  void (*log)(void *data, uint32_t frame, const char *text);
  void (*error)(void *data, const FgGameError *error);
  const char *saves; /* the file for the saved properties, from saves.h, or NULL to keep none */
  /* With this, the runtime is a test bench: see bench/bench.h. Take a reference to keep the report. */
  void (*report)(void *data, FgReport *report);
  bool
      is_headless; /* there will be no renderer: nothing waits for a surface, or is decoded, drawn or heard */
} FgRuntimeHost;

FgRuntime *fg_runtime_new(const FgRuntimeHost *host);

/* Waits for the frame in progress. Free the renderer first, and call this on the thread of the host's
 * context: the host then hears nothing more. */
void fg_runtime_free(FgRuntime *runtime);

/* Stops and replaces the installed game with the result of fg_compile(). `scene` is the id of the scene to
 * start in, or 0 for the game's own. Bytes that are no cartridge are reported as an error. */
void fg_runtime_install(FgRuntime *runtime, GBytes *cartridge, uint64_t seed, FgId scene);
void fg_runtime_uninstall(FgRuntime *runtime);

/* For ordinary play, which should differ each time. */
uint64_t fg_runtime_fresh_seed(void);

/* Starts the installed game from its beginning, or resumes it. */
void fg_runtime_play(FgRuntime *runtime);
/* Also releases every held key. */
void fg_runtime_pause(FgRuntime *runtime);
/* Pauses, starting the game if need be, and runs one frame. */
void fg_runtime_step(FgRuntime *runtime);
/* Takes effect as soon as the frame in progress ends: frames not yet begun are given up, steps too. The game
 * stays installed. */
void fg_runtime_stop(FgRuntime *runtime);

/* Copies `input` for the next frame; a stopped game ignores it. Send FG_INPUT_BLUR when the focus is lost,
 * and FG_INPUT_CONSOLE for the author's commands. */
void fg_runtime_input(FgRuntime *runtime, const FgInput *input);

/* Says where the pointer is, in the surface's pixels. The game gets it in its own. */
void fg_runtime_point(FgRuntime *runtime, double x, double y);

/* How often to redraw, in times a second; 60 at first. It never affects play. */
void fg_runtime_set_frame_rate(FgRuntime *runtime, unsigned rate);

/* From 0 to 1. It takes effect at once. */
void fg_runtime_set_volume(FgRuntime *runtime, double volume);

/* Calls `look` on the game cycle's thread, between two frames. `world` is NULL while the game is stopped. */
typedef void (*FgLookFunc)(void *data, const FgWorld *world);
void fg_runtime_look(FgRuntime *runtime, FgLookFunc look, void *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgRuntime, fg_runtime_free)

/* Decodes the cartridge's pictures and sounds on the caller's thread, for the next runtime that loads them.
 */
void fg_runtime_preload(GBytes *bytes);
