/* The steps of the guided first game, which changes the platformer. A step is done when the thing that it
 * counts has grown or changed since the step began, however the author went about it. No GTK here. */
#pragma once

#include "model/project.h"

#define FG_GUIDE_TEMPLATE "platformer"

typedef enum {
  /* These leave no mark in the project. */
  FG_DEED_PLAY,
  FG_DEED_UNDO,
  FG_DEED_EXPORT,
  /* These are read from the project. */
  FG_DEED_JUMP,
  FG_DEED_ACTOR,
  FG_DEED_TILES,
  FG_DEED_PLACE,
  FG_DEED_BEHAVE,
  FG_DEED_ENEMY,
  FG_DEED_RULE,
  FG_DEED_COUNT,
} FgDeed;

typedef enum { FG_GUIDE_NOTHING, FG_GUIDE_HERO, FG_GUIDE_OWN_ACTOR, FG_GUIDE_SCENE } FgGuideSubject;

typedef struct {
  const char *title, *text; /* to be translated */
  FgDeed deed;
  const char *action;     /* what the step's button does, and whose own buttons light up */
  FgGuideSubject subject; /* the action's parameter */
  const char *button;     /* to be translated */
} FgGuideStep;

enum { FG_GUIDE_STEP_COUNT = 10 };
extern const FgGuideStep fg_guide_steps[FG_GUIDE_STEP_COUNT];

typedef struct {
  double counts[FG_DEED_COUNT];
} FgTally;

/* Fills in what is read from the project. */
void fg_guide_tally(const FgProject *project, FgTally *tally);
gboolean fg_guide_is_done(const FgGuideStep *step, const FgTally *before, const FgTally *now);
/* 0 if there is none. `scene` is the open one, and may be NULL. */
FgId fg_guide_find_subject(const FgProject *project, const FgScene *scene, FgGuideSubject subject);
