#include "engine/collision/grid.h"

#include <string.h>

enum { SMALLEST_CELL = 8, BUCKETS_PER_ITEM = 4, FEWEST_BUCKETS = 16, TOP_LEVEL = 31 };

typedef struct {
  int32_t left, top, right, bottom;
} CellRange;

/* The top level holds boxes of any size, so it is a single cell. */
static double cells_per_pixel(uint32_t level) {
  return level == TOP_LEVEL ? 0 : 0x1p-31 / SMALLEST_CELL * (UINT32_C(1) << (TOP_LEVEL - level));
}

static inline uint32_t level_of(const FgBox *box) {
  FgVector size = fg_subtract(box->high, box->low);
  uint32_t cells = (uint32_t)fg_min(fg_max(size.x, size.y) / SMALLEST_CELL, INT32_MAX);
  return 31 - (uint32_t)__builtin_clz(cells * 2 + 1);
}

/* The offset makes truncation round down. Everything beyond the limit shares the outermost cells. */
static inline int32_t cell_of(double coordinate, double scale) {
  return scale == 0 ? 0 : (int32_t)fg_clamp(coordinate * scale + 0x1p29, 0, 0x1p30);
}

/* Neighbours in a row get neighbouring buckets, which keeps a search within few cache lines. */
static inline uint32_t *bucket_of(const FgGrid *grid, int32_t column, int32_t row, uint32_t level) {
  uint32_t hash = (uint32_t)column + (((uint32_t)row * 32 + level) * UINT32_C(0x9e3779b1) >> 9);
  return &grid->buckets.items[hash & (grid->buckets.count - 1)];
}

static void link_item(FgGrid *grid, uint32_t index) {
  FgGridItem *item = &grid->items.items[index];
  uint32_t *bucket = bucket_of(grid, item->column, item->row, item->level);
  item->previous = FG_NONE;
  item->next = *bucket;
  if (*bucket != FG_NONE)
    grid->items.items[*bucket].previous = index;
  *bucket = index;
}

static void make_buckets(FgGrid *grid, uint32_t item_count) {
  uint32_t count = FEWEST_BUCKETS;
  while (count < item_count * BUCKETS_PER_ITEM)
    count *= 2;
  FG_RESERVE(grid->buckets, count);
  grid->buckets.count = count;
  memset(grid->buckets.items, 0xff, count * sizeof *grid->buckets.items);
}

void fg_grid_empty(FgGrid *grid) {
  if (!grid->items.count && grid->buckets.count <= FEWEST_BUCKETS)
    return;
  make_buckets(grid, grid->items.count);
  grid->items.count = grid->free_items.count = grid->used_levels = 0;
  memset(grid->levels, 0, sizeof grid->levels);
}

static void spread_out(FgGrid *grid) {
  make_buckets(grid, grid->items.count + 1);
  for (uint32_t index = 0; index < grid->items.count; index++)
    if (grid->items.items[index].level != FG_NONE)
      link_item(grid, index);
}

uint32_t fg_grid_add(FgGrid *grid, FgBox box, uint32_t slot) {
  if (grid->items.count * BUCKETS_PER_ITEM >= grid->buckets.count * 2)
    spread_out(grid);
  FgVector size = fg_subtract(box.high, box.low);
  uint32_t level = level_of(&box);
  double scale = cells_per_pixel(level);
  FgGridItem *item = grid->free_items.count
                         ? &grid->items.items[grid->free_items.items[--grid->free_items.count]]
                         : FG_PUSH(grid->items);
  *item = (FgGridItem){box, cell_of(box.low.x, scale), cell_of(box.low.y, scale), level, slot};
  FgVector *largest = &grid->levels[level].largest;
  *largest = (FgVector){fg_max(largest->x, size.x), fg_max(largest->y, size.y)};
  grid->levels[level].count++;
  grid->used_levels |= UINT32_C(1) << level;
  uint32_t index = (uint32_t)(item - grid->items.items);
  link_item(grid, index);
  return index;
}

void fg_grid_remove(FgGrid *grid, uint32_t index) {
  FgGridItem *items = grid->items.items, *item = &items[index];
  *(item->previous == FG_NONE ? bucket_of(grid, item->column, item->row, item->level)
                              : &items[item->previous].next) = item->next;
  if (item->next != FG_NONE)
    items[item->next].previous = item->previous;
  if (!--grid->levels[item->level].count)
    grid->used_levels &= ~(UINT32_C(1) << item->level);
  item->level = FG_NONE;
  *FG_PUSH(grid->free_items) = index;
}

/* The cells of a level that can hold a box that meets this one. */
static inline CellRange cells_near(const FgGrid *grid, const FgBox *box, uint32_t level) {
  double scale = cells_per_pixel(level);
  FgVector low = fg_subtract(box->low, grid->levels[level].largest);
  return (CellRange){cell_of(low.x - FG_EPSILON, scale), cell_of(low.y - FG_EPSILON, scale),
                     cell_of(box->high.x, scale), cell_of(box->high.y, scale)};
}

static inline void search_chain(const FgGrid *grid, uint32_t index, const FgBox *box, int32_t column,
                                int32_t row, uint32_t level, FgIndexArray *found) {
  while (index != FG_NONE) {
    const FgGridItem *item = &grid->items.items[index];
    if (fg_box_meets(&item->box, box) && item->column == column && item->row == row && item->level == level)
      *FG_PUSH(*found) = item->slot;
    index = item->next;
  }
}

static inline void search_cells(const FgGrid *grid, const FgBox *box, uint32_t level, CellRange cells,
                                FgIndexArray *found) {
  for (int32_t row = cells.top; row <= cells.bottom; row++)
    for (int32_t column = cells.left; column <= cells.right; column++)
      search_chain(grid, *bucket_of(grid, column, row, level), box, column, row, level, found);
}

static void search_levels(const FgGrid *grid, const FgBox *box, uint32_t levels, FgIndexArray *found) {
  for (; levels; levels &= levels - 1) {
    uint32_t level = (uint32_t)__builtin_ctz(levels);
    CellRange cells = cells_near(grid, box, level);
    if ((int64_t)(cells.right - cells.left + 1) * (cells.bottom - cells.top + 1) <= grid->items.count) {
      search_cells(grid, box, level, cells, found);
      continue;
    }
    FG_EACH_ITEM (item, grid->items) /* There are fewer items than cells to look at. */
      if (item->level == level && fg_box_meets(&item->box, box))
        *FG_PUSH(*found) = item->slot;
  }
}

void fg_grid_find(const FgGrid *grid, FgBox box, FgIndexArray *found) {
  search_levels(grid, &box, grid->used_levels, found);
}

/* A pair is found by the smaller of the two, or within a level by the one that comes first in reading order.
 */
void fg_grid_find_partners(const FgGrid *grid, uint32_t index, FgIndexArray *found) {
  const FgGridItem *item = &grid->items.items[index];
  CellRange cells = cells_near(grid, &item->box, item->level);
  search_chain(grid, item->next, &item->box, item->column, item->row, item->level, found);
  search_cells(grid, &item->box, item->level,
               (CellRange){item->column + 1, item->row, cells.right, item->row}, found);
  cells.top = item->row + 1;
  search_cells(grid, &item->box, item->level, cells, found);
  search_levels(grid, &item->box, grid->used_levels & (~UINT32_C(1) << item->level), found);
}

bool fg_grid_would_find(const FgBox *a, const FgBox *b, bool a_is_later) {
  uint32_t level = level_of(a), other_level = level_of(b);
  if (level != other_level)
    return level < other_level;
  double scale = cells_per_pixel(level);
  int64_t rows = cell_of(b->low.y, scale) - cell_of(a->low.y, scale);
  int64_t columns = cell_of(b->low.x, scale) - cell_of(a->low.x, scale);
  return rows * (INT64_C(1) << 32) + columns + a_is_later > 0;
}
