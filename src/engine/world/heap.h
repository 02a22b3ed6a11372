/* The texts and lists of one world. They never change, and are freed by marking those in use and sweeping the
 * rest, so that copying a value costs the same as copying a number. */
#pragma once

#include "engine/array.h"
#include "engine/cartridge.h"
#include "engine/words.h"

enum { FG_MAX_HEAP_MEGABYTES = 256 };

typedef struct {
  const char *chars; /* NULL while the entry is free; in a list, a short stand-in for messages */
  uint32_t length;
  bool marked;
  uint8_t depth; /* 0 in a text, 1 in a list that holds no list, and so on */
  uint32_t count;
  uint32_t weight; /* its bytes, with those of all that it holds */
  const FgValue *items;
  char *spelling; /* a list as text, made when it is first asked for */
} FgHeapEntry;

typedef struct {
  FG_ARRAY(FgHeapEntry) entries;
  FgIndexArray free_entries;
  uint32_t literal_count; /* these first entries belong to the cartridge */
  size_t bytes, bytes_after_sweep;
  uint64_t work; /* the bytes made or searched in this frame */
} FgHeap;

/* A text that is being put together. It ends with a zero once anything has been appended. */
typedef FG_ARRAY(char) FgChars;

void fg_chars_append(FgChars *text, const char *chars, uint32_t length);

void fg_heap_init(FgHeap *heap, const FgCartridge *cartridge);

/* Makes room for a text that the caller then fills, or gives NULL if the heap is full. */
char *fg_heap_add_text(FgHeap *heap, uint32_t length, FgValue *value);

typedef enum { FG_LIST_MADE, FG_LIST_TOO_BIG, FG_LIST_TOO_DEEP, FG_LIST_HEAP_FULL } FgListOutcome;

/* Takes `items`, which come from fg_allocate(), whatever the outcome. */
FgListOutcome fg_heap_add_list(FgHeap *heap, FgValue *items, uint32_t count, FgValue *value);

/* A value as text. `buffer` holds it if it is a number. */
const char *fg_heap_spell(const FgHeap *heap, FgValue value, char buffer[FG_NUMBER_TEXT_SIZE],
                          uint32_t *length);

bool fg_heap_equal(const FgHeap *heap, FgValue a, FgValue b);
uint64_t fg_heap_hash(const FgHeap *heap, uint64_t hash, FgValue value);

static inline const FgHeapEntry *fg_heap_entry(const FgHeap *heap, FgValue value) {
  return &heap->entries.items[fg_heap_index(value)];
}

static inline bool fg_heap_is_list(const FgHeap *heap, FgValue value) {
  return !fg_is_number(value) && fg_heap_entry(heap, value)->depth;
}

static inline bool fg_heap_is_true(const FgHeap *heap, FgValue value) {
  return fg_is_number(value) ? value != 0 : fg_heap_entry(heap, value)->weight != 0;
}

static inline bool fg_heap_wants_sweep(const FgHeap *heap) {
  return heap->bytes > heap->bytes_after_sweep + heap->bytes_after_sweep / 4 + (size_t)1024 * 1024;
}

void fg_heap_mark(FgHeap *heap, FgValue value);
void fg_heap_sweep(FgHeap *heap);
