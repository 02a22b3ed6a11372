#include "engine/behavior/making.h"

#define HEAP_IS_FULL N_("The game’s texts and lists take more than %d MB.")

char *fg_make_blank_text(FgContext *context, size_t length, FgValue *value) {
  if (length > FG_MAX_TEXT_BYTES) {
    fg_context_fail(context, N_("A text cannot be longer than 1 MB (%d bytes)."), FG_MAX_TEXT_BYTES);
    return NULL;
  }
  char *chars = fg_heap_add_text(&context->world->heap, (uint32_t)length, value);
  if (!chars)
    fg_context_fail(context, HEAP_IS_FULL, FG_MAX_HEAP_MEGABYTES);
  return chars;
}

FgValue fg_make_text(FgContext *context, const char *chars, size_t length) {
  FgValue value = FG_EMPTY_TEXT;
  if (!length)
    return value;
  char *blank = fg_make_blank_text(context, length, &value);
  if (!blank)
    return FG_FAILED;
  memcpy(blank, chars, length);
  return value;
}

FgValue fg_make_text_of(FgContext *context, FgChars *text) {
  FgValue value = fg_make_text(context, text->items, text->count);
  free(text->items);
  return value;
}

FgValue fg_make_list_of(FgContext *context, FgValue *items, uint32_t count) {
  FgValue value = FG_FAILED;
  FgListOutcome outcome = fg_heap_add_list(&context->world->heap, items, count, &value);
  if (outcome == FG_LIST_TOO_BIG)
    fg_context_fail(context, N_("A list cannot hold more than %d items, or 1 MB with its texts."),
                    FG_MAX_LIST_BYTES / (int)sizeof(FgValue));
  else if (outcome == FG_LIST_TOO_DEEP)
    fg_context_fail(context, N_("More than %d lists are inside one another."), FG_MAX_NESTING);
  else if (outcome == FG_LIST_HEAP_FULL)
    fg_context_fail(context, HEAP_IS_FULL, FG_MAX_HEAP_MEGABYTES);
  return value;
}

FgValue fg_make_list(FgContext *context, const FgValue *items, uint32_t count) {
  FgValue *copy = fg_allocate(count, sizeof *copy);
  if (count)
    memcpy(copy, items, count * sizeof *copy);
  return fg_make_list_of(context, copy, count);
}

bool fg_need_list(FgContext *context, FgValue value, FgHeapEntry *list) {
  const FgHeap *heap = &context->world->heap;
  if (fg_heap_is_list(heap, value)) {
    *list = *fg_heap_entry(heap, value);
    return true;
  }
  char buffer[FG_NUMBER_TEXT_SIZE];
  uint32_t length;
  *list = (FgHeapEntry){0};
  fg_context_fail(context, N_("A list is needed, but this is “%s”."),
                  fg_heap_spell(heap, value, buffer, &length));
  return false;
}
