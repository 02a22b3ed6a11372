/* Carries the game cycle's calls to its host, in order, on the main context that the host chose. */
#pragma once

#include "runtime/runtime.h"

/* That of GTK's redrawing, so that neither a busy game nor a slow window can starve the other. */
#define FG_HOST_PRIORITY (G_PRIORITY_HIGH_IDLE + 20)

typedef struct FgRelay FgRelay;

typedef enum {
  FG_CALL_START_LOADING,
  FG_CALL_OBJECT_LOADED, /* `owner` is its id, `where` its name, and `message` its error */
  FG_CALL_GAME_STARTING,
  FG_CALL_STATE_CHANGED,
  FG_CALL_LOG, /* `frame` and `message` */
  FG_CALL_ERROR,
  FG_CALL_PARCEL,
} FgHostCallKind;

typedef struct {
  FgHostCallKind kind;
  FgGameError details;
  FgPlayState state;
  struct {
    void (*deliver)(const FgRuntimeHost *host, void *contents);
    void *contents;
    GDestroyNotify free;
  } parcel;
} FgHostCall;

FgRelay *fg_relay_new(const FgRuntimeHost *host);
void fg_relay_free(FgRelay *relay);

/* Copies the strings, and takes the parcel. */
void fg_relay_call(FgRelay *relay, FgHostCall call);

/* Whether the host has so many calls still to hear that the game should wait for it. */
bool fg_relay_is_behind(FgRelay *relay);
