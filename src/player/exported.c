/* The program “play” of a game that was exported for Linux. It has no compiler, and reads the cartridge that
 * lies beside it. */
#include "engine/engine.h"
#include "export/linux.h"
#include "model/file.h"
#include "player/command-line.h"
#include "player/play.h"

#include <glib/gi18n-lib.h>

static GKeyFile *read_entry(GError **error) {
  g_autofree char *path = fg_file_from_program(FG_LINUX_DESKTOP_ENTRY);
  GKeyFile *entry = g_key_file_new();
  g_key_file_load_from_file(entry, path, G_KEY_FILE_NONE, error);
  return entry;
}

static GBytes *share(const void *cartridge, GPtrArray *problems) {
  return g_bytes_ref((GBytes *)cartridge);
}

static FgExitStatus play(const char *game, const FgRunOptions *options) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = fg_file_from_program(FG_LINUX_CARTRIDGE);
  g_autoptr(GBytes) bytes = fg_file_read(path, &error);
  FgCartridge *cartridge =
      bytes ? fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
  if (bytes && !cartridge)
    fg_file_fail(&error, FG_ERROR_DAMAGED, _("“%s” is damaged, or belongs to another export."), path);
  if (!cartridge)
    return fg_report_error(error);
  guint file_count = fg_cartridge_asset_count(cartridge) + fg_cartridge_sound_count(cartridge);
  fg_cartridge_free(cartridge);
  if (options)
    return fg_headless_run(bytes, 0, options);
  g_autofree char *icon_path = fg_file_from_program(FG_LINUX_ICON);
  g_autoptr(GBytes) icon = fg_file_read(icon_path, NULL);
  return fg_play_in_window(&(FgPlayable){bytes, icon, file_count, share, bytes});
}

/* The quoting of a desktop entry's command, which is not the shell's. */
static char *quote(const char *path) {
  GString *quoted = g_string_new("\"");
  for (const char *at = path; *at; at++) {
    g_string_append(quoted, *at == '%' ? "%" : strchr("\"`$\\", *at) ? "\\" : "");
    g_string_append_c(quoted, *at);
  }
  return g_string_free(g_string_append_c(quoted, '"'), FALSE);
}

static FgExitStatus add_to_menu(void) {
  g_autofree char *program = fg_file_from_program(FG_LINUX_PROGRAM);
  g_autofree char *icon = fg_file_from_program(FG_LINUX_ICON);
  g_autofree char *command = quote(program);
  g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, program, -1);
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "applications", NULL);
  g_autofree char *target = g_strdup_printf("%s/fungo-game-%.12s.desktop", folder, hash);
  g_autoptr(GError) error = NULL;
  g_autoptr(GKeyFile) entry = read_entry(&error);
  if (error)
    return fg_report_error(error);
  g_key_file_set_string(entry, G_KEY_FILE_DESKTOP_GROUP, G_KEY_FILE_DESKTOP_KEY_EXEC, command);
  g_key_file_set_string(entry, G_KEY_FILE_DESKTOP_GROUP, G_KEY_FILE_DESKTOP_KEY_ICON, icon);
  g_mkdir_with_parents(folder, 0700);
  if (g_key_file_save_to_file(entry, target, &error))
    fg_say(_("The game is now among your applications. To take it out again, delete %s"), target);
  return fg_report_error(error);
}

int main(int argc, char **argv) {
  return fg_player_main(argc, argv, &(FgPlayerKind){FG_LINUX_PROGRAM, play, add_to_menu});
}
