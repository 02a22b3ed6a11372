/* The commands that compile a game. */
#include "cli/commands.h"

#include "engine/engine.h"
#include "insight/review.h"
#include "player/project.h"

#include <glib/gi18n-lib.h>

FgExitStatus fg_cli_check(const FgRequest *request, const FgProject *game) {
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_autoptr(GBytes) cartridge = fg_compile(game, FG_COMPILE_WITH_MEDIA, problems);
  if (cartridge)
    fg_review_cartridge(game, cartridge, problems);
  fg_report_problems(problems);
  return cartridge ? FG_EXIT_DONE : FG_EXIT_FAULT;
}

FgExitStatus fg_cli_tags(const FgRequest *request, const FgProject *game) {
  g_autoptr(GBytes) bytes = fg_compile_and_report(game, FG_COMPILE_WITHOUT_MEDIA);
  if (!bytes)
    return FG_EXIT_FAULT;
  FgCartridge *cartridge = fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  for (uint32_t i = 0; i < fg_cartridge_tag_count(cartridge); i++)
    fg_say("%s", fg_cartridge_tag(cartridge, i));
  fg_cartridge_free(cartridge);
  return FG_EXIT_DONE;
}

/* A negative seed stands for the same 64 bits. */
FgExitStatus fg_cli_read_seed(const FgRequest *request, guint64 *seed) {
  if (!request->seed || g_ascii_string_to_unsigned(request->seed, 10, 0, G_MAXUINT64, seed, NULL) ||
      g_ascii_string_to_signed(request->seed, 10, G_MININT64, 0, (gint64 *)seed, NULL))
    return FG_EXIT_DONE;
  return fg_usage_error(request, _("--seed must be a whole number that fits in 64 bits."));
}

FgExitStatus fg_cli_read_run_options(const FgRequest *request, FgRunOptions *options) {
  guint64 frames = 0;
  *options = (FgRunOptions){0, 1, request->input, request->scene, request->screenshot};
  if (!request->frames || !g_ascii_string_to_unsigned(request->frames, 10, 0, G_MAXINT32, &frames, NULL))
    return fg_usage_error(request, _("--frames must be given a whole number from 0 to %d."), G_MAXINT32);
  if (fg_cli_read_seed(request, &options->seed) != FG_EXIT_DONE)
    return FG_EXIT_USAGE;
  if (request->scene && !g_utf8_validate(request->scene, -1, NULL))
    return fg_usage_error(request, _("Names and values must be UTF-8 text."));
  options->frames = (guint32)frames;
  return FG_EXIT_DONE;
}

FgExitStatus fg_cli_vet_run(const FgRequest *request) {
  return fg_cli_read_run_options(request, &(FgRunOptions){0});
}

FgExitStatus fg_cli_run(const FgRequest *request, const FgProject *game) {
  FgRunOptions options;
  fg_cli_read_run_options(request, &options);
  return fg_run_project(game, &options);
}

FgExitStatus fg_cli_vet_play(const FgRequest *request) {
  return request->frames || request->input ? fg_cli_vet_run(request) : FG_EXIT_DONE;
}

FgExitStatus fg_cli_play(const FgRequest *request, const FgProject *game) {
  return request->frames ? fg_cli_run(request, game) : fg_play_project(game);
}
