/* A layer's picture and its tiles. Only what is in the window is looked at. */
#include "engine/draw/parts.h"
#include "engine/maths.h"

#include <math.h>

/* A picture that is smaller than this is repeated within each sprite. */
enum { SMALLEST_REPEAT = 96 };

/* Equal cells along one axis of the window. */
typedef struct {
  double start, step;
  int32_t first, last; /* those that show */
} Run;

/* What a cell holds may reach `before` and `after` it. */
static Run find_run(double start, double step, double window, double before, double after) {
  static const double farthest = 1e9;
  return (Run){start, step, (int32_t)fg_clamp(floor((-after - start) / step), -farthest, farthest),
               (int32_t)fg_clamp(ceil((window + before - start) / step) - 1, -farthest, farthest)};
}

/* Rounded so that a float holds it exactly, and neighbours agree on it. */
static double edge(const Run *run, double cell) {
  return floor((run->start + cell * run->step) * 256 + 0.5) / 256;
}

static FgSprite tile_between(double left, double top, double right, double bottom, const FgSheet *sheet) {
  return (FgSprite){(float)((left + right) / 2),
                    (float)((top + bottom) / 2),
                    (float)(right - left),
                    (float)(bottom - top),
                    0,
                    fg_color_fade(FG_WHITE, sheet->opacity),
                    FG_FIGURE_TILE};
}

static uint32_t name_cell(const FgSheet *sheet, bool is_tile, int32_t column, int32_t row) {
  return FG_NO_INSTANCE_BIT | (sheet->index * 2 + is_tile) << 24 | ((uint32_t)row & 0xfff) << 12 |
         ((uint32_t)column & 0xfff);
}

static Run repeat_along(double start, double side, double window, double margin, bool repeats,
                        float *copies) {
  *copies = repeats ? (float)ceil(SMALLEST_REPEAT / side) : 1;
  Run run = find_run(start, side * *copies, window, margin, margin);
  if (!repeats) {
    run.first = run.first > 0 ? run.first : 0;
    run.last = run.last < 0 ? run.last : 0;
  }
  return run;
}

static void draw_picture(const FgCartridge *cartridge, const FgSheet *sheet, FgDrawList *list) {
  const FgCompiledLayer *layer = &cartridge->layers[sheet->index];
  const FgCompiledAsset *asset = &cartridge->assets[layer->picture];
  FgVector corner = fg_view_apply(sheet->view, (FgVector){layer->x, layer->y});
  FgPart part = {0};
  Run across = repeat_along(corner.x, asset->width * sheet->view.zoom, list->width, list->margin,
                            layer->repeat & FG_REPEAT_ACROSS, &part.width);
  Run down = repeat_along(corner.y, asset->height * sheet->view.zoom, list->height, list->margin,
                          layer->repeat & FG_REPEAT_DOWN, &part.height);
  for (int32_t row = down.first; row <= down.last; row++) {
    for (int32_t column = across.first; column <= across.last; column++) {
      FgSprite sprite = tile_between(edge(&across, column), edge(&down, row), edge(&across, column + 1),
                                     edge(&down, row + 1), sheet);
      sprite.picture = layer->picture;
      sprite.pixel_art = asset->pixel_art;
      sprite.part = part;
      sprite.instance = name_cell(sheet, false, column, row);
      fg_draw_sprite(list, sprite);
    }
  }
}

typedef struct {
  const FgCartridge *cartridge;
  const FgCompiledLayer *layer;
  const FgSheet *sheet;
  uint32_t clock;
  Run across, down;
  FgVector span; /* of a tile, in cells */
} Tiling;

/* False for a tile that the tileset's picture no longer has. */
static bool find_part(const Tiling *tiling, uint32_t cell, FgPart *part) {
  const FgCompiledLayer *layer = tiling->layer;
  const FgCompiledAsset *asset = &tiling->cartridge->assets[layer->tile_picture];
  FgSpan frames = tiling->cartridge->tiles[(cell & ~FG_TILE_FLIPS) - 1].frames;
  uint32_t tile = fg_frames_cell(tiling->cartridge, frames, true, tiling->clock);
  uint32_t column = tile % FG_MAX_PICTURE_SIDE, row = tile / FG_MAX_PICTURE_SIDE;
  double x = layer->margin + (double)column * (layer->tile_width + layer->spacing);
  double y = layer->margin + (double)row * (layer->tile_height + layer->spacing);
  *part = (FgPart){(float)(x / asset->width), (float)(y / asset->height),
                   (float)layer->tile_width / (float)asset->width,
                   (float)layer->tile_height / (float)asset->height};
  return x + layer->tile_width <= asset->width && y + layer->tile_height <= asset->height;
}

static void draw_tile(const Tiling *tiling, int32_t column, int32_t row, uint32_t cell, FgDrawList *list) {
  FgSprite sprite = tile_between(edge(&tiling->across, column), edge(&tiling->down, row + 1 - tiling->span.y),
                                 edge(&tiling->across, column + tiling->span.x), edge(&tiling->down, row + 1),
                                 tiling->sheet);
  float width = cell & FG_TILE_FLIP_X ? -sprite.width : sprite.width;
  float height = cell & FG_TILE_FLIP_Y ? -sprite.height : sprite.height;
  bool diagonal = cell & FG_TILE_FLIP_DIAGONAL;
  sprite.width = diagonal ? height : width;
  sprite.height = diagonal ? -width : height;
  sprite.angle = diagonal ? 90 : 0;
  sprite.picture = tiling->layer->tile_picture;
  sprite.pixel_art = tiling->cartridge->assets[sprite.picture].pixel_art;
  sprite.instance = name_cell(tiling->sheet, true, column, row);
  if (find_part(tiling, cell, &sprite.part))
    fg_draw_sprite(list, sprite);
}

static int32_t chunk_of(int32_t cell) {
  return (int32_t)floor((double)cell / FG_CHUNK_SIDE);
}

static void draw_chunk(const Tiling *tiling, int32_t chunk_column, int32_t chunk_row, FgDrawList *list) {
  const uint32_t *cells = fg_layer_chunk(tiling->cartridge, tiling->layer, chunk_column, chunk_row);
  int32_t left = chunk_column * FG_CHUNK_SIDE, top = chunk_row * FG_CHUNK_SIDE;
  int32_t first_x = tiling->across.first > left ? tiling->across.first - left : 0;
  int32_t first_y = tiling->down.first > top ? tiling->down.first - top : 0;
  for (int32_t y = first_y; cells && y < FG_CHUNK_SIDE && top + y <= tiling->down.last; y++)
    for (int32_t x = first_x; x < FG_CHUNK_SIDE && left + x <= tiling->across.last; x++)
      if (cells[y * FG_CHUNK_SIDE + x] & ~FG_TILE_FLIPS)
        draw_tile(tiling, left + x, top + y, cells[y * FG_CHUNK_SIDE + x], list);
}

/* A tile that is smaller than its cell is stretched to fill it. */
static void draw_tiles(const FgWorld *world, const FgSheet *sheet, FgDrawList *list) {
  const FgCompiledLayer *layer = &world->cartridge->layers[sheet->index];
  FgVector corner = fg_view_apply(sheet->view, (FgVector){layer->x, layer->y});
  FgVector step = {layer->cell_width * sheet->view.zoom, layer->cell_height * sheet->view.zoom};
  FgVector span = {fg_max(layer->tile_width / layer->cell_width, 1),
                   fg_max(layer->tile_height / layer->cell_height, 1)};
  Tiling tiling = {
      world->cartridge,
      layer,
      sheet,
      layer->place == FG_LAYER_FIXED ? world->room.clock : world->room.play_clock,
      find_run(corner.x, step.x, list->width, list->margin, (span.x - 1) * step.x + list->margin),
      find_run(corner.y, step.y, list->height, (span.y - 1) * step.y + list->margin, list->margin),
      span};
  for (int32_t row = chunk_of(tiling.down.first); row <= chunk_of(tiling.down.last); row++)
    for (int32_t column = chunk_of(tiling.across.first); column <= chunk_of(tiling.across.last); column++)
      draw_chunk(&tiling, column, row, list);
}

static bool is_measured(const FgCartridge *cartridge, uint32_t picture) {
  return picture != FG_NONE && cartridge->assets[picture].width;
}

void fg_draw_scenery(const FgWorld *world, const FgSheet *sheet, FgDrawList *list) {
  const FgCompiledLayer *layer = &world->cartridge->layers[sheet->index];
  if (is_measured(world->cartridge, layer->picture))
    draw_picture(world->cartridge, sheet, list);
  if (layer->chunks.count && is_measured(world->cartridge, layer->tile_picture))
    draw_tiles(world, sheet, list);
}
