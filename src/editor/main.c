#include "editor/application.h"
#include "launch/language.h"

#include <signal.h>

int main(int argc, char **argv) {
  /* A limit on the size of files must fail the write, as a full disk does, and not end the editor. */
  (void)signal(SIGXFSZ, SIG_IGN);
  fg_language_init();
  g_set_application_name("Fungo");
  g_autoptr(GApplication) application = fg_application_new();
  return g_application_run(application, argc, argv);
}
