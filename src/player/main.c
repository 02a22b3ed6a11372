#include "launch/load.h"
#include "net/address.h"
#include "player/command-line.h"
#include "player/join.h"
#include "player/project.h"

static FgExitStatus play(const char *path, const FgRunOptions *options) {
  if (fg_address_is_meant(path) && !g_file_test(path, G_FILE_TEST_EXISTS))
    return fg_join(path, options);
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) game = fg_load_game(path, &error);
  if (!game)
    return fg_report_error(error);
  return options ? fg_run_project(game, options) : fg_play_project(game);
}

int main(int argc, char **argv) {
  return fg_player_main(argc, argv, &(FgPlayerKind){"fungo-player", play});
}
