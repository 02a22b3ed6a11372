#include "import/library.h"

#include "import/take.h"
#include "model/fields.h"
#include "model/names.h"
#include "model/shortcuts/file.h"
#include "model/stock.h"
#include "model/text/text.h"

#include <glib/gi18n-lib.h>

static GBytes *get_file(gpointer data, const char *path, GError **error) {
  g_autofree char *full = g_strconcat("library/", path, NULL);
  return fg_stock_read(full, error);
}

static void add_entry(FgLibrary *library, JsonObject *listed) {
  const char *name = fg_member_text(listed, "name"), *kind = fg_member_text(listed, "kind");
  const FgProject *game = library->game;
  const GPtrArray *records = g_str_equal(kind, "actor")     ? game->actors
                             : g_str_equal(kind, "tileset") ? game->tilesets
                                                            : game->assets;
  FgLibraryEntry *entry = g_new(FgLibraryEntry, 1);
  entry->record = fg_records_find_named(records, name);
  if (!entry->record)
    g_error("The library lists the %s “%s”, which it does not have.", kind, name);
  entry->category = g_strdup(_(fg_member_text(listed, "category")));
  entry->description = g_strdup(_(fg_member_text(listed, "description")));
  const char *keywords = fg_member_text(listed, "words");
  g_autofree char *words =
      g_strjoin(" ", name, entry->category, keywords, *keywords ? _(keywords) : "", NULL);
  entry->words = fg_name_fold(words);
  g_ptr_array_add(library->entries, entry);
}

static gpointer read_library(gpointer data) {
  FgLibrary *library = data;
  g_autoptr(GError) error = NULL;
  library->game = fg_text_read(get_file, NULL, FG_TEXT_MAIN_FILE, &error);
  g_autoptr(GBytes) file = library->game ? get_file(NULL, "index.json", &error) : NULL;
  g_autoptr(JsonNode) index = file ? fg_json_parse(file, "index.json", &error) : NULL;
  if (!index)
    g_error("The built-in library is damaged: %s", error->message);
  library->entries = g_ptr_array_new();
  JsonArray *list = json_node_get_array(index);
  for (guint i = 0; i < json_array_get_length(list); i++)
    add_entry(library, json_array_get_object_element(list, i));
  return library;
}

const FgLibrary *fg_library_get(void) {
  static FgLibrary library;
  static GOnce once = G_ONCE_INIT;
  return g_once(&once, read_library, &library);
}

gboolean fg_library_entry_matches(const FgLibraryEntry *entry, const char *query) {
  g_autofree char *folded = fg_name_fold(query);
  g_auto(GStrv) words = g_strsplit(folded, " ", -1);
  for (char **word = words; *word; word++)
    if (!strstr(entry->words, *word))
      return FALSE;
  return TRUE;
}

const FgAsset *fg_library_entry_get_picture(const FgLibraryEntry *entry) {
  const FgRecord *record = entry->record;
  return fg_records_find(fg_library_get()->game->assets,
                         record->kind == FG_RECORD_ACTOR ? ((const FgActor *)record)->picture : record->id);
}

FgId fg_library_entry_take(const FgLibraryEntry *entry, FgProject *project, GError **error) {
  return fg_import_borrow(project, fg_library_get()->game, "library", entry->record->id, error);
}
