#include "net/seats.h"

#include "net/address.h"
#include "net/meter.h"
#include "net/wire/delta.h"
#include "net/wire/gesture.h"
#include "net/worker.h"

#include <gio/gnetworking.h>

/* In seconds: how long a guest that has lost its connection stays in the game, and how long one may be silent
 * or leave its updates unread. */
enum { LONGEST_ABSENCE = 15, LONGEST_SILENCE = 30, LONGEST_CLOG = 10, PING_INTERVAL = 5 };
enum { MESSAGE_RATE = 600, MESSAGE_BURST = 2048, SEND_BUFFER = 32 << 10, PONG_BYTES = 64 };
enum { REMOVALS_KEPT = 256, FAREWELL_MILLISECONDS = 500 };

typedef struct {
  FgSeats *seats;
  uint32_t player;
  gboolean is_taken; /* it is in the game, even while it has no socket */
  char *ticket;      /* it stays after its guest has left, until another sits there */
  char *from;
  gboolean will_retry;
  SoupWebsocketConnection *socket; /* NULL while it is free, or its guest is away */
  GIOStream *meter;
  FgAllowance allowance;
  gint64 last_heard, last_served;
  guint edition; /* of the offer that it has */
  FgHostStatus status;
  FgSight *sent, *unsent;
} Seat;

struct FgSeats {
  FgGate *gate;
  FgExchange *exchange;
  GSource *news_bell, *changed;
  uint32_t first_player;
  Seat seats[FG_LAST_SEAT + 1];
  GPtrArray *removed; /* tickets */
  GPtrArray *closing; /* sockets that have been told why */
  FgOffer offer;
  FgGame *game;
  FgHostStatus status;
  FgSight *still; /* what a newcomer sees while the game is paused */
  /* The last update that was written. Guests who share a camera get the same one. */
  FgWriter update;
  FgSight *update_from, *update_to;
};

#define FG_EACH_SEAT(seat, all)                                                                              \
  for (Seat * (seat) = (Seat *)(all)->seats + (all)->first_player; (seat) <= (all)->seats + FG_LAST_SEAT;    \
       (seat)++)

static gboolean has_passed(gint64 since, int seconds) {
  return g_get_monotonic_time() - since > (gint64)seconds * G_USEC_PER_SEC;
}

static gboolean is_open(SoupWebsocketConnection *socket) {
  return socket && soup_websocket_connection_get_state(socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

static void set_sight(FgSight **place, FgSight *sight) {
  FgSight *old = *place;
  *place = sight ? fg_sight_ref(sight) : NULL;
  g_clear_pointer(&old, fg_sight_unref);
}

/* Sending. A write that fails closes the socket then and there, so each one checks. */

static void send_bytes(const Seat *seat, const void *bytes, gsize size) {
  g_autoptr(SoupWebsocketConnection) socket = is_open(seat->socket) ? g_object_ref(seat->socket) : NULL;
  if (socket)
    soup_websocket_connection_send_binary(socket, bytes, size);
}

static void send_offer(Seat *seat, const FgOffer *offer) {
  g_autoptr(SoupWebsocketConnection) socket = g_object_ref(seat->socket);
  for (char **tag = offer->tags; *tag && is_open(socket); tag++)
    soup_websocket_connection_send_text(socket, *tag);
  send_bytes(seat, g_bytes_get_data(offer->bill, NULL), g_bytes_get_size(offer->bill));
  seat->edition = offer->edition;
}

static void send_status(Seat *seat) {
  seat->status = seat->seats->status;
  send_bytes(seat, (guint8[]){FG_TELL_STATUS, seat->status}, 2);
}

static void send_update(Seat *seat) {
  static const FgSight nothing;
  FgSeats *seats = seat->seats;
  if (seats->update_from != seat->sent || seats->update_to != seat->unsent) {
    set_sight(&seats->update_from, seat->sent);
    set_sight(&seats->update_to, seat->unsent);
    seats->update.count = 0;
    fg_put_number(&seats->update, FG_TELL_UPDATE);
    fg_delta_write(&seats->update, seat->sent ? seat->sent : &nothing, seat->unsent);
  }
  set_sight(&seat->sent, seat->unsent);
  set_sight(&seat->unsent, NULL);
  send_bytes(seat, seats->update.items, seats->update.count);
}

/* One that is behind gets nothing more until it has caught up, and then only the newest. */
static gboolean serve(Seat *seat) {
  if (!is_open(seat->socket) || fg_meter_is_clogged(seat->meter))
    return FALSE;
  seat->last_served = g_get_monotonic_time();
  if (seat->edition != seat->seats->offer.edition)
    send_offer(seat, &seat->seats->offer);
  if (seat->unsent)
    send_update(seat);
  if (seat->status != seat->seats->status)
    send_status(seat);
  return TRUE;
}

static void spread_news(void *data) {
  FgSeats *seats = data;
  FgNews news;
  fg_exchange_take_news(seats->exchange, &news);
  seats->status = news.status;
  if (news.game && news.game != seats->game) {
    g_clear_pointer(&seats->game, fg_game_unref);
    seats->game = fg_game_ref(news.game);
    fg_offer_update(&seats->offer, news.game);
  }
  gboolean is_fresh = news.game || news.status == FG_STATUS_WAITING;
  if (is_fresh)
    set_sight(&seats->still, news.sights[0]);
  FG_EACH_SEAT (seat, seats) {
    if (seat->socket && is_fresh)
      set_sight(&seat->unsent, news.sights[seat->player] ? news.sights[seat->player] : news.sights[0]);
    serve(seat);
  }
  fg_news_clear(&news);
}

/* Leaving */

/* Takes the socket over. It must be kept until it has closed, or its last words would be lost. With a `code`
 * of 0 it is closing already. */
static void dismiss(FgSeats *seats, SoupWebsocketConnection *socket, GIOStream *meter, FgCloseCode code) {
  static const char *const reasons[] = {"The game has ended", "The game is full",  "Removed by the host",
                                        "Connected again",    "Too many messages", "Malformed message"};
  g_ptr_array_add(seats->closing, socket);
  if (code && is_open(socket))
    soup_websocket_connection_close(socket, code, reasons[code - FG_CLOSE_ENDED]);
  fg_gate_demote(seats->gate, meter);
}

static void hang_up(Seat *seat, FgCloseCode code) {
  if (!seat->socket)
    return;
  g_signal_handlers_disconnect_by_data(seat->socket, seat);
  dismiss(seat->seats, g_steal_pointer(&seat->socket), seat->meter, code);
  g_clear_object(&seat->meter);
  set_sight(&seat->sent, NULL);
  set_sight(&seat->unsent, NULL);
  seat->last_heard = g_get_monotonic_time();
  fg_bell_ring(seat->seats->changed);
}

static void vacate(Seat *seat, FgCloseCode code) {
  hang_up(seat, code);
  seat->is_taken = FALSE;
  fg_exchange_pass(seat->seats->exchange, &(FgInput){FG_INPUT_LEAVE, seat->player});
  fg_bell_ring(seat->seats->changed);
}

static void step_out(Seat *seat, FgCloseCode code) {
  hang_up(seat, code);
  fg_exchange_pass(seat->seats->exchange, &(FgInput){FG_INPUT_BLUR, seat->player});
}

static void note_goodbye(Seat *seat) {
  vacate(seat, 0);
}

static void note_loss(Seat *seat) {
  (seat->will_retry && !fg_meter_has_tripped(seat->meter) ? step_out : vacate)(seat, 0);
}

static void note_error(Seat *seat, const GError *error) {
  if (error->domain == SOUP_WEBSOCKET_ERROR)
    vacate(seat, 0);
}

gboolean fg_seats_remove(FgSeats *seats, uint32_t player) {
  if (player > FG_LAST_SEAT || !seats->seats[player].is_taken)
    return FALSE;
  if (seats->removed->len == REMOVALS_KEPT)
    g_ptr_array_remove_index(seats->removed, 0);
  g_ptr_array_add(seats->removed, g_steal_pointer(&seats->seats[player].ticket));
  vacate(&seats->seats[player], FG_CLOSE_REMOVED);
  return TRUE;
}

/* Hearing */

/* A guest's text may end up in the log, and so in a terminal, or as a line of a recording. */
static char *blank_out_controls(char *text) {
  for (char *at = text; *at; at = g_utf8_next_char(at))
    if (g_unichar_iscntrl(g_utf8_get_char(at)))
      memset(at, ' ', g_utf8_next_char(at) - at);
  return text;
}

static void hear(Seat *seat, SoupWebsocketDataType type, GBytes *message) {
  FgReader reader = {g_bytes_get_data(message, NULL), g_bytes_get_size(message)};
  FgInput input = {FG_INPUT_COMMAND};
  FgTexts texts = {0};
  gboolean has_input = FALSE;
  fg_meter_settle(seat->meter);
  seat->last_heard = g_get_monotonic_time();
  reader.failed = reader.left > FG_MAX_GUEST_MESSAGE;
  if (type == SOUP_WEBSOCKET_DATA_BINARY) {
    has_input = fg_gesture_read(&reader, &input, &texts);
    if (input.text)
      blank_out_controls(texts.items);
  } else if (!reader.failed) {
    fg_texts_add(&texts, (const char *)reader.bytes, reader.left);
    input.text = g_strstrip(blank_out_controls(texts.items));
    has_input = *input.text;
  }
  input.player = seat->player;
  if (reader.failed)
    vacate(seat, FG_CLOSE_MALFORMED);
  else if (!fg_allowance_spend(&seat->allowance, 1, MESSAGE_RATE, MESSAGE_BURST) ||
           (has_input && !fg_exchange_pass(seat->seats->exchange, &input)))
    vacate(seat, FG_CLOSE_FLOOD);
  free(texts.items);
}

static void hear_pong(Seat *seat) {
  fg_meter_forgive(seat->meter, PONG_BYTES);
  seat->last_heard = g_get_monotonic_time();
  if (!fg_allowance_spend(&seat->allowance, 1, MESSAGE_RATE, MESSAGE_BURST))
    vacate(seat, FG_CLOSE_FLOOD);
}

/* Coming */

static Seat *find_ticket(const FgSeats *seats, const char *ticket) {
  FG_EACH_SEAT (seat, seats)
    if (fg_secret_equal(seat->ticket, ticket))
      return seat;
  return NULL;
}

gboolean fg_seats_know(const FgSeats *seats, const char *ticket) {
  return find_ticket(seats, ticket) != NULL;
}

static Seat *find_seat(const FgSeats *seats, const char *ticket) {
  Seat *own = find_ticket(seats, ticket), *lowest = NULL;
  guint taken = 0;
  if (own && !fg_exchange_is_busy(seats->exchange, own->player))
    lowest = own;
  FG_EACH_SEAT (seat, seats) {
    taken += seat->is_taken && seat != own;
    if (!lowest && !seat->is_taken && !fg_exchange_is_busy(seats->exchange, seat->player))
      lowest = seat;
  }
  return taken < FG_MAX_GUESTS ? lowest : NULL;
}

static void sit(Seat *seat, const FgArrival *arrival) {
  if (seat->is_taken)
    step_out(seat, FG_CLOSE_REPLACED);
  else
    fg_exchange_pass(seat->seats->exchange, &(FgInput){FG_INPUT_JOIN, seat->player});
  char *ticket = fg_secret_equal(seat->ticket, arrival->ticket) ? g_steal_pointer(&seat->ticket)
                                                                : fg_secret_new(FG_TICKET_LENGTH);
  g_free(seat->ticket);
  g_free(seat->from);
  *seat = (Seat){seat->seats,
                 seat->player,
                 TRUE,
                 ticket,
                 g_strdup(arrival->from),
                 arrival->will_retry,
                 g_object_ref(arrival->socket),
                 g_object_ref(arrival->meter),
                 .last_heard = g_get_monotonic_time()};
  set_sight(&seat->unsent, seat->seats->still);
  g_socket_set_option(fg_meter_get_socket(seat->meter), SOL_SOCKET, SO_SNDBUF, SEND_BUFFER, NULL);
  soup_websocket_connection_set_keepalive_interval(seat->socket, PING_INTERVAL);
  g_signal_connect_swapped(seat->socket, "message", G_CALLBACK(hear), seat);
  g_signal_connect_swapped(seat->socket, "pong", G_CALLBACK(hear_pong), seat);
  g_signal_connect_swapped(seat->socket, "error", G_CALLBACK(note_error), seat);
  g_signal_connect_swapped(seat->socket, "closing", G_CALLBACK(note_goodbye), seat);
  g_signal_connect_swapped(seat->socket, "closed", G_CALLBACK(note_loss), seat);
}

/* The tags come first, for a client that takes nothing but text. */
static void greet(Seat *seat) {
  FgWriter welcome = {0};
  fg_put_number(&welcome, FG_TELL_WELCOME);
  fg_put_number(&welcome, FG_PROTOCOL_VERSION);
  fg_put_number(&welcome, seat->player);
  fg_put_text(&welcome, seat->ticket);
  if (seat->seats->offer.edition)
    send_offer(seat, &seat->seats->offer);
  send_bytes(seat, welcome.items, welcome.count);
  serve(seat);
  free(welcome.items);
}

void fg_seats_welcome(FgSeats *seats, const FgArrival *arrival) {
  gboolean was_removed = FALSE;
  spread_news(seats);
  for (guint i = 0; i < seats->removed->len; i++)
    was_removed |= fg_secret_equal(seats->removed->pdata[i], arrival->ticket);
  Seat *seat = was_removed ? NULL : find_seat(seats, arrival->ticket);
  soup_websocket_connection_set_max_incoming_payload_size(arrival->socket, FG_MAX_GUEST_MESSAGE + 1);
  if (!seat) {
    dismiss(seats, g_object_ref(arrival->socket), arrival->meter,
            was_removed ? FG_CLOSE_REMOVED : FG_CLOSE_FULL);
    return;
  }
  sit(seat, arrival);
  greet(seat);
  fg_bell_ring(seats->changed);
}

/* All of them */

static gboolean forget_closed(void *data) {
  FgSeats *seats = data;
  for (guint i = seats->closing->len; i-- > 0;)
    if (soup_websocket_connection_get_state(seats->closing->pdata[i]) == SOUP_WEBSOCKET_STATE_CLOSED)
      g_ptr_array_remove_index_fast(seats->closing, i);
  return seats->closing->len == 0;
}

void fg_seats_sweep(FgSeats *seats) {
  FG_EACH_SEAT (seat, seats) {
    if (serve(seat))
      send_status(seat);
    if (seat->socket &&
        (has_passed(seat->last_served, LONGEST_CLOG) || has_passed(seat->last_heard, LONGEST_SILENCE))) {
      fg_meter_cut(seat->meter);
      vacate(seat, FG_CLOSE_ENDED);
    } else if (seat->is_taken && !seat->socket && has_passed(seat->last_heard, LONGEST_ABSENCE)) {
      vacate(seat, FG_CLOSE_ENDED);
    }
  }
  forget_closed(seats);
}

GArray *fg_seats_list(const FgSeats *seats) {
  GArray *guests = g_array_new(FALSE, FALSE, sizeof(FgHostedGuest));
  FG_EACH_SEAT (seat, seats) {
    FgHostedGuest guest = {seat->player, .is_away = !seat->socket};
    if (!seat->is_taken)
      continue;
    g_strlcpy(guest.from, seat->from, sizeof guest.from);
    g_array_append_val(guests, guest);
  }
  return guests;
}

FgExchange *fg_seats_get_exchange(const FgSeats *seats) {
  return seats->exchange;
}

const FgOffer *fg_seats_get_offer(const FgSeats *seats) {
  return &seats->offer;
}

FgSeats *fg_seats_new(FgGate *gate, uint32_t first_player, GSource *changed) {
  FgSeats *seats = g_new0(FgSeats, 1);
  seats->gate = gate;
  seats->changed = changed;
  seats->first_player = first_player;
  seats->news_bell = fg_bell_new(spread_news, seats);
  seats->exchange = fg_exchange_new(seats->news_bell, first_player);
  seats->removed = g_ptr_array_new_with_free_func(g_free);
  seats->closing = g_ptr_array_new_with_free_func(g_object_unref);
  FG_EACH_SEAT (seat, seats)
    *seat = (Seat){seats, (uint32_t)(seat - seats->seats)};
  return seats;
}

void fg_seats_free(FgSeats *seats) {
  spread_news(seats);
  FG_EACH_SEAT (seat, seats) {
    hang_up(seat, FG_CLOSE_ENDED);
    g_free(seat->ticket);
    g_free(seat->from);
  }
  fg_exchange_close(seats->exchange);
  fg_bell_free(seats->news_bell);
  fg_work_until(forget_closed, seats, FAREWELL_MILLISECONDS);
  g_ptr_array_unref(seats->closing);
  g_ptr_array_unref(seats->removed);
  fg_offer_clear(&seats->offer);
  g_clear_pointer(&seats->game, fg_game_unref);
  set_sight(&seats->still, NULL);
  set_sight(&seats->update_from, NULL);
  set_sight(&seats->update_to, NULL);
  free(seats->update.items);
  g_free(seats);
}
