/* Actions that change a list property. A list itself never changes: the property gets a new one. */
#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/behavior/lists.h"
#include "engine/maths.h"

#define PROPERTY                                                                                             \
  { "property", N_("List"), FG_PARAMETER_PROPERTY, .required = true }
#define POSITION                                                                                             \
  { "position", N_("Position"), FG_PARAMETER_NUMBER, .required = true }
#define VALUE                                                                                                \
  { "value", N_("Value"), FG_PARAMETER_VALUE, .required = true }

static bool read_list(FgContext *context, const FgOperand *property, FgHeapEntry *list) {
  FgValue value;
  return fg_context_read(context, property->form, property->index, &value) &&
         fg_need_list(context, value, list);
}

static bool read_position(FgContext *context, const FgOperand *operands, FgHeapEntry *list, uint32_t *index) {
  double position = 0;
  return fg_evaluate_number(context, &operands[1], &position) && read_list(context, &operands[0], list) &&
         fg_list_locate(context, list, position, index);
}

/* Stores the list with `removed` items at `index` replaced by `added`, which may be NULL. */
static bool splice(FgContext *context, const FgOperand *property, const FgHeapEntry *list, uint32_t index,
                   uint32_t removed, const FgValue *added) {
  uint32_t after = list->count - index - removed, count = index + (added != NULL) + after;
  FgValue *items = fg_allocate(count, sizeof *items);
  memcpy(items, list->items, index * sizeof *items);
  if (added)
    items[index] = *added;
  memcpy(items + count - after, list->items + index + removed, after * sizeof *items);
  FgValue value = fg_make_list_of(context, items, count);
  return !fg_is_failure(value) && fg_context_write(context, property, value);
}

static bool append(FgContext *context, const FgOperand *operands) {
  FgHeapEntry list;
  FgValue value;
  return fg_evaluate(context, &operands[1], &value) && read_list(context, &operands[0], &list) &&
         splice(context, &operands[0], &list, list.count, 0, &value);
}

const FgDescriptor fg_action_append = {
    .name = "append",
    .label = N_("Add to a list"),
    .category = FG_CATEGORY_LISTS,
    .sentence = N_("Add {value} to the list {property}"),
    .help = N_("Puts a value at the end of a list."),
    .parameters = {PROPERTY, VALUE},
    .run = append,
};

static bool insert(FgContext *context, const FgOperand *operands) {
  FgHeapEntry list;
  double position = 0;
  FgValue value;
  return fg_evaluate_number(context, &operands[1], &position) && fg_evaluate(context, &operands[2], &value) &&
         read_list(context, &operands[0], &list) &&
         splice(context, &operands[0], &list, (uint32_t)fg_clamp(position - 1, 0, list.count), 0, &value);
}

const FgDescriptor fg_action_insert = {
    .name = "insert",
    .label = N_("Insert into a list"),
    .category = FG_CATEGORY_LISTS,
    .sentence = N_("Insert {value} into {property} at position {position}"),
    .help = N_("Puts a value into a list, and moves the later items along. Position 1 is the front, and any "
               "position past the end is the end."),
    .parameters = {PROPERTY, POSITION, VALUE},
    .run = insert,
};

static bool set_item(FgContext *context, const FgOperand *operands) {
  FgHeapEntry list;
  uint32_t index;
  FgValue value;
  return read_position(context, operands, &list, &index) && fg_evaluate(context, &operands[2], &value) &&
         splice(context, &operands[0], &list, index, 1, &value);
}

const FgDescriptor fg_action_set_item = {
    .name = "set_item",
    .label = N_("Change an item of a list"),
    .category = FG_CATEGORY_LISTS,
    .sentence = N_("Set item {position} of {property} to {value}"),
    .help = N_("Replaces one item of a list. The first is at position 1."),
    .parameters = {PROPERTY, POSITION, VALUE},
    .run = set_item,
};

static bool remove_at(FgContext *context, const FgOperand *operands) {
  FgHeapEntry list;
  uint32_t index;
  return read_position(context, operands, &list, &index) &&
         splice(context, &operands[0], &list, index, 1, NULL);
}

const FgDescriptor fg_action_remove_at = {
    .name = "remove_at",
    .label = N_("Remove an item by its position"),
    .category = FG_CATEGORY_LISTS,
    .sentence = N_("Remove item {position} from {property}"),
    .help = N_("Takes one item out of a list. The first is at position 1."),
    .parameters = {PROPERTY, POSITION},
    .run = remove_at,
};

static bool remove_value(FgContext *context, const FgOperand *operands) {
  FgHeapEntry list;
  FgValue value;
  if (!fg_evaluate(context, &operands[1], &value) || !read_list(context, &operands[0], &list))
    return false;
  uint32_t index = fg_list_find(context, &list, value);
  return index == FG_NONE || splice(context, &operands[0], &list, index, 1, NULL);
}

const FgDescriptor fg_action_remove_value = {
    .name = "remove_value",
    .label = N_("Remove a value from a list"),
    .category = FG_CATEGORY_LISTS,
    .sentence = N_("Remove {value} from the list {property}"),
    .help = N_("Takes out the first item that equals the value, if there is one."),
    .parameters = {PROPERTY, VALUE},
    .run = remove_value,
};
