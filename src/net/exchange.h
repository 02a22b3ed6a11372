/* Where a host's network thread and its game cycle meet: guests' input waits here for its frame, and what
 * they are to see waits for the network. Neither side ever waits for the other's work. */
#pragma once

#include "net/wire/protocol.h"
#include "net/wire/sight.h"
#include "runtime/audience.h"

/* The highest number that a guest can have. */
enum { FG_LAST_SEAT = FG_MAX_GUESTS + FG_MAX_LOCAL_PLAYERS };

typedef struct FgExchange FgExchange;

/* It rings `bell`, from worker.h, when there is news. Guests are numbered from `first_player`. */
FgExchange *fg_exchange_new(GSource *bell, uint32_t first_player);
/* A game that is still attached then sees every guest leave. */
void fg_exchange_close(FgExchange *exchange);

/* In place of the runtime before. With NULL, guests wait. */
void fg_exchange_attach(FgExchange *exchange, FgRuntime *runtime);

/* `input` names its player, whose first is FG_INPUT_JOIN and last FG_INPUT_LEAVE. While the game stands still
 * the rest is dropped. FALSE if too much of that player's is waiting. */
gboolean fg_exchange_pass(FgExchange *exchange, const FgInput *input);
/* Whether the game has still to hear much of what the last guest with that number said. */
gboolean fg_exchange_is_busy(FgExchange *exchange, uint32_t player);

/* Each of the sights has a reference count. */
FgSight *fg_sight_ref(FgSight *sight);
void fg_sight_unref(FgSight *sight);

typedef struct {
  FgGame *game; /* may be NULL */
  FgHostStatus status;
  FgSight
      *sights[FG_LAST_SEAT + 1]; /* by player; NULL if there is none. Those who share a camera share one. */
} FgNews;

/* Gives the newest, and each sight only once. */
void fg_exchange_take_news(FgExchange *exchange, FgNews *news);
void fg_news_clear(FgNews *news);
