#include "editor/project/recent.h"

#include "config.h"

enum { MAX_RECENT = 20 };

static char *bookmarks_path(void) {
  return g_build_filename(g_get_user_data_dir(), FG_APP_ID, "recent.xbel", NULL);
}

/* A list that is missing or damaged is an empty one. */
static GBookmarkFile *load_bookmarks(void) {
  g_autofree char *path = bookmarks_path();
  g_autoptr(GBookmarkFile) bookmarks = g_bookmark_file_new();
  return g_bookmark_file_load_from_file(bookmarks, path, NULL) ? g_steal_pointer(&bookmarks)
                                                               : g_bookmark_file_new();
}

/* A bookmark file keeps its items in the order they were added. */
void fg_recent_add(const char *path, const char *title) {
  g_autoptr(GBookmarkFile) bookmarks = load_bookmarks();
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_autofree char *uri = g_filename_to_uri(absolute, NULL, NULL);
  g_bookmark_file_remove_item(bookmarks, uri, NULL);
  g_bookmark_file_set_title(bookmarks, uri, title);
  g_bookmark_file_add_application(bookmarks, uri, "Fungo", "fungo %f");

  gsize count = 0;
  g_auto(GStrv) uris = g_bookmark_file_get_uris(bookmarks, &count);
  for (gsize i = 0; i + MAX_RECENT < count; i++)
    g_bookmark_file_remove_item(bookmarks, uris[i], NULL);

  g_autofree char *file = bookmarks_path();
  g_autofree char *folder = g_path_get_dirname(file);
  g_mkdir_with_parents(folder, 0700);
  g_bookmark_file_to_file(bookmarks, file, NULL);
}

static void recent_free(gpointer data) {
  FgRecent *recent = data;
  g_free(recent->path);
  g_free(recent->title);
  g_free(recent);
}

GPtrArray *fg_recent_list(void) {
  g_autoptr(GBookmarkFile) bookmarks = load_bookmarks();
  g_auto(GStrv) uris = g_bookmark_file_get_uris(bookmarks, NULL);
  GPtrArray *list = g_ptr_array_new_with_free_func(recent_free);
  for (char **uri = uris; *uri; uri++) {
    FgRecent *recent = g_new(FgRecent, 1);
    *recent =
        (FgRecent){g_filename_from_uri(*uri, NULL, NULL), g_bookmark_file_get_title(bookmarks, *uri, NULL)};
    if (recent->path && recent->title && g_file_test(recent->path, G_FILE_TEST_IS_REGULAR))
      g_ptr_array_insert(list, 0, recent);
    else
      recent_free(recent);
  }
  return list;
}
