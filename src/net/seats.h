/* A host's guests: their numbers, what they may say, and what each has been sent. All on the network thread.
 */
#pragma once

#include "net/exchange.h"
#include "net/gate.h"
#include "net/hosting.h"
#include "net/offer.h"

typedef struct FgSeats FgSeats;

/* `changed` is a bell of worker.h, for whenever the list of guests changes. */
FgSeats *fg_seats_new(FgGate *gate, uint32_t first_player, GSource *changed);
/* Tells the guests that the game has ended, and gives them a moment to hear it. */
void fg_seats_free(FgSeats *seats);

FgExchange *fg_seats_get_exchange(const FgSeats *seats);
const FgOffer *fg_seats_get_offer(const FgSeats *seats);

/* Whether the ticket is that of a guest who is here, or may come back. It may be NULL. */
gboolean fg_seats_know(const FgSeats *seats, const char *ticket);

typedef struct {
  SoupWebsocketConnection *socket;
  GIOStream *meter;
  const char *from;
  const char *ticket;  /* of an earlier connection, or NULL */
  gboolean will_retry; /* it has named a version, so it knows how to come back */
} FgArrival;

/* Gives it a seat, or closes it with the reason. */
void fg_seats_welcome(FgSeats *seats, const FgArrival *arrival);
gboolean fg_seats_remove(FgSeats *seats, uint32_t player);

/* An array of FgHostedGuest. */
GArray *fg_seats_list(const FgSeats *seats);

/* Call it every second. */
void fg_seats_sweep(FgSeats *seats);
