#include "editor/play/live-game.h"

#include "model/compile.h"
#include "runtime/saves.h"

#include <gtk/gtk.h>

struct _FgLiveGame {
  GObject parent_instance;
  FgDocument *document;
  FgLog *log;
  FgRuntime *runtime;
  FgReport *report;
  GBytes *cartridge; /* the last that the runtime got */
  FgId scene;
  FgLens lens; /* owns its string */
  guint pace;
  gboolean paused, behind;
  guint update;
  gint64 rested_at; /* when compiling may begin again */
};

G_DEFINE_FINAL_TYPE(FgLiveGame, fg_live_game, G_TYPE_OBJECT)

enum { STARTED, CHANGED, REPORTED, PICKED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

static void announce(FgLiveGame *self, guint signal) {
  g_signal_emit(self, signals[signal], 0);
}

static void set_paused(FgLiveGame *self, gboolean paused) {
  self->paused = paused;
  announce(self, CHANGED);
}

/* What the runtime says */

static void on_object_loaded(void *data, FgId id, const char *name, const char *error) {
  if (error)
    fg_log_add(FG_LIVE_GAME(data)->log,
               fg_remark_new(FG_REMARK_ERROR, name, error, (FgSpot){.record = id}, 0));
}

static void on_log(void *data, uint32_t frame, const char *text) {
  fg_log_add(FG_LIVE_GAME(data)->log, fg_remark_new(FG_REMARK_LOG, NULL, text, (FgSpot){0}, frame));
}

static void on_error(void *data, const FgGameError *error) {
  FgSpot spot = {.owner = error->owner,
                 .record = error->behavior ? error->behavior : error->script,
                 .line = error->line};
  fg_log_add(FG_LIVE_GAME(data)->log,
             fg_remark_new(FG_REMARK_ERROR, error->where, error->message, spot, error->frame));
}

/* An observer can pause the game too. */
static void on_state_changed(void *self, FgPlayState state) {
  if (state == FG_PLAY_PLAYING || state == FG_PLAY_PAUSED)
    set_paused(self, state == FG_PLAY_PAUSED);
}

static void on_report(void *data, FgReport *report) {
  FgLiveGame *self = data;
  g_clear_pointer(&self->report, fg_report_unref);
  self->report = fg_report_ref(report);
  announce(self, REPORTED);
}

/* Following the document */

static GBytes *compile(FgLiveGame *self, GPtrArray *problems) {
  return fg_compile(fg_document_get_project(self->document), FG_COMPILE_WITH_MEDIA, problems);
}

static void update(FgLiveGame *self) {
  gint64 began = g_get_monotonic_time();
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GBytes) cartridge = compile(self, problems);
  g_clear_handle_id(&self->update, g_source_remove);
  /* During a drag, the window gets at least as much time as the compiler. */
  self->rested_at = 2 * g_get_monotonic_time() - began;
  self->behind = !cartridge;
  if (cartridge && !g_bytes_equal(cartridge, self->cartridge)) {
    fg_runtime_edit(self->runtime, cartridge);
    g_bytes_unref(self->cartridge);
    self->cartridge = g_steal_pointer(&cartridge);
  }
  announce(self, CHANGED);
}

static gboolean on_update_due(gpointer self) {
  update(self);
  return G_SOURCE_REMOVE;
}

static void update_soon(FgLiveGame *self) {
  gint64 wait = MAX(self->rested_at - g_get_monotonic_time(), 0);
  if (self->runtime && !self->update)
    self->update = g_timeout_add((guint)(wait / G_TIME_SPAN_MILLISECOND), on_update_due, self);
}

/* Starting and stopping */

gboolean fg_live_game_start(FgLiveGame *self, const FgLaunch *launch, GPtrArray *problems) {
  GBytes *cartridge = compile(self, problems);
  if (!cartridge) {
    fg_live_game_stop(self);
    return FALSE;
  }
  g_autoptr(FgRuntime) replaced = self->runtime;
  g_autofree char *saves =
      launch->is_test ? NULL : fg_saves_path_for_preview(fg_document_get_path(self->document));
  g_clear_pointer(&self->report, fg_report_unref);
  g_clear_handle_id(&self->update, g_source_remove);
  g_bytes_unref(self->cartridge);
  self->cartridge = cartridge;
  self->scene =
      fg_records_find(fg_document_get_project(self->document)->scenes, launch->scene) ? launch->scene : 0;
  self->paused = self->behind = FALSE;
  self->runtime = fg_runtime_new(&(FgRuntimeHost){.data = self,
                                                  .context = g_main_context_default(),
                                                  .object_loaded = on_object_loaded,
                                                  .state_changed = on_state_changed,
                                                  .log = on_log,
                                                  .error = on_error,
                                                  .saves = saves,
                                                  .report = on_report});
  fg_runtime_install(self->runtime, cartridge, launch->seed, self->scene);
  fg_runtime_set_lens(self->runtime, &self->lens);
  fg_runtime_set_pace(self->runtime, self->pace);
  announce(self, CHANGED); /* The views let go of the old runtime. */
  g_clear_pointer(&replaced, fg_runtime_free);
  fg_log_clear(self->log);
  announce(self, STARTED);
  return TRUE;
}

void fg_live_game_stop(FgLiveGame *self) {
  g_autoptr(FgRuntime) runtime = g_steal_pointer(&self->runtime);
  if (!runtime)
    return;
  g_clear_handle_id(&self->update, g_source_remove);
  g_clear_pointer(&self->report, fg_report_unref);
  g_clear_pointer(&self->cartridge, g_bytes_unref);
  self->scene = self->paused = self->behind = FALSE;
  announce(self, CHANGED);
}

FgRuntime *fg_live_game_get_runtime(FgLiveGame *self) {
  return self->runtime;
}

const FgReport *fg_live_game_get_report(FgLiveGame *self) {
  return self->report;
}

FgId fg_live_game_get_scene(FgLiveGame *self) {
  return self->scene;
}

FgDocument *fg_live_game_get_document(FgLiveGame *self) {
  return self->document;
}

gboolean fg_live_game_is_paused(FgLiveGame *self) {
  return self->paused;
}

gboolean fg_live_game_is_behind(FgLiveGame *self) {
  return self->behind;
}

/* Steering */

void fg_live_game_resume(FgLiveGame *self) {
  fg_runtime_play(self->runtime);
  set_paused(self, FALSE);
}

void fg_live_game_pause(FgLiveGame *self) {
  fg_runtime_pause(self->runtime);
  set_paused(self, TRUE);
}

void fg_live_game_step(FgLiveGame *self) {
  fg_runtime_step(self->runtime);
  set_paused(self, TRUE);
}

void fg_live_game_step_back(FgLiveGame *self) {
  fg_runtime_step_back(self->runtime);
  set_paused(self, TRUE);
}

void fg_live_game_seek(FgLiveGame *self, guint frame) {
  fg_runtime_seek(self->runtime, frame);
  set_paused(self, TRUE);
}

void fg_live_game_pick(FgLiveGame *self, double x, double y) {
  fg_runtime_watch_at(self->runtime, x, y);
  announce(self, PICKED);
}

gboolean fg_live_game_wants_pick(FgLiveGame *self) {
  return self->paused || (self->lens.marks_watched && self->report && !self->report->watched.kind);
}

FgLens fg_live_game_get_lens(FgLiveGame *self) {
  return self->lens;
}

void fg_live_game_set_lens(FgLiveGame *self, const FgLens *lens) {
  char *old = (char *)self->lens.plotted;
  self->lens = *lens;
  self->lens.plotted = g_strdup(lens->plotted);
  g_free(old);
  if (self->runtime)
    fg_runtime_set_lens(self->runtime, &self->lens);
}

guint fg_live_game_get_pace(FgLiveGame *self) {
  return self->pace;
}

void fg_live_game_set_pace(FgLiveGame *self, guint frames) {
  self->pace = frames;
  if (self->runtime)
    fg_runtime_set_pace(self->runtime, frames);
  announce(self, CHANGED);
}

static void on_news(GtkWidget *view) {
  void (*refresh)(GtkWidget * view) = g_object_get_data(G_OBJECT(view), "fg-refresh");
  if (gtk_widget_get_mapped(view))
    refresh(view);
}

void fg_live_game_follow(FgLiveGame *self, GCallback refresh, gpointer view) {
  g_object_set_data(view, "fg-refresh", refresh);
  g_signal_connect_object(self, "changed", G_CALLBACK(on_news), view, G_CONNECT_SWAPPED);
  g_signal_connect_object(self, "reported", G_CALLBACK(on_news), view, G_CONNECT_SWAPPED);
  g_signal_connect_after(view, "map", refresh, NULL);
}

FgLiveGame *fg_live_game_new(FgDocument *document, FgLog *log) {
  FgLiveGame *self = g_object_new(FG_TYPE_LIVE_GAME, NULL);
  self->document = g_object_ref(document);
  self->log = g_object_ref(log);
  g_signal_connect_object(document, "changed", G_CALLBACK(update_soon), self, G_CONNECT_SWAPPED);
  return self;
}

static void fg_live_game_finalize(GObject *object) {
  FgLiveGame *self = FG_LIVE_GAME(object);
  g_object_unref(self->document);
  g_object_unref(self->log);
  g_free((char *)self->lens.plotted);
  G_OBJECT_CLASS(fg_live_game_parent_class)->finalize(object);
}

static void fg_live_game_class_init(FgLiveGameClass *class) {
  static const char *const names[SIGNAL_COUNT] = {"started", "changed", "reported", "picked"};
  G_OBJECT_CLASS(class)->finalize = fg_live_game_finalize;
  for (guint i = 0; i < SIGNAL_COUNT; i++)
    signals[i] =
        g_signal_new(names[i], FG_TYPE_LIVE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fg_live_game_init(FgLiveGame *self) {
  self->pace = FG_FRAME_RATE;
}
