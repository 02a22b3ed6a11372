#include "editor/tiles/terrain.h"

/* Borders take a square of `side`. Two more columns hold the four inner corners. */
static const struct {
  int side, columns;
} layouts[] = {
    [FG_EDGES_3X3] = {3, 3}, [FG_EDGES_5X3] = {3, 5}, [FG_EDGES_4X4] = {4, 4}, [FG_EDGES_6X4] = {4, 6}};

FgTerrains *fg_terrains_new(const FgTileset *tileset) {
  FgTerrains *self = g_new(FgTerrains, 1);
  *self =
      (FgTerrains){g_array_new(FALSE, FALSE, sizeof(FgTerrain)), g_array_new(FALSE, FALSE, sizeof(FgTileId))};
  if (!tileset)
    return self;
  FG_EACH (FgTileInfo, info, tileset->tiles) {
    FgTileId tile = 0;
    if (!info->edges || !fg_tile_scan(&(const char *){info->name}, &tile, NULL) || !tile)
      continue;
    FgTerrain terrain = {{fg_tile_column(tile), fg_tile_row(tile)}, info->edges};
    if (info->edges == FG_EDGES_JOINS)
      g_array_append_val(self->joiners, tile);
    else
      g_array_append_val(self->terrains, terrain);
  }
  return self;
}

void fg_terrains_free(FgTerrains *terrains) {
  g_array_unref(terrains->terrains);
  g_array_unref(terrains->joiners);
  g_free(terrains);
}

FgCellRange fg_terrain_range(FgTerrain terrain) {
  return (FgCellRange){terrain.corner.column, terrain.corner.row, layouts[terrain.layout].columns,
                       layouts[terrain.layout].side};
}

FgEdges fg_terrain_layout_for(FgCellRange tiles) {
  for (FgEdges layout = FG_EDGES_3X3; layout <= FG_EDGES_6X4; layout++)
    if (tiles.columns == layouts[layout].columns && tiles.rows == layouts[layout].side)
      return layout;
  return FG_EDGES_NONE;
}

static gboolean holds(const FgTerrain *terrain, FgTileId tile) {
  int x = fg_tile_column(tile) - terrain->corner.column, y = fg_tile_row(tile) - terrain->corner.row;
  int side = layouts[terrain->layout].side;
  return tile && x >= 0 && y >= 0 && x < layouts[terrain->layout].columns && y < (x < side ? side : 2);
}

const FgTerrain *fg_terrains_find(const FgTerrains *terrains, FgTileId tile) {
  for (guint i = 0; i < terrains->terrains->len; i++)
    if (holds(&g_array_index(terrains->terrains, FgTerrain, i), tile))
      return &g_array_index(terrains->terrains, FgTerrain, i);
  return NULL;
}

typedef struct {
  const FgTerrains *terrains;
  const FgTerrain *terrain;
  const FgTileMap *map;
  FgCell cell;
  FgCellRange bounds;
} Place;

static gboolean joins(const Place *place, int across, int down) {
  FgCell cell = {place->cell.column + across, place->cell.row + down};
  if (fg_cell_range_contains(place->bounds, place->cell))
    cell = fg_cell_clamp(cell, place->bounds);
  FgTileId tile = fg_tile_map_get(place->map, cell.column, cell.row) & ~FG_TILE_FLIPS;
  if (!tile || holds(place->terrain, tile))
    return tile != 0;
  for (guint i = 0; i < place->terrains->joiners->len; i++)
    if (g_array_index(place->terrains->joiners, FgTileId, i) == tile)
      return TRUE;
  return FALSE;
}

/* A layout with no tiles for ground that is one cell thick makes do with `thin`. */
static int choose_line(gboolean before, gboolean after, int side, int thin) {
  if (before || after)
    return before ? (after ? 1 : 2) : 0;
  return side == 4 ? 3 : thin;
}

static FgCell choose_tile(const Place *place) {
  int side = layouts[place->terrain->layout].side;
  gboolean left = joins(place, -1, 0), right = joins(place, 1, 0), up = joins(place, 0, -1),
           down = joins(place, 0, 1);
  if (left && right && up && down && layouts[place->terrain->layout].columns > side)
    for (int corner = 4; corner-- > 0;)
      if (!joins(place, corner % 2 ? -1 : 1, corner / 2 ? -1 : 1))
        return (FgCell){side + corner % 2, corner / 2};
  return (FgCell){choose_line(left, right, side, 1), choose_line(up, down, side, 0)};
}

void fg_terrains_mend(const FgTerrains *terrains, FgTileMap *map, FgCell cell, FgCellRange bounds) {
  const FgTerrain *terrain = fg_terrains_find(terrains, fg_tile_map_get(map, cell.column, cell.row));
  if (!terrain)
    return;
  FgCell tile = choose_tile(&(Place){terrains, terrain, map, cell, bounds});
  fg_tile_map_set(map, cell.column, cell.row,
                  fg_tile_at(terrain->corner.column + tile.column, terrain->corner.row + tile.row));
}
