#include "runtime/bench/bench-private.h"

#include <glib/gi18n-lib.h>

enum { LONGEST_TEXT = 500 };

FgReport *fg_report_ref(FgReport *report) {
  return g_atomic_rc_box_acquire(report);
}

static void clear_report(void *data) {
  FgReport *report = data;
  g_array_unref(report->marks);
  g_array_unref(report->watched.values);
  g_array_unref(report->plot);
  g_clear_pointer(&report->costs, g_array_unref);
  g_free(report->watched.title);
  g_free(report->compared);
}

void fg_report_unref(FgReport *report) {
  g_atomic_rc_box_release_full(report, clear_report);
}

static GArray *list_marks(const FgBench *bench) {
  GArray *marks = g_array_new(FALSE, FALSE, sizeof(FgMark));
  const GArray *entries = fg_timeline_recording(bench->timeline)->entries;
  for (guint i = 0; i < entries->len; i++) {
    const FgEntry *entry = &g_array_index(entries, FgEntry, i);
    FgInputKind kind = entry->input.kind;
    if (entry->kind != FG_ENTRY_INPUT || kind == FG_INPUT_DOWN || kind == FG_INPUT_COMMAND ||
        kind == FG_INPUT_CONSOLE)
      g_array_append_vals(
          marks, &(FgMark){entry->kind == FG_ENTRY_INPUT ? FG_MARK_INPUT : FG_MARK_EDIT, entry->frame}, 1);
  }
  for (guint i = 0; i < bench->errors->len; i++)
    g_array_append_vals(marks, &(FgMark){FG_MARK_ERROR, g_array_index(bench->errors, uint32_t, i)}, 1);
  return marks;
}

static void clear_value(void *data) {
  g_free(((FgWatchedValue *)data)->name);
  g_free(((FgWatchedValue *)data)->text);
}

static void add_value(void *values, const char *name, FgReading reading) {
  FgWatchedValue value = {g_utf8_make_valid(name, -1), NULL, reading.number, reading.items != NULL};
  if (reading.text)
    value.text = g_utf8_make_valid(reading.text, (gssize)strnlen(reading.text, LONGEST_TEXT));
  g_array_append_vals(values, &value, 1);
}

static char *entitle(const FgWatched *watched, const FgWorld *world, FgSerial who) {
  FgWhoIs about;
  if (who == FG_GAME)
    return g_strdup(_("Game"));
  if (!fg_world_describe(world, who, &about))
    return g_strdup(watched->name);
  if (*about.name || about.count < 2)
    return g_strdup(*about.name ? about.name : about.actor);
  /* Translators: one of an actor's instances, such as "Coin 2 of 5". */
  return g_strdup_printf(_("%s %u of %u"), about.actor, about.number, about.count);
}

static void deliver(const FgRuntimeHost *host, void *report) {
  host->report(host->data, report);
}

void fg_bench_report(FgBench *bench) {
  const FgWorld *world = fg_timeline_world(bench->timeline);
  FgSerial who = fg_watched_find(&bench->watched, world);
  FgReport *report = g_atomic_rc_box_new(FgReport);
  *report = (FgReport){fg_world_frame(world),
                       fg_timeline_recording(bench->timeline)->length,
                       list_marks(bench),
                       {who, bench->watched.kind, entitle(&bench->watched, world, who),
                        g_array_new(FALSE, FALSE, sizeof(FgWatchedValue))},
                       g_array_copy(bench->plot),
                       bench->trails[FG_TRAIL_RECORDED]->len ? g_strdup(bench->compared.name) : NULL,
                       bench->costs ? g_array_ref(bench->costs) : NULL};
  g_array_set_clear_func(report->watched.values, clear_value);
  fg_world_inspect_one(world, who, &(FgInspector){report->watched.values, .property = add_value});
  fg_relay_call(bench->cycle->runtime->relay,
                (FgHostCall){FG_CALL_PARCEL, .parcel = {deliver, report, (GDestroyNotify)fg_report_unref}});
}
