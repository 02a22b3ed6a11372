/* Replays a recording, and knows at each moment who is at work in it. */
#pragma once

#include "engine/behavior/context.h"
#include "insight/naming.h"
#include "insight/rules.h"
#include "insight/why.h"

#include <glib/gi18n-lib.h>

typedef enum {
  FG_CAUSE_NONE,
  FG_CAUSE_BEHAVIOR,
  FG_CAUSE_SCRIPT,
  FG_CAUSE_PHYSICS,
  FG_CAUSE_TWEEN,
  FG_CAUSE_COLLISION,
  FG_CAUSE_SCENE,
  FG_CAUSE_AUTHOR,
  FG_CAUSE_EDIT,
} FgCauseKind;

typedef struct {
  FgCauseKind kind;
  guint32 frame;
  FgSetting setting;  /* a behavior's or a script's */
  const char *script; /* its name */
} FgCause;

typedef struct {
  const FgInquiry *inquiry;
  FgReplay replay;
  FgObserver first, own;
  GArray *at_work; /* FgCause, the innermost last */
  /* Of the last step that began. */
  FgFrameStep step;
  const FgCartridge *cartridge;
  guint32 frame;

  const char *last_script; /* the name of the one that ran last */
  guint64 moment;          /* counts the steps, and the starts and ends of behaviors and scripts */
} FgWitness;

/* `observer` hears of each thing before the witness does, and so still finds the one at work who led up to
 * it. `host` may be NULL. The witness must not move. */
void fg_witness_init(FgWitness *witness, const FgInquiry *inquiry, FgObserver observer, const FgHost *host);
void fg_witness_clear(FgWitness *witness);
/* Runs the frames up to that one, but not the edits that followed it. */
void fg_witness_run_to(FgWitness *witness, guint32 frame);

FgCause fg_witness_get_cause(const FgWitness *witness);
FgSetting fg_witness_get_setting(const FgWitness *witness, guint32 slot, const FgRule *rule);

static inline gboolean fg_cause_is_written(const FgCause *cause) {
  return cause->kind == FG_CAUSE_BEHAVIOR || cause->kind == FG_CAUSE_SCRIPT;
}

/* To start a sentence with, or with `is_inside` to stand within one. `home` is the id of the actor or scene
 * that the sentence is about. */
char *fg_cause_name(const FgCause *cause, FgId home, gboolean is_inside);

/* Hero, or where there are several, its own name or Coin 2. */
char *fg_witness_name_owner(const FgWorld *world, guint32 slot);

/* A value that outlasts its world. */
typedef struct {
  double number;
  char *text; /* NULL for a number */
  gboolean is_list;
} FgSample;

/* It borrows its text from the world. */
FgSample fg_sample_peek(const FgWorld *world, FgValue value);
void fg_sample_copy(FgSample *to, FgSample from);
void fg_sample_clear(FgSample *sample);
gboolean fg_sample_equal(FgSample a, FgSample b);
/* A number is rounded, but never so far that it reads as a whole one or as `rival`, which may be NAN. */
char *fg_sample_spell(FgSample sample, double rival);
