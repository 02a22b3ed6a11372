/* Turns a layer's tiles into pixels. The work grows with the pixels and the tiles in sight, and since each
 * tile covers whole pixels no seam shows at any zoom. */
#pragma once

#include "editor/scene/viewpoint.h"
#include "editor/tiles/brush.h"

#include <cairo.h>

/* Where a layer's cells lie, in the scene's pixels. */
typedef struct {
  double x, y, width, height;
} FgLattice;

FgLattice fg_lattice_of(const FgLayer *layer, const FgTileset *tileset);
FgCell fg_lattice_cell_at(FgLattice lattice, FgPoint point);
FgExtent fg_lattice_extent(FgLattice lattice, FgCellRange cells);

typedef struct {
  FgViewpoint view;
  FgLattice lattice;
  cairo_surface_t *sheet; /* the tileset's picture */
  int tile_width, tile_height, margin, spacing;
  int width, height; /* of the result */
} FgRaster;

/* The cells whose tiles may reach into the result. */
FgCellRange fg_raster_cells(const FgRaster *raster);
cairo_surface_t *fg_raster_draw(const FgRaster *raster, const FgTileMap *map);
