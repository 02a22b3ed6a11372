#include "editor/tiles/tileset-edits.h"

#include "import/library.h"

enum { SMALL_PICTURE = 256 };

static int guess_side(int width, int height) {
  static const int sides[] = {32, 16, 24, 18, 20, 8};
  if (MAX(width, height) < SMALL_PICTURE && width % 16 == 0 && height % 16 == 0)
    return 16;
  for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
    if (width % sides[i] == 0 && height % sides[i] == 0)
      return sides[i];
  return MIN(16, MIN(width, height));
}

FgTileset *fg_tileset_add(FgProject *project, const FgAsset *picture, int width, int height) {
  FgTileset *tileset = fg_record_new(project, FG_RECORD_TILESET);
  g_free(tileset->name);
  tileset->name = fg_records_unused_name(project->tilesets, picture->name);
  tileset->picture = picture->record.id;
  tileset->tile_width = tileset->tile_height = guess_side(width, height);
  g_ptr_array_add(project->tilesets, tileset);
  return tileset;
}

FgTileset *fg_tileset_add_starter(FgProject *project) {
  const FgLibraryEntry entry = {fg_library_get()->game->tilesets->pdata[0]};
  return fg_records_find(project->tilesets, fg_library_entry_take(&entry, project, NULL));
}

static int count_tiles(const FgTileset *tileset, int length, int side) {
  return MAX(0, (length - tileset->margin + tileset->spacing) / (side + tileset->spacing));
}

FgCellRange fg_tileset_range(const FgTileset *tileset, int width, int height) {
  return (FgCellRange){0, 0, count_tiles(tileset, width, tileset->tile_width),
                       count_tiles(tileset, height, tileset->tile_height)};
}

FgTileShape fg_tileset_shape(const FgTileset *tileset, FgTileId tile) {
  const FgTileInfo *info = fg_tileset_find(tileset, tile);
  return info ? info->shape : tileset->shape;
}

static FgTileInfo *require_info(FgProject *project, FgTileset *tileset, FgTileId tile) {
  FgTileInfo *info = fg_tileset_find(tileset, tile);
  if (info)
    return info;
  g_autoptr(GString) name = g_string_new(NULL);
  fg_tile_append_name(name, tile);
  info = fg_record_new(project, FG_RECORD_TILE);
  fg_set_text(&info->name, name->str);
  info->shape = tileset->shape;
  g_ptr_array_add(tileset->tiles, info);
  return info;
}

static void drop_if_ordinary(FgTileset *tileset, FgTileInfo *info) {
  if (info->shape == tileset->shape && !*info->frames && !info->edges)
    g_ptr_array_remove(tileset->tiles, info);
}

static FgTileId nth_tile(FgCellRange tiles, int index) {
  return fg_tile_at(tiles.column + index % tiles.columns, tiles.row + index / tiles.columns);
}

void fg_tileset_mark(FgProject *project, FgTileset *tileset, FgCellRange tiles, FgTileShape shape) {
  for (int i = 0; i < tiles.columns * tiles.rows; i++) {
    if (fg_tileset_shape(tileset, nth_tile(tiles, i)) == shape)
      continue;
    FgTileInfo *info = require_info(project, tileset, nth_tile(tiles, i));
    info->shape = shape;
    drop_if_ordinary(tileset, info);
  }
}

void fg_tileset_animate(FgProject *project, FgTileset *tileset, FgCellRange tiles) {
  FgTileInfo *info = require_info(project, tileset, nth_tile(tiles, 0));
  g_autoptr(GString) frames = g_string_new(NULL);
  int count = tiles.columns * tiles.rows;
  for (int i = 0; count > 1 && i < count; i++)
    fg_tile_append_name(g_string_append(frames, i ? " " : ""), nth_tile(tiles, i));
  fg_set_text(&info->frames, frames->str);
  drop_if_ordinary(tileset, info);
}

static void set_edges(FgProject *project, FgTileset *tileset, FgTileId tile, FgEdges edges) {
  FgTileInfo *info = require_info(project, tileset, tile);
  info->edges = edges;
  drop_if_ordinary(tileset, info);
}

void fg_tileset_set_edges(FgProject *project, FgTileset *tileset, FgCellRange tiles, FgEdges edges) {
  g_autoptr(FgTerrains) known = fg_terrains_new(tileset);
  for (int i = 0; i < tiles.columns * tiles.rows; i++) {
    const FgTerrain *terrain = fg_terrains_find(known, nth_tile(tiles, i));
    if (terrain)
      set_edges(project, tileset, fg_tile_at(terrain->corner.column, terrain->corner.row), FG_EDGES_NONE);
    if (edges <= FG_EDGES_JOINS)
      set_edges(project, tileset, nth_tile(tiles, i), edges);
  }
  set_edges(project, tileset, nth_tile(tiles, 0), edges);
}
