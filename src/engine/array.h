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

/* Gives back the room that it is not using. */
#define FG_TRIM(array)                                                                                       \
  ((array).items = fg_trim((array).items, &(array).capacity, (array).count, sizeof *(array).items))

/* Points at a new, uninitialised last item. */
#define FG_PUSH(array) (FG_RESERVE(array, (array).count + 1), &(array).items[(array).count++])

/* The array must not grow during the loop. */
#define FG_EACH_ITEM(item, array)                                                                            \
  for (__typeof__(*(array).items) *(item) = (array).items,                                                   \
                                  *item##_end = (item) ? (item) + (array).count : NULL;                      \
       (item) != item##_end; (item)++)

/* Shell's sort, which unlike qsort() allocates nothing, and is quick on what is nearly in order. No two items
 * may compare as equal. */
#define FG_SORT(array, compare)                                                                              \
  do {                                                                                                       \
    __typeof__(*(array).items) *sorted = (array).items;                                                      \
    for (uint32_t length = (array).count, gap = length; gap > 1;) {                                          \
      gap = gap < 6 ? 1 : gap * 3 / 8 | 1;                                                                   \
      for (uint32_t next = gap, at; next < length; next++) {                                                 \
        if (compare(&sorted[next - gap], &sorted[next]) < 0)                                                 \
          continue;                                                                                          \
        __typeof__(*sorted) held = sorted[next];                                                             \
        for (at = next; at >= gap && compare(&sorted[at - gap], &held) > 0; at -= gap)                       \
          sorted[at] = sorted[at - gap];                                                                     \
        sorted[at] = held;                                                                                   \
      }                                                                                                      \
    }                                                                                                        \
  } while (0)

typedef FG_ARRAY(uint32_t) FgIndexArray;

/* These end the process when memory runs out, as GLib's do. */
void *fg_allocate(size_t count, size_t size); /* zeroed */
void *fg_grow(void *items, uint32_t *capacity, uint32_t wanted, size_t size);
void *fg_trim(void *items, uint32_t *capacity, uint32_t count, size_t size);
