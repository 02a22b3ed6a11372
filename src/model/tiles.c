#include "model/tiles.h"

#include "model/error.h"

#include <glib/gi18n-lib.h>

struct FgTileMap {
  GHashTable *blocks;
  FgTileBlock *recent; /* the one that was set last, where the next cell usually is too */
  gboolean is_ragged;  /* the layer's chunks are not one for each block */
};

static const struct {
  char letter;
  FgTileId bit;
} flips[] = {{'h', FG_TILE_FLIP_X}, {'v', FG_TILE_FLIP_Y}, {'d', FG_TILE_FLIP_DIAGONAL}};

static const char *scan_flips(const char *at, FgTileId *tile) {
  if (*at != '/')
    return at;
  for (at++;; at++) {
    FgTileId bit = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(flips); i++)
      bit |= flips[i].letter == g_ascii_tolower(*at) ? flips[i].bit : 0;
    if (!bit)
      return at;
    *tile |= bit;
  }
}

gboolean fg_tile_scan(const char **text, FgTileId *tile, GError **error) {
  const char *at = *text;
  int column = 0, row = 0;
  for (; g_ascii_isalpha(*at) && column <= FG_MAX_PICTURE_SIDE; at++)
    column = column * 26 + g_ascii_toupper(*at) - 'A' + 1;
  for (; g_ascii_isdigit(*at) && row <= FG_MAX_PICTURE_SIDE; at++)
    row = row * 10 + *at - '0';
  gboolean is_tile = MIN(column, row) >= 1 && MAX(column, row) <= FG_MAX_PICTURE_SIDE;
  gboolean is_empty = **text == '.';
  *tile = is_tile ? fg_tile_at(column - 1, row - 1) : 0;
  at = is_empty ? at + 1 : scan_flips(at, tile);
  if ((is_tile || is_empty) && (!*at || g_ascii_isspace(*at))) {
    *text = at;
    return TRUE;
  }
  g_autofree char *word = g_strndup(*text, strcspn(*text, " \t\r\n"));
  return fg_fail(error, FG_ERROR_INVALID,
                 _("“%s” is not a tile. Write its column and row, such as B3, or a dot for none."), word);
}

static void append_column(GString *text, int column) {
  if (column >= 26)
    append_column(text, column / 26 - 1);
  g_string_append_c(text, (char)('A' + column % 26));
}

void fg_tile_append_name(GString *text, FgTileId tile) {
  if (!tile) {
    g_string_append_c(text, '.');
    return;
  }
  append_column(text, fg_tile_column(tile));
  g_string_append_printf(text, "%d%s", fg_tile_row(tile) + 1, tile & FG_TILE_FLIPS ? "/" : "");
  for (gsize i = 0; i < G_N_ELEMENTS(flips); i++)
    if (tile & flips[i].bit)
      g_string_append_c(text, flips[i].letter);
}

FgTileInfo *fg_tileset_find(const FgTileset *tileset, FgTileId tile) {
  FG_EACH (FgTileInfo, info, tileset->tiles) {
    FgTileId named = 0;
    if (fg_tile_scan(&(const char *){info->name}, &named, NULL) && named == (tile & ~FG_TILE_FLIPS))
      return info;
  }
  return NULL;
}

/* A block starts with its place, so it is its own key. */
static guint hash_place(gconstpointer place) {
  return ((const guint *)place)[0] / FG_CHUNK_SIDE + ((const guint *)place)[1] * 2654435U;
}

static gboolean is_same_place(gconstpointer a, gconstpointer b) {
  return memcmp(a, b, sizeof(int[2])) == 0;
}

static int within_block(int cell) {
  return (int)((guint)cell % FG_CHUNK_SIDE);
}

static FgTileBlock *find_block(const FgTileMap *map, int column, int row) {
  int place[] = {column - within_block(column), row - within_block(row)};
  gboolean is_recent = map->recent && map->recent->column == place[0] && map->recent->row == place[1];
  return is_recent ? map->recent : g_hash_table_lookup(map->blocks, place);
}

FgTileId fg_tile_map_get(const FgTileMap *map, int column, int row) {
  const FgTileBlock *block = find_block(map, column, row);
  return block ? block->cells[within_block(row) * FG_CHUNK_SIDE + within_block(column)] : 0;
}

gboolean fg_tile_map_set(FgTileMap *map, int column, int row, FgTileId tile) {
  FgTileBlock *block = find_block(map, column, row);
  if (!block && (!tile || g_hash_table_size(map->blocks) >= FG_MOST_TILE_BLOCKS))
    return !tile;
  if (!block) {
    block = g_new0(FgTileBlock, 1);
    block->column = column - within_block(column);
    block->row = row - within_block(row);
    g_hash_table_add(map->blocks, block);
  }
  FgTileId *cell = &block->cells[within_block(row) * FG_CHUNK_SIDE + within_block(column)];
  block->changed |= *cell != tile;
  *cell = tile;
  map->recent = block;
  return TRUE;
}

gboolean fg_tile_map_fail_as_full(GError **error) {
  return fg_fail(error, FG_ERROR_INVALID,
                 _("A layer’s tiles can lie in at most %d blocks of %d by %d cells."), FG_MOST_TILE_BLOCKS,
                 FG_CHUNK_SIDE, FG_CHUNK_SIDE);
}

static gboolean read_chunk(FgTileMap *map, const FgChunk *chunk, GError **error) {
  int column = 0, row = 0;
  map->is_ragged |=
      within_block(chunk->column) || within_block(chunk->row) || find_block(map, chunk->column, chunk->row);
  for (const char *at = chunk->rows; *at;) {
    FgTileId tile = 0;
    if (g_ascii_isspace(*at)) {
      row += *at == '\n';
      column = *at++ == '\n' ? 0 : column;
      continue;
    }
    if (!fg_tile_scan(&at, &tile, error))
      return FALSE;
    map->is_ragged |= MAX(column, row) >= FG_CHUNK_SIDE;
    if (tile && !fg_tile_map_set(map, chunk->column + column, chunk->row + row, tile))
      return fg_tile_map_fail_as_full(error);
    column++;
  }
  return TRUE;
}

FgTileMap *fg_tile_map_read(const FgLayer *layer, GError **error) {
  g_autoptr(FgTileMap) map = g_new0(FgTileMap, 1);
  map->blocks = g_hash_table_new_full(hash_place, is_same_place, g_free, NULL);
  FG_EACH (FgChunk, chunk, layer->chunks)
    if (!read_chunk(map, chunk, error))
      return NULL;
  g_autoptr(GPtrArray) blocks = fg_tile_map_blocks(map);
  FG_EACH (FgTileBlock, block, blocks)
    block->changed = map->is_ragged;
  return g_steal_pointer(&map);
}

FgTileMap *fg_tile_map_copy(const FgTileMap *map) {
  FgTileMap *copy = g_new(FgTileMap, 1);
  *copy = (FgTileMap){g_hash_table_new_full(hash_place, is_same_place, g_free, NULL), NULL, map->is_ragged};
  g_autoptr(GPtrArray) blocks = fg_tile_map_blocks(map);
  FG_EACH (FgTileBlock, block, blocks)
    g_hash_table_add(copy->blocks, g_memdup2(block, sizeof *block));
  return copy;
}

void fg_tile_map_free(FgTileMap *map) {
  g_hash_table_unref(map->blocks);
  g_free(map);
}

static int compare_blocks(gconstpointer left, gconstpointer right) {
  const FgTileBlock *a = *(FgTileBlock *const *)left, *b = *(FgTileBlock *const *)right;
  return a->row != b->row ? a->row - b->row : a->column - b->column;
}

GPtrArray *fg_tile_map_blocks(const FgTileMap *map) {
  GPtrArray *blocks = g_ptr_array_new();
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, map->blocks);
  for (gpointer block = NULL; g_hash_table_iter_next(&iter, &block, NULL);)
    g_ptr_array_add(blocks, block);
  g_ptr_array_sort(blocks, compare_blocks);
  return blocks;
}

/* Empty cells at the end of a row, and empty rows at the end, are left out. */
static char *spell_block(const FgTileBlock *block) {
  GString *text = g_string_new(NULL);
  for (const FgTileId *row = block->cells; row < block->cells + FG_CHUNK_CELLS; row += FG_CHUNK_SIDE) {
    int length = FG_CHUNK_SIDE;
    while (length > 0 && !row[length - 1])
      length--;
    for (int column = 0; column < length; column++)
      fg_tile_append_name(g_string_append(text, column ? " " : ""), row[column]);
    g_string_append_c(text, '\n');
  }
  return g_strchomp(g_string_free(text, FALSE));
}

static void write_block(const FgTileBlock *block, FgProject *project, FgLayer *layer, gboolean may_exist) {
  FgChunk *chunk = NULL;
  for (guint i = 0; may_exist && i < layer->chunks->len; i++) {
    FgChunk *known = layer->chunks->pdata[i];
    chunk = known->column == block->column && known->row == block->row ? known : chunk;
  }
  if (!chunk) {
    chunk = fg_record_new(project, FG_RECORD_CHUNK);
    chunk->column = block->column;
    chunk->row = block->row;
    g_ptr_array_add(layer->chunks, chunk);
  }
  g_free(chunk->rows);
  chunk->rows = spell_block(block);
  if (!*chunk->rows)
    g_ptr_array_remove(layer->chunks, chunk);
}

void fg_tile_map_write(FgTileMap *map, FgProject *project, FgLayer *layer) {
  if (map->is_ragged)
    g_ptr_array_set_size(layer->chunks, 0);
  map->is_ragged = FALSE;
  gboolean has_chunks = layer->chunks->len > 0;
  g_autoptr(GPtrArray) blocks = fg_tile_map_blocks(map);
  FG_EACH (FgTileBlock, block, blocks) {
    if (block->changed)
      write_block(block, project, layer, has_chunks);
    block->changed = FALSE;
  }
}
