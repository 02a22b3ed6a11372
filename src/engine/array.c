#include "engine/array.h"

static void *or_abort(void *memory) {
  if (!memory)
    abort();
  return memory;
}

void *fg_allocate(size_t count, size_t size) {
  return or_abort(calloc(count ? count : 1, size));
}

void *fg_grow(void *items, uint32_t *capacity, uint32_t wanted, size_t size) {
  uint32_t roomy = *capacity + *capacity / 2 + 16;
  *capacity = wanted > roomy ? wanted : roomy;
  return or_abort(realloc(items, *capacity * size));
}

void *fg_trim(void *items, uint32_t *capacity, uint32_t count, size_t size) {
  *capacity = count;
  return or_abort(realloc(items, count ? count * size : 1));
}
