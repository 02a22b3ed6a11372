#include "player/play.h"

#include "player/party.h"
#include "runtime/saves.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

/* Drawing the pictures tells nothing of its progress, so its part of the bar just creeps toward its end. */
static const double COMPILING_PART = 0.6, COMPILING_HALF_TIME = 0.7 * G_USEC_PER_SEC;

typedef enum { COMPILING, DECODING, STARTED, FAILED } Stage;

typedef struct {
  const FgPlayable *game;
  FgRuntime *runtime;
  GPtrArray *problems;
  gint64 start;
  int stage, decoded; /* atomic */
} Loading;

void fg_play_print_log(void *data, uint32_t frame, const char *text) {
  fg_say("%s", text);
  (void)fflush(stdout);
}

void fg_play_print_error(void *data, const FgGameError *error) {
  fg_complain(_("error: %s, frame %u: %s"), error->where, error->frame, error->message);
}

static void note_object(void *data, FgId id, const char *name, const char *error) {
  g_atomic_int_inc(&((Loading *)data)->decoded);
  if (error)
    fg_complain(_("error: %s"), error);
}

static void note_start(void *data) {
  g_atomic_int_set(&((Loading *)data)->stage, STARTED);
}

static void *compile_and_play(void *data) {
  Loading *loading = data;
  g_autoptr(GBytes) cartridge = loading->game->finish(loading->game->data, loading->problems);
  g_atomic_int_set(&loading->stage, cartridge ? DECODING : FAILED);
  if (cartridge) {
    fg_runtime_install(loading->runtime, cartridge, fg_runtime_fresh_seed(), 0);
    fg_runtime_play(loading->runtime);
  }
  return NULL;
}

/* It goes in whole percents, since each change is painted. */
static double measure_loading(void *data) {
  Loading *loading = data;
  Stage stage = g_atomic_int_get(&loading->stage);
  double waited = (double)(g_get_monotonic_time() - loading->start);
  double files = loading->game->file_count + 1;
  double part = stage == COMPILING
                    ? COMPILING_PART * waited / (waited + COMPILING_HALF_TIME)
                    : COMPILING_PART + (1 - COMPILING_PART) * g_atomic_int_get(&loading->decoded) / files;
  return stage == FAILED ? -1 : stage == STARTED ? 1 : (int)(part * 100) / 100.0;
}

/* Where the player's volume and keys for that game are kept. */
static char *find_settings(const FgCartridge *cartridge) {
  g_autofree char *saves = fg_saves_path_for_player(fg_cartridge_title(cartridge));
  return g_strconcat(saves, ".settings", NULL);
}

FgExitStatus fg_play_report_ending(FgGuest *guest) {
  if (fg_guest_get_state(guest) <= FG_VISIT_ENDED)
    return FG_EXIT_DONE;
  g_autofree char *ending = fg_guest_describe(guest);
  fg_complain(_("error: %s"), ending);
  return FG_EXIT_FAULT;
}

static double is_loaded(void *data) {
  return 1;
}

static FgPartyState attend_as_guest(void *data, FgMenu *menu) {
  return FG_PLAYS_WITH_OTHERS;
}

FgExitStatus fg_play_as_guest(FgGuest *guest) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = fg_guest_ref_cartridge(guest);
  g_autoptr(FgCartridge) cartridge =
      fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_autofree char *settings = find_settings(cartridge);
  fg_window_run(fg_guest_get_runtime(guest),
                &(FgWindowGame){cartridge, NULL, settings, is_loaded, .party.attend = attend_as_guest},
                &error);
  return error ? fg_report_error(error) : fg_play_report_ending(guest);
}

FgExitStatus fg_play_in_window(const FgPlayable *game) {
  g_autoptr(FgCartridge) cartridge =
      fg_cartridge_open(g_bytes_get_data(game->outline, NULL), g_bytes_get_size(game->outline));
  g_autofree char *saves = fg_saves_path_for_player(fg_cartridge_title(cartridge));
  g_autofree char *settings = find_settings(cartridge);
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GError) error = NULL;
  Loading loading = {game, .problems = problems, g_get_monotonic_time()};
  loading.runtime = fg_runtime_new(&(FgRuntimeHost){&loading, .object_loaded = note_object,
                                                    .game_starting = note_start, .log = fg_play_print_log,
                                                    .error = fg_play_print_error, .saves = saves});
  GThread *compiler = g_thread_new("compiler", compile_and_play, &loading);
  FgParty *party = fg_party_new(loading.runtime);
  fg_window_run(
      loading.runtime,
      &(FgWindowGame){cartridge, game->icon, settings, measure_loading, &loading, fg_party_for_window(party)},
      &error);
  g_autoptr(FgGuest) guest = fg_party_end(party);
  g_thread_join(compiler);
  fg_runtime_free(loading.runtime);
  if (guest)
    return fg_play_as_guest(guest);
  if (!fg_problems_have_error(problems))
    return fg_report_error(error);
  fg_report_problems(problems);
  return FG_EXIT_FAULT;
}
