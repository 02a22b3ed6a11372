/* The running game with its Pause, Step and Stop buttons. It has a runtime only while there is a game. */
#pragma once

#include "editor/play/log.h"

#include <gtk/gtk.h>

#define FG_TYPE_PREVIEW (fg_preview_get_type())
G_DECLARE_FINAL_TYPE(FgPreview, fg_preview, FG, PREVIEW, GtkBox)

typedef struct {
  GBytes *cartridge;
  FgId scene;        /* 0 for the game's start scene */
  double aspect;     /* the window's width over its height */
  FgLog *log;        /* must outlive the game */
  const char *saves; /* the file for its saved properties */
} FgLaunch;

/* Replaces the game, if there is one. Resume or step it to set it going. */
void fg_preview_load(FgPreview *self, const FgLaunch *launch);
void fg_preview_stop(FgPreview *self);

/* These need a game. */
void fg_preview_resume(FgPreview *self);
void fg_preview_pause(FgPreview *self);
void fg_preview_step(FgPreview *self);
void fg_preview_send_command(FgPreview *self, const char *command);

gboolean fg_preview_has_game(FgPreview *self);
gboolean fg_preview_is_paused(FgPreview *self);

/* Notes that the project has changed since the game was loaded. */
void fg_preview_mark_outdated(FgPreview *self);
gboolean fg_preview_is_outdated(FgPreview *self);
