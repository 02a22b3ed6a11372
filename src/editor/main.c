#include "config.h"

#include <adwaita.h>

int main(int argc, char **argv) {
  g_autoptr(AdwApplication) application = adw_application_new(FG_APP_ID, G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run(G_APPLICATION(application), argc, argv);
}
