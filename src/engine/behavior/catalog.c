#include "engine/behavior/catalog.h"

#include "engine/words.h"

static const FgDescriptor *const further_events[] = {
#define EVENT(name) &fg_event_##name,
#define FILTER(name)
#define ACTION(name)
#define FUNCTION(name)
#include "engine/behavior/catalog.inc"
};

const FgDescriptor *const fg_filters[] = {
#define EVENT(name)
#define FILTER(name) &fg_filter_##name,
#define ACTION(name)
#define FUNCTION(name)
#include "engine/behavior/catalog.inc"
};

const FgDescriptor *const fg_actions[] = {
#define EVENT(name)
#define FILTER(name)
#define ACTION(name) &fg_action_##name,
#define FUNCTION(name)
#include "engine/behavior/catalog.inc"
};

const FgDescriptor *const fg_functions[] = {
#define EVENT(name)
#define FILTER(name)
#define ACTION(name)
#define FUNCTION(name) &fg_function_##name,
#include "engine/behavior/catalog.inc"
};

static const struct {
  const FgDescriptor *const *descriptors;
  uint32_t count;
} lists[] = {
    [FG_ROLE_EVENT] = {NULL, FG_EVENT_COUNT + FG_COUNT(further_events)},
    [FG_ROLE_FILTER] = {fg_filters, FG_COUNT(fg_filters)},
    [FG_ROLE_ACTION] = {fg_actions, FG_COUNT(fg_actions)},
    [FG_ROLE_FUNCTION] = {fg_functions, FG_COUNT(fg_functions)},
};

uint32_t fg_descriptor_count(FgRole role) {
  return lists[role].count;
}

const FgDescriptor *fg_descriptor_at(FgRole role, uint32_t index) {
  if (role != FG_ROLE_EVENT)
    return lists[role].descriptors[index];
  return index < FG_EVENT_COUNT ? &fg_events[index] : further_events[index - FG_EVENT_COUNT];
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
