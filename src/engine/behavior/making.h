/* Making texts and lists in a behavior. Each function gives FG_FAILED once it has reported a limit. */
#pragma once

#include "engine/behavior/context.h"

FgValue fg_make_text(FgContext *context, const char *chars, size_t length);

/* Frees `text`. */
FgValue fg_make_text_of(FgContext *context, FgChars *text);

FgValue fg_make_list(FgContext *context, const FgValue *items, uint32_t count);

/* Takes `items`, which come from fg_allocate(). */
FgValue fg_make_list_of(FgContext *context, FgValue *items, uint32_t count);

static inline bool fg_is_failure(FgValue value) {
  return fg_value_bits(value) == fg_value_bits(FG_FAILED);
}

/* Makes room for a text that the caller then fills, or gives NULL once it has reported a limit. */
char *fg_make_blank_text(FgContext *context, size_t length, FgValue *value);

/* A copy of the entry, which stays good while more values are made. Gives false if it is no list. */
bool fg_need_list(FgContext *context, FgValue value, FgHeapEntry *list);
