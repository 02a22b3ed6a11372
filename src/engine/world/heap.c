#include "engine/world/heap.h"

#include "engine/maths.h"

/* What an entry costs beyond its text. It is a constant so that the heap fills alike on every machine. */
enum { ENTRY_BYTES = 48 };

void fg_heap_init(FgHeap *heap, const FgCartridge *cartridge) {
  heap->literal_count = cartridge->header.counts.literals;
  for (uint32_t i = 0; i < heap->literal_count; i++) {
    const char *chars = fg_cartridge_string(cartridge, cartridge->literals[i]);
    *FG_PUSH(heap->entries) = (FgHeapEntry){chars, (uint32_t)strlen(chars)};
  }
}

void fg_heap_clear(FgHeap *heap) {
  for (uint32_t i = heap->literal_count; i < heap->entries.count; i++)
    free((char *)heap->entries.items[i].chars);
  free(heap->entries.items);
  free(heap->free_entries.items);
}

char *fg_heap_add_text(FgHeap *heap, uint32_t length, FgValue *value) {
  if (heap->bytes + length > (size_t)FG_MAX_HEAP_MEGABYTES * 1024 * 1024)
    return NULL;
  FgHeapEntry *entry = heap->free_entries.count
                           ? &heap->entries.items[heap->free_entries.items[--heap->free_entries.count]]
                           : FG_PUSH(heap->entries);
  char *chars = fg_allocate((size_t)length + 1, 1);
  *entry = (FgHeapEntry){chars, length};
  heap->bytes += length + ENTRY_BYTES;
  *value = fg_text_value((uint32_t)(entry - heap->entries.items));
  return chars;
}

const char *fg_heap_spell(const FgHeap *heap, FgValue value, char buffer[FG_NUMBER_TEXT_SIZE],
                          uint32_t *length) {
  if (fg_is_number(value)) {
    *length = fg_number_format(value, buffer);
    return buffer;
  }
  *length = fg_heap_entry(heap, value)->length;
  return fg_heap_entry(heap, value)->chars;
}

bool fg_heap_equal(const FgHeap *heap, FgValue a, FgValue b) {
  if (fg_is_number(a) || fg_is_number(b))
    return a == b;
  return fg_heap_index(a) == fg_heap_index(b) ||
         strcmp(fg_heap_entry(heap, a)->chars, fg_heap_entry(heap, b)->chars) == 0;
}

uint64_t fg_heap_hash(const FgHeap *heap, uint64_t hash, FgValue value) {
  if (fg_is_number(value))
    return fg_hash_add(hash, value == 0 ? 0 : fg_value_bits(value));
  return fg_hash_add_text(fg_hash_add(hash, FG_TEXT_TAG), fg_heap_entry(heap, value)->chars);
}

void fg_heap_mark(FgHeap *heap, FgValue value) {
  if (!fg_is_number(value))
    heap->entries.items[fg_heap_index(value)].marked = true;
}

void fg_heap_sweep(FgHeap *heap) {
  for (uint32_t i = heap->literal_count; i < heap->entries.count; i++) {
    FgHeapEntry *entry = &heap->entries.items[i];
    if (entry->chars && !entry->marked) {
      free((char *)entry->chars);
      entry->chars = NULL;
      heap->bytes -= entry->length + ENTRY_BYTES;
      *FG_PUSH(heap->free_entries) = i;
    }
    entry->marked = false;
  }
  heap->bytes_after_sweep = heap->bytes;
}
