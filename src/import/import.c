#include "import/import.h"

#include "import/reading.h"
#include "model/file.h"
#include "model/gif.h"
#include "model/media.h"
#include "model/names.h"
#include "model/picture.h"
#include "model/script.h"

/* In the order of reading: a file that an earlier one has used is not imported again by itself. */
typedef enum { MAP, TILESET, ATLAS, PICTURE, SOUND, FONT, SCRIPT, GAME, UNKNOWN, KIND_COUNT } Kind;

typedef struct {
  char *path, *name;
  Kind kind;
  GBytes *data;
  JsonObject *tree;
  /* For a picture such as "walk_03.png": its path up to the number, and the number. */
  char *series;
  guint64 number;
} File;

static void file_free(gpointer data) {
  File *file = data;
  g_free(file->path);
  g_free(file->name);
  g_free(file->series);
  g_bytes_unref(file->data);
  g_clear_pointer(&file->tree, json_object_unref);
  g_free(file);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(File, file_free)

static Kind kind_of_tree(JsonObject *tree) {
  const char *type = fg_member_text(tree, fg_member(tree, FG_TREE_TAG) ? FG_TREE_TAG : "type");
  if (g_str_equal(type, "map") || fg_member(tree, "orientation"))
    return MAP;
  if (g_str_equal(type, "tileset") || fg_member(tree, "tilewidth"))
    return TILESET;
  if (g_str_equal(type, "TextureAtlas") || fg_member(tree, "frames"))
    return ATLAS;
  return fg_json_is_number(fg_member(tree, "format")) ? GAME : UNKNOWN;
}

static void find_series(File *file) {
  g_autofree char *stem = fg_import_stem(file->path);
  g_autofree char *folder = g_path_get_dirname(file->path);
  gsize end = strlen(stem) - g_str_has_suffix(stem, ")"), start = end;
  while (start > 0 && g_ascii_isdigit(stem[start - 1]))
    start--;
  file->number = g_ascii_strtoull(stem + start, NULL, 10);
  if (start < end)
    file->series = g_strdup_printf("%s/%.*s", folder, (int)start, stem);
}

static File *open_file(const char *path, GError **error) {
  GBytes *data = fg_import_load(path, error);
  if (!data)
    return NULL;
  if (!g_bytes_get_size(data) && !fg_file_has_extension(path, ".lua")) {
    fg_file_fail(error, FG_ERROR_DAMAGED, _("“%s” is empty."), path);
    g_bytes_unref(data);
    return NULL;
  }
  g_autoptr(File) file = g_new(File, 1);
  *file = (File){g_canonicalize_filename(path, NULL), g_filename_display_basename(path), UNKNOWN, data};
  if (fg_picture_format(data)) {
    file->kind = PICTURE;
    find_series(file);
  } else if (fg_file_has_extension(file->name, ".lua")) {
    file->kind = SCRIPT;
  } else if (fg_tree_is_likely(data) || fg_file_has_extension(file->name, ".json") ||
             fg_file_has_extension(file->name, ".tmj")) {
    file->tree = fg_tree_parse(data, file->name, error);
    if (!file->tree)
      return NULL;
    file->kind = kind_of_tree(file->tree);
  } else if (fg_media_format(FG_RECORD_SOUND, data)) {
    file->kind = SOUND;
  } else if (fg_media_format(FG_RECORD_FONT, data)) {
    file->kind = FONT;
  }
  return g_steal_pointer(&file);
}

gboolean fg_import_is_game(const char *path) {
  g_autofree char *main_file = g_build_filename(path, "game.json", NULL);
  if (fg_file_has_content(main_file) || fg_file_starts_with(path, "SQLite format 3") ||
      fg_file_has_extension(path, ".fungo") || fg_file_has_extension(path, ".fungogame"))
    return TRUE;
  g_autoptr(File) file = fg_file_has_extension(path, ".json") ? open_file(path, NULL) : NULL;
  return file && file->kind == GAME;
}

char *fg_import_label(const char *const *paths) {
  guint count = g_strv_length((char **)paths);
  g_autofree char *name = g_filename_display_basename(*paths);
  return count == 1 ? g_strdup_printf(_("Import %s"), name)
                    : g_strdup_printf(
                          g_dngettext(GETTEXT_PACKAGE, "Import %u file", "Import %u files", count), count);
}

/* Pictures */

static gboolean add_animation(FgReading *reading, const char *name, const char *path, const FgFrames *frames,
                              GError **error) {
  g_autofree char *origin = fg_import_origin(path);
  FgActor *actor = frames ? fg_reading_add_animated(reading, name, origin, frames, error) : NULL;
  return actor && fg_reading_add_state(reading, actor, NULL, frames, NULL);
}

static int compare_numbers(gconstpointer left, gconstpointer right) {
  const File *a = *(File *const *)left, *b = *(File *const *)right;
  return a->number < b->number ? -1 : a->number > b->number;
}

static gboolean is_animated(const File *file) {
  return g_str_equal(fg_picture_format(file->data), "gif") && fg_gif_count_frames(file->data) > 1;
}

/* The files of its series in order, or none unless their numbers follow one another. */
static GPtrArray *list_series(const FgReading *reading, const GPtrArray *files, const File *member) {
  GPtrArray *series = g_ptr_array_new();
  FG_EACH (File, file, files)
    if (member->series && g_strcmp0(file->series, member->series) == 0 && !is_animated(file) &&
        !g_hash_table_contains(reading->used, file->path))
      g_ptr_array_add(series, file);
  g_ptr_array_sort(series, compare_numbers);
  for (guint i = 1; i < series->len; i++)
    if (((File *)series->pdata[i])->number != ((File *)series->pdata[i - 1])->number + 1)
      g_ptr_array_set_size(series, 0);
  return series;
}

static gboolean is_near(int a, int b) {
  return MIN(a, b) * 5 >= MAX(a, b) * 4;
}

/* Gives no frames if the pictures are too unlike in size to be one thing. */
static FgFrames *read_series(FgReading *reading, const GPtrArray *series, GError **error) {
  g_autoptr(FgFrames) frames = fg_frames_new();
  FG_EACH (File, file, series) {
    g_autoptr(GdkPixbuf) pixels =
        fg_reading_advance(reading, 0, error) ? fg_pixels_decode(file->name, file->data, error) : NULL;
    if (!pixels)
      return NULL;
    GdkPixbuf *first = frames->pixels->len ? frames->pixels->pdata[0] : pixels;
    int width = gdk_pixbuf_get_width(pixels), height = gdk_pixbuf_get_height(pixels);
    if (!is_near(gdk_pixbuf_get_width(first), width) || !is_near(gdk_pixbuf_get_height(first), height))
      return fg_frames_new();
    GdkPixbuf *frame = fg_reading_new_pixels(reading, width, height, error);
    if (!frame)
      return NULL;
    fg_pixels_put(pixels, frame, 0, 0);
    g_ptr_array_add(frames->pixels, frame);
  }
  return g_steal_pointer(&frames);
}

static gboolean add_series(FgReading *reading, const GPtrArray *series, const FgFrames *frames,
                           GError **error) {
  const char *path = ((File *)series->pdata[0])->series;
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *pattern = g_strconcat(path, "*", NULL);
  for (gsize end = strlen(name); end > 1 && strchr(" _-.(", name[end - 1]);)
    name[--end] = '\0';
  FG_EACH (File, file, series)
    g_hash_table_add(reading->used, g_strdup(file->path));
  return add_animation(reading, name, pattern, frames, error);
}

static gboolean read_picture(FgReading *reading, const GPtrArray *files, File *file, GError **error) {
  g_autofree char *name = fg_import_stem(file->path);
  g_autoptr(GdkPixbuf) pixels = fg_pixels_decode(file->name, file->data, error);
  if (!pixels)
    return FALSE;
  if (reading->options->grid.width || is_animated(file)) {
    g_autoptr(FgFrames) frames = reading->options->grid.width
                                     ? fg_sheet_cut(reading, pixels, error)
                                     : fg_gif_read_frames(reading, file->data, error);
    return add_animation(reading, name, file->path, frames, error);
  }
  g_autoptr(GPtrArray) series = list_series(reading, files, file);
  if (series->len > 1 && !reading->options->keeps_separate) {
    g_autoptr(FgFrames) frames = read_series(reading, series, error);
    if (!frames || frames->pixels->len)
      return frames && add_series(reading, series, frames, error);
    FG_EACH (File, member, series)
      g_clear_pointer(&member->series, g_free);
  }
  g_autofree char *origin = fg_import_origin(file->path);
  return fg_reading_add_file(reading, FG_RECORD_ASSET, name, origin, file->data) != NULL;
}

/* The other kinds */

static gboolean read_media(const FgReading *reading, const File *file, FgRecordKind kind, GError **error) {
  g_autoptr(FgProject) trial = fg_project_new("");
  g_autofree char *name = fg_import_stem(file->path);
  g_autofree char *origin = fg_import_origin(file->path);
  return fg_media_add(trial, kind, file->path, file->data, error) &&
         fg_reading_add_file(reading, kind, name, origin, file->data);
}

static gboolean read_script(const FgReading *reading, const File *file, GError **error) {
  g_autofree char *source = fg_text_decode(file->data, file->name, error);
  g_autofree char *name = fg_script_name_for(file->name);
  guint line = 0;
  g_autofree char *mistake = source ? fg_script_explain_syntax(source, &line) : NULL;
  if (mistake)
    fg_reading_note(reading, _("Line %u has a mistake: %s"), line, mistake);
  return source && fg_script_add_with(reading->index, reading->parcel, name, source);
}

static gboolean refuse(const File *file, GError **error) {
  return fg_fail(error, FG_ERROR_INVALID,
                 fg_file_has_extension(file->name, ".aseprite") || fg_file_has_extension(file->name, ".ase")
                     ? _("“%s” is Aseprite’s own file. In Aseprite, choose File › Export Sprite Sheet with "
                         "JSON Data, and import the JSON file.")
                 : file->kind == GAME
                     ? _("“%s” is a Fungo game, whose name must end in .json.")
                     : _("“%s” is not a picture (PNG, JPEG, GIF, SVG), a sound (WAV, Ogg, MP3, FLAC), a font "
                         "(TTF, OTF), a Lua script, an atlas or a Tiled map."),
                 file->name);
}

static gboolean read_file(FgReading *reading, const GPtrArray *files, File *file, GError **error) {
  switch (file->kind) {
  case MAP:
    return fg_tiled_read_map(reading, file->path, file->tree, error);
  case TILESET:
    return fg_tiled_read_tileset(reading, file->path, file->tree, error);
  case ATLAS:
    return fg_atlas_read(reading, file->path, file->tree, error);
  case PICTURE:
    return read_picture(reading, files, file, error);
  case SOUND:
  case FONT:
    return read_media(reading, file, file->kind == SOUND ? FG_RECORD_SOUND : FG_RECORD_FONT, error);
  case SCRIPT:
    return read_script(reading, file, error);
  default:
    return refuse(file, error);
  }
}

FgProject *fg_import_read(const char *const *paths, const FgImportOptions *options, FgImportReport *report,
                          GError **error) {
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(file_free);
  for (; *paths; paths++) {
    File *file =
        g_cancellable_set_error_if_cancelled(options->cancellable, error) ? NULL : open_file(*paths, error);
    if (!file)
      return NULL;
    g_ptr_array_add(files, file);
  }
  g_autoptr(FgProject) parcel = fg_project_new("");
  g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(FgIndex) index = fg_index_new();
  FgReading reading = {parcel, options, report, used, index, .share = 1.0 / MAX(files->len, 1)};
  for (Kind kind = MAP; kind < KIND_COUNT; kind++) {
    FG_EACH (File, file, files) {
      if (file->kind != kind)
        continue;
      reading.name = file->name;
      if (!g_hash_table_contains(used, file->path) &&
          !(fg_reading_advance(&reading, 0, error) && read_file(&reading, files, file, error)))
        return NULL;
      g_hash_table_add(used, g_strdup(file->path));
      reading.start += reading.share;
    }
  }
  return g_steal_pointer(&parcel);
}
