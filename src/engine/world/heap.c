#include "engine/world/heap.h"

#include "engine/maths.h"

/* What an entry costs beyond its weight. It is a constant so that the heap fills alike on every machine. */
enum { ENTRY_BYTES = 48 };

static FgHeapEntry text_entry(const char *chars, uint32_t length) {
  return (FgHeapEntry){chars, length, .weight = length};
}

/* Weighing stops once the list is known to be too big. */
static FgHeapEntry list_entry(const FgHeap *heap, const FgValue *items, uint32_t count) {
  static const char stand_in[] = "[…]";
  FgHeapEntry list = {stand_in, sizeof stand_in - 1, .depth = 1, .count = count, .items = items};
  for (uint32_t i = 0; i < count && list.weight <= FG_MAX_LIST_BYTES; i++) {
    list.weight += sizeof(FgValue);
    if (fg_is_number(items[i]))
      continue;
    const FgHeapEntry *item = fg_heap_entry(heap, items[i]);
    list.weight += item->weight;
    list.depth = item->depth < list.depth ? list.depth : item->depth + 1;
  }
  return list;
}

void fg_heap_init(FgHeap *heap, const FgCartridge *cartridge) {
  heap->literal_count = cartridge->header.counts.literals;
  for (uint32_t i = 0; i < heap->literal_count; i++) {
    const char *chars = fg_cartridge_string(cartridge, cartridge->literals[i]);
    *FG_PUSH(heap->entries) = text_entry(chars, (uint32_t)strlen(chars));
  }
  for (uint32_t i = 0; heap->literal_count && i < cartridge->header.counts.lists; i++) {
    const FgCompiledList *list = &cartridge->lists[i];
    heap->entries.items[list->literal] =
        list_entry(heap, cartridge->values + list->items.first, list->items.count);
  }
}

static void free_contents(FgHeapEntry *entry) {
  free(entry->depth ? (void *)entry->items : (void *)entry->chars);
  free(entry->spelling);
  *entry = (FgHeapEntry){0};
}

static bool has_room(const FgHeap *heap, uint32_t weight) {
  return heap->bytes + weight <= (size_t)FG_MAX_HEAP_MEGABYTES * 1024 * 1024;
}

static FgValue add_entry(FgHeap *heap, FgHeapEntry contents) {
  FgHeapEntry *entry = heap->free_entries.count
                           ? &heap->entries.items[heap->free_entries.items[--heap->free_entries.count]]
                           : FG_PUSH(heap->entries);
  *entry = contents;
  heap->bytes += contents.weight + ENTRY_BYTES;
  heap->work += contents.weight;
  return fg_text_value((uint32_t)(entry - heap->entries.items));
}

char *fg_heap_add_text(FgHeap *heap, uint32_t length, FgValue *value) {
  if (!has_room(heap, length))
    return NULL;
  char *chars = fg_allocate((size_t)length + 1, 1);
  *value = add_entry(heap, text_entry(chars, length));
  return chars;
}

FgListOutcome fg_heap_add_list(FgHeap *heap, FgValue *items, uint32_t count, FgValue *value) {
  FgHeapEntry list = list_entry(heap, items, count);
  FgListOutcome outcome = list.weight > FG_MAX_LIST_BYTES ? FG_LIST_TOO_BIG
                          : list.depth > FG_MAX_NESTING   ? FG_LIST_TOO_DEEP
                          : has_room(heap, list.weight)   ? FG_LIST_MADE
                                                          : FG_LIST_HEAP_FULL;
  if (outcome == FG_LIST_MADE)
    *value = add_entry(heap, list);
  else
    free(items);
  return outcome;
}

void fg_chars_append(FgChars *text, const char *chars, uint32_t length) {
  FG_RESERVE(*text, text->count + length + 1);
  memcpy(text->items + text->count, chars, length);
  text->count += length;
  text->items[text->count] = '\0';
}

static void spell_into(const FgHeap *heap, FgValue value, FgChars *text) {
  if (!fg_heap_is_list(heap, value)) {
    char buffer[FG_NUMBER_TEXT_SIZE];
    uint32_t length;
    const char *chars = fg_heap_spell(heap, value, buffer, &length);
    fg_chars_append(text, chars, length);
    return;
  }
  const FgHeapEntry *list = fg_heap_entry(heap, value);
  fg_chars_append(text, "[", 1);
  for (uint32_t i = 0; i < list->count; i++) {
    fg_chars_append(text, ", ", i ? 2 : 0);
    spell_into(heap, list->items[i], text);
  }
  fg_chars_append(text, "]", 1);
}

const char *fg_heap_spell(const FgHeap *heap, FgValue value, char buffer[FG_NUMBER_TEXT_SIZE],
                          uint32_t *length) {
  if (fg_is_number(value)) {
    *length = fg_number_format(value, buffer);
    return buffer;
  }
  FgHeapEntry *entry = &heap->entries.items[fg_heap_index(value)];
  if (entry->depth && !entry->spelling) {
    FgChars text = {0};
    spell_into(heap, value, &text);
    entry->spelling = text.items;
  }
  *length = entry->depth ? (uint32_t)strlen(entry->spelling) : entry->length;
  return entry->depth ? entry->spelling : entry->chars;
}

bool fg_heap_equal(const FgHeap *heap, FgValue a, FgValue b) {
  if (fg_is_number(a) || fg_is_number(b))
    return a == b;
  const FgHeapEntry *first = fg_heap_entry(heap, a), *second = fg_heap_entry(heap, b);
  if (first == second)
    return true;
  if (first->depth != second->depth || first->weight != second->weight || first->count != second->count)
    return false;
  for (uint32_t i = 0; i < first->count; i++)
    if (!fg_heap_equal(heap, first->items[i], second->items[i]))
      return false;
  return strcmp(first->chars, second->chars) == 0;
}

uint64_t fg_heap_hash(const FgHeap *heap, uint64_t hash, FgValue value) {
  if (fg_is_number(value))
    return fg_hash_add(hash, value == 0 ? 0 : fg_value_bits(value));
  const FgHeapEntry *entry = fg_heap_entry(heap, value);
  hash = fg_hash_add_text(fg_hash_add(hash, FG_TEXT_TAG + entry->depth + entry->count), entry->chars);
  for (uint32_t i = 0; i < entry->count; i++)
    hash = fg_heap_hash(heap, hash, entry->items[i]);
  return hash;
}

void fg_heap_mark(FgHeap *heap, FgValue value) {
  if (fg_is_number(value) || fg_heap_index(value) < heap->literal_count)
    return;
  FgHeapEntry *entry = &heap->entries.items[fg_heap_index(value)];
  for (uint32_t i = 0; !entry->marked && i < entry->count; i++)
    fg_heap_mark(heap, entry->items[i]);
  entry->marked = true;
}

void fg_heap_sweep(FgHeap *heap) {
  for (uint32_t i = heap->literal_count; i < heap->entries.count; i++) {
    FgHeapEntry *entry = &heap->entries.items[i];
    if (entry->chars && !entry->marked) {
      heap->bytes -= entry->weight + ENTRY_BYTES;
      free_contents(entry);
      *FG_PUSH(heap->free_entries) = i;
    }
    entry->marked = false;
  }
  heap->bytes_after_sweep = heap->bytes;
}
