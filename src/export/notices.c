#include "export/notices.h"

#include "export-resources.h"

GBytes *fg_export_own_icon(void) {
  return g_resource_lookup_data(fg_export_get_resource(), "/io/github/fungo/Fungo/export/icon.svg", 0, NULL);
}

GBytes *fg_export_notices(void) {
  return g_resource_lookup_data(fg_export_get_resource(), "/io/github/fungo/Fungo/export/notices.txt", 0,
                                NULL);
}
