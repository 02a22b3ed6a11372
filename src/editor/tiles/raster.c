#include "editor/tiles/raster.h"

#include <math.h>

enum { LAST_CELL = 10000000 };

FgLattice fg_lattice_of(const FgLayer *layer, const FgTileset *tileset) {
  return (FgLattice){layer->x, layer->y, layer->cell_width >= 1 ? layer->cell_width : tileset->tile_width,
                     layer->cell_height >= 1 ? layer->cell_height : tileset->tile_height};
}

static int to_index(double cells) {
  return (int)floor(cells > -LAST_CELL ? MIN(cells, LAST_CELL) : -LAST_CELL);
}

FgCell fg_lattice_cell_at(FgLattice lattice, FgPoint point) {
  return (FgCell){to_index((point.x - lattice.x) / lattice.width),
                  to_index((point.y - lattice.y) / lattice.height)};
}

FgExtent fg_lattice_extent(FgLattice lattice, FgCellRange cells) {
  return (FgExtent){lattice.x + (cells.column + cells.columns / 2.0) * lattice.width,
                    lattice.y + (cells.row + cells.rows / 2.0) * lattice.height,
                    cells.columns * lattice.width, cells.rows * lattice.height, 0};
}

typedef struct {
  guint32 *at;
  int width, height;
  gssize stride;
} Pixels;

static Pixels pixels_of(cairo_surface_t *surface) {
  return (Pixels){(guint32 *)cairo_image_surface_get_data(surface), cairo_image_surface_get_width(surface),
                  cairo_image_surface_get_height(surface), cairo_image_surface_get_stride(surface) / 4};
}

/* Both work on two channels at a time. */
static guint32 mean(guint32 a, guint32 b) {
  return (a & b) + (((a ^ b) & 0xfefefefe) >> 1);
}

static guint32 over(guint32 top, guint32 under) {
  guint32 rest = 256 - (top >> 24);
  return top + (((under & 0xff00ff) * rest >> 8) & 0xff00ff) +
         (((under >> 8) & 0xff00ff) * rest & 0xff00ff00);
}

/* One direction of a tile: the pixels that it covers, and how to walk the picture meanwhile. */
typedef struct {
  int low, high, count;
  gssize stride;
  gboolean mirrored;
} Run;

/* The offset in the picture for a point `quarters` of the way through a pixel. */
static gssize sample(const Run *run, int pixel, int quarters) {
  gssize index =
      ((gssize)(pixel - run->low) * 4 + quarters) * run->count / ((gssize)(run->high - run->low) * 4);
  return (run->mirrored ? run->count - 1 - index : index) * run->stride;
}

/* `columns` has room for two offsets for each pixel across. */
static void copy_tile(Pixels to, const guint32 *from, Run across, Run down, gssize *columns) {
  int left = MAX(across.low, 0), right = MIN(across.high, to.width);
  int spread = across.high - across.low < across.count; /* a shrunk tile takes four samples to a pixel */
  for (int x = left; x < right; x++) {
    columns[x] = sample(&across, x, 2 - spread);
    columns[x + to.width] = sample(&across, x, 2 + spread);
  }
  for (int y = MAX(down.low, 0); y < MIN(down.high, to.height); y++) {
    const guint32 *upper = from + sample(&down, y, 2 - spread), *lower = from + sample(&down, y, 2 + spread);
    guint32 *row = to.at + y * to.stride;
    for (int x = left; x < right; x++) {
      gssize first = columns[x], second = columns[x + to.width];
      row[x] = over(mean(mean(upper[first], upper[second]), mean(lower[first], lower[second])), row[x]);
    }
  }
}

static int to_pixel(double place, double zoom, double origin) {
  return to_index(place * zoom + origin + 0.5);
}

static void draw_tile(const FgRaster *raster, Pixels to, Pixels sheet, FgCell cell, FgTileId tile,
                      gssize *columns) {
  gssize x = raster->margin + (gssize)fg_tile_column(tile) * (raster->tile_width + raster->spacing);
  gssize y = raster->margin + (gssize)fg_tile_row(tile) * (raster->tile_height + raster->spacing);
  if (x + raster->tile_width > sheet.width || y + raster->tile_height > sheet.height)
    return;
  Run wide = {.count = raster->tile_width, .stride = 1},
      tall = {.count = raster->tile_height, .stride = sheet.stride};
  Run across = tile & FG_TILE_FLIP_DIAGONAL ? tall : wide, down = tile & FG_TILE_FLIP_DIAGONAL ? wide : tall;
  const FgViewpoint *view = &raster->view;
  double left = raster->lattice.x + cell.column * raster->lattice.width;
  double bottom = raster->lattice.y + (cell.row + 1) * raster->lattice.height;
  across.low = to_pixel(left, view->zoom, view->origin.x);
  across.high = to_pixel(left + MAX(raster->tile_width, raster->lattice.width), view->zoom, view->origin.x);
  across.mirrored = (tile & FG_TILE_FLIP_X) != 0;
  down.low = to_pixel(bottom - MAX(raster->tile_height, raster->lattice.height), view->zoom, view->origin.y);
  down.high = to_pixel(bottom, view->zoom, view->origin.y);
  down.mirrored = (tile & FG_TILE_FLIP_Y) != 0;
  copy_tile(to, sheet.at + y * sheet.stride + x, across, down, columns);
}

FgCellRange fg_raster_cells(const FgRaster *raster) {
  FgLattice lattice = raster->lattice;
  FgPoint low = fg_viewpoint_to_scene(&raster->view, (FgPoint){-1, -1});
  FgPoint high = fg_viewpoint_to_scene(&raster->view, (FgPoint){raster->width + 1, raster->height + 1});
  low.x -= MAX(0, raster->tile_width - lattice.width);
  high.y += MAX(0, raster->tile_height - lattice.height);
  return fg_cell_range(fg_lattice_cell_at(lattice, low), fg_lattice_cell_at(lattice, high));
}

cairo_surface_t *fg_raster_draw(const FgRaster *raster, const FgTileMap *map) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, raster->width, raster->height);
  Pixels to = pixels_of(surface), sheet = pixels_of(raster->sheet);
  FgCellRange cells = fg_raster_cells(raster);
  FgCell low = {cells.column, cells.row},
         high = {cells.column + cells.columns - 1, cells.row + cells.rows - 1};
  g_autofree gssize *columns = g_new(gssize, (gsize)to.width * 2);
  g_autoptr(GPtrArray) blocks = fg_tile_map_blocks(map);
  FG_EACH (FgTileBlock, block, blocks)
    for (int row = MAX(block->row, low.row); row <= MIN(block->row + FG_CHUNK_SIDE - 1, high.row); row++)
      for (int column = MAX(block->column, low.column);
           column <= MIN(block->column + FG_CHUNK_SIDE - 1, high.column); column++) {
        FgTileId tile = block->cells[(row - block->row) * FG_CHUNK_SIDE + column - block->column];
        if (tile)
          draw_tile(raster, to, sheet, (FgCell){column, row}, tile, columns);
      }
  cairo_surface_mark_dirty(surface);
  return surface;
}
