#include "model/template.h"

#include "model/error.h"
#include "model/names.h"
#include "model/stock.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

GStrv fg_template_names(void) {
  return fg_stock_list("templates");
}

static GBytes *get_file(gpointer name, const char *path, GError **error) {
  g_autofree char *full = g_strjoin("/", "templates", name, path, NULL);
  return fg_stock_read(full, error);
}

FgProject *fg_template_load(const char *name, GError **error) {
  g_auto(GStrv) names = fg_template_names();
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  for (char **each = names; *each; each++) {
    if (fg_name_equal(*each, name))
      return fg_text_read(get_file, *each, FG_TEXT_MAIN_FILE, error);
    g_ptr_array_add(known, *each);
  }
  fg_fail_unknown(error, _("There is no template called “%s”."), name, known);
  return NULL;
}
