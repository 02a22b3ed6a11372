#include "net/hosting.h"

#include "model/error.h"
#include "net/address.h"
#include "net/page.h"
#include "net/seats.h"
#include "net/worker.h"

#include <glib/gi18n-lib.h>

enum { SWEEP_MILLISECONDS = 1000 };

struct FgHosting {
  FgHostingOptions options;
  FgWorker *worker;
  GSource *changed;
  char *network_address; /* NULL unless it is open to the network */
  char *code;
  /* The worker's own. */
  SoupServer *server;
  FgGate *gate;
  FgSeats *seats;
  GSource *sweeper;
  GBytes *page; /* made when it is first asked for */
};

/* Requests */

typedef struct {
  GHashTable *query;
  GStrv steps; /* "", the code, and perhaps a file's number */
} Request;

static Request read_request(SoupServerMessage *message) {
  GUri *uri = soup_server_message_get_uri(message);
  return (Request){soup_form_decode(g_uri_get_query(uri) ? g_uri_get_query(uri) : ""),
                   g_strsplit(g_uri_get_path(uri), "/", 3)};
}

static void clear_request(Request *request) {
  g_hash_table_unref(request->query);
  g_strfreev(request->steps);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, clear_request)

static void answer(SoupServerMessage *message, SoupStatus status, const char *type, GBytes *body) {
  SoupMessageHeaders *headers = soup_server_message_get_response_headers(message);
  soup_server_message_set_status(message, status, NULL);
  soup_message_headers_replace(headers, "Content-Type", type);
  soup_message_headers_replace(headers, "X-Content-Type-Options", "nosniff");
  soup_message_headers_replace(headers, "Referrer-Policy", "no-referrer");
  soup_message_body_append_bytes(soup_server_message_get_response_body(message), body);
}

static void answer_with_page(SoupServerMessage *message, SoupStatus status, GBytes *page) {
  soup_message_headers_replace(soup_server_message_get_response_headers(message), "Cache-Control",
                               "no-store");
  answer(message, status, "text/html; charset=utf-8", page);
}

static void refuse(SoupServerMessage *message) {
  g_autoptr(GBytes) page = fg_guest_page_make_refusal();
  soup_message_headers_replace(soup_server_message_get_response_headers(message), "Connection", "close");
  answer_with_page(message, SOUP_STATUS_NOT_FOUND, page);
}

static gboolean is_upgrade(SoupServerMessage *message) {
  return soup_message_headers_get_one(soup_server_message_get_request_headers(message), "Upgrade") != NULL;
}

/* All that is not a WebSocket for the game is answered here, before any body has been read. */
static void screen(SoupServer *server, SoupServerMessage *message, const char *path, GHashTable *query,
                   void *data) {
  FgHosting *hosting = data;
  g_auto(Request) request = read_request(message);
  const char *method = soup_server_message_get_method(message);
  const char *code = request.steps[0] ? request.steps[1] : NULL;
  const char *name = code && request.steps[2] ? request.steps[2] : "";
  GBytes *file = fg_offer_find_file(fg_seats_get_offer(hosting->seats), name);
  gboolean is_invited = fg_secret_equal(hosting->code, code) ||
                        fg_seats_know(hosting->seats, g_hash_table_lookup(request.query, "ticket"));
  /* libsoup would copy a file once for each of any number of ranges. */
  soup_message_headers_remove(soup_server_message_get_request_headers(message), "Range");
  soup_message_body_set_accumulate(soup_server_message_get_request_body(message), FALSE);
  if (!is_invited || (*name && !file) || (method != SOUP_METHOD_GET && method != SOUP_METHOD_HEAD) ||
      !fg_gate_rank(hosting->gate, message, FG_FETCHER)) {
    refuse(message);
  } else if (file) {
    soup_message_headers_replace(soup_server_message_get_response_headers(message), "Cache-Control",
                                 "private, max-age=86400, immutable");
    answer(message, SOUP_STATUS_OK, "application/octet-stream", file);
  } else if (!is_upgrade(message)) {
    hosting->page = hosting->page ? hosting->page : fg_guest_page_make();
    answer_with_page(message, SOUP_STATUS_OK, hosting->page);
  }
}

static void welcome(SoupServer *server, SoupServerMessage *message, const char *path,
                    SoupWebsocketConnection *socket, void *data) {
  FgHosting *hosting = data;
  g_auto(Request) request = read_request(message);
  GIOStream *meter = hosting->seats ? fg_gate_rank(hosting->gate, message, FG_GUEST) : NULL;
  if (meter)
    fg_seats_welcome(hosting->seats, &(FgArrival){socket, meter, soup_server_message_get_remote_host(message),
                                                  g_hash_table_lookup(request.query, "ticket"),
                                                  g_hash_table_contains(request.query, "version")});
}

/* The worker's errands */

typedef struct {
  FgHosting *hosting;
  guint number;
  GError **error;
  void *result;
  gboolean is_done;
} Errand;

static Errand send_on(FgWorkFunc work, Errand errand) {
  fg_worker_call(errand.hosting->worker, work, &errand);
  return errand;
}

static void sweep(void *data) {
  FgHosting *hosting = data;
  fg_seats_sweep(hosting->seats);
  fg_gate_sweep(hosting->gate);
  fg_bell_ring_in(hosting->sweeper, SWEEP_MILLISECONDS);
}

/* Compression is off, since a small message could unpack to any size. */
static void start(void *data) {
  FgHosting *hosting = data;
  hosting->server = soup_server_new("raw-paths", TRUE, NULL);
  soup_server_remove_websocket_extension(hosting->server, SOUP_TYPE_WEBSOCKET_EXTENSION_DEFLATE);
  soup_server_add_early_handler(hosting->server, NULL, screen, hosting, NULL);
  soup_server_add_websocket_handler(hosting->server, NULL, NULL, NULL, welcome, hosting, NULL);
  hosting->gate = fg_gate_new(hosting->server);
  hosting->seats = fg_seats_new(hosting->gate, hosting->options.is_unattended ? 1 : 2, hosting->changed);
  hosting->sweeper = fg_bell_new(sweep, hosting);
  sweep(hosting);
}

static void stop(void *data) {
  FgHosting *hosting = data;
  fg_bell_free(hosting->sweeper);
  soup_server_remove_handler(hosting->server, NULL);
  fg_seats_free(g_steal_pointer(&hosting->seats));
  fg_gate_free(hosting->gate);
  soup_server_disconnect(hosting->server);
  g_object_unref(hosting->server);
}

static void listen_anew(void *data) {
  Errand *errand = data;
  FgHosting *hosting = errand->hosting;
  guint16 port =
      fg_gate_listen(hosting->gate, (gboolean)errand->number, hosting->options.port, errand->error);
  errand->is_done = port != 0;
  if (port)
    hosting->options.port = port;
  else if (hosting->options.port)
    fg_gate_listen(hosting->gate, hosting->network_address != NULL, hosting->options.port, NULL);
}

static void renew_code(void *data) {
  FgHosting *hosting = data;
  g_free(hosting->code);
  hosting->code = fg_secret_new(FG_CODE_LENGTH);
}

static void list_guests(void *data) {
  Errand *errand = data;
  errand->result = fg_seats_list(errand->hosting->seats);
}

static void remove_guest(void *data) {
  Errand *errand = data;
  errand->is_done = fg_seats_remove(errand->hosting->seats, errand->number);
}

/* The caller's side */

static void tell_of_change(void *data) {
  const FgHosting *hosting = data;
  if (hosting->options.changed)
    hosting->options.changed(hosting->options.data);
}

FgHosting *fg_hosting_new(const FgHostingOptions *options, GError **error) {
  g_autoptr(FgHosting) hosting = g_new(FgHosting, 1);
  *hosting = (FgHosting){*options, fg_worker_new("host"), fg_bell_new(tell_of_change, hosting)};
  renew_code(hosting);
  fg_worker_call(hosting->worker, start, hosting);
  return fg_hosting_open_to_network(hosting, options->to_network, error) ? g_steal_pointer(&hosting) : NULL;
}

void fg_hosting_free(FgHosting *hosting) {
  fg_worker_call(hosting->worker, stop, hosting);
  fg_worker_free(hosting->worker);
  fg_bell_free(hosting->changed);
  g_bytes_unref(hosting->page);
  g_free(hosting->network_address);
  g_free(hosting->code);
  g_free(hosting);
}

void fg_hosting_attach(FgHosting *hosting, FgRuntime *runtime) {
  fg_exchange_attach(fg_seats_get_exchange(hosting->seats), runtime);
}

static char *write_address(const FgHosting *hosting, const char *host) {
  return g_strdup_printf("http://%s:%u/%s", host ? host : "127.0.0.1", hosting->options.port, hosting->code);
}

char *fg_hosting_dup_address(FgHosting *hosting) {
  return write_address(hosting, hosting->network_address);
}

char *fg_hosting_dup_local_address(FgHosting *hosting) {
  return write_address(hosting, NULL);
}

static char *find_network_address(void) {
  struct ifaddrs *interfaces = NULL;
  if (getifaddrs(&interfaces) != 0)
    return NULL;
  char *address = fg_address_choose(interfaces);
  freeifaddrs(interfaces);
  return address;
}

gboolean fg_hosting_open_to_network(FgHosting *hosting, gboolean to_network, GError **error) {
  g_autofree char *address = to_network ? find_network_address() : NULL;
  if (to_network && !address)
    return fg_fail(error, FG_ERROR_INVALID, _("This computer is not connected to a network."));
  if (!send_on(listen_anew, (Errand){hosting, to_network, error}).is_done)
    return FALSE;
  g_free(hosting->network_address);
  hosting->network_address = g_steal_pointer(&address);
  return TRUE;
}

gboolean fg_hosting_is_open_to_network(const FgHosting *hosting) {
  return hosting->network_address != NULL;
}

void fg_hosting_renew_code(FgHosting *hosting) {
  fg_worker_call(hosting->worker, renew_code, hosting);
}

GArray *fg_hosting_list_guests(FgHosting *hosting) {
  return send_on(list_guests, (Errand){hosting}).result;
}

gboolean fg_hosting_remove_guest(FgHosting *hosting, guint player) {
  return send_on(remove_guest, (Errand){hosting, player}).is_done;
}
