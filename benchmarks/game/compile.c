/* Writes a game's cartridge to standard output, so that loading is no part of what is timed.
 *
 *   compile GAME */
#include "launch/load.h"
#include "player/project.h"

#include <stdio.h>

int main(int argc, char **argv) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = argc == 2 ? fg_load_game(argv[1], &error) : NULL;
  if (!project) {
    g_printerr("%s\n", error ? error->message : "usage: compile GAME");
    return 2;
  }
  g_autoptr(GBytes) bytes = fg_compile_and_report(project, FG_COMPILE_WITH_MEDIA);
  return !bytes || fwrite(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 1, stdout) != 1;
}
