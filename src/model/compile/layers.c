#include "model/compile/layers.h"

#include "model/compile/states.h"
#include "model/fields.h"
#include "model/tiles.h"

/* Appends the tiles that `names` spells to `tiles`. */
static void scan_tiles(FgCompiler *compiler, const char *names, GArray *tiles) {
  g_autoptr(GError) error = NULL;
  for (FgTileId tile = 0; *(names += strspn(names, " ")) && fg_tile_scan(&names, &tile, &error);)
    if (tile)
      g_array_append_val(tiles, tile);
  if (error && compiler)
    fg_compiler_error(compiler, "%s", error->message);
}

void fg_check_tileset(FgCompiler *compiler, const FgTileset *tileset) {
  g_autoptr(GArray) unused = g_array_new(FALSE, FALSE, sizeof(FgTileId));
  FG_EACH (FgTileInfo, info, tileset->tiles) {
    fg_compiler_go_to(compiler, (FgSpot){.record = tileset->record.id}, _("Tileset %s, tile %s"),
                      tileset->name, info->name);
    scan_tiles(compiler, info->name, unused);
    scan_tiles(compiler, info->frames, unused);
  }
}

/* What fg_tileset_find() gives for each tile. */
static GHashTable *index_tiles(const FgTileset *tileset) {
  GHashTable *infos = g_hash_table_new(NULL, NULL);
  for (guint i = tileset->tiles->len; i-- > 0;) {
    FgTileId tile = 0;
    if (fg_tile_scan(&(const char *){((FgTileInfo *)tileset->tiles->pdata[i])->name}, &tile, NULL))
      g_hash_table_insert(infos, GUINT_TO_POINTER(tile), tileset->tiles->pdata[i]);
  }
  return infos;
}

static guint32 compile_tile(FgCompiler *compiler, const FgTileset *tileset, const FgTileInfo *info,
                            FgTileId tile) {
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(FgTileId));
  guint32 first = compiler->tables.frames->len;
  scan_tiles(NULL, info ? info->frames : "", frames);
  if (!frames->len)
    g_array_append_val(frames, tile);
  for (guint i = 0; i < frames->len; i++)
    fg_compile_frame(compiler, first, (g_array_index(frames, FgTileId, i) & ~FG_TILE_FLIPS) - 1,
                     info ? (i + 1) / info->rate : 0);
  FgTileShape shape = info ? info->shape : tileset->shape;
  compiler->header.has_slopes |= shape >= FG_TILE_SLOPE_LEFT;
  return FG_EMIT(compiler, tiles, FgCompiledTile, shape, FG_SPAN_SINCE(compiler, frames, first));
}

/* `known` maps the layer's tiles so far to their cells' values. */
static void compile_block(FgCompiler *compiler, const FgTileset *tileset, const FgTileBlock *block,
                          GHashTable *infos, GHashTable *known) {
  guint32 cells[FG_CHUNK_CELLS] = {0};
  for (guint i = 0; i < FG_CHUNK_CELLS; i++) {
    FgTileId tile = block->cells[i] & ~FG_TILE_FLIPS;
    guint32 cell = tile ? GPOINTER_TO_UINT(g_hash_table_lookup(known, GUINT_TO_POINTER(tile))) : 0;
    if (tile && !cell) {
      cell = compile_tile(compiler, tileset, g_hash_table_lookup(infos, GUINT_TO_POINTER(tile)), tile) + 1;
      g_hash_table_insert(known, GUINT_TO_POINTER(tile), GUINT_TO_POINTER(cell));
    }
    cells[i] = cell | (block->cells[i] & FG_TILE_FLIPS);
  }
  (void)FG_EMIT(compiler, chunks, FgCompiledChunk, block->column / FG_CHUNK_SIDE, block->row / FG_CHUNK_SIDE,
                compiler->tables.cells->len);
  g_array_append_vals(compiler->tables.cells, cells, FG_CHUNK_CELLS);
}

static void compile_tiles(FgCompiler *compiler, const FgLayer *layer, const FgTileset *tileset,
                          FgCompiledLayer *compiled) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgTileMap) map = fg_tile_map_read(layer, &error);
  if (!map) {
    fg_compiler_error(compiler, "%s", error->message);
    return;
  }
  g_autoptr(GPtrArray) blocks = fg_tile_map_blocks(map);
  g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL), infos = index_tiles(tileset);
  guint32 first = compiler->tables.chunks->len;
  FG_EACH (FgTileBlock, block, blocks)
    compile_block(compiler, tileset, block, infos, known);
  compiled->chunks = FG_SPAN_SINCE(compiler, chunks, first);
  compiled->collides = layer->collides && layer->place != FG_LAYER_FIXED && blocks->len;
  compiled->cell_width = layer->cell_width >= 1 ? layer->cell_width : tileset->tile_width;
  compiled->cell_height = layer->cell_height >= 1 ? layer->cell_height : tileset->tile_height;
  compiled->tile_picture = fg_compiler_index(compiler, tileset->picture);
  compiled->tile_width = tileset->tile_width;
  compiled->tile_height = tileset->tile_height;
  compiled->margin = tileset->margin;
  compiled->spacing = tileset->spacing;
}

static void compile_layer(FgCompiler *compiler, const FgLayer *layer) {
  const FgTileset *tileset = fg_records_find(compiler->project->tilesets, layer->tileset);
  FgCompiledLayer compiled;
  memset(&compiled, 0, sizeof compiled);
  compiled.parallax_x = layer->parallax_x;
  compiled.parallax_y = layer->parallax_y;
  compiled.x = layer->x;
  compiled.y = layer->y;
  compiled.opacity = layer->opacity;
  compiled.name = fg_compiler_name(compiler, layer->name);
  compiled.place = layer->place;
  compiled.visible = layer->visible;
  compiled.picture = fg_compiler_index(compiler, layer->picture);
  compiled.repeat = layer->repeat;
  if (tileset)
    compile_tiles(compiler, layer, tileset, &compiled);
  else if (layer->chunks->len)
    fg_compiler_warn(compiler, _("The layer has tiles but no tileset, so they are left out."));
  g_array_append_val(compiler->tables.layers, compiled);
}

static void compile_implicit_layer(FgCompiler *compiler, const char *name, FgLayerPlace place) {
  FgLayer *layer = fg_record_alloc(FG_RECORD_LAYER, 0);
  fg_set_text(&layer->name, name);
  layer->place = place;
  compile_layer(compiler, layer);
  fg_record_free(layer);
}

FgSpan fg_compile_layers(FgCompiler *compiler, const GPtrArray *scenes) {
  guint32 first = compiler->tables.layers->len;
  for (FgLayerPlace place = FG_LAYER_BEHIND; place <= FG_LAYER_FIXED; place++) {
    FG_EACH (FgScene, scene, scenes) {
      compiler->is_repeating = scene != scenes->pdata[scenes->len - 1];
      FG_EACH (FgLayer, layer, scene->layers) {
        fg_compiler_go_to(compiler, (FgSpot){scene->owner.record.id, layer->record.id}, _("%s, layer %s"),
                          scene->owner.name, layer->name);
        if (layer->place == place && !fg_compiler_is_full(compiler))
          compile_layer(compiler, layer);
      }
    }
    if (place != FG_LAYER_FRONT)
      compile_implicit_layer(compiler, place == FG_LAYER_FIXED ? FG_HUD_LAYER : "", place);
  }
  return FG_SPAN_SINCE(compiler, layers, first);
}
