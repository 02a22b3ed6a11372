#include "player/play.h"

#include "launch/report.h"
#include "runtime/saves.h"
#include "runtime/window.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

static void print_log(void *data, uint32_t frame, const char *text) {
  fg_say("%s", text);
  (void)fflush(stdout);
}

static void print_error(void *data, const FgGameError *error) {
  fg_complain(_("error: %s, frame %u: %s"), error->where, error->frame, error->message);
}

static void print_loading_error(void *data, FgId id, const char *name, const char *error) {
  if (error)
    fg_complain(_("error: %s"), error);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgCartridge, fg_cartridge_free)

gboolean fg_play_in_window(GBytes *cartridge, GError **error) {
  g_autoptr(FgCartridge) game =
      fg_cartridge_open(g_bytes_get_data(cartridge, NULL), g_bytes_get_size(cartridge));
  g_return_val_if_fail(game, FALSE);
  uint32_t width, height;
  fg_cartridge_window(game, &width, &height);
  g_autofree char *saves = fg_saves_path_for_player(fg_cartridge_title(game));
  g_autoptr(FgRuntime) runtime = fg_runtime_new(&(FgRuntimeHost){
      .object_loaded = print_loading_error, .log = print_log, .error = print_error, .saves = saves});
  fg_runtime_install(runtime, cartridge, fg_runtime_fresh_seed(), 0);
  fg_runtime_play(runtime);
  return fg_window_run(runtime, fg_cartridge_title(game), (int)width, (int)height, error);
}
