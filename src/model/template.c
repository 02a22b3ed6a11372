#include "model/template.h"

#include "model/error.h"
#include "model/names.h"
#include "model/stock.h"
#include "model/text/json.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

#define INDEX "templates/index.json"
/* A template's path that starts so names a file in data/, of which it need not hold a copy. */
#define STOCK_PREFIX "stock/"

static void free_template(gpointer data) {
  FgTemplate *template = data;
  g_free(template->name);
  g_free(template->label);
  g_free(template->description);
  g_free(template);
}

GPtrArray *fg_template_list(void) {
  GPtrArray *templates = g_ptr_array_new_with_free_func(free_template);
  g_autoptr(GBytes) bytes = fg_stock_read(INDEX, NULL);
  g_autoptr(JsonNode) index = fg_json_parse(bytes, INDEX, NULL);
  JsonArray *entries = json_node_get_array(index);
  for (guint i = 0; i < json_array_get_length(entries); i++) {
    JsonObject *entry = json_array_get_object_element(entries, i);
    FgTemplate *template = g_new(FgTemplate, 1);
    *template = (FgTemplate){g_strdup(json_object_get_string_member(entry, "name")),
                             g_strdup(_(json_object_get_string_member(entry, "label"))),
                             g_strdup(_(json_object_get_string_member(entry, "description")))};
    g_ptr_array_add(templates, template);
  }
  return templates;
}

static GBytes *get_file(gpointer name, const char *path, GError **error) {
  if (g_str_has_prefix(path, STOCK_PREFIX))
    return fg_stock_read(path + strlen(STOCK_PREFIX), error);
  g_autofree char *full = g_strjoin("/", "templates", name, path, NULL);
  return fg_stock_read(full, error);
}

GBytes *fg_template_picture(const FgTemplate *template) {
  return get_file(template->name, "picture.png", NULL);
}

FgProject *fg_template_load(const char *name, GError **error) {
  g_autoptr(GPtrArray) templates = fg_template_list();
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  FG_EACH (FgTemplate, template, templates) {
    if (fg_name_equal(template->name, name))
      return fg_text_read(get_file, template->name, FG_TEXT_MAIN_FILE, error);
    g_ptr_array_add(known, template->name);
  }
  fg_fail_unknown(error, _("There is no template called “%s”."), name, known);
  return NULL;
}
