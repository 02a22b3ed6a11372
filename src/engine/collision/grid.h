/* The spatial index: a hashed grid with cells of every power of two in size. A box goes into the one cell, of
 * the smallest size that fits it, that holds its top left corner. So tiny and huge boxes, and a world of any
 * extent, cost in proportion to the boxes that are really near each other. */
#pragma once

#include "engine/array.h"
#include "engine/collision/geometry.h"

enum { FG_GRID_LEVELS = 32 };

typedef struct {
  FgBox box;
  int32_t column, row;
  uint32_t level; /* FG_NONE while the item is free */
  uint32_t slot;
  uint32_t previous, next; /* in its bucket */
} FgGridItem;

typedef struct {
  FG_ARRAY(FgGridItem) items;
  FgIndexArray free_items;
  FgIndexArray buckets; /* a power of two of them */
  uint32_t used_levels; /* a bit for each */
  struct {
    uint32_t count;
    FgVector largest;
  } levels[FG_GRID_LEVELS];
} FgGrid;

void fg_grid_empty(FgGrid *grid);

/* Gives the item, by which it can be removed. */
uint32_t fg_grid_add(FgGrid *grid, FgBox box, uint32_t slot);
void fg_grid_remove(FgGrid *grid, uint32_t index);

/* Appends the slots whose boxes meet `box`, in no useful order. */
void fg_grid_find(const FgGrid *grid, FgBox box, FgIndexArray *found);

/* Appends some of the slots whose boxes meet the item's, such that over all items each pair comes up once. */
void fg_grid_find_partners(const FgGrid *grid, uint32_t index, FgIndexArray *found);

/* Whether, of two boxes that meet, it is `a` whose partners would include the other. */
bool fg_grid_would_find(const FgBox *a, const FgBox *b, bool a_is_later);
