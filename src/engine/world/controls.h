/* Step 1: keys become commands, and commands leave their players' queues. */
#pragma once

#include "engine/array.h"
#include "engine/cartridge.h"
#include "engine/collision/geometry.h"

enum { FG_COMMANDS_PER_FRAME = 32, FG_QUEUE_LENGTH = 1024 };

typedef struct {
  FgInput input;
  uint32_t text; /* an offset into `input_text`, which may move */
} FgWaitingInput;

typedef struct {
  uint32_t key;
  uint32_t gamepad;   /* whose gamepad, from 1; 0 for the keyboard and the mouse */
  uint32_t modifiers; /* those held when it was pressed */
  uint32_t guest;     /* whose it is, or 0 for the local players' */
  bool is_implied;    /* the guest has only sent the command of its press */
  bool accepted;      /* its release may then overfill the queue */
  bool fresh;         /* pressed in this frame */
  bool released;      /* in this same frame */
  bool began_in_play; /* and not in a pause or an overlay */
} FgHeldKey;

typedef struct {
  uint32_t key, guest;
} FgTakenKey;

typedef struct {
  uint32_t command, player;
  FgSpan arguments;
  uint32_t receiver; /* the serial of the one owner that a script has sent it to, or 0 */
} FgSentCommand;

typedef struct {
  FG_ARRAY(FgSentCommand) commands;
  FG_ARRAY(FgValue) arguments;
} FgCommandList;

typedef enum { FG_PLAYER_LOCAL, FG_PLAYER_GUEST, FG_PLAYER_GONE } FgPlayerPlace;

typedef struct {
  FgPlayerPlace place;
  FgVector pointer;
  bool has_pointed; /* until then the pointer is over nothing */
  double axes[FG_AXIS_COUNT];
  uint32_t queued; /* how many of the waiting commands are this player's */
} FgPlayer;

/* A press of a mouse button. Buttons count from 0: left, middle, right. */
typedef struct {
  uint32_t button, player;
  FgVector at;
  uint32_t slot; /* who gets it, or FG_NONE until a behavior has asked */
} FgClick;

typedef struct {
  FG_ARRAY(FgWaitingInput) inputs;
  FG_ARRAY(char) input_text;
  FG_ARRAY(char) words;            /* where a command is cut up */
  FG_ARRAY(FgHeldKey) held;        /* in order of pressing */
  FG_ARRAY(FgHeldKey) missed;      /* let go while the play that heard them pressed stood still */
  FgCommandList waiting;           /* every player's queue, in their common order of arrival */
  FgCommandList arrived;           /* this frame's */
  FG_ARRAY(FgClick) clicks;        /* this frame's */
  FG_ARRAY(FgTakenKey) taken_keys; /* held, but kept from the game by the dialogue box or the text field */
  char *complaint;                 /* while a script sends a command: where its refusal goes */
  FgPlayer players[FG_MAX_PLAYERS + 1];
  uint32_t guest_count;
} FgControls;

/* The player's number if it is a guest, or else 0. */
static inline uint32_t fg_controls_guest(const FgControls *controls, uint32_t player) {
  return controls->players[player].place == FG_PLAYER_GUEST ? player : 0;
}

void fg_controls_step(FgWorld *world);
