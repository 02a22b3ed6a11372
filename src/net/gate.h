/* Takes a host's connections and hands them, metered, to its server. It keeps their number bounded by cutting
 * off those that have done least to earn their place, so a crowd of idle ones locks nobody out. */
#pragma once

#include <libsoup/soup.h>

enum { FG_MAX_STRANGERS = 128, FG_MAX_FETCHERS = 384 };

typedef struct FgGate FgGate;

/* A connection starts as a stranger. A fetcher has shown the code, and a guest is a WebSocket with a seat. */
typedef enum { FG_STRANGER, FG_FETCHER, FG_GUEST } FgStanding;

FgGate *fg_gate_new(SoupServer *server);
/* Cuts off every connection. */
void fg_gate_free(FgGate *gate);

/* Listens there instead, and gives the port, or 0. With a `port` of 0 the system chooses. Connections stay.
 */
guint16 fg_gate_listen(FgGate *gate, gboolean to_network, guint16 port, GError **error);

/* Gives the meter.h of the message's connection, or NULL if it has been cut off. */
GIOStream *fg_gate_rank(FgGate *gate, SoupServerMessage *message, FgStanding standing);
/* For a guest that has lost its seat. */
void fg_gate_demote(FgGate *gate, GIOStream *meter);

/* Call it every second. */
void fg_gate_sweep(FgGate *gate);
