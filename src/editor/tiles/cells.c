#include "editor/tiles/cells.h"

FgCellRange fg_cell_range(FgCell a, FgCell b) {
  return (FgCellRange){MIN(a.column, b.column), MIN(a.row, b.row), ABS(a.column - b.column) + 1,
                       ABS(a.row - b.row) + 1};
}

FgCell fg_cell_clamp(FgCell cell, FgCellRange all) {
  return (FgCell){MAX(all.column, MIN(cell.column, all.column + all.columns - 1)),
                  MAX(all.row, MIN(cell.row, all.row + all.rows - 1))};
}

FgCellRange fg_cell_range_clamp(FgCellRange range, FgCellRange all) {
  FgCell last = {range.column + range.columns - 1, range.row + range.rows - 1};
  return fg_cell_range(fg_cell_clamp((FgCell){range.column, range.row}, all), fg_cell_clamp(last, all));
}

gboolean fg_cell_range_contains(FgCellRange range, FgCell cell) {
  return cell.column >= range.column && cell.row >= range.row && cell.column < range.column + range.columns &&
         cell.row < range.row + range.rows;
}

FgCellRange fg_cell_range_grow(FgCellRange range) {
  return (FgCellRange){range.column - 1, range.row - 1, range.columns + 2, range.rows + 2};
}
