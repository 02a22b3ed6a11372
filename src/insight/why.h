/* Answers about a play that has been recorded. Each replays it in a world of its own, so any thread that has
 * the project and the recording to itself may ask. The project only lends its names. */
#pragma once

#include "model/project.h"
#include "runtime/bench/recording.h"

#include <gio/gio.h>

typedef struct {
  const FgProject *project;
  const FgRecording *recording;
  guint32 frame;
  GCancellable *cancellable; /* may be NULL; once it is cancelled the answer means nothing */
} FgInquiry;

typedef struct {
  char *text; /* whole sentences */
  gboolean ran;
  /* The latest frame, up to the one asked about, in which the behavior's event came or the property changed;
   * or 0. */
  guint32 came;
  /* Likewise, in which something happened that was probably meant to be the event, such as a key with no row.
   */
  guint32 came_close;
} FgAnswer;

/* Whether the behavior ran in the inquiry's frame, and why. `subject` narrows down whose run is meant: it is
 * an actor, a group, a scene or a placed instance. */
FgAnswer fg_why_ran(const FgInquiry *inquiry, FgId subject, FgId behavior);
void fg_answer_clear(FgAnswer *answer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FgAnswer, fg_answer_clear)

/* The property's value after that frame, and who last changed it. */
FgAnswer fg_why_changed(const FgInquiry *inquiry, FgSerial who, const char *property);
