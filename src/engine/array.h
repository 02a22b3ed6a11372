/* Growable arrays that start zeroed and keep their memory when emptied, so a steady frame allocates nothing.
 */
#pragma once

#include "engine/basics.h"

#include <stdlib.h>

#define FG_ARRAY(Type)                                                                                       \
  struct {                                                                                                   \
    Type *items;                                                                                             \
    uint32_t count, capacity;                                                                                \
  }

#define FG_RESERVE(array, wanted)                                                                            \
  ((wanted) > (array).capacity                                                                               \
       ? (void)((array).items = fg_grow((array).items, &(array).capacity, (wanted), sizeof *(array).items))  \
       : (void)0)

/* Points at a new, uninitialised last item. */
#define FG_PUSH(array) (FG_RESERVE(array, (array).count + 1), &(array).items[(array).count++])

/* The array must not grow during the loop. */
#define FG_EACH_ITEM(item, array)                                                                            \
  for (__typeof__(*(array).items) *(item) = (array).items,                                                   \
                                  *item##_end = (item) ? (item) + (array).count : NULL;                      \
       (item) != item##_end; (item)++)

#define FG_SORT(array, compare)                                                                              \
  ((array).count > 1 ? qsort((array).items, (array).count, sizeof *(array).items, compare) : (void)0)

typedef FG_ARRAY(uint32_t) FgIndexArray;

/* These end the process when memory runs out, as GLib's do. */
void *fg_allocate(size_t count, size_t size); /* zeroed */
void *fg_grow(void *items, uint32_t *capacity, uint32_t wanted, size_t size);
