/* The lists of all descriptors. To add an action, write it beside its kin and name it here. */
#pragma once

#include "engine/cartridge.h"

#define FG_FILTERS(ENTRY) ENTRY(holds)

#define FG_ACTIONS(ENTRY)                                                                                    \
  ENTRY(set) ENTRY(add) ENTRY(bounce) ENTRY(spawn) ENTRY(disappear) ENTRY(change_scene) ENTRY(send) ENTRY(log)

#define FG_FUNCTIONS(ENTRY)                                                                                  \
  ENTRY(abs)                                                                                                 \
  ENTRY(min)                                                                                                 \
  ENTRY(max)                                                                                                 \
  ENTRY(clamp) ENTRY(floor) ENTRY(ceil) ENTRY(round) ENTRY(sqrt) ENTRY(sin) ENTRY(cos) ENTRY(random)

#define FG_DECLARE_FILTER(name) extern const FgDescriptor fg_filter_##name;
#define FG_DECLARE_ACTION(name) extern const FgDescriptor fg_action_##name;
#define FG_DECLARE_FUNCTION(name) extern const FgDescriptor fg_function_##name;
FG_FILTERS(FG_DECLARE_FILTER)
FG_ACTIONS(FG_DECLARE_ACTION)
FG_FUNCTIONS(FG_DECLARE_FUNCTION)

extern const FgDescriptor fg_events[FG_EVENT_COUNT];
extern const FgDescriptor *const fg_filters[];
extern const FgDescriptor *const fg_actions[];
extern const FgDescriptor *const fg_functions[];

/* The pickers' headings. */
#define FG_CATEGORY_TIME N_("Time")
#define FG_CATEGORY_INPUT N_("Input")
#define FG_CATEGORY_CONTACT N_("Touching")
#define FG_CATEGORY_PROPERTIES N_("Properties")
#define FG_CATEGORY_MOTION N_("Motion")
#define FG_CATEGORY_INSTANCES N_("Instances")
#define FG_CATEGORY_SCENES N_("Scenes")
#define FG_CATEGORY_MESSAGES N_("Messages")
#define FG_CATEGORY_NUMBERS N_("Numbers")
