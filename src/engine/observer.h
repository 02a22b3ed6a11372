/* Lets a tool see what happens inside a frame. A world has none at first, and then pays one test of a pointer
 * at each of these places.
 *
 * An observer only looks: whether one is attached never changes a result. It may read the world and the
 * context through world/world.h and behavior/context.h, but must evaluate nothing there, since an expression
 * can draw a random number. A behavior's record is `context->rule->id`, and its owner `context->self`. */
#pragma once

#include "engine/descriptor.h"
#include "engine/engine.h"

/* As docs/rules.md numbers them. */
typedef enum {
  FG_STEP_SCENE,
  FG_STEP_INPUT,
  FG_STEP_BEHAVIORS,
  FG_STEP_PHYSICS,
  FG_STEP_CHANGES,
  FG_STEP_COLLISIONS,
  FG_STEP_DRAW,
  FG_STEP_CLEANUP,
  FG_STEP_DONE, /* the frame is over */
} FgFrameStep;

/* A run is BEGINS, then HOLDS or STOPPED, then ENDS; or after a wait, RESUMES and ENDS. Runs can nest. */
typedef enum {
  FG_RUN_BEGINS,  /* its event has happened, and its filters come next */
  FG_RUN_HOLDS,   /* all filters held, and the actions come next */
  FG_RUN_STOPPED, /* `context->call` is the filter that did not hold, or that met an error if `failed` */
  FG_RUN_RESUMES,
  FG_RUN_ENDS,
} FgRunMoment;

typedef struct FgObserver FgObserver;

/* Any function may be NULL. */
struct FgObserver {
  void *data;
  /* A step begins. The frame's number has gone up already. */
  void (*step)(void *data, const FgWorld *world, FgFrameStep step);
  void (*turn)(void *data, const FgWorld *world, uint32_t slot, bool begins);
  void (*behavior)(void *data, const FgContext *context, FgRunMoment moment);
  /* A handler, or an action's code. `script` is an index into the cartridge's. */
  void (*script)(void *data, const FgContext *context, uint32_t script, bool begins);
  /* An action or a script is about to set a property by name. `slot` is FG_NONE for the game, and `value` is
   * an FgValue. Physics, tweens and the actions about motion do not come by here. */
  void (*write)(void *data, const FgContext *context, uint32_t slot, uint32_t column, double value);
  /* A script has kept the trigger with that name, an index into the cartridge's, from the behaviors. */
  void (*blocked)(void *data, const FgContext *context, uint32_t name);
  /* A behavior or script sends a trigger to the owner in `slot`, whether or not that listens. */
  void (*sent)(void *data, const FgContext *context, uint32_t slot, uint32_t name);
  /* A contact begins on that side of the owner, whose `collision` behaviors come next. */
  void (*meets)(void *data, const FgContext *context, uint32_t side, bool as_solid);
  const FgObserver *next; /* hears everything too */
};

/* Borrows the chain of observers, which stays through restoring and editing. NULL takes it off. */
void fg_world_observe(FgWorld *world, const FgObserver *observer);

#define FG_OBSERVE(world, hook, ...)                                                                         \
  for (const FgObserver *seer = (world)->observer; __builtin_expect(seer != NULL, 0); seer = seer->next)     \
  seer->hook ? seer->hook(seer->data, __VA_ARGS__) : (void)0
