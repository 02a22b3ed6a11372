#include "model/stock.h"

#include "games-resources.h"
#include "stock-resources.h"

#define ROOT "/io/github/fungo/Fungo/"

static GResource *resource_for(const char *path) {
  gboolean is_game = g_str_has_prefix(path, "library") || g_str_has_prefix(path, "templates");
  return is_game ? fg_games_get_resource() : fg_stock_get_resource();
}

GBytes *fg_stock_read(const char *path, GError **error) {
  g_autofree char *full = g_strconcat(ROOT, path, NULL);
  return g_resource_lookup_data(resource_for(path), full, 0, error);
}

static int compare_names(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv fg_stock_list(const char *folder) {
  g_autofree char *full = g_strconcat(ROOT, folder, NULL);
  GStrv names = g_resource_enumerate_children(resource_for(folder), full, 0, NULL);
  if (!names)
    return g_new0(char *, 1);
  for (char **name = names; *name; name++)
    (*name)[strcspn(*name, "./")] = '\0';
  qsort(names, g_strv_length(names), sizeof *names, compare_names);
  return names;
}
