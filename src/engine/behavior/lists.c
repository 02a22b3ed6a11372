/* The functions of expressions that work on lists. Some take a text too, as a row of characters. */
#include "engine/behavior/lists.h"

#include "engine/behavior/function.h"
#include "engine/behavior/texts.h"
#include "engine/maths.h"

#define LIST FG_NEEDS(VALUE, "list", N_("List"))
#define LIST_OR_TEXT FG_NEEDS(VALUE, "list", N_("List or text"))
#define WANTED FG_NEEDS(VALUE, "value", N_("What to look for"))
#define BETWEEN FG_NEEDS(VALUE, "between", N_("What stands between the items"))
#define FUNCTION(word, help_text, ...) FG_FUNCTION(word, FG_CATEGORY_LISTS, help_text, 0, __VA_ARGS__)

uint32_t fg_list_find(FgContext *context, const FgHeapEntry *list, FgValue value) {
  context->world->heap.work += list->weight;
  for (uint32_t i = 0; i < list->count; i++)
    if (fg_heap_equal(&context->world->heap, list->items[i], value))
      return i;
  return FG_NONE;
}

bool fg_list_locate(FgContext *context, const FgHeapEntry *list, double position, uint32_t *index) {
  *index = (uint32_t)fg_clamp(position - 1, 0, list->count);
  if (position >= 1 && *index < list->count)
    return true;
  char number[FG_NUMBER_TEXT_SIZE];
  fg_number_format(position, number);
  fg_context_fail(context, N_("There is no item %s: the list has %u, and the first is number 1."), number,
                  list->count);
  return false;
}

static double compute_list(FgContext *context, const double *values, uint32_t count) {
  return fg_make_list(context, values, count);
}

FG_FUNCTION(list, FG_CATEGORY_LISTS, N_("A list of these values. list() is an empty one."), FG_TRAIT_VARIADIC,
            {"value", N_("Value"), FG_PARAMETER_VALUE});

static double compute_item(FgContext *context, const double *values, uint32_t count) {
  FgHeapEntry list;
  uint32_t index;
  return fg_need_list(context, values[0], &list) && fg_list_locate(context, &list, values[1], &index)
             ? list.items[index]
             : FG_FAILED;
}

FUNCTION(item, N_("One item of a list. The first is at position 1."), LIST,
         FG_NEEDS(NUMBER, "position", N_("Position")));

static double compute_length(FgContext *context, const double *values, uint32_t count) {
  if (fg_heap_is_list(&context->world->heap, values[0]))
    return fg_heap_entry(&context->world->heap, values[0])->count;
  FgText text;
  fg_text_open(context, values[0], &text);
  return fg_text_count(text.chars, text.length);
}

FUNCTION(length, N_("How many items a list has, or how many characters a text has."), LIST_OR_TEXT);

static double compute_position(FgContext *context, const double *values, uint32_t count) {
  if (fg_heap_is_list(&context->world->heap, values[0])) {
    uint32_t index = fg_list_find(context, fg_heap_entry(&context->world->heap, values[0]), values[1]);
    return index == FG_NONE ? 0 : index + 1;
  }
  FgText text, wanted;
  fg_text_open(context, values[0], &text);
  fg_text_open(context, values[1], &wanted);
  const char *found = strstr(text.chars, wanted.chars);
  return found ? fg_text_count(text.chars, (size_t)(found - text.chars)) + 1 : 0;
}

FUNCTION(position, N_("Where the value first comes in a list or text, from 1, or 0 if it is not there."),
         LIST_OR_TEXT, WANTED);

static double compute_contains(FgContext *context, const double *values, uint32_t count) {
  return compute_position(context, values, count) != 0;
}

FG_FUNCTION(contains, FG_CATEGORY_LISTS, N_("1 if the value is in the list or text, and otherwise 0."),
            FG_TRAIT_YES_OR_NO, LIST_OR_TEXT, WANTED);

static double compute_part(FgContext *context, const double *values, uint32_t count) {
  double skipped = fg_max(floor(values[1]) - 1, 0), wanted = count > 2 ? values[2] : UINT32_MAX;
  if (fg_heap_is_list(&context->world->heap, values[0])) {
    const FgHeapEntry *list = fg_heap_entry(&context->world->heap, values[0]);
    uint32_t first = (uint32_t)fg_min(skipped, list->count);
    return fg_make_list(context, list->items + first, (uint32_t)fg_clamp(wanted, 0, list->count - first));
  }
  FgText text;
  fg_text_open(context, values[0], &text);
  const char *start = fg_text_skip(text.chars, skipped);
  return fg_make_text(context, start, (size_t)(fg_text_skip(start, wanted) - start));
}

FUNCTION(
    part,
    N_("A piece of a list or text: at most “count” items or characters, or else all, from position “first”."),
    LIST_OR_TEXT, FG_NEEDS(NUMBER, "first", N_("First position")),
    {"count", N_("How many"), FG_PARAMETER_NUMBER});

/* Numbers come before texts, and texts before lists. */
static int compare_values(const FgHeap *heap, FgValue a, FgValue b) {
  if (fg_is_number(a) && fg_is_number(b))
    return (a > b) - (a < b);
  if (fg_is_number(a) || fg_is_number(b))
    return fg_is_number(a) ? -1 : 1;
  const FgHeapEntry *first = fg_heap_entry(heap, a), *second = fg_heap_entry(heap, b);
  if (!first->depth || !second->depth)
    return first->depth || second->depth ? first->depth - second->depth
                                         : fg_word_compare(first->chars, second->chars);
  for (uint32_t i = 0; i < first->count && i < second->count; i++) {
    int order = compare_values(heap, first->items[i], second->items[i]);
    if (order)
      return order;
  }
  return (int)first->count - (int)second->count;
}

typedef struct {
  const FgHeap *heap;
  const FgValue *item;
} Sorted;

/* Equal items keep their order, so every qsort() gives the same list. */
static int compare_sorted(const void *a, const void *b) {
  const Sorted *first = a, *second = b;
  int order = compare_values(first->heap, *first->item, *second->item);
  return order ? order : (int)(first->item - second->item);
}

static double compute_sorted(FgContext *context, const double *values, uint32_t count) {
  enum { WORK_OF_SORTING = 16 };
  FgHeapEntry list;
  if (!fg_need_list(context, values[0], &list))
    return FG_FAILED;
  Sorted *order = fg_allocate(list.count, sizeof *order);
  FgValue *items = fg_allocate(list.count, sizeof *items);
  for (uint32_t i = 0; i < list.count; i++)
    order[i] = (Sorted){&context->world->heap, &list.items[i]};
  qsort(order, list.count, sizeof *order, compare_sorted);
  for (uint32_t i = 0; i < list.count; i++)
    items[i] = *order[i].item;
  free(order);
  context->world->heap.work += (uint64_t)list.weight * WORK_OF_SORTING;
  return fg_make_list_of(context, items, list.count);
}

FUNCTION(sorted, N_("The list from low to high, or from A to Z. Lists inside it go by their first items."),
         LIST);

static double compute_reversed(FgContext *context, const double *values, uint32_t count) {
  FgHeapEntry list;
  if (!fg_need_list(context, values[0], &list))
    return FG_FAILED;
  FgValue *items = fg_allocate(list.count, sizeof *items);
  for (uint32_t i = 0; i < list.count; i++)
    items[i] = list.items[list.count - 1 - i];
  return fg_make_list_of(context, items, list.count);
}

FUNCTION(reversed, N_("The list from its last item to its first."), LIST);

static uint32_t random_below(FgContext *context, uint32_t count) {
  return (uint32_t)(fg_random(&context->world->random) * count);
}

static double compute_shuffled(FgContext *context, const double *values, uint32_t count) {
  FgHeapEntry list;
  if (!fg_need_list(context, values[0], &list))
    return FG_FAILED;
  FgValue *items = fg_allocate(list.count, sizeof *items);
  for (uint32_t i = 0; i < list.count; i++) {
    uint32_t place = random_below(context, i + 1);
    items[i] = items[place];
    items[place] = list.items[i];
  }
  return fg_make_list_of(context, items, list.count);
}

FUNCTION(shuffled, N_("The list in a random order."), LIST);

static double compute_pick(FgContext *context, const double *values, uint32_t count) {
  FgHeapEntry list;
  if (!fg_need_list(context, values[0], &list))
    return FG_FAILED;
  if (list.count)
    return list.items[random_below(context, list.count)];
  fg_context_fail(context, N_("Nothing can be picked from an empty list."));
  return FG_FAILED;
}

FUNCTION(pick, N_("One of the list’s items, at random."), LIST);

static double compute_sum(FgContext *context, const double *values, uint32_t count) {
  FgHeapEntry list;
  if (!fg_need_list(context, values[0], &list))
    return FG_FAILED;
  context->world->heap.work += list.weight;
  double sum = 0;
  for (uint32_t i = 0; i < list.count; i++) {
    if (!fg_context_need_number(context, list.items[i]))
      return FG_FAILED;
    sum += list.items[i];
  }
  return sum;
}

FUNCTION(sum, N_("All the numbers of a list added up."), LIST);

static double compute_join(FgContext *context, const double *values, uint32_t count) {
  FgHeapEntry list;
  if (!fg_need_list(context, values[0], &list))
    return FG_FAILED;
  FgText between, item;
  fg_text_open(context, values[1], &between);
  FgChars text = {0};
  for (uint32_t i = 0; i < list.count && text.count <= FG_MAX_TEXT_BYTES; i++) {
    fg_text_open(context, list.items[i], &item);
    fg_chars_append(&text, between.chars, i ? between.length : 0);
    fg_chars_append(&text, item.chars, item.length);
  }
  return fg_make_text_of(context, &text);
}

FUNCTION(join, N_("The list’s items as one text: join(list(1, 2), '+') is 1+2."), LIST, BETWEEN);

static double compute_split(FgContext *context, const double *values, uint32_t count) {
  FgText text, between;
  fg_text_open(context, values[0], &text);
  fg_text_open(context, values[1], &between);
  FG_ARRAY(FgValue) items = {0};
  FgValue item = 0;
  for (const char *rest = text.length ? text.chars : NULL; rest && !fg_is_failure(item);) {
    const char *end = between.length ? strstr(rest, between.chars) : fg_text_skip(rest, 1);
    item = fg_make_text(context, rest, end ? (size_t)(end - rest) : strlen(rest));
    *FG_PUSH(items) = item;
    rest = end && *end ? end + between.length : NULL;
  }
  FgValue list = fg_is_failure(item) ? item : fg_make_list(context, items.items, items.count);
  free(items.items);
  return list;
}

FUNCTION(split,
         N_("A list of the pieces of a text: split('a,b', ',') has a and b. With '' it has each character."),
         FG_NEEDS(VALUE, "text", N_("Text")), BETWEEN);
