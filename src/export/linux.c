#include "export/linux.h"

#include "config.h"
#include "export/icon.h"
#include "export/libraries.h"
#include "export/notices.h"
#include "export/zip.h"
#include "model/credits.h"
#include "model/draft.h"
#include "model/file.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

enum { ICON_SIDE = 256 };

/* Beside an installation that was moved, in a build folder, or where it was installed. */
static char *find_player(GError **error) {
  static const char *const places[] = {"../libexec/fungo/play", "../player/play", FG_LINUX_PLAYER};
  for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
    g_autofree char *path = fg_file_from_program(places[i]);
    if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))
      return g_steal_pointer(&path);
  }
  fg_file_fail(error, FG_ERROR_STORAGE, _("This Fungo cannot export for Linux, because “%s” is missing."),
               FG_LINUX_PLAYER);
  return NULL;
}

gboolean fg_linux_is_possible(GError **error) {
  g_autofree char *player = find_player(error);
  return player != NULL;
}

/* It works from the folder, wherever that is. “play --add-to-menu” makes one with whole paths. */
static GBytes *make_desktop_entry(const FgProject *project) {
  const char *const entries[][2] = {
      {"Type", "Application"},
      {"Name", fg_project_title(project)},
      {"Exec", "sh -c \"exec \\\"\\$(dirname \\\"\\$1\\\")/" FG_LINUX_PROGRAM "\\\"\" sh %k"},
      {"Icon", "applications-games"},
      {"Terminal", "false"},
      {"Categories", "Game;"},
  };
  g_autoptr(GKeyFile) file = g_key_file_new();
  for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
    g_key_file_set_string(file, G_KEY_FILE_DESKTOP_GROUP, entries[i][0], entries[i][1]);
  gsize size = 0;
  char *text = g_key_file_to_data(file, &size, NULL);
  return g_bytes_new_take(text, size);
}

static GBytes *make_readme(const FgProject *project) {
  g_autofree char *credits = fg_credits_describe(project);
  GString *text = g_string_new(credits);
  g_string_append_printf(text, "\n\n%s\n",
                         _("Start “play” to play. “./play --add-to-menu” lists the game among your "
                           "applications. It was made with Fungo; see the folder “licenses”."));
  return g_string_free_to_bytes(text);
}

/* The player's menu is in the author's language for those who share it, and else in English. */
static void add_translations(GTree *files) {
  for (const char *const *language = g_get_language_names(); *language; language++) {
    g_autofree char *name = g_build_filename(*language, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
    g_autofree char *path = g_build_filename(bindtextdomain(GETTEXT_PACKAGE, NULL), name, NULL);
    GBytes *bytes = fg_file_read(path, NULL);
    if (bytes)
      g_tree_insert(files, g_build_filename("locale", name, NULL), bytes);
  }
}

GTree *fg_linux_make(const FgProject *project, GBytes *cartridge, GError **error) {
  g_autofree char *path = find_player(error);
  g_autoptr(GBytes) player = path ? fg_file_read(path, error) : NULL;
  g_autoptr(GTree) files = fg_files_new();
  if (!player || !fg_libraries_gather(path, files, error))
    return NULL;
  g_tree_insert(files, g_strdup(FG_LINUX_PROGRAM), g_steal_pointer(&player));
  g_tree_insert(files, g_strdup(FG_LINUX_CARTRIDGE), g_bytes_ref(cartridge));
  g_tree_insert(files, g_strdup(FG_LINUX_ICON), fg_export_icon(project, ICON_SIDE));
  g_tree_insert(files, g_strdup(FG_LINUX_DESKTOP_ENTRY), make_desktop_entry(project));
  g_tree_insert(files, g_strdup("README.txt"), make_readme(project));
  g_tree_insert(files, g_strdup("licenses/play.txt"), fg_export_notices());
  add_translations(files);
  return g_steal_pointer(&files);
}

GBytes *fg_linux_archive(GTree *files, const char *path, GError **error) {
  g_autofree char *name = g_filename_display_basename(path);
  g_auto(GStrv) parts = g_regex_split_simple("\\.(tar\\.gz|tgz)$", name, G_REGEX_CASELESS, 0);
  gboolean is_usable = parts[0] && parts[0][strspn(parts[0], ".")];
  return fg_tar_make(files, is_usable ? parts[0] : "game", FG_LINUX_PROGRAM, path, error);
}

/* The cartridge goes first, since it marks the folder as one that the next export may replace. */
gboolean fg_linux_write(GTree *files, const char *folder, GError **error) {
  return fg_draft_write_folder(files, folder, (FgSpecialFiles){FG_LINUX_PROGRAM, .first = FG_LINUX_CARTRIDGE},
                               error);
}

static gboolean is_empty(GDir *folder) {
  const char *name = g_dir_read_name(folder);
  while (name && fg_draft_is_named(name))
    name = g_dir_read_name(folder);
  return !name;
}

gboolean fg_linux_may_replace(const char *path) {
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  g_autofree char *cartridge = g_build_filename(path, FG_LINUX_CARTRIDGE, NULL);
  return folder ? is_empty(folder) || fg_file_has_content(cartridge)
                : fg_tar_holds(path, "/" FG_LINUX_CARTRIDGE);
}
