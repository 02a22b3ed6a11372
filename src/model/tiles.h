/* The tiles that are painted on a layer.
 *
 * A tile is named by its column and row in the tileset's picture, as in a spreadsheet, so a wider picture
 * leaves every name as it was. "B3" may be followed by "/" and some of the flips h, v and d. "." is an empty
 * cell. */
#pragma once

#include "model/project.h"

/* 0 is none. The bits of FG_TILE_FLIPS may be added. */
typedef guint32 FgTileId;

/* The column and row count from 0. */
static inline FgTileId fg_tile_at(int column, int row) {
  return (FgTileId)(row * FG_MAX_PICTURE_SIDE + column + 1);
}

static inline int fg_tile_column(FgTileId tile) {
  return (int)(((tile & ~FG_TILE_FLIPS) - 1) % FG_MAX_PICTURE_SIDE);
}

static inline int fg_tile_row(FgTileId tile) {
  return (int)(((tile & ~FG_TILE_FLIPS) - 1) / FG_MAX_PICTURE_SIDE);
}

/* Reads one name and moves `text` past it. */
gboolean fg_tile_scan(const char **text, FgTileId *tile, GError **error);
void fg_tile_append_name(GString *text, FgTileId tile);

/* What the tileset says of that tile, or NULL. */
FgTileInfo *fg_tileset_find(const FgTileset *tileset, FgTileId tile);

typedef struct {
  int column, row; /* of its first cell; multiples of FG_CHUNK_SIDE */
  gboolean changed;
  FgTileId cells[FG_CHUNK_CELLS];
} FgTileBlock;

enum { FG_MOST_TILE_BLOCKS = 65536 };

typedef struct FgTileMap FgTileMap;

/* The layer's chunks may be of any size and at any place. Where they overlap, the later one shows. */
FgTileMap *fg_tile_map_read(const FgLayer *layer, GError **error);
FgTileMap *fg_tile_map_copy(const FgTileMap *map);
void fg_tile_map_free(FgTileMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgTileMap, fg_tile_map_free)

FgTileId fg_tile_map_get(const FgTileMap *map, int column, int row);
/* FALSE if the tile would need one block more than a layer can have. */
gboolean fg_tile_map_set(FgTileMap *map, int column, int row, FgTileId tile);
/* Says so, and gives FALSE. */
gboolean fg_tile_map_fail_as_full(GError **error);

/* Its FgTileBlocks in reading order, which stay the map's. */
GPtrArray *fg_tile_map_blocks(const FgTileMap *map);

/* Brings the layer that it was read from up to date, touching only the chunks that changed. */
void fg_tile_map_write(FgTileMap *map, FgProject *project, FgLayer *layer);
