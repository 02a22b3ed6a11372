#include "net/exchange.h"

#include "engine/world/controls.h"
#include "net/worker.h"

/* Updates go out every second frame. The margin is what a guest's gliding camera may bring into view. */
enum { UPDATE_INTERVAL = 25 * G_TIME_SPAN_MILLISECOND, MARGIN = 24 };
enum { LONGEST_INBOX = 4096, BUSY_INBOX = 64 };

struct FgExchange {
  GMutex lock;
  GSource *bell; /* never rung once it is closed */
  uint32_t first_player;
  guint attachments; /* only the last is heard */
  gboolean is_listening, needs_roll_call;
  gboolean present[FG_LAST_SEAT + 1];
  GQueue inboxes[FG_LAST_SEAT + 1]; /* FgInput, each with its text behind it */
  FgNews news;
  gint64 start;
};

/* One runtime's hold on an exchange. All but that is its game cycle's alone. */
typedef struct {
  FgExchange *exchange;
  guint number;
  FgDrawList list;
  FG_ARRAY(FgNote) notes;
  gint64 last_update;
} Attachment;

FgSight *fg_sight_ref(FgSight *sight) {
  return g_atomic_rc_box_acquire(sight);
}

void fg_sight_unref(FgSight *sight) {
  g_atomic_rc_box_release_full(sight, (GDestroyNotify)fg_sight_clear);
}

void fg_news_clear(FgNews *news) {
  g_clear_pointer(&news->game, fg_game_unref);
  for (uint32_t player = 0; player <= FG_LAST_SEAT; player++)
    g_clear_pointer(&news->sights[player], fg_sight_unref);
}

static void stop_listening(FgExchange *exchange) {
  exchange->is_listening = FALSE;
  exchange->needs_roll_call = TRUE;
  for (uint32_t player = 0; player <= FG_LAST_SEAT; player++)
    g_queue_clear_full(&exchange->inboxes[player], g_free);
}

static void clear(void *data) {
  FgExchange *exchange = data;
  g_mutex_clear(&exchange->lock);
}

/* On the game cycle's thread */

static gboolean is_heard(const Attachment *attachment) {
  return attachment->number == attachment->exchange->attachments;
}

/* A world that has just begun, stood still or been wound back has other guests than are here now. */
static void call_roll(const gboolean *present, const FgWorld *world, FgInputFunc admit, void *door) {
  for (uint32_t player = 1; player <= FG_LAST_SEAT; player++) {
    if (fg_world_has_guest(world, player))
      admit(door, &(FgInput){present[player] ? FG_INPUT_BLUR : FG_INPUT_LEAVE, player});
    else if (present[player])
      admit(door, &(FgInput){FG_INPUT_JOIN, player});
  }
}

/* Nothing follows a coming or going in its frame, so that the game can make or remove the player's instance.
 */
static void take_share(GQueue *inbox, GQueue *share) {
  for (guint taken = 0; taken < FG_COMMANDS_PER_FRAME && inbox->length; taken++) {
    FgInputKind kind = ((FgInput *)g_queue_peek_head(inbox))->kind;
    g_queue_push_tail_link(share, g_queue_pop_head_link(inbox));
    if (kind == FG_INPUT_JOIN || kind == FG_INPUT_LEAVE)
      break;
  }
}

static void speak(void *data, const FgWorld *world, FgInputFunc admit, void *door) {
  const Attachment *attachment = data;
  FgExchange *exchange = attachment->exchange;
  gboolean present[FG_LAST_SEAT + 1] = {0}, calls_roll = TRUE;
  GQueue share = G_QUEUE_INIT;
  g_mutex_lock(&exchange->lock);
  if (is_heard(attachment)) {
    calls_roll = exchange->needs_roll_call;
    exchange->needs_roll_call = !exchange->is_listening;
    memcpy(present, exchange->present, sizeof present);
  }
  for (uint32_t player = 1; player <= FG_LAST_SEAT && !calls_roll; player++)
    take_share(&exchange->inboxes[player], &share);
  g_mutex_unlock(&exchange->lock);
  if (exchange->first_player == 1 && !fg_world_frame(world))
    admit(door, &(FgInput){FG_INPUT_LEAVE, 1});
  if (calls_roll)
    call_roll(present, world, admit, door);
  for (FgInput *input; (input = g_queue_pop_head(&share)); g_free(input))
    admit(door, input);
}

static void hear(void *data, const FgCue *cue) {
  Attachment *attachment = data;
  if (attachment->notes.count < FG_MAX_CUES)
    *FG_PUSH(attachment->notes) = fg_note_of(cue);
}

static FgSight *take_sight(Attachment *attachment, const FgSpectacle *spectacle, uint32_t view) {
  FgSight *sight = g_atomic_rc_box_new0(FgSight);
  fg_world_draw_view(spectacle->world, view, &attachment->list);
  fg_sight_take(sight, &attachment->list);
  sight->fields[FG_SIGHT_TIME] =
      (uint32_t)((attachment->last_update - attachment->exchange->start) / G_TIME_SPAN_MILLISECOND);
  sight->fields[FG_SIGHT_MUSIC_STARTS] = spectacle->music.starts;
  sight->music = fg_note_of(&spectacle->music.cue);
  FG_EACH_ITEM (note, attachment->notes)
    *FG_PUSH(sight->notes) = *note;
  return sight;
}

/* Whoever comes while the game stands still gets the sight of player 0, which is the common one. */
static void take_sights(Attachment *attachment, const FgSpectacle *spectacle, FgNews *news) {
  FgSight *views[FG_MAX_PLAYERS + 1] = {0};
  for (uint32_t player = 0; player <= FG_LAST_SEAT; player++) {
    if (player ? !fg_world_has_guest(spectacle->world, player) : spectacle->state == FG_PLAY_PLAYING)
      continue;
    uint32_t view = fg_world_view_of(spectacle->world, player);
    views[view] = views[view] ? fg_sight_ref(views[view]) : take_sight(attachment, spectacle, view);
    news->sights[player] = views[view];
  }
}

static void watch(void *data, const FgSpectacle *spectacle) {
  Attachment *attachment = data;
  FgExchange *exchange = attachment->exchange;
  gboolean is_playing = spectacle->state == FG_PLAY_PLAYING;
  gint64 now = g_get_monotonic_time();
  if (is_playing && attachment->last_update + UPDATE_INTERVAL > now)
    return;
  attachment->last_update = now;
  FgNews news = {spectacle->game ? fg_game_ref(spectacle->game) : NULL, is_playing ? FG_STATUS_PLAYING
                                                                        : spectacle->state == FG_PLAY_PAUSED
                                                                            ? FG_STATUS_PAUSED
                                                                            : FG_STATUS_WAITING};
  if (spectacle->world)
    take_sights(attachment, spectacle, &news);
  attachment->notes.count = 0;
  attachment->last_update = is_playing ? now : 0;
  g_mutex_lock(&exchange->lock);
  if (is_heard(attachment)) {
    FgNews unsent = exchange->news;
    exchange->news = news;
    news = unsent;
    exchange->is_listening = is_playing;
    if (!is_playing)
      stop_listening(exchange);
    fg_bell_ring(exchange->bell);
  }
  g_mutex_unlock(&exchange->lock);
  fg_news_clear(&news);
}

static void release(void *data) {
  Attachment *attachment = data;
  fg_draw_list_clear(&attachment->list);
  free(attachment->notes.items);
  g_atomic_rc_box_release_full(attachment->exchange, clear);
  g_free(attachment);
}

/* On any other */

FgExchange *fg_exchange_new(GSource *bell, uint32_t first_player) {
  FgExchange *exchange = g_atomic_rc_box_new0(FgExchange);
  g_mutex_init(&exchange->lock);
  exchange->bell = bell;
  exchange->first_player = first_player;
  exchange->start = g_get_monotonic_time();
  return exchange;
}

void fg_exchange_attach(FgExchange *exchange, FgRuntime *runtime) {
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&exchange->lock);
  exchange->attachments++;
  stop_listening(exchange);
  fg_news_clear(&exchange->news);
  exchange->news.status = FG_STATUS_WAITING;
  fg_bell_ring(exchange->bell);
  if (!runtime)
    return;
  Attachment attachment = {g_atomic_rc_box_acquire(exchange), exchange->attachments, {.margin = MARGIN}};
  fg_runtime_set_audience(
      runtime, &(FgAudience){g_memdup2(&attachment, sizeof attachment), speak, hear, watch, release});
}

void fg_exchange_close(FgExchange *exchange) {
  fg_exchange_attach(exchange, NULL);
  g_atomic_rc_box_release_full(exchange, clear);
}

gboolean fg_exchange_pass(FgExchange *exchange, const FgInput *input) {
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&exchange->lock);
  GQueue *inbox = &exchange->inboxes[input->player];
  if (input->kind == FG_INPUT_JOIN || input->kind == FG_INPUT_LEAVE)
    exchange->present[input->player] = input->kind == FG_INPUT_JOIN;
  if (!exchange->is_listening)
    return TRUE;
  gsize size = input->text ? strlen(input->text) + 1 : 0;
  FgInput *copy = g_malloc(sizeof *input + size);
  *copy = *input;
  copy->text = size ? memcpy(copy + 1, input->text, size) : NULL;
  g_queue_push_tail(inbox, copy);
  return inbox->length < LONGEST_INBOX;
}

gboolean fg_exchange_is_busy(FgExchange *exchange, uint32_t player) {
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&exchange->lock);
  return exchange->inboxes[player].length > BUSY_INBOX;
}

void fg_exchange_take_news(FgExchange *exchange, FgNews *news) {
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&exchange->lock);
  *news = exchange->news;
  exchange->news = (FgNews){.status = news->status};
}
