/* A layer's tiles, in each of the encodings that Tiled writes. */
#include "import/tiled/tiled.h"

#include <zstd.h>

enum { MOST_CELLS = 1 << 24, FARTHEST_CELL = 10000000 };

static guint32 gid_of(JsonNode *node) {
  return fg_json_is_number(node) ? (guint32)CLAMP(json_node_get_double(node), 0, G_MAXUINT32)
                                 : (guint32)g_ascii_strtoull(fg_node_text(node), NULL, 10);
}

guint32 fg_tiled_gid(JsonObject *object) {
  return gid_of(fg_member(object, "gid"));
}

/* Each of these fills `gids`, and says whether the data held exactly that many. */

static gboolean read_list(JsonObject *block, const char *key, guint32 *gids, gsize count) {
  for (guint i = 0; i < count && fg_member_element(block, key, i); i++) {
    JsonNode *node = fg_member_element(block, key, i);
    gids[i] = fg_node_object(node) ? fg_tiled_gid(fg_node_object(node)) : gid_of(node);
  }
  return json_array_get_length(json_object_get_array_member(block, key)) == count;
}

static gboolean read_csv(const char *text, guint32 *gids, gsize count) {
  static const char gaps[] = ", \t\r\n";
  for (gsize i = 0; i < count; i++) {
    char *end = NULL;
    text += strspn(text, gaps);
    guint64 gid = g_ascii_strtoull(text, &end, 10);
    if (end == text || gid > G_MAXUINT32)
      return FALSE;
    gids[i] = (guint32)gid;
    text = end;
  }
  return !text[strspn(text, gaps)];
}

static gboolean inflate_exactly(GZlibCompressorFormat format, const guchar *packed, gsize length, void *out,
                                gsize size) {
  g_autoptr(GZlibDecompressor) inflater = g_zlib_decompressor_new(format);
  gsize taken = 0, made = 0;
  return g_converter_convert(G_CONVERTER(inflater), packed, length, out, size, G_CONVERTER_INPUT_AT_END,
                             &taken, &made, NULL) == G_CONVERTER_FINISHED &&
         made == size;
}

static gboolean read_base64(const char *text, const char *compression, guint32 *gids, gsize count) {
  gsize length = 0, size = count * sizeof *gids;
  g_autofree guchar *packed = g_base64_decode(text, &length);
  gboolean is_whole = !*compression && length == size;
  if (is_whole)
    memcpy(gids, packed, size);
  else if (g_str_equal(compression, "zstd"))
    is_whole = ZSTD_decompress(gids, size, packed, length) == size;
  else if (*compression && length)
    is_whole =
        inflate_exactly(*compression == 'g' ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
                        packed, length, gids, size);
  for (gsize i = 0; i < count; i++)
    gids[i] = GUINT32_FROM_LE(gids[i]);
  return is_whole;
}

static gboolean decode(JsonObject *layer, JsonObject *block, guint32 *gids, gsize count) {
  const char *text = fg_member_text(block, fg_member(block, "data") ? "data" : FG_TREE_TEXT);
  if (fg_member_element(block, "data", 0))
    return read_list(block, "data", gids, count);
  if (fg_member_element(block, "tiles", 0))
    return read_list(block, "tiles", gids, count);
  if (g_str_equal(fg_member_text(layer, "encoding"), "base64"))
    return !*text || read_base64(text, fg_member_text(layer, "compression"), gids, count);
  return !*text || read_csv(text, gids, count);
}

/* `block` is a chunk, or the layer itself. */
static gboolean read_block(FgTiledMap *map, JsonObject *layer, JsonObject *block, GArray *cells,
                           GError **error) {
  const char *file = map->reading->name, *name = fg_member_text(layer, "name");
  int width = MAX(0, fg_tree_int(block, "width", 0)), height = MAX(0, fg_tree_int(block, "height", 0));
  int left = fg_tree_int(block, "x", 0), top = fg_tree_int(block, "y", 0);
  gsize count = (gsize)width * height;
  if (count > MOST_CELLS - map->cell_count || MAX(ABS(left), ABS(top)) > FARTHEST_CELL)
    return fg_fail(error, FG_ERROR_INVALID,
                   _("%s: The layer “%s” is too big: a map can have %d cells in all."), file, name,
                   MOST_CELLS);
  map->cell_count += count;
  g_autofree guint32 *gids = g_new0(guint32, count + 1);
  if (count && !decode(layer, block, gids, count))
    return fg_fail(error, FG_ERROR_DAMAGED,
                   _("%s: The layer “%s” is damaged: its data is not %d by %d tiles."), file, name, width,
                   height);
  for (int i = 0; i < (int)count; i++)
    if (FG_TILED_NUMBER(gids[i]))
      g_array_append_vals(cells, &(FgTiledCell){left + i % width, top + i / width, gids[i]}, 1);
  return TRUE;
}

static gboolean check_word(const FgTiledMap *map, JsonObject *layer, const char *key,
                           const char *const *known, GError **error) {
  return g_strv_contains(known, fg_member_text(layer, key)) ||
         fg_fail(error, FG_ERROR_INVALID, _("%s: The layer “%s” is stored as “%s”, which is not supported."),
                 map->reading->name, fg_member_text(layer, "name"), fg_member_text(layer, key));
}

GArray *fg_tiled_read_cells(FgTiledMap *map, JsonObject *layer, GError **error) {
  if (!check_word(map, layer, "encoding", (const char *[]){"", "csv", "base64", NULL}, error) ||
      !check_word(map, layer, "compression", (const char *[]){"", "gzip", "zlib", "zstd", NULL}, error))
    return NULL;
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(FgTiledCell));
  FG_EACH_OBJECT(chunk, layer, "chunks")
  if (!read_block(map, layer, chunk, cells, error))
    return NULL;
  return fg_member(layer, "chunks") || read_block(map, layer, layer, cells, error) ? g_steal_pointer(&cells)
                                                                                   : NULL;
}
