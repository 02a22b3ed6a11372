/* Places in a grid of tiles. */
#pragma once

#include <glib.h>

typedef struct {
  int column, row;
} FgCell;

typedef struct {
  int column, row, columns, rows;
} FgCellRange;

/* The range with these two corners. */
FgCellRange fg_cell_range(FgCell a, FgCell b);
/* The nearest range within `all`. It is never empty. */
FgCellRange fg_cell_range_clamp(FgCellRange range, FgCellRange all);
FgCell fg_cell_clamp(FgCell cell, FgCellRange all);
gboolean fg_cell_range_contains(FgCellRange range, FgCell cell);
/* With the cells all round it. */
FgCellRange fg_cell_range_grow(FgCellRange range);
