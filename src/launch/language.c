#include "launch/language.h"

#include "config.h"
#include "model/file.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

/* From the program's folder: an installation that was moved, an exported game, and a build folder. */
static const char *const nearby_folders[] = {"../share/locale", "locale", "../../po"};

static gboolean has_translation(const char *folder) {
  for (const char *const *language = g_get_language_names(); *language; language++) {
    g_autofree char *path = g_build_filename(folder, *language, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
      return TRUE;
  }
  return FALSE;
}

static char *find_translations(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(nearby_folders); i++) {
    g_autofree char *folder = fg_file_from_program(nearby_folders[i]);
    if (has_translation(folder))
      return g_steal_pointer(&folder);
  }
  return g_strdup(FG_LOCALE_DIR);
}

void fg_language_init(void) {
  (void)setlocale(LC_ALL, "");
  g_autofree char *folder = find_translations();
  bindtextdomain(GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
