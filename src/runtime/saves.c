#include "runtime/saves.h"

#include <glib/gi18n-lib.h>

#define GROUP "Saved"

enum { MOST_NAME_BYTES = 64, CHECKSUM_DIGITS = 8 };

struct FgSaves {
  char *path;
  GKeyFile *file;      /* each value is a GVariant's text: a double, a string or a tuple */
  GPtrArray *borrowed; /* the memory of the last reading */
  FgReading reading;
  bool changed, has_complained;
};

static char *path_for(const char *folder, const char *title, const char *identity) {
  g_autofree char *plain = g_str_to_ascii(title, "C");
  g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity, -1);
  g_strcanon(plain, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
  g_autofree char *name = g_strdup_printf("%.*s-%.*s.ini", MOST_NAME_BYTES, plain, CHECKSUM_DIGITS, checksum);
  return g_build_filename(g_get_user_data_dir(), "fungo", folder, name, NULL);
}

char *fg_saves_path_for_player(const char *title) {
  return path_for("saves", title, title);
}

char *fg_saves_path_for_preview(const char *project_path) {
  g_autofree char *title = g_filename_display_basename(project_path);
  return path_for("preview-saves", title, project_path);
}

static void *borrow(FgSaves *saves, void *memory) {
  g_ptr_array_add(saves->borrowed, memory);
  return memory;
}

static bool read_variant(FgSaves *saves, GVariant *variant, FgReading *reading) {
  *reading = (FgReading){0};
  if (g_variant_is_of_type(variant, G_VARIANT_TYPE_DOUBLE)) {
    reading->number = g_variant_get_double(variant);
  } else if (g_variant_is_of_type(variant, G_VARIANT_TYPE_INT32)) {
    reading->number = g_variant_get_int32(variant);
  } else if (g_variant_is_of_type(variant, G_VARIANT_TYPE_STRING)) {
    reading->text = borrow(saves, g_variant_dup_string(variant, NULL));
  } else if (g_variant_is_of_type(variant, G_VARIANT_TYPE_TUPLE)) {
    reading->count = g_variant_n_children(variant);
    FgReading *items = borrow(saves, g_new0(FgReading, reading->count + 1));
    reading->items = items;
    for (uint32_t i = 0; i < reading->count; i++) {
      g_autoptr(GVariant) item = g_variant_get_child_value(variant, i);
      if (!read_variant(saves, item, &items[i]))
        return false;
    }
  } else {
    return false;
  }
  return true;
}

const FgReading *fg_saves_get(FgSaves *saves, const char *name) {
  g_autofree char *key = g_utf8_casefold(name, -1);
  g_autofree char *text = g_key_file_get_value(saves->file, GROUP, key, NULL);
  g_autoptr(GVariant) variant = text ? g_variant_parse(NULL, text, NULL, NULL, NULL) : NULL;
  g_ptr_array_set_size(saves->borrowed, 0);
  return variant && read_variant(saves, variant, &saves->reading) ? &saves->reading : NULL;
}

static bool is_whole(FgSaves *saves) {
  g_auto(GStrv) keys = g_key_file_get_keys(saves->file, GROUP, NULL, NULL);
  for (char **key = keys; key && *key; key++)
    if (!fg_saves_get(saves, *key))
      return false;
  return true;
}

FgSaves *fg_saves_open(const char *path, char **complaint) {
  FgSaves *saves = g_new(FgSaves, 1);
  *saves = (FgSaves){g_strdup(path), g_key_file_new(), g_ptr_array_new_with_free_func(g_free)};
  g_autofree char *contents = NULL;
  gsize size = 0;
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents(path, &contents, &size, NULL) ||
      (g_key_file_load_from_data(saves->file, contents, size, G_KEY_FILE_NONE, NULL) && is_whole(saves)))
    return saves;
  g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
  g_autofree char *shown = g_filename_display_name(path);
  g_file_set_contents(aside, contents, (gssize)size, NULL);
  *complaint = g_strdup_printf(_("“%s” is damaged, so some saved properties start afresh."), shown);
  g_auto(GStrv) keys = g_key_file_get_keys(saves->file, GROUP, NULL, NULL);
  for (char **key = keys; key && *key; key++)
    if (!fg_saves_get(saves, *key))
      g_key_file_remove_key(saves->file, GROUP, *key, NULL);
  saves->changed = true;
  return saves;
}

void fg_saves_free(FgSaves *saves) {
  g_free(saves->path);
  g_key_file_unref(saves->file);
  g_ptr_array_unref(saves->borrowed);
  g_free(saves);
}

static GVariant *new_variant(const FgReading *value) {
  if (!value->items)
    return value->text ? g_variant_new_take_string(g_utf8_make_valid(value->text, -1))
                       : g_variant_new_double(value->number);
  g_autofree GVariant **items = g_new(GVariant *, value->count + 1);
  for (uint32_t i = 0; i < value->count; i++)
    items[i] = new_variant(&value->items[i]);
  return g_variant_new_tuple(items, value->count);
}

void fg_saves_set(FgSaves *saves, const char *name, const FgReading *value) {
  g_autofree char *key = g_utf8_casefold(name, -1);
  g_autoptr(GVariant) variant = value ? g_variant_ref_sink(new_variant(value)) : NULL;
  g_autofree char *text = variant ? g_variant_print(variant, FALSE) : NULL;
  g_autofree char *old = g_key_file_get_value(saves->file, GROUP, key, NULL);
  saves->changed |= g_strcmp0(text, old) != 0;
  if (text)
    g_key_file_set_value(saves->file, GROUP, key, text);
  else
    g_key_file_remove_key(saves->file, GROUP, key, NULL);
}

char *fg_saves_write(FgSaves *saves) {
  if (!saves->changed)
    return NULL;
  g_autoptr(GError) error = NULL;
  g_autofree char *folder = g_path_get_dirname(saves->path);
  g_mkdir_with_parents(folder, 0700);
  saves->changed = !g_key_file_save_to_file(saves->file, saves->path, &error);
  if (!error || saves->has_complained)
    return NULL;
  saves->has_complained = true;
  return g_strdup_printf(_("The saved properties cannot be kept. %s"), error->message);
}
