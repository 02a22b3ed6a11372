/* The texts of one world. They never change, and are freed by marking those in use and sweeping the rest, so
 * that copying a value costs the same as copying a number. */
#pragma once

#include "engine/array.h"
#include "engine/cartridge.h"
#include "engine/words.h"

enum { FG_MAX_HEAP_MEGABYTES = 256 };

typedef struct {
  const char *chars; /* NULL while the entry is free */
  uint32_t length;
  bool marked;
} FgHeapEntry;

typedef struct {
  FG_ARRAY(FgHeapEntry) entries;
  FgIndexArray free_entries;
  uint32_t literal_count; /* these first entries belong to the cartridge */
  size_t bytes, bytes_after_sweep;
} FgHeap;

void fg_heap_init(FgHeap *heap, const FgCartridge *cartridge);
void fg_heap_clear(FgHeap *heap);

/* Makes room for a text that the caller then fills, or gives NULL if the heap is full. */
char *fg_heap_add_text(FgHeap *heap, uint32_t length, FgValue *value);

/* A value as text. `buffer` holds it if it is a number. */
const char *fg_heap_spell(const FgHeap *heap, FgValue value, char buffer[FG_NUMBER_TEXT_SIZE],
                          uint32_t *length);

bool fg_heap_equal(const FgHeap *heap, FgValue a, FgValue b);
uint64_t fg_heap_hash(const FgHeap *heap, uint64_t hash, FgValue value);

static inline const FgHeapEntry *fg_heap_entry(const FgHeap *heap, FgValue value) {
  return &heap->entries.items[fg_heap_index(value)];
}

static inline bool fg_heap_is_true(const FgHeap *heap, FgValue value) {
  return fg_is_number(value) ? value != 0 : fg_heap_entry(heap, value)->length != 0;
}

static inline bool fg_heap_wants_sweep(const FgHeap *heap) {
  return heap->bytes > heap->bytes_after_sweep + heap->bytes_after_sweep / 4 + (size_t)1024 * 1024;
}

void fg_heap_mark(FgHeap *heap, FgValue value);
void fg_heap_sweep(FgHeap *heap);
