#include "engine/world/reading.h"

#include <math.h>

FgReading fg_reading_of(const FgHeap *heap, FgValue value) {
  if (fg_is_number(value))
    return (FgReading){.number = value == 0 ? 0 : value}; /* Negative zero reads as zero. */
  uint32_t length;
  char unused[FG_NUMBER_TEXT_SIZE];
  const FgHeapEntry *entry = fg_heap_entry(heap, value);
  FgReading *items = entry->depth ? fg_allocate(entry->count, sizeof *items) : NULL;
  for (uint32_t i = 0; items && i < entry->count; i++)
    items[i] = fg_reading_of(heap, entry->items[i]);
  return (FgReading){fg_heap_spell(heap, value, unused, &length), 0, items, entry->count};
}

void fg_reading_clear(const FgReading *reading) {
  for (uint32_t i = 0; i < reading->count; i++)
    fg_reading_clear(&reading->items[i]);
  free((void *)reading->items);
}

static bool list_to_value(FgHeap *heap, const FgReading *list, FgValue *value) {
  FgValue *items = fg_allocate(list->count, sizeof *items);
  for (uint32_t i = 0; i < list->count; i++) {
    if (!fg_reading_to_value(heap, &list->items[i], &items[i])) {
      free(items);
      return false;
    }
  }
  return fg_heap_add_list(heap, items, list->count, value) == FG_LIST_MADE;
}

bool fg_reading_to_value(FgHeap *heap, const FgReading *reading, FgValue *value) {
  if (reading->items)
    return list_to_value(heap, reading, value);
  if (!reading->text) {
    *value = reading->number;
    return isfinite(*value);
  }
  size_t length = strlen(reading->text);
  char *chars = length > FG_MAX_TEXT_BYTES ? NULL : fg_heap_add_text(heap, (uint32_t)length, value);
  if (chars)
    memcpy(chars, reading->text, length + 1);
  return chars != NULL;
}
