#include "net/wire/visit.h"

#include "engine/maths.h"
#include "engine/words.h"
#include "menu/controls.h"
#include "net/wire/gesture.h"
#include "net/wire/protocol.h"

#include <string.h>

/* The host says something every second. */
static const double LONGEST_SILENCE = 8000, LONGEST_OUTAGE = 60000, FIRST_RETRY = 200, SLOWEST_RETRY = 3000;
/* Between two reports of the pointer or the sticks, on a display of any rate. */
static const double POSITION_INTERVAL = 15;
static const FgColor BACKDROP = 0x17141fff;

enum { LONGEST_TAG = 4096, POSITIONS = FG_AXIS_COUNT + 1 };

const char *const fg_visit_words[FG_VISIT_STATE_COUNT] = {
    [FG_VISIT_CONNECTING] = N_("Joining the game…"),
    [FG_VISIT_LOADING] = N_("Loading…"),
    [FG_VISIT_WAITING] = N_("Waiting for the host to start the game…"),
    /* Translators: %s is a number. */
    [FG_VISIT_PLAYING] = N_("You are player %s"),
    [FG_VISIT_PAUSED] = N_("The host has paused the game"),
    [FG_VISIT_RECONNECTING] = N_("Connection lost. Trying again…"),
    [FG_VISIT_ENDED] = N_("The host has ended the game."),
    [FG_VISIT_UNREACHABLE] =
        N_("The host does not answer. Check that it is still hosting, and open to the network."),
    [FG_VISIT_WRONG_ADDRESS] = N_("There is no game at this address. Ask the host for the link again."),
    [FG_VISIT_FULL] = N_("The game is full. Try again when someone has left."),
    [FG_VISIT_REMOVED] = N_("The host has removed you from the game."),
    [FG_VISIT_REPLACED] = N_("You are now playing in another window."),
    [FG_VISIT_DROPPED] = N_("The host refused what this computer sent."),
    [FG_VISIT_LOST] = N_("The connection to the host was lost."),
    [FG_VISIT_NONSENSE] = N_("The host sent something that this Fungo cannot read."),
    [FG_VISIT_TOO_LARGE] = N_("The game’s pictures and sounds are too large to join it."),
    [FG_VISIT_UNTRUSTED] = N_("This computer does not trust the host’s certificate."),
};

struct FgVisit {
  FgVisitHost host;
  FgVisitState state; /* CONNECTING, PLAYING for as long as it is connected, RECONNECTING or an ending */
  uint32_t status, player;
  char ticket[FG_TICKET_LENGTH + 1];
  double last_heard, lost_at;

  FgTexts tags; /* for the next bill */
  uint32_t tag_count;
  FgBill bill;
  bool is_loading;
  FgPlayout playout;
  bool is_stale; /* the playout is of an earlier connection */
  bool is_silenced, is_typing;

  bool held[FG_MAX_KEYS];
  FgInput positions[POSITIONS]; /* the axes and then the pointer; one with a player waits to be sent */
  double last_positions;
};

FgVisit *fg_visit_new(const FgVisitHost *host) {
  FgVisit *visit = fg_allocate(1, sizeof *visit);
  visit->host = *host;
  visit->bill = fg_bill_blank();
  return visit;
}

void fg_visit_free(FgVisit *visit) {
  free(visit->tags.items);
  fg_bill_clear(&visit->bill);
  fg_playout_clear(&visit->playout);
  free(visit);
}

FgVisitState fg_visit_state(const FgVisit *visit) {
  if (visit->state != FG_VISIT_PLAYING)
    return visit->state;
  return visit->is_loading                    ? FG_VISIT_LOADING
         : visit->status == FG_STATUS_PAUSED  ? FG_VISIT_PAUSED
         : visit->status != FG_STATUS_PLAYING ? FG_VISIT_WAITING
         : visit->playout.newest              ? FG_VISIT_PLAYING
                                              : FG_VISIT_LOADING;
}

uint32_t fg_visit_player(const FgVisit *visit) {
  return visit->player;
}

const char *fg_visit_ticket(const FgVisit *visit) {
  return visit->ticket;
}

const FgBill *fg_visit_bill(const FgVisit *visit) {
  return &visit->bill;
}

/* The connection */

void fg_visit_end(FgVisit *visit, FgVisitState ending) {
  if (visit->state < FG_VISIT_ENDED)
    visit->state = ending;
}

void fg_visit_connect(FgVisit *visit, double now) {
  visit->last_heard = now;
  visit->tags.count = visit->tag_count = 0;
  visit->is_stale = true;
  memset(visit->held, 0, sizeof visit->held);
}

bool fg_visit_is_neglected(const FgVisit *visit, double now) {
  return now - visit->last_heard > LONGEST_SILENCE;
}

double fg_visit_lose(FgVisit *visit, uint32_t close_code, double now) {
  static const FgVisitState endings[] = {FG_VISIT_ENDED,    FG_VISIT_FULL,    FG_VISIT_REMOVED,
                                         FG_VISIT_REPLACED, FG_VISIT_DROPPED, FG_VISIT_DROPPED};
  if (close_code >= FG_CLOSE_ENDED)
    fg_visit_end(visit,
                 close_code <= FG_CLOSE_MALFORMED ? endings[close_code - FG_CLOSE_ENDED] : FG_VISIT_ENDED);
  if (visit->state == FG_VISIT_CONNECTING)
    visit->state = FG_VISIT_UNREACHABLE;
  if (visit->state == FG_VISIT_PLAYING) {
    visit->state = FG_VISIT_RECONNECTING;
    visit->lost_at = now;
  }
  if (now - visit->lost_at > LONGEST_OUTAGE)
    fg_visit_end(visit, FG_VISIT_LOST);
  return visit->state >= FG_VISIT_ENDED ? -1 : fg_clamp(now - visit->lost_at, FIRST_RETRY, SLOWEST_RETRY);
}

/* Hearing */

/* The ticket goes into addresses as it is. */
static void hear_welcome(FgVisit *visit, FgReader *reader) {
  FgTexts ticket = {0};
  reader->failed |= fg_take_number(reader) != FG_PROTOCOL_VERSION;
  visit->player = fg_take_count(reader, FG_MAX_PLAYERS);
  fg_take_text(reader, FG_TICKET_LENGTH, &ticket);
  reader->failed |= ticket.items[strspn(ticket.items, "0123456789abcdefghijklmnopqrstuvwxyz")] != '\0';
  if (!reader->failed) {
    memcpy(visit->ticket, ticket.items, ticket.count);
    visit->state = FG_VISIT_PLAYING;
  }
  free(ticket.items);
}

static bool has_same_files(const FgCartridge *a, const FgCartridge *b) {
  bool same = fg_bill_file_count(a) == fg_bill_file_count(b) &&
              a->header.counts.assets == b->header.counts.assets &&
              a->header.counts.sounds == b->header.counts.sounds;
  for (uint32_t i = 0; same && i < fg_bill_file_count(a); i++)
    same = fg_bill_file(a, i)->id == fg_bill_file(b, i)->id;
  return same;
}

static void hear_bill(FgVisit *visit, FgReader *reader) {
  FgBill bill = fg_bill_read(reader, &visit->tags), spent = bill;
  visit->tags.count = visit->tag_count = 0;
  if (!reader->failed) {
    bool has_new_files = !has_same_files(bill.cartridge, visit->bill.cartridge);
    spent = visit->bill;
    visit->bill = bill;
    visit->is_loading |= has_new_files;
    visit->host.take_bill(visit->host.data, &visit->bill, has_new_files);
  }
  fg_bill_clear(&spent);
}

static void hear_binary(FgVisit *visit, FgReader *reader, double now) {
  uint32_t message = fg_take_number(reader);
  if (message == FG_TELL_WELCOME) {
    hear_welcome(visit, reader);
  } else if (message == FG_TELL_GAME) {
    hear_bill(visit, reader);
  } else if (message == FG_TELL_STATUS) {
    visit->status = fg_take_number(reader);
  } else if (message == FG_TELL_UPDATE) {
    if (visit->is_stale)
      fg_playout_clear(&visit->playout);
    visit->is_stale = false;
    fg_playout_add(&visit->playout, reader, now);
  }
}

void fg_visit_hear(FgVisit *visit, const uint8_t *bytes, size_t size, bool is_text, double now) {
  FgReader reader = {bytes, size, size > FG_MAX_HOST_MESSAGE};
  if (visit->state >= FG_VISIT_ENDED)
    return;
  visit->last_heard = now;
  if (!is_text)
    hear_binary(visit, &reader, now);
  else if (size <= LONGEST_TAG && visit->tag_count++ < FG_MAX_TAGS)
    fg_texts_add(&visit->tags, (const char *)bytes, size);
  if (reader.failed)
    fg_visit_end(visit, FG_VISIT_NONSENSE);
}

void fg_visit_finish_loading(FgVisit *visit) {
  if (visit->is_loading)
    fg_playout_catch_up(&visit->playout);
  visit->is_loading = false;
}

/* Input */

static void send_gesture(FgVisit *visit, const FgInput *input) {
  FgWriter message = {0};
  fg_gesture_write(&message, input);
  if (message.count)
    visit->host.send(visit->host.data, message.items, message.count, false);
  free(message.items);
}

static void send_positions(FgVisit *visit) {
  for (FgInput *position = visit->positions; position < visit->positions + POSITIONS; position++) {
    if (position->player && visit->state == FG_VISIT_PLAYING)
      send_gesture(visit, position);
    position->player = 0;
  }
}

/* Any game may be clicked on, or open a dialogue box. */
static bool is_of_use(const FgVisit *visit, uint32_t key) {
  return visit->is_typing || fg_controls_use_key(visit->bill.cartridge, key) ||
         fg_key_at(key)->device == FG_DEVICE_MOUSE || key == fg_key_from_name("space") ||
         key == fg_key_from_name("enter") || key == fg_key_from_name("pad_a");
}

static bool passes_key(FgVisit *visit, const FgInput *input) {
  if (input->code >= fg_key_count())
    return false;
  bool was_held = visit->held[input->code];
  visit->held[input->code] = input->kind == FG_INPUT_DOWN && (was_held || is_of_use(visit, input->code));
  return was_held || visit->held[input->code];
}

void fg_visit_input(FgVisit *visit, const FgInput *input) {
  FgInputKind kind = input->kind;
  if (kind == FG_INPUT_POINTER || kind == FG_INPUT_AXIS) {
    if (kind == FG_INPUT_POINTER || input->code < FG_AXIS_COUNT)
      visit->positions[kind == FG_INPUT_AXIS ? input->code : FG_AXIS_COUNT] =
          (FgInput){kind, 1, input->code, input->x, input->y};
    return;
  }
  if (visit->state != FG_VISIT_PLAYING ||
      ((kind == FG_INPUT_DOWN || kind == FG_INPUT_UP) && !passes_key(visit, input)))
    return;
  send_positions(visit);
  if (kind == FG_INPUT_COMMAND)
    visit->host.send(visit->host.data, (const uint8_t *)input->text,
                     (uint32_t)fg_utf8_clip(input->text, FG_MAX_GUEST_MESSAGE - 1), true);
  else
    send_gesture(visit, input);
}

/* Showing */

typedef struct {
  const FgVisit *visit;
  FgCueFunc cue;
  void *data;
} Listener;

static void pass_cue(void *data, const FgCue *cue) {
  const Listener *listener = data;
  FgCue checked = *cue;
  if (checked.sound >= listener->visit->bill.cartridge->header.counts.sounds)
    checked.sound = FG_NONE;
  if (!listener->visit->is_silenced)
    listener->cue(listener->data, &checked);
}

void fg_visit_draw(FgVisit *visit, double now, FgDrawList *list, FgCueFunc cue, void *data) {
  const FgCartridgeHeader *header = &visit->bill.cartridge->header;
  FgVisitState state = fg_visit_state(visit);
  if (now - visit->last_positions >= POSITION_INTERVAL) {
    send_positions(visit);
    visit->last_positions = now;
  }
  bool is_silent = state != FG_VISIT_PLAYING && state != FG_VISIT_RECONNECTING;
  if (is_silent && !visit->is_silenced)
    cue(data, &(FgCue){FG_CUE_STOP_MUSIC, .sound = FG_NONE, .seconds = 0.3F});
  if (is_silent || visit->is_silenced)
    fg_playout_catch_up(&visit->playout);
  visit->is_silenced = is_silent;
  if (visit->is_loading || state == FG_VISIT_WAITING ||
      !fg_playout_draw(&visit->playout, now, list, pass_cue, &(Listener){visit, cue, data}))
    fg_draw_list_copy(list, &(FgDrawList){0, header->window_width, header->window_height, BACKDROP});
  visit->is_typing = list->field.width > 0;
}

void fg_visit_draw_newest(const FgVisit *visit, FgDrawList *list) {
  fg_sight_draw(NULL, &visit->playout.sights[visit->playout.newest % FG_PLAYOUT_SIGHTS], 1, list);
}
