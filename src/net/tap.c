#include "net/tap.h"

#include "net/wire/protocol.h"

#include <fcntl.h>
#include <linux/tcp.h>
#include <netinet/in.h>

/* What WebSocket and TLS may add to a message, and what may be on its way to becoming one. */
enum { OVERHEAD = 128, MOST_UNACCOUNTED = 4 * FG_MAX_HOST_MESSAGE };

struct FgTap {
  int descriptor; /* its own, so that libsoup may close the other at any time */
  guint64 accounted;
};

FgTap *fg_tap_new(GSocket *socket) {
  FgTap *tap = g_new0(FgTap, 1);
  tap->descriptor = fcntl(g_socket_get_fd(socket), F_DUPFD_CLOEXEC, 0);
  return tap;
}

void fg_tap_free(FgTap *tap) {
  close(tap->descriptor);
  g_free(tap);
}

void fg_tap_note_message(FgTap *tap, gsize size) {
  tap->accounted += size + size / 256 + OVERHEAD;
}

gboolean fg_tap_cut_if_flooded(FgTap *tap) {
  struct tcp_info counts = {0};
  getsockopt(tap->descriptor, IPPROTO_TCP, TCP_INFO, &counts, &(socklen_t){sizeof counts});
  if (counts.tcpi_bytes_received <= tap->accounted + MOST_UNACCOUNTED)
    return FALSE;
  shutdown(tap->descriptor, SHUT_RDWR);
  return TRUE;
}
