/* Runs a play-test. A trial shares nothing with its project, so any thread can run it. */
#pragma once

#include "launch/input-file.h"
#include "model/project.h"

#include <gio/gio.h>

typedef struct {
  FgId id; /* its play-test's */
  char *name;
  guint64 seed;
  FgId scene;
  guint32 frames;
  GStrv input, expect;
} FgTrial;

FgTrial *fg_trial_new(const FgPlayTest *test);
void fg_trial_free(FgTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgTrial, fg_trial_free)

/* A new play-test with all but its id, which belongs nowhere yet. */
FgPlayTest *fg_trial_to_record(const FgTrial *trial, FgProject *project);

FgInputFile *fg_trial_read_input(const FgTrial *trial, GError **error);

typedef struct {
  GPtrArray *faults; /* a sentence for each error and each expectation that fails; none if the test passes */
  guint32 frame;     /* of the first fault */
  guint cues;        /* how many sounds and pieces of music it asked for */
} FgVerdict;

/* `cartridge` is from fg_compile(), with or without media. Gives NULL only if it was cancelled. */
FgVerdict *fg_trial_run(const FgTrial *trial, GBytes *cartridge, GCancellable *cancellable);
void fg_verdict_free(FgVerdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgVerdict, fg_verdict_free)

/* An array of FgSuggestion (see expectation.h) that hold when the trial ends, or NULL if it was cancelled. */
GPtrArray *fg_trial_suggest(const FgTrial *trial, GBytes *cartridge, GCancellable *cancellable);
