#include "export/page.h"

#include "export/icon.h"
#include "export/web-page.h"
#include "menu/words.h"
#include "model/credits.h"
#include "model/file.h"

#include <glib/gi18n-lib.h>

#define SIGNATURE "<meta name=\"generator\" content=\"Fungo\">"
#define AFTER_BLOCKS "<script>"

enum { ICON_SIDE = 192, SIGNATURE_WITHIN = 256 };

gboolean fg_page_is_possible(GError **error) {
  return fg_web_page_can_be_made() ||
         fg_fail(error, FG_ERROR_INVALID,
                 _("This Fungo was built without emscripten, so it cannot export to the web. Install "
                   "emscripten and the stb headers, and build it again."));
}

static char *byline(const FgProject *project) {
  g_autoptr(GString) line = g_string_new(*project->author ? _(fg_menu_words[FG_WORD_BY]) : "");
  g_string_replace(line, "%s", project->author, 1);
  g_autofree char *sources = fg_credits_describe_sources(project);
  if (sources)
    g_string_append_printf(line, "%s%s", line->len ? "\n" : "", sources);
  return g_strdup(line->str);
}

GBytes *fg_page_make(const FgProject *project, GBytes *cartridge, GBytes *bundle) {
  g_autoptr(GBytes) icon = fg_export_icon(project, ICON_SIDE);
  g_autofree char *by = byline(project);
  g_autoptr(JsonObject) about = json_object_new();
  json_object_set_string_member(about, "title", project->title);
  json_object_set_string_member(about, "author", project->author);
  json_object_set_int_member(about, "width", project->window_width);
  json_object_set_int_member(about, "height", project->window_height);
  return fg_web_page_make(&(FgWebPage){fg_project_title(project), project->author, by, icon, "image/png",
                                       "page.js", .about = about, .cartridge = cartridge, .bundle = bundle});
}

/* Reading one again */

gboolean fg_page_is_ours(const void *bytes, gsize size) {
  return size > 0 && g_strstr_len(bytes, (gssize)MIN(size, SIGNATURE_WITHIN), SIGNATURE);
}

GBytes *fg_page_take_bundle(GBytes *page, const char *path, GError **error) {
  if (!fg_file_check_memory(path, (guint64)g_bytes_get_size(page) * 3, error))
    return NULL;
  g_autofree char *text = g_strndup(g_bytes_get_data(page, NULL), g_bytes_get_size(page));
  g_autoptr(GString) encoded = g_string_new(NULL);
  for (const char *block = text; (block = strstr(block, FG_BLOCK_START("bundle")));) {
    block += strlen(FG_BLOCK_START("bundle"));
    g_string_append_len(encoded, block, (gssize)strcspn(block, "<"));
  }
  gsize size = 0;
  guchar *bundle = encoded->len ? g_base64_decode(encoded->str, &size) : NULL;
  if (bundle)
    return g_bytes_new_take(bundle, size);
  if (!strstr(text, AFTER_BLOCKS)) {
    fg_file_fail_damaged(error, path, _("the file ends too early"));
    return NULL;
  }
  fg_file_fail(error, FG_ERROR_NOT_A_PROJECT,
               _("“%s” was exported without remixing, so it can only be played, in a browser."), path);
  return NULL;
}
