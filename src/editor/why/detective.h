/* Counts the behaviors of the game that the editor is playing, pauses it when a chosen one runs, and answers
 * questions about it on another thread.
 *
 * Signal: "changed" (), when a behavior is chosen or no longer is. */
#pragma once

#include "editor/play/live-game.h"
#include "insight/counter.h"

#include <gio/gio.h>

#define FG_TYPE_DETECTIVE (fg_detective_get_type())
G_DECLARE_FINAL_TYPE(FgDetective, fg_detective, FG, DETECTIVE, GObject)

/* Gives the game one, which lasts as long as it does. */
void fg_detective_attach(FgLiveGame *game);
/* That of the game which plays the document. */
FgDetective *fg_detective_of(FgDocument *document);
FgLiveGame *fg_detective_get_game(FgDetective *self);

/* Up to the frame that the game is at. */
FgCounts fg_detective_count(FgDetective *self, FgId behavior);

/* The choice lasts from one play to the next. */
gboolean fg_detective_pauses_at(FgDetective *self, FgId behavior);
void fg_detective_pause_at(FgDetective *self, FgId behavior, gboolean pauses);

/* About an owner's behavior, or else about a property. */
typedef struct {
  FgId owner, behavior;
  FgSerial who;
  char *property;
} FgQuestion;

typedef enum { FG_FINDING_EVENT, FG_FINDING_NEAR_MISS, FG_FINDING_NOW } FgFindingKind;

typedef struct {
  FgFindingKind kind;
  guint32 frame; /* for a property, that of its last change or 0 */
  char *text;
} FgFinding;

/* It needs a running game. The result is an array of FgFinding, which ends with the one for the current
 * frame. It is NULL if the question was cancelled, the game stopped first, or the behavior has gone. */
void fg_detective_ask(FgDetective *self, const FgQuestion *question, GCancellable *cancellable,
                      GAsyncReadyCallback done, gpointer data);
GArray *fg_detective_ask_finish(GAsyncResult *result);
