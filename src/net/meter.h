/* Stands between a socket and libsoup, which by itself reads for as long as a peer sends, gathers a message
 * of any length, and queues without end for a peer that never reads. */
#pragma once

#include <gio/gio.h>

/* A token bucket, which starts full if it starts zeroed. */
typedef struct {
  double debt;
  gint64 time;
} FgAllowance;

/* FALSE once more has been spent than `burst`, and `rate` for each second. */
gboolean fg_allowance_spend(FgAllowance *allowance, double amount, double rate, double burst);

/* Reading fails once the peer has sent too fast, or too much that came to nothing. Closing it closes the
 * socket. */
GIOStream *fg_meter_new(GSocketConnection *connection);

GSocket *fg_meter_get_socket(GIOStream *meter);
/* Says that what was read has come to something: a whole request or message. */
void fg_meter_settle(GIOStream *meter);
/* Takes that many bytes off what has come to nothing, for what is no message. */
void fg_meter_forgive(GIOStream *meter, gsize bytes);
gboolean fg_meter_has_tripped(GIOStream *meter);
/* Whether the last write found no room for all of it. */
gboolean fg_meter_is_clogged(GIOStream *meter);
/* Whoever reads or writes then finds the connection ended. */
void fg_meter_cut(GIOStream *meter);
