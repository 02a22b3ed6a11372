#include "net/guest.h"

#include "net/address.h"
#include "net/files.h"
#include "net/meter.h"
#include "net/notice.h"
#include "net/tap.h"
#include "net/wire/protocol.h"
#include "net/worker.h"
#include "runtime/remote.h"

#include <cairo.h>
#include <glib/gi18n-lib.h>

/* In milliseconds. */
enum { WATCH_INTERVAL = 500, GREETING_TIME = 4000, FAREWELL_TIME = 300 };
/* What a host may send. A burst is what piles up while the network stalls. */
enum { MESSAGE_RATE = 500, MESSAGE_BURST = 4 * FG_MAX_TAGS, BYTE_RATE = 32 << 20, BYTE_BURST = 64 << 20 };
/* A picture is repeated by drawing it out at that size. */
enum { MOST_REPEATED_PIXELS = 16 << 20 };

struct FgGuest {
  FgGuestOptions options;
  char *address;
  FgRuntime *runtime;
  FgWorker *worker;
  GSource *changed;
  GAsyncQueue *outbox; /* GBytes, each after a byte for its SoupWebsocketDataType */

  GMutex lock; /* for these, which the game cycle shares */
  FgVisit *visit;
  GBytes *cartridge;
  gboolean has_files; /* the cartridge is that of the newest bill */
  FgVisitState told;
  double greeting_ends;
  FgTap *tap; /* NULL while there is no connection */

  /* The worker's own. */
  SoupSession *session;
  SoupMessage *login; /* while it connects */
  GCancellable *cancellable;
  SoupWebsocketConnection *socket;
  FgAllowance messages, bytes;
  FgFetcher *fetcher;
  GBytes *outline; /* of a bill whose files are still to be asked for */
  GSource *postman, *watchman, *retry;
};

#define LOCK(guest) g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&(guest)->lock)

static double now(void) {
  return (double)g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

/* These need the lock. */

static void note_state(FgGuest *guest) {
  FgVisitState state = fg_visit_state(guest->visit);
  if (state == guest->told)
    return;
  if (state == FG_VISIT_PLAYING && guest->told != FG_VISIT_PAUSED)
    guest->greeting_ends = now() + GREETING_TIME;
  guest->told = state;
  fg_bell_ring(guest->changed);
}

static char *describe(const FgGuest *guest) {
  g_autofree char *number = g_strdup_printf("%u", fg_visit_player(guest->visit));
  GString *text = g_string_new(_(fg_visit_words[fg_visit_state(guest->visit)]));
  g_string_replace(text, "%s", number, 1);
  return g_string_free(text, FALSE);
}

static void post(void *data, const uint8_t *bytes, uint32_t size, bool is_text) {
  FgGuest *guest = data;
  guint8 type = is_text ? SOUP_WEBSOCKET_DATA_TEXT : SOUP_WEBSOCKET_DATA_BINARY;
  GByteArray *letter = g_byte_array_append(g_byte_array_append(g_byte_array_new(), &type, 1), bytes, size);
  g_async_queue_push(guest->outbox, g_byte_array_free_to_bytes(letter));
  fg_bell_ring(guest->postman);
}

static void take_bill(void *data, const FgBill *bill, bool has_new_files) {
  FgGuest *guest = data;
  g_bytes_unref(guest->cartridge);
  g_bytes_unref(guest->outline);
  guest->cartridge = g_bytes_new(bill->bytes.items, bill->bytes.count);
  guest->outline = g_bytes_ref(guest->cartridge);
  guest->has_files = FALSE;
  fg_bell_ring(guest->changed);
}

/* On the game cycle's thread */

static void take_input(void *data, const FgInput *input) {
  FgGuest *guest = data;
  LOCK(guest);
  fg_visit_input(guest->visit, input);
}

static void limit_repeats(const FgGame *game, FgDrawList *list) {
  for (FgSprite *sprite = list->sprites; sprite != list->sprites + list->sprite_count; sprite++) {
    cairo_surface_t *picture =
        sprite->picture < game->pictures->len ? game->pictures->pdata[sprite->picture] : NULL;
    if (picture && (sprite->part.width > 1 || sprite->part.height > 1) &&
        (1.0 + sprite->part.width * (double)cairo_image_surface_get_width(picture)) *
                (1.0 + sprite->part.height * (double)cairo_image_surface_get_height(picture)) >
            MOST_REPEATED_PIXELS)
      sprite->part = (FgPart){0, 0, 1, 1};
  }
}

static void draw(void *data, const FgGame *game, FgDrawList *list, FgCueFunc cue, void *listener) {
  FgGuest *guest = data;
  LOCK(guest);
  if (guest->tap && fg_tap_cut_if_flooded(guest->tap))
    fg_visit_end(guest->visit, FG_VISIT_NONSENSE);
  if (guest->has_files && game->bytes == guest->cartridge)
    fg_visit_finish_loading(guest->visit);
  fg_visit_draw(guest->visit, now(), list, cue, listener);
  if (list->sprite_count)
    limit_repeats(game, list);
  note_state(guest);
  if (guest->told == FG_VISIT_PLAYING && now() > guest->greeting_ends)
    return;
  g_autofree char *notice = describe(guest);
  fg_notice_draw(list, notice,
                 guest->told != FG_VISIT_PLAYING && guest->told != FG_VISIT_PAUSED &&
                     guest->told != FG_VISIT_RECONNECTING);
}

/* On the worker's */

static gboolean is_connected(const FgGuest *guest) {
  return guest->socket && soup_websocket_connection_get_state(guest->socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

static void deliver(void *data) {
  FgGuest *guest = data;
  for (GBytes *letter; (letter = g_async_queue_try_pop(guest->outbox)); g_bytes_unref(letter)) {
    g_autoptr(GBytes) message = g_bytes_new_from_bytes(letter, 1, g_bytes_get_size(letter) - 1);
    g_autoptr(SoupWebsocketConnection) socket = is_connected(guest) ? g_object_ref(guest->socket) : NULL;
    if (socket)
      soup_websocket_connection_send_message(socket, *(const guint8 *)g_bytes_get_data(letter, NULL),
                                             message);
  }
}

static void hang_up(FgGuest *guest) {
  g_cancellable_cancel(guest->cancellable);
  g_clear_object(&guest->cancellable);
  if (guest->login)
    g_signal_handlers_disconnect_by_data(guest->login, guest);
  g_clear_object(&guest->login);
  if (guest->socket)
    g_signal_handlers_disconnect_by_data(guest->socket, guest);
  g_clear_object(&guest->socket);
  LOCK(guest);
  g_clear_pointer(&guest->tap, fg_tap_free);
}

static void lose(FgGuest *guest) {
  guint code = guest->socket ? soup_websocket_connection_get_close_code(guest->socket) : 0;
  hang_up(guest);
  LOCK(guest);
  double delay = fg_visit_lose(guest->visit, code, now());
  if (delay >= 0)
    fg_bell_ring_in(guest->retry, delay);
  note_state(guest);
}

static void end(FgGuest *guest, FgVisitState ending) {
  LOCK(guest);
  fg_visit_end(guest->visit, ending);
  note_state(guest);
  fg_bell_ring(guest->watchman);
}

static void install(void *data, GBytes *cartridge) {
  FgGuest *guest = data;
  if (!cartridge) {
    end(guest, FG_VISIT_TOO_LARGE);
    return;
  }
  LOCK(guest);
  g_bytes_unref(guest->cartridge);
  guest->cartridge = g_bytes_ref(cartridge);
  guest->has_files = TRUE;
  fg_runtime_install(guest->runtime, cartridge, 0, 0);
}

static void hear(FgGuest *guest, SoupWebsocketDataType type, GBytes *message) {
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data(message, &size);
  if (!fg_allowance_spend(&guest->messages, 1, MESSAGE_RATE, MESSAGE_BURST) ||
      !fg_allowance_spend(&guest->bytes, (double)size, BYTE_RATE, BYTE_BURST))
    end(guest, FG_VISIT_NONSENSE);
  LOCK(guest);
  if (guest->tap)
    fg_tap_note_message(guest->tap, size);
  fg_visit_hear(guest->visit, bytes, size, type == SOUP_WEBSOCKET_DATA_TEXT, now());
  note_state(guest);
  if (guest->told >= FG_VISIT_ENDED) {
    fg_bell_ring(guest->watchman);
  } else if (guest->outline && fg_visit_player(guest->visit)) {
    g_autoptr(GBytes) outline = g_steal_pointer(&guest->outline);
    fg_fetcher_fetch(guest->fetcher, outline, fg_visit_ticket(guest->visit));
  }
}

static void note_error(FgGuest *guest, const GError *error) {
  if (error->domain == SOUP_WEBSOCKET_ERROR)
    end(guest, FG_VISIT_NONSENSE);
}

static void finish_login(GObject *session, GAsyncResult *result, void *data) {
  g_autoptr(GError) error = NULL;
  SoupWebsocketConnection *socket =
      soup_session_websocket_connect_finish(SOUP_SESSION(session), result, &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  FgGuest *guest = data;
  guint status = soup_message_get_status(guest->login);
  if (!socket) {
    if (g_error_matches(error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE))
      end(guest, FG_VISIT_UNTRUSTED);
    else if (status >= SOUP_STATUS_OK && status < SOUP_STATUS_INTERNAL_SERVER_ERROR)
      end(guest, fg_guest_get_player(guest) ? FG_VISIT_ENDED : FG_VISIT_WRONG_ADDRESS);
    lose(guest);
    return;
  }
  guest->socket = socket;
  soup_websocket_connection_set_max_incoming_payload_size(socket, FG_MAX_HOST_MESSAGE);
  g_signal_connect_swapped(socket, "message", G_CALLBACK(hear), guest);
  g_signal_connect_swapped(socket, "error", G_CALLBACK(note_error), guest);
  g_signal_connect_swapped(socket, "closed", G_CALLBACK(lose), guest);
}

static void tap_connection(FgGuest *guest, GSocketClientEvent event, GIOStream *connection) {
  if (event != G_SOCKET_CLIENT_CONNECTED)
    return;
  LOCK(guest);
  g_clear_pointer(&guest->tap, fg_tap_free);
  guest->tap = fg_tap_new(g_socket_connection_get_socket(G_SOCKET_CONNECTION(connection)));
}

static void log_in(void *data) {
  FgGuest *guest = data;
  g_mutex_lock(&guest->lock);
  fg_visit_connect(guest->visit, now());
  g_autofree char *address = g_strdup_printf("%s?version=%d&ticket=%s", guest->address, FG_PROTOCOL_VERSION,
                                             fg_visit_ticket(guest->visit));
  g_mutex_unlock(&guest->lock);
  guest->login = soup_message_new(SOUP_METHOD_GET, address);
  guest->cancellable = g_cancellable_new();
  if (!guest->login) {
    lose(guest);
    return;
  }
  soup_message_add_flags(guest->login, SOUP_MESSAGE_NO_REDIRECT | SOUP_MESSAGE_NEW_CONNECTION);
  g_signal_connect_swapped(guest->login, "network-event", G_CALLBACK(tap_connection), guest);
  soup_session_websocket_connect_async(guest->session, guest->login, NULL, NULL, G_PRIORITY_DEFAULT,
                                       guest->cancellable, finish_login, guest);
}

static void keep_watch(void *data) {
  FgGuest *guest = data;
  g_mutex_lock(&guest->lock);
  gboolean is_over = guest->told >= FG_VISIT_ENDED,
           gives_up = is_over || fg_visit_is_neglected(guest->visit, now());
  g_mutex_unlock(&guest->lock);
  fg_bell_ring_in(guest->watchman, WATCH_INTERVAL);
  if (is_over)
    fg_fetcher_give_up(guest->fetcher);
  if (gives_up && guest->login)
    lose(guest);
}

/* Nothing is compressed, since a small message could unpack to any size. */
static void start(void *data) {
  FgGuest *guest = data;
  guest->session = soup_session_new_with_options("proxy-resolver", NULL, "max-conns-per-host", 8, NULL);
  soup_session_remove_feature_by_type(guest->session, SOUP_TYPE_WEBSOCKET_EXTENSION_MANAGER);
  soup_session_remove_feature_by_type(guest->session, SOUP_TYPE_CONTENT_DECODER);
  guest->fetcher = fg_fetcher_new(guest->session, guest->address, install, guest);
  guest->postman = fg_bell_new(deliver, guest);
  guest->watchman = fg_bell_new(keep_watch, guest);
  guest->retry = fg_bell_new(log_in, guest);
  fg_bell_ring(guest->retry);
  fg_bell_ring_in(guest->watchman, WATCH_INTERVAL);
}

static gboolean has_closed(void *socket) {
  return soup_websocket_connection_get_state(socket) == SOUP_WEBSOCKET_STATE_CLOSED;
}

static void stop(void *data) {
  FgGuest *guest = data;
  deliver(guest);
  end(guest, FG_VISIT_ENDED);
  g_autoptr(SoupWebsocketConnection) socket = is_connected(guest) ? g_object_ref(guest->socket) : NULL;
  hang_up(guest);
  fg_fetcher_free(guest->fetcher);
  fg_bell_free(guest->postman);
  fg_bell_free(guest->watchman);
  fg_bell_free(guest->retry);
  if (socket) {
    soup_websocket_connection_close(socket, SOUP_WEBSOCKET_CLOSE_NORMAL, NULL);
    fg_work_until(has_closed, socket, FAREWELL_TIME);
  }
  soup_session_abort(guest->session);
  g_object_unref(guest->session);
}

/* On the caller's */

static void tell_of_change(void *data) {
  const FgGuest *guest = data;
  if (guest->options.changed)
    guest->options.changed(guest->options.data);
}

FgGuest *fg_guest_new(const char *address, const FgGuestOptions *options, GError **error) {
  char *tidy = fg_address_tidy(address, error);
  if (!tidy)
    return NULL;
  FgGuest *guest = g_new(FgGuest, 1);
  *guest = (FgGuest){*options,
                     tidy,
                     .worker = fg_worker_new("guest"),
                     .changed = fg_bell_new(tell_of_change, guest),
                     .outbox = g_async_queue_new_full((GDestroyNotify)g_bytes_unref),
                     .visit = fg_visit_new(&(FgVisitHost){guest, post, take_bill})};
  g_mutex_init(&guest->lock);
  const FgWriter *blank = &fg_visit_bill(guest->visit)->bytes;
  guest->cartridge = g_bytes_new(blank->items, blank->count);
  guest->runtime = fg_runtime_new_remote(&(FgRuntimeHost){.is_headless = options->is_headless},
                                         &(FgRemote){guest, take_input, draw});
  fg_runtime_install(guest->runtime, guest->cartridge, 0, 0);
  fg_worker_call(guest->worker, start, guest);
  return guest;
}

void fg_guest_free(FgGuest *guest) {
  fg_worker_call(guest->worker, stop, guest);
  fg_worker_free(guest->worker);
  fg_runtime_free(guest->runtime);
  fg_bell_free(guest->changed);
  fg_visit_free(guest->visit);
  g_async_queue_unref(guest->outbox);
  g_bytes_unref(guest->cartridge);
  g_bytes_unref(guest->outline);
  g_mutex_clear(&guest->lock);
  g_free(guest->address);
  g_free(guest);
}

FgRuntime *fg_guest_get_runtime(FgGuest *guest) {
  return guest->runtime;
}

FgVisitState fg_guest_get_state(FgGuest *guest) {
  LOCK(guest);
  return fg_visit_state(guest->visit);
}

guint fg_guest_get_player(FgGuest *guest) {
  LOCK(guest);
  return fg_visit_player(guest->visit);
}

char *fg_guest_describe(FgGuest *guest) {
  LOCK(guest);
  return describe(guest);
}

GBytes *fg_guest_ref_cartridge(FgGuest *guest) {
  LOCK(guest);
  return g_bytes_ref(guest->cartridge);
}

void fg_guest_copy_view(FgGuest *guest, FgDrawList *list) {
  LOCK(guest);
  fg_visit_draw_newest(guest->visit, list);
}
