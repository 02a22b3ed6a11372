/* All the descriptors. catalog.inc lists them. */
#pragma once

#include "engine/cartridge.h"

#define EVENT(name) extern const FgDescriptor fg_event_##name;
#define FILTER(name) extern const FgDescriptor fg_filter_##name;
#define ACTION(name) extern const FgDescriptor fg_action_##name;
#define FUNCTION(name) extern const FgDescriptor fg_function_##name;
#include "engine/behavior/catalog.inc"

extern const FgDescriptor fg_events[FG_EVENT_COUNT];
extern const FgDescriptor *const fg_filters[];
extern const FgDescriptor *const fg_actions[];
extern const FgDescriptor *const fg_functions[];

/* The pickers' headings. */
#define FG_CATEGORY_TIME N_("Time")
#define FG_CATEGORY_FLOW N_("Waits and loops")
#define FG_CATEGORY_INPUT N_("Input")
#define FG_CATEGORY_CONTACT N_("Touching")
#define FG_CATEGORY_PROPERTIES N_("Properties")
#define FG_CATEGORY_STATES N_("States")
#define FG_CATEGORY_MOTION N_("Motion")
#define FG_CATEGORY_INSTANCES N_("Instances")
#define FG_CATEGORY_SCENES N_("Scenes")
#define FG_CATEGORY_CAMERA N_("Camera")
#define FG_CATEGORY_SHOWING N_("Showing")
#define FG_CATEGORY_SOUND N_("Sound")
#define FG_CATEGORY_MESSAGES N_("Messages")
#define FG_CATEGORY_NUMBERS N_("Numbers")
#define FG_CATEGORY_TEXT N_("Text")
#define FG_CATEGORY_LISTS N_("Lists")
#define FG_CATEGORY_SCRIPTS N_("Scripts")
