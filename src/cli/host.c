/* `host` serves a game with no window, and `join` plays one as a guest. */
#include "cli/commands.h"

#include "export/web-page.h"
#include "launch/input-file.h"
#include "model/file.h"
#include "net/address.h"
#include "net/hosting.h"
#include "player/join.h"
#include "player/play.h"
#include "runtime/bench/bench.h"

#include <glib-unix.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>

#define RECORDING_MARK "# fungo-cli run"

typedef struct {
  FgHosting *hosting;
  FgRuntime *runtime;
  gboolean is_announced, is_ending;
  gboolean present[FG_MAX_PLAYERS + 1];
  GString *typed; /* the start of a line */
  FgRecording *recording;
  gboolean has_answered;
} Host;

static void say_address(const Host *host) {
  g_autofree char *address = fg_hosting_dup_address(host->hosting);
  fg_say("%s", address);
  (void)fflush(stdout);
}

static void note_guests(void *data) {
  Host *host = data;
  g_autoptr(GArray) guests = fg_hosting_list_guests(host->hosting);
  for (guint player = 1, next = 0; player <= FG_MAX_PLAYERS; player++) {
    const FgHostedGuest *guest = next < guests->len ? &g_array_index(guests, FgHostedGuest, next) : NULL;
    gboolean is_present = guest && guest->player == player;
    if (is_present && !host->present[player])
      fg_complain(_("Player %u has joined from %s."), player, guest->from);
    else if (!is_present && host->present[player])
      fg_complain(_("Player %u has left."), player);
    host->present[player] = is_present;
    next += is_present;
  }
}

/* The console */

static void obey(Host *host, const char *line) {
  guint64 player = 0;
  if (g_str_equal(line, "/new-address")) {
    fg_hosting_renew_code(host->hosting);
    say_address(host);
  } else if (g_str_has_prefix(line, "/remove ")) {
    const char *number = line + strlen("/remove") + strspn(line + strlen("/remove"), " ");
    if (!g_ascii_string_to_unsigned(number, 10, 1, FG_MAX_PLAYERS, &player, NULL) ||
        !fg_hosting_remove_guest(host->hosting, (guint)player))
      fg_complain(_("error: No guest has the number “%s”."), number);
  } else if (*line == '/') {
    fg_complain(_("error: Type %s, %s, or one of the game’s commands."), "/remove N", "/new-address");
  } else if (*line) {
    fg_runtime_input(host->runtime, &(FgInput){FG_INPUT_CONSOLE, .text = line});
  }
}

/* A job in the background cannot read its terminal, and goes on without a console. */
static gboolean read_console(int descriptor, GIOCondition condition, void *data) {
  Host *host = data;
  char block[BUFSIZ];
  gssize count = read(descriptor, block, sizeof block);
  g_string_append_len(host->typed, count > 0 ? block : "\n", count > 0 ? count : 1);
  for (const char *end; (end = memchr(host->typed->str, '\n', host->typed->len));) {
    g_autofree char *line = g_utf8_make_valid(host->typed->str, end - host->typed->str);
    g_string_erase(host->typed, 0, end + 1 - host->typed->str);
    obey(host, g_strstrip(line));
  }
  return count > 0;
}

/* The recording */

static void ignore_report(void *data, FgReport *report) {}

static void keep_recording(void *data, FgRecording *recording, uint32_t frame) {
  Host *host = data;
  host->recording = recording;
  host->has_answered = TRUE;
}

static gboolean write_recording(Host *host, const char *path, GError **error) {
  fg_runtime_pause(host->runtime);
  fg_runtime_copy_recording(host->runtime, keep_recording, host);
  while (!host->has_answered)
    g_main_context_iteration(NULL, TRUE);
  g_autoptr(FgRecording) recording = host->recording;
  if (!recording)
    return TRUE;
  GString *text = g_string_new(NULL);
  g_string_printf(text, RECORDING_MARK " GAME --seed %" G_GUINT64_FORMAT " --frames %u --input FILE\n",
                  recording->game->seed, recording->length);
  for (guint i = 0; i < recording->entries->len; i++) {
    const FgEntry *entry = &g_array_index(recording->entries, FgEntry, i);
    g_autofree char *line = fg_input_line_write(entry->frame, &entry->input);
    g_string_append_printf(text, "%s\n", line);
  }
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
  return fg_file_write(path, bytes, error);
}

/* It is tried at the start, so that a long play is not recorded in vain. */
static gboolean prepare_recording(const char *path, GError **error) {
  g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
  if (!fg_file_has_content(path))
    return fg_file_write(path, nothing, error);
  return fg_file_starts_with(path, RECORDING_MARK) ||
         fg_file_fail(error, FG_ERROR_EXISTS,
                      _("“%s” already exists and is not a recording, so it was not replaced."), path);
}

/* Hosting */

static gboolean end(void *host) {
  ((Host *)host)->is_ending = TRUE;
  return G_SOURCE_CONTINUE;
}

/* The address comes before any of the log, and only once a guest who used it at once would be heard. */
static void announce(void *data, FgPlayState state) {
  Host *host = data;
  if (state != FG_PLAY_PLAYING || host->is_announced)
    return;
  host->is_announced = TRUE;
  say_address(host);
  if (!fg_web_page_can_be_made())
    fg_complain(_("warning: This Fungo was built without emscripten, so a browser cannot join."));
  if (!fg_hosting_is_open_to_network(host->hosting))
    fg_complain(_("Only this computer can join. To let others in, add --network."));
  (void)signal(SIGTTIN, SIG_IGN);
  g_unix_fd_add(STDIN_FILENO, G_IO_IN | G_IO_HUP, read_console, host);
}

static FgExitStatus read_port(const FgRequest *request, guint16 *port) {
  guint64 number = 0;
  if (request->port && !g_ascii_string_to_unsigned(request->port, 10, 0, G_MAXUINT16, &number, NULL))
    return fg_usage_error(request, _("--port must be a whole number from 0 to %d."), G_MAXUINT16);
  *port = (guint16)number;
  return FG_EXIT_DONE;
}

FgExitStatus fg_cli_vet_host(const FgRequest *request) {
  FgExitStatus status = read_port(request, &(guint16){0});
  return status == FG_EXIT_DONE ? fg_cli_read_seed(request, &(guint64){0}) : status;
}

FgExitStatus fg_cli_host(const FgRequest *request, const FgProject *game) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GString) typed = g_string_new(NULL);
  Host host = {.typed = typed};
  FgHostingOptions options = {0, request->network, .is_unattended = TRUE, note_guests, &host};
  guint64 seed = fg_runtime_fresh_seed();
  read_port(request, &options.port);
  fg_cli_read_seed(request, &seed);
  g_autoptr(GBytes) cartridge = fg_compile_and_report(game, FG_COMPILE_WITH_MEDIA);
  if (!cartridge)
    return FG_EXIT_FAULT;
  if ((request->record && !prepare_recording(request->record, &error)) ||
      !(host.hosting = fg_hosting_new(&options, &error)))
    return fg_report_error(error);
  host.runtime = fg_runtime_new(&(FgRuntimeHost){
      &host, g_main_context_default(), .state_changed = announce, .log = fg_play_print_log,
      .error = fg_play_print_error, .report = request->record ? ignore_report : NULL, .is_headless = true});
  g_unix_signal_add(SIGINT, end, &host);
  g_unix_signal_add(SIGTERM, end, &host);
  if (signal(SIGHUP, SIG_IGN) != SIG_IGN) /* as it is under nohup */
    g_unix_signal_add(SIGHUP, end, &host);
  fg_hosting_attach(host.hosting, host.runtime);
  fg_runtime_install(host.runtime, cartridge, seed, 0);
  fg_runtime_play(host.runtime);
  while (!host.is_ending)
    g_main_context_iteration(NULL, TRUE);
  if (request->record)
    write_recording(&host, request->record, &error);
  fg_hosting_free(host.hosting);
  fg_runtime_free(host.runtime);
  return fg_report_error(error);
}

/* Joining */

FgExitStatus fg_cli_vet_join(const FgRequest *request) {
  g_autoptr(GError) error = NULL;
  g_autofree char *address = fg_address_tidy(request->operands[0], &error);
  if (!address)
    return fg_usage_error(request, "%s", error->message);
  return request->frames || request->input || request->screenshot ? fg_cli_vet_run(request) : FG_EXIT_DONE;
}

FgExitStatus fg_cli_join(const FgRequest *request) {
  FgRunOptions options;
  if (request->frames)
    fg_cli_read_run_options(request, &options);
  return fg_join(request->operands[0], request->frames ? &options : NULL);
}
