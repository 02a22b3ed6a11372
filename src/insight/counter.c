#include "insight/counter.h"

#include "engine/behavior/context.h"

/* What happened to a behavior in one frame. */
typedef struct {
  guint32 runs, stops, filter;
} Beat;

/* Frames in a row with the same beat, which is how most behaviors spend their time. */
typedef struct {
  guint32 first, last;
  Beat beat;
  FgCounts before;
} Stretch;

typedef struct {
  FgId behavior;
  gboolean breaks;
  GArray *stretches;
  Beat now; /* only the game's thread touches it */
} Record;

struct FgCounter {
  GMutex lock;
  GHashTable *records;
  guint32 length;
  void (*on_break)(void *data);
  void *data;
  /* The game's thread has these to itself. */
  GPtrArray *by_rule, *busy;
};

static void free_record(gpointer record) {
  g_array_unref(((Record *)record)->stretches);
  g_free(record);
}

FgCounter *fg_counter_new(void (*on_break)(void *data), void *data) {
  FgCounter *counter = g_atomic_rc_box_new(FgCounter);
  *counter = (FgCounter){.records = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_record),
                         .on_break = on_break,
                         .data = data,
                         .by_rule = g_ptr_array_new(),
                         .busy = g_ptr_array_new()};
  g_mutex_init(&counter->lock);
  return counter;
}

FgCounter *fg_counter_ref(FgCounter *counter) {
  return g_atomic_rc_box_acquire(counter);
}

static void clear(gpointer data) {
  FgCounter *counter = data;
  g_mutex_clear(&counter->lock);
  g_hash_table_unref(counter->records);
  g_ptr_array_unref(counter->by_rule);
  g_ptr_array_unref(counter->busy);
}

void fg_counter_unref(FgCounter *counter) {
  g_atomic_rc_box_release_full(counter, clear);
}

/* Records and their stretches are touched only under the lock. */
static Record *get_record(FgCounter *counter, FgId behavior) {
  Record *record = g_hash_table_lookup(counter->records, &behavior);
  if (!record) {
    record = g_new(Record, 1);
    *record = (Record){behavior, .stretches = g_array_new(FALSE, FALSE, sizeof(Stretch))};
    g_hash_table_insert(counter->records, &record->behavior, record);
  }
  return record;
}

/* The last that begins in that frame or earlier, or NULL. */
static Stretch *find_stretch(const Record *record, guint32 frame) {
  guint low = 0, high = record->stretches->len;
  while (low < high) {
    guint middle = (low + high) / 2;
    if (g_array_index(record->stretches, Stretch, middle).first <= frame)
      low = middle + 1;
    else
      high = middle;
  }
  return low ? &g_array_index(record->stretches, Stretch, low - 1) : NULL;
}

static FgCounts count_up_to(const Stretch *stretch, guint32 frame) {
  if (!stretch)
    return (FgCounts){0};
  FgCounts counts = stretch->before;
  guint32 last = MIN(frame, stretch->last);
  counts.runs += (guint64)stretch->beat.runs * (last + 1 - stretch->first);
  counts.stops += (guint64)stretch->beat.stops * (last + 1 - stretch->first);
  counts.last_run = stretch->beat.runs ? last : counts.last_run;
  counts.last_stop = stretch->beat.stops ? last : counts.last_stop;
  counts.filter = stretch->beat.stops ? stretch->beat.filter : counts.filter;
  return counts;
}

static gboolean is_same(Beat a, Beat b) {
  return a.runs == b.runs && a.stops == b.stops && a.filter == b.filter;
}

static gboolean is_repeat(const FgCounter *counter, guint32 frame) {
  GHashTableIter all;
  g_hash_table_iter_init(&all, counter->records);
  for (gpointer record; frame <= counter->length && g_hash_table_iter_next(&all, NULL, &record);) {
    const Stretch *stretch = find_stretch(record, frame);
    if (!is_same(((Record *)record)->now, stretch && stretch->last >= frame ? stretch->beat : (Beat){0}))
      return FALSE;
  }
  return frame <= counter->length;
}

static void forget_from(gpointer key, gpointer data, gpointer frame) {
  Record *record = data;
  guint32 end = GPOINTER_TO_UINT(frame) - 1;
  Stretch *kept = find_stretch(record, end);
  if (kept)
    kept->last = MIN(kept->last, end);
  g_array_set_size(record->stretches, kept ? kept + 1 - (Stretch *)record->stretches->data : 0);
}

static void append(Record *record, guint32 frame) {
  guint count = record->stretches->len;
  Stretch *last = count ? &g_array_index(record->stretches, Stretch, count - 1) : NULL;
  if (last && last->last + 1 == frame && is_same(last->beat, record->now)) {
    last->last = frame;
    return;
  }
  Stretch next = {frame, frame, record->now, count_up_to(last, frame)};
  g_array_append_val(record->stretches, next);
}

static void on_step(void *data, const FgWorld *world, FgFrameStep step) {
  FgCounter *counter = data;
  if (step != FG_STEP_DONE)
    return;
  gboolean breaks = FALSE;
  g_mutex_lock(&counter->lock);
  gboolean is_new = !is_repeat(counter, world->frame);
  if (is_new && world->frame <= counter->length)
    g_hash_table_foreach(counter->records, forget_from, GUINT_TO_POINTER(world->frame));
  counter->length = is_new ? world->frame : counter->length;
  for (guint i = 0; i < counter->busy->len; i++) {
    Record *record = counter->busy->pdata[i];
    if (is_new)
      append(record, world->frame);
    breaks |= record->breaks && record->now.runs;
    record->now = (Beat){0};
  }
  g_mutex_unlock(&counter->lock);
  g_ptr_array_set_size(counter->busy, 0);
  if (breaks)
    counter->on_break(counter->data);
}

static void on_behavior(void *data, const FgContext *context, FgRunMoment moment) {
  FgCounter *counter = data;
  if (moment != FG_RUN_HOLDS && moment != FG_RUN_STOPPED)
    return;
  const FgCartridge *cartridge = context->world->cartridge;
  guint index = context->rule - cartridge->rules;
  if (index >= counter->by_rule->len)
    g_ptr_array_set_size(counter->by_rule, (int)cartridge->header.counts.rules);
  Record *record = counter->by_rule->pdata[index];
  if (!record || record->behavior != context->rule->id) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&counter->lock);
    record = counter->by_rule->pdata[index] = get_record(counter, context->rule->id);
  }
  if (!record->now.runs && !record->now.stops)
    g_ptr_array_add(counter->busy, record);
  record->now.runs += moment == FG_RUN_HOLDS;
  record->now.stops += moment == FG_RUN_STOPPED;
  if (moment == FG_RUN_STOPPED)
    record->now.filter = (guint32)(context->call - cartridge->calls) - context->rule->filters.first;
}

FgObserver fg_counter_observer(FgCounter *counter) {
  return (FgObserver){counter, on_step, .behavior = on_behavior};
}

void fg_counter_set_break(FgCounter *counter, FgId behavior, gboolean breaks) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&counter->lock);
  get_record(counter, behavior)->breaks = breaks;
}

FgCounts fg_counter_count(FgCounter *counter, FgId behavior, guint32 frame) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&counter->lock);
  const Record *record = g_hash_table_lookup(counter->records, &behavior);
  return count_up_to(record ? find_stretch(record, frame) : NULL, frame);
}
