#include "export/page.h"

#include "engine/keys.h"
#include "export/icon.h"
#include "export/notices.h"
#include "menu/words.h"
#include "model/credits.h"
#include "model/file.h"
#include "model/text/json.h"

#include <glib/gi18n-lib.h>

#ifdef FG_HAS_WEB
#include "web/web-resources.h"
#define WEB_FILES fg_web_get_resource()
#else
#define WEB_FILES NULL
#endif

#define SIGNATURE "<meta name=\"generator\" content=\"Fungo\">"
#define AFTER_BLOCKS "<script>"
#define BLOCK_START(name) "<script type=\"text/plain\" data-fungo=\"" name "\">"

/* page/main.js goes on from this percentage. */
enum { BLOCK_BYTES = 3 << 16, DOWNLOAD_PERCENT = 60, ICON_SIDE = 192, SIGNATURE_WITHIN = 256 };

gboolean fg_page_is_possible(GError **error) {
  return WEB_FILES ||
         fg_fail(error, FG_ERROR_INVALID,
                 _("This Fungo was built without emscripten, so it cannot export to the web. Install "
                   "emscripten and the stb headers, and build it again."));
}

static GBytes *read_file(const char *name) {
  g_autofree char *path = g_strconcat("/io/github/fungo/Fungo/web/", name, NULL);
  return g_resource_lookup_data(WEB_FILES, path, 0, NULL);
}

/* Takes the file over. */
static char *to_text(GBytes *taken) {
  g_autoptr(GBytes) file = taken;
  return g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
}

static char *read_text(const char *name) {
  return to_text(read_file(name));
}

/* The data */

static void add_word(JsonObject *words, const char *word) {
  if (!g_str_equal(word, _(word)))
    json_object_set_string_member(words, word, _(word));
}

static GBytes *describe(const FgProject *project) {
  g_autoptr(JsonNode) node = fg_json_new_object();
  JsonObject *about = json_node_get_object(node), *words = json_object_new();
  for (FgWord word = 0; word < FG_WORD_COUNT; word++)
    add_word(words, fg_menu_words[word]);
  for (uint32_t key = 0; key < fg_key_count(); key++)
    if (fg_key_at(key)->label[1])
      add_word(words, fg_key_at(key)->label);
  json_object_set_string_member(about, "title", project->title);
  json_object_set_string_member(about, "author", project->author);
  json_object_set_int_member(about, "width", project->window_width);
  json_object_set_int_member(about, "height", project->window_height);
  json_object_set_object_member(about, "words", words);
  char *text = fg_json_print(node);
  return g_bytes_new_take(text, strlen(text));
}

typedef struct {
  const char *name;
  GBytes *bytes; /* may be NULL */
} Part;

/* A style follows each block, so that the bar grows while the page downloads and before any script runs. */
static char *encode_parts(const Part *parts, gsize count) {
  GString *blocks = g_string_new(NULL);
  guint64 total = 0, done = 0;
  for (const Part *part = parts; part < parts + count; part++)
    total += part->bytes ? g_bytes_get_size(part->bytes) : 0;
  for (const Part *part = parts; part < parts + count; part++) {
    gsize size = 0;
    const guchar *bytes = part->bytes ? g_bytes_get_data(part->bytes, &size) : NULL;
    for (gsize at = 0; at < size; at += BLOCK_BYTES) {
      gsize length = MIN(BLOCK_BYTES, size - at);
      g_autofree char *text = g_base64_encode(bytes + at, length);
      done += length;
      g_string_append_printf(blocks, BLOCK_START("%s") "%s</script>\n<style>#bar { width: %d%%; }</style>\n",
                             part->name, text, (int)(done * DOWNLOAD_PERCENT / total));
    }
  }
  return g_string_free(blocks, FALSE);
}

static char *encode_data(const FgProject *project, GBytes *cartridge, GBytes *bundle) {
  g_autoptr(GBytes) about = describe(project), engine = read_file("engine.wasm");
  const Part parts[] = {{"about", about}, {"engine", engine}, {"cartridge", cartridge}, {"bundle", bundle}};
  return encode_parts(parts, G_N_ELEMENTS(parts));
}

/* The page */

static char *icon_address(const FgProject *project) {
  g_autoptr(GBytes) icon = fg_export_icon(project, ICON_SIDE);
  g_autofree char *text = g_base64_encode(g_bytes_get_data(icon, NULL), g_bytes_get_size(icon));
  return g_strconcat("data:image/png;base64,", text, NULL);
}

static char *escape(const char *text) {
  return g_markup_escape_text(text, -1);
}

static char *byline(const FgProject *project) {
  g_autoptr(GString) line = g_string_new(*project->author ? _(fg_menu_words[FG_WORD_BY]) : "");
  g_string_replace(line, "%s", project->author, 1);
  g_autofree char *sources = fg_credits_describe_sources(project);
  if (sources)
    g_string_append_printf(line, "%s%s", line->len ? "\n" : "", sources);
  return escape(line->str);
}

static char *language(void) {
  gboolean is_translated =
      !g_str_equal(_(fg_menu_words[FG_WORD_FULL_SCREEN]), fg_menu_words[FG_WORD_FULL_SCREEN]);
  const char *name = is_translated ? g_get_language_names()[0] : "en";
  return g_strndup(name, strspn(name, G_CSET_a_2_z));
}

/* It goes through once, so braces in a game's own text mean nothing. */
static GBytes *fill_in(const char *pattern, GHashTable *values) {
  GString *page = g_string_new(NULL);
  for (const char *blank; (blank = strstr(pattern, "{{")); pattern = strstr(blank, "}}") + 2) {
    g_autofree char *name = g_strndup(blank + 2, strcspn(blank + 2, "}"));
    g_string_append_len(page, pattern, blank - pattern);
    g_string_append(page, g_hash_table_lookup(values, name));
  }
  return g_string_free_to_bytes(g_string_append(page, pattern));
}

GBytes *fg_page_make(const FgProject *project, GBytes *cartridge, GBytes *bundle) {
  char *pairs[][2] = {
      {"language", language()},
      {"title", escape(fg_project_title(project))},
      {"author", escape(project->author)},
      {"byline", byline(project)},
      {"icon", icon_address(project)},
      {"loading", escape(_(fg_menu_words[FG_WORD_LOADING]))},
      /* Translators: the name of a game's text field, for screen readers. */
      {"answer", escape(_("Your answer"))},
      {"noscript", escape(_("This game needs JavaScript."))},
      {"failure", escape(_("The game cannot go on. Load the page again, or try a newer browser."))},
      {"style", read_text("page.css")},
      {"notices", to_text(fg_export_notices())},
      {"script", read_text("page.js")},
      {"data", encode_data(project, cartridge, bundle)},
  };
  g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
    g_hash_table_insert(values, pairs[i][0], pairs[i][1]);
  g_autofree char *pattern = read_text("page.html");
  return fill_in(pattern, values);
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
  for (const char *block = text; (block = strstr(block, BLOCK_START("bundle")));) {
    block += strlen(BLOCK_START("bundle"));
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
