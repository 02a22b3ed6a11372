/* What the tasks say to each other, and the queues they say it through. */
#pragma once

#include "runtime/game.h"
#include "runtime/runtime.h"

#include <cairo.h>

typedef enum {
  FG_MESSAGE_QUIT,
  /* From the host to the game cycle, which forwards these four to the timer and the framerate. The loader
   * hears when a game with sounds starts, and when any stops. */
  FG_MESSAGE_PLAY,
  FG_MESSAGE_PAUSE,
  FG_MESSAGE_STEP,
  FG_MESSAGE_STOP,
  /* From the host to the game cycle. */
  FG_MESSAGE_INSTALL, /* `game`; with none, it only uninstalls */
  FG_MESSAGE_INPUT,   /* `input`, whose text is `text` */
  FG_MESSAGE_POINT,   /* `input`, in the surface's pixels */
  FG_MESSAGE_LOOK,
  FG_MESSAGE_EDIT,            /* `game` is the next version */
  FG_MESSAGE_ERRAND,          /* `errand` */
  FG_MESSAGE_STARTING_ERRAND, /* the same, but it starts a stopped game, paused */
  /* From the renderer to the game cycle. */
  FG_MESSAGE_SURFACE_READY, /* `size` */
  FG_MESSAGE_SURFACE_RESIZED,
  FG_MESSAGE_SURFACE_LOST,
  /* Between the timer and the game cycle. */
  FG_MESSAGE_TICK, /* `count` frames are due */
  FG_MESSAGE_TICK_DONE,
  /* Between the game cycle and the loader, each about a `game`. */
  FG_MESSAGE_LOAD,
  FG_MESSAGE_OBJECT_LOADED, /* the next asset's `picture`, or the error as `text` */
  FG_MESSAGE_SOUND_LOADED,  /* the next `sound`, likewise */
  FG_MESSAGE_ALL_LOADED,
  /* To the framerate or the timer. */
  FG_MESSAGE_SET_RATE, /* `count` */
  /* To a renderer that has a queue of this kind. */
  FG_MESSAGE_REDRAW,
  FG_MESSAGE_SET_SIZE,
} FgMessageKind;

typedef struct {
  int width, height;
} FgSize;

typedef struct FgCycle FgCycle;

/* Owns its game, picture, text, sound and errand. */
typedef struct {
  FgMessageKind kind;
  FgGame *game;
  cairo_surface_t *picture;
  char *text;
  FgSound *sound;
  struct {
    void (*run)(FgCycle *cycle, void *data);
    void *data;
    GDestroyNotify free;
  } errand;
  union {
    FgInput input;
    FgSize size;
    unsigned count;
    struct {
      FgLookFunc call;
      void *data;
    } look;
  };
} FgMessage;

/* Whether it is from the loader or the renderer to the game cycle. */
static inline bool fg_message_is_of_loading(const FgMessage *message) {
  return (message->kind >= FG_MESSAGE_SURFACE_READY && message->kind <= FG_MESSAGE_SURFACE_LOST) ||
         (message->kind >= FG_MESSAGE_OBJECT_LOADED && message->kind <= FG_MESSAGE_ALL_LOADED);
}

/* A deadline that never comes. */
#define FG_NEVER G_MAXINT64

void fg_message_free(FgMessage *message);

GAsyncQueue *fg_queue_new(void);
void fg_post(GAsyncQueue *queue, FgMessage message);

/* Sleeps until there is a message, or gives NULL when the monotonic clock reaches `deadline`. */
FgMessage *fg_receive(GAsyncQueue *queue, int64_t deadline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgMessage, fg_message_free)
