/* A guest's side of the protocol, for the desktop and the web page alike. Whoever runs it has the socket and
 * the clock, and fetches the files. Times are in milliseconds. */
#pragma once

#include "engine/input.h"
#include "net/wire/bill.h"
#include "net/wire/playout.h"

typedef struct FgVisit FgVisit;

/* page/guest.js follows this order. */
typedef enum {
  FG_VISIT_CONNECTING,
  FG_VISIT_LOADING,
  FG_VISIT_WAITING,
  FG_VISIT_PLAYING,
  FG_VISIT_PAUSED,
  FG_VISIT_RECONNECTING,
  /* From here on it is over. */
  FG_VISIT_ENDED,
  FG_VISIT_UNREACHABLE,
  FG_VISIT_WRONG_ADDRESS,
  FG_VISIT_FULL,
  FG_VISIT_REMOVED,
  FG_VISIT_REPLACED,
  FG_VISIT_DROPPED,
  FG_VISIT_LOST,
  FG_VISIT_NONSENSE,
  FG_VISIT_TOO_LARGE,
  FG_VISIT_UNTRUSTED,
  FG_VISIT_STATE_COUNT,
} FgVisitState;

/* A sentence for each state, to be translated. That of FG_VISIT_PLAYING has a %s for the player's number. */
extern const char *const fg_visit_words[FG_VISIT_STATE_COUNT];

typedef struct {
  void *data;
  void (*send)(void *data, const uint8_t *bytes, uint32_t size, bool is_text);
  /* The last bill is freed afterwards. After `has_new_files`, nothing shows until fg_visit_finish_loading().
   */
  void (*take_bill)(void *data, const FgBill *bill, bool has_new_files);
} FgVisitHost;

FgVisit *fg_visit_new(const FgVisitHost *host);
void fg_visit_free(FgVisit *visit);

FgVisitState fg_visit_state(const FgVisit *visit);
/* 0 and an empty text until the host has said. */
uint32_t fg_visit_player(const FgVisit *visit);
const char *fg_visit_ticket(const FgVisit *visit);
const FgBill *fg_visit_bill(const FgVisit *visit);

/* If the visit is over afterwards, close the connection. */
void fg_visit_hear(FgVisit *visit, const uint8_t *bytes, size_t size, bool is_text, double now);
/* Whether the host has been silent for so long that the connection should be taken for lost. */
bool fg_visit_is_neglected(const FgVisit *visit, double now);
/* Call this before each attempt to connect, and the next when it has failed or the connection has closed.
 * That gives how long to wait before another, or less than 0 if the visit is over. */
void fg_visit_connect(FgVisit *visit, double now);
double fg_visit_lose(FgVisit *visit, uint32_t close_code, double now);
/* For what only the caller can know. The first ending stands. */
void fg_visit_end(FgVisit *visit, FgVisitState ending);

void fg_visit_finish_loading(FgVisit *visit);

/* Keys that the game has no use for stay on this computer. The pointer is in game pixels. */
void fg_visit_input(FgVisit *visit, const FgInput *input);

/* Call it for each refresh of the display. While there is nothing to show, the list is empty. A cue's sound
 * is one of the bill's, or FG_NONE. */
void fg_visit_draw(FgVisit *visit, double now, FgDrawList *list, FgCueFunc cue, void *data);
/* The last update as it came, with no delay. */
void fg_visit_draw_newest(const FgVisit *visit, FgDrawList *list);
