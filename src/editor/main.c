#include "editor/application.h"
#include "launch/language.h"

int main(int argc, char **argv) {
  fg_language_init();
  g_set_application_name("Fungo");
  g_autoptr(GApplication) application = fg_application_new();
  return g_application_run(application, argc, argv);
}
