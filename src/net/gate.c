#include "net/gate.h"

#include "model/error.h"
#include "net/meter.h"

#include <gio/gnetworking.h>
#include <glib/gi18n-lib.h>

/* How long a connection may do nothing, and how long what was sent to it may go unread. */
enum { STRANGER_SECONDS = 10, FETCHER_SECONDS = 30, UNREAD_MILLISECONDS = 15000 };
enum { BACKLOG = 256, ACCEPTS_IN_A_TURN = 16 };

typedef struct {
  GIOStream *meter;
  GSocketAddress *from; /* libsoup's messages know their connection by this */
  FgStanding standing;
  gint64 since;
} Caller;

struct FgGate {
  SoupServer *server;
  GSocket *listener;
  GSource *watch;
  GPtrArray *callers; /* the oldest first */
};

static void caller_free(void *data) {
  Caller *caller = data;
  fg_meter_cut(caller->meter);
  g_object_unref(caller->meter);
  g_object_unref(caller->from);
  g_free(caller);
}

FgGate *fg_gate_new(SoupServer *server) {
  FgGate *gate = g_new(FgGate, 1);
  *gate = (FgGate){server, .callers = g_ptr_array_new_with_free_func(caller_free)};
  return gate;
}

static void stop_watching(FgGate *gate) {
  if (gate->watch)
    g_source_destroy(gate->watch);
  g_clear_pointer(&gate->watch, g_source_unref);
}

static void stop_listening(FgGate *gate) {
  stop_watching(gate);
  if (gate->listener)
    g_socket_close(gate->listener, NULL);
  g_clear_object(&gate->listener);
}

void fg_gate_free(FgGate *gate) {
  stop_listening(gate);
  g_ptr_array_unref(gate->callers);
  g_free(gate);
}

static void forget_closed(FgGate *gate) {
  for (guint i = gate->callers->len; i-- > 0;)
    if (g_socket_is_closed(fg_meter_get_socket(((Caller *)gate->callers->pdata[i])->meter)))
      g_ptr_array_remove_index(gate->callers, i);
}

static void make_room(FgGate *gate, FgStanding standing, guint most) {
  guint count = 0;
  forget_closed(gate);
  for (guint i = gate->callers->len; i-- > 0;)
    if (((Caller *)gate->callers->pdata[i])->standing == standing && ++count >= most)
      g_ptr_array_remove_index(gate->callers, i);
}

static void admit(FgGate *gate, GSocket *socket) {
  g_autoptr(GSocketAddress) to = g_socket_get_local_address(socket, NULL);
  g_autoptr(GSocketAddress) from = g_socket_get_remote_address(socket, NULL);
  if (!to || !from)
    return;
  g_autoptr(GSocketConnection) connection = g_socket_connection_factory_create_connection(socket);
  g_socket_set_option(socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, UNREAD_MILLISECONDS, NULL);
  make_room(gate, FG_STRANGER, FG_MAX_STRANGERS);
  Caller caller = {fg_meter_new(connection), g_object_ref(from), FG_STRANGER, g_get_monotonic_time()};
  g_ptr_array_add(gate->callers, g_memdup2(&caller, sizeof caller));
  soup_server_accept_iostream(gate->server, caller.meter, to, from, NULL);
}

/* With no descriptor left the listener would stay ready for ever, so it rests until the next sweep. */
static gboolean accept_callers(GSocket *listener, GIOCondition condition, void *data) {
  g_autoptr(GError) error = NULL;
  for (int i = 0; i < ACCEPTS_IN_A_TURN && !error; i++) {
    g_autoptr(GSocket) socket = g_socket_accept(listener, NULL, &error);
    if (socket)
      admit(data, socket);
  }
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_OPEN_FILES))
    stop_watching(data);
  return G_SOURCE_CONTINUE;
}

static void start_watching(FgGate *gate) {
  gate->watch = g_socket_create_source(gate->listener, G_IO_IN, NULL);
  g_source_set_callback(gate->watch, G_SOURCE_FUNC(accept_callers), gate, NULL);
  g_source_attach(gate->watch, g_main_context_get_thread_default());
}

guint16 fg_gate_listen(FgGate *gate, gboolean to_network, guint16 port, GError **error) {
  g_autoptr(GError) failure = NULL;
  g_autoptr(GSocketAddress) wanted =
      g_inet_socket_address_new_from_string(to_network ? "0.0.0.0" : "127.0.0.1", port);
  stop_listening(gate);
  g_autoptr(GSocket) listener = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, &failure);
  if (listener) {
    g_socket_set_blocking(listener, FALSE);
    g_socket_set_listen_backlog(listener, BACKLOG);
  }
  if (!listener || !g_socket_bind(listener, wanted, TRUE, &failure) || !g_socket_listen(listener, &failure)) {
    if (failure->code == G_IO_ERROR_ADDRESS_IN_USE)
      return fg_fail(error, FG_ERROR_EXISTS, _("Port %u is in use by another program. Choose another."),
                     port);
    return fg_fail(error, FG_ERROR_INVALID, _("The game could not be hosted on port %u: %s."), port,
                   failure->message);
  }
  g_autoptr(GSocketAddress) bound = g_socket_get_local_address(listener, NULL);
  gate->listener = g_steal_pointer(&listener);
  start_watching(gate);
  return g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
}

static Caller *find_caller(const FgGate *gate, const void *meter_or_address) {
  for (guint i = 0; i < gate->callers->len; i++) {
    Caller *caller = gate->callers->pdata[i];
    if (caller->meter == meter_or_address || caller->from == meter_or_address)
      return caller;
  }
  return NULL;
}

static GIOStream *rank(FgGate *gate, const void *meter_or_address, FgStanding standing) {
  if (standing != FG_GUEST)
    make_room(gate, standing, standing == FG_FETCHER ? FG_MAX_FETCHERS : FG_MAX_STRANGERS);
  Caller *caller = find_caller(gate, meter_or_address);
  if (!caller)
    return NULL;
  caller->standing = standing;
  caller->since = g_get_monotonic_time();
  fg_meter_settle(caller->meter);
  return caller->meter;
}

GIOStream *fg_gate_rank(FgGate *gate, SoupServerMessage *message, FgStanding standing) {
  return rank(gate, soup_server_message_get_remote_address(message), standing);
}

void fg_gate_demote(FgGate *gate, GIOStream *meter) {
  rank(gate, meter, FG_STRANGER);
}

void fg_gate_sweep(FgGate *gate) {
  gint64 now = g_get_monotonic_time();
  forget_closed(gate);
  for (guint i = gate->callers->len; i-- > 0;) {
    Caller *caller = gate->callers->pdata[i];
    gint64 seconds = caller->standing == FG_STRANGER ? STRANGER_SECONDS : FETCHER_SECONDS;
    if (caller->standing == FG_GUEST ||
        (caller->standing == FG_FETCHER && fg_meter_is_clogged(caller->meter)))
      caller->since = now;
    else if (now - caller->since > seconds * G_USEC_PER_SEC)
      g_ptr_array_remove_index(gate->callers, i);
  }
  if (gate->listener && !gate->watch)
    start_watching(gate);
}
