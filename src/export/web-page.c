#include "export/web-page.h"

#include "engine/keys.h"
#include "export/notices.h"
#include "menu/words.h"
#include "model/text/json.h"

#include <glib/gi18n-lib.h>

#ifdef FG_HAS_WEB
#include "web/web-resources.h"
#define WEB_FILES fg_web_get_resource()
#else
#define WEB_FILES NULL
#endif

/* page/main.js goes on from this percentage. */
enum { BLOCK_BYTES = 3 << 16, DOWNLOAD_PERCENT = 60 };

gboolean fg_web_page_can_be_made(void) {
  return WEB_FILES != NULL;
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

static GBytes *describe(const FgWebPage *page) {
  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), page->about);
  JsonObject *words = json_object_new();
  for (FgWord word = 0; word < FG_WORD_COUNT; word++)
    add_word(words, fg_menu_words[word]);
  for (uint32_t key = 0; key < fg_key_count(); key++)
    if (fg_key_at(key)->label[1])
      add_word(words, fg_key_at(key)->label);
  for (const char *const *word = page->words; word && *word; word++)
    add_word(words, *word);
  json_object_set_object_member(page->about, "words", words);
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
      g_string_append_printf(blocks,
                             FG_BLOCK_START("%s") "%s</script>\n<style>#bar { width: %d%%; }</style>\n",
                             part->name, text, (int)(done * DOWNLOAD_PERCENT / total));
    }
  }
  return g_string_free(blocks, FALSE);
}

static char *encode_data(const FgWebPage *page) {
  g_autoptr(GBytes) about = describe(page), engine = read_file("engine.wasm");
  const Part parts[] = {
      {"about", about}, {"engine", engine}, {"cartridge", page->cartridge}, {"bundle", page->bundle}};
  return encode_parts(parts, G_N_ELEMENTS(parts));
}

/* The page */

static char *icon_address(const FgWebPage *page) {
  g_autofree char *text = g_base64_encode(g_bytes_get_data(page->icon, NULL), g_bytes_get_size(page->icon));
  return g_strconcat("data:", page->icon_type, ";base64,", text, NULL);
}

static char *escape(const char *text) {
  return g_markup_escape_text(text, -1);
}

static char *read_style(const FgWebPage *page) {
  g_autofree char *common = read_text("page.css");
  g_autofree char *own = page->style ? read_text(page->style) : NULL;
  return g_strconcat(common, own, NULL);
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

GBytes *fg_web_page_make(const FgWebPage *page) {
  char *pairs[][2] = {
      {"language", language()},
      {"title", escape(page->title)},
      {"author", escape(page->author)},
      {"byline", escape(page->byline)},
      {"icon", icon_address(page)},
      {"loading", escape(_(fg_menu_words[FG_WORD_LOADING]))},
      /* Translators: the name of a game's text field, for screen readers. */
      {"answer", escape(_("Your answer"))},
      {"noscript", escape(_("This game needs JavaScript."))},
      {"failure", escape(_("The game cannot go on. Load the page again, or try a newer browser."))},
      {"style", read_style(page)},
      {"notices", to_text(fg_export_notices())},
      {"script", read_text(page->script)},
      {"data", encode_data(page)},
  };
  g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
    g_hash_table_insert(values, pairs[i][0], pairs[i][1]);
  g_autofree char *pattern = read_text("page.html");
  return fill_in(pattern, values);
}
