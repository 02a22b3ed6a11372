#include "config.h"
#include "editor/application.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

int main(int argc, char **argv) {
  (void)setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, FG_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  g_set_application_name("Fungo");
  g_autoptr(GApplication) application = fg_application_new();
  return g_application_run(application, argc, argv);
}
