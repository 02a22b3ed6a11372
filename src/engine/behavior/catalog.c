#include "engine/behavior/catalog.h"

#include "engine/words.h"

#define FILTER(name) &fg_filter_##name,
#define ACTION(name) &fg_action_##name,
#define FUNCTION(name) &fg_function_##name,

const FgDescriptor *const fg_filters[] = {FG_FILTERS(FILTER)};
const FgDescriptor *const fg_actions[] = {FG_ACTIONS(ACTION)};
const FgDescriptor *const fg_functions[] = {FG_FUNCTIONS(FUNCTION)};

static const struct {
  const FgDescriptor *const *descriptors;
  uint32_t count;
} lists[] = {
    [FG_ROLE_EVENT] = {NULL, FG_EVENT_COUNT},
    [FG_ROLE_FILTER] = {fg_filters, FG_COUNT(fg_filters)},
    [FG_ROLE_ACTION] = {fg_actions, FG_COUNT(fg_actions)},
    [FG_ROLE_FUNCTION] = {fg_functions, FG_COUNT(fg_functions)},
};

uint32_t fg_descriptor_count(FgRole role) {
  return lists[role].count;
}

const FgDescriptor *fg_descriptor_at(FgRole role, uint32_t index) {
  return role == FG_ROLE_EVENT ? &fg_events[index] : lists[role].descriptors[index];
}

uint32_t fg_descriptor_index(FgRole role, const char *name) {
  for (uint32_t i = 0; i < fg_descriptor_count(role); i++)
    if (fg_word_equal(fg_descriptor_at(role, i)->name, name))
      return i;
  return FG_NONE;
}

const FgDescriptor *fg_descriptor_find(FgRole role, const char *name) {
  uint32_t index = fg_descriptor_index(role, name);
  return index == FG_NONE ? NULL : fg_descriptor_at(role, index);
}
