#include "engine/collision/tiles.h"

/* A part of a tile, in cells from the middle of its own. */
typedef struct {
  FgVector centre, half;
  FgShapeKind kind;
  FgSides solid;
} Piece;

#define WHOLE(kind)                                                                                          \
  { {0, 0}, {0.5, 0.5}, FG_SHAPE_##kind, FG_ALL_SIDES }
#define LOWER(kind)                                                                                          \
  { {0, 0.25}, {0.5, 0.25}, FG_SHAPE_##kind, FG_ALL_SIDES }
#define UPPER(kind)                                                                                          \
  { {0, -0.25}, {0.5, 0.25}, FG_SHAPE_##kind, FG_ALL_SIDES }

static const Piece pieces[][2] = {
    [FG_TILE_SOLID] = {WHOLE(BOX)},
    [FG_TILE_ONE_WAY] = {{{0, 0}, {0.5, 0.5}, FG_SHAPE_BOX, FG_SIDE_TOP}},
    [FG_TILE_SLOPE_LEFT] = {WHOLE(SLOPE_LEFT)},
    [FG_TILE_SLOPE_RIGHT] = {WHOLE(SLOPE_RIGHT)},
    [FG_TILE_LOW_SLOPE_LEFT] = {LOWER(SLOPE_LEFT)},
    [FG_TILE_LOW_SLOPE_RIGHT] = {LOWER(SLOPE_RIGHT)},
    [FG_TILE_HIGH_SLOPE_LEFT] = {UPPER(SLOPE_LEFT), LOWER(BOX)},
    [FG_TILE_HIGH_SLOPE_RIGHT] = {UPPER(SLOPE_RIGHT), LOWER(BOX)},
};

typedef struct {
  int32_t left, top, right, bottom;
} Range;

static void add_piece(FgWorld *world, const FgCompiledLayer *layer, FgVector cell_centre, const Piece *piece,
                      uint32_t flips) {
  FgVector centre = piece->centre;
  FgShape shape = fg_shape(piece->kind, piece->half);
  if (flips & FG_TILE_FLIP_DIAGONAL) {
    centre = (FgVector){centre.y, centre.x};
    shape = (FgShape){{shape.half.y, shape.half.x}, false, shape.cut_y, shape.cut_x};
  }
  int8_t across = flips & FG_TILE_FLIP_X ? -1 : 1, down = flips & FG_TILE_FLIP_Y ? -1 : 1;
  shape = (FgShape){{shape.half.x * layer->cell_width, shape.half.y * layer->cell_height},
                    false,
                    (int8_t)(shape.cut_x * across),
                    (int8_t)(shape.cut_y * down)};
  centre = (FgVector){layer->x + (cell_centre.x + centre.x * across) * layer->cell_width,
                      layer->y + (cell_centre.y + centre.y * down) * layer->cell_height};
  uint32_t slot = world->room.space.tiles;
  *FG_PUSH(world->room.space.nearby) = (FgBody){.slot = slot,
                                                .kind = fg_owner(world, slot)->kind,
                                                .spawner = FG_NONE,
                                                .first_bend = FG_NONE,
                                                .solid = (uint8_t)piece->solid,
                                                .shape = shape,
                                                .start = centre,
                                                .wanted = centre,
                                                .end = centre};
}

static void gather_chunk(FgWorld *world, const FgCompiledLayer *layer, const FgCompiledChunk *chunk,
                         Range cells) {
  const FgCartridge *cartridge = world->cartridge;
  int32_t left = chunk->column * FG_CHUNK_SIDE, top = chunk->row * FG_CHUNK_SIDE;
  for (int32_t row = cells.top > top ? cells.top : top; row <= cells.bottom && row < top + FG_CHUNK_SIDE;
       row++) {
    for (int32_t column = cells.left > left ? cells.left : left;
         column <= cells.right && column < left + FG_CHUNK_SIDE; column++) {
      uint32_t cell =
          cartridge->cells[chunk->cells + (uint32_t)((row - top) * FG_CHUNK_SIDE + column - left)];
      const Piece *parts = pieces[cell ? cartridge->tiles[(cell & ~FG_TILE_FLIPS) - 1].shape : FG_TILE_OPEN];
      for (int i = 0; i < 2 && parts[i].solid; i++)
        add_piece(world, layer, (FgVector){column + 0.5, row + 0.5}, &parts[i], cell);
    }
  }
}

static int32_t cell_at(double offset, double size) {
  return (int32_t)fg_clamp(floor(offset / size), -0x1p30, 0x1p30);
}

static int32_t chunk_at(int32_t cell) {
  return (cell - (int32_t)((uint32_t)cell % FG_CHUNK_SIDE)) / FG_CHUNK_SIDE;
}

static void gather_layer(FgWorld *world, const FgCompiledLayer *layer, FgBox box) {
  Range cells = {
      cell_at(box.low.x - layer->x, layer->cell_width), cell_at(box.low.y - layer->y, layer->cell_height),
      cell_at(box.high.x - layer->x, layer->cell_width), cell_at(box.high.y - layer->y, layer->cell_height)};
  int32_t left = chunk_at(cells.left), right = chunk_at(cells.right), bottom = chunk_at(cells.bottom);
  const FgCompiledChunk *end = &world->cartridge->chunks[layer->chunks.first + layer->chunks.count];
  const FgCompiledChunk *chunk = fg_layer_seek_chunk(world->cartridge, layer, left, chunk_at(cells.top));
  while (chunk < end && chunk->row <= bottom) {
    if (chunk->column < left || chunk->column > right)
      chunk = fg_layer_seek_chunk(world->cartridge, layer, left, chunk->row + (chunk->column > right));
    else
      gather_chunk(world, layer, chunk++, cells);
  }
}

void fg_tiles_gather(FgWorld *world, FgBox box) {
  if (!fg_box_meets(&box, &world->room.space.tile_bounds))
    return;
  FgSpan layers = fg_owner_kind(world, FG_SCENE_SLOT)->layers;
  for (uint32_t i = layers.first; i < layers.first + layers.count; i++)
    if (world->cartridge->layers[i].collides)
      gather_layer(world, &world->cartridge->layers[i], box);
}

bool fg_tiles_collide_in(const FgCartridge *cartridge, const FgKind *scene) {
  for (uint32_t i = scene->layers.first; i < scene->layers.first + scene->layers.count; i++)
    if (cartridge->layers[i].collides)
      return true;
  return false;
}

FgBox fg_tiles_bounds(const FgCartridge *cartridge, const FgKind *scene) {
  FgBox bounds = FG_EMPTY_BOX;
  for (uint32_t i = scene->layers.first; i < scene->layers.first + scene->layers.count; i++) {
    const FgCompiledLayer *layer = &cartridge->layers[i];
    FgVector half = {layer->cell_width * FG_CHUNK_SIDE / 2, layer->cell_height * FG_CHUNK_SIDE / 2};
    for (uint32_t at = 0; layer->collides && at < layer->chunks.count; at++) {
      const FgCompiledChunk *chunk = &cartridge->chunks[layer->chunks.first + at];
      FgVector centre = {layer->x + (chunk->column * 2.0 + 1) * half.x,
                         layer->y + (chunk->row * 2.0 + 1) * half.y};
      bounds = fg_box_union(bounds, fg_box_around(centre, half));
    }
  }
  return fg_box_grow(bounds, FG_REST_DISTANCE);
}
