/* What the events are. turns.c, changes.c, contacts.c and lives.c run them, each in its step of the frame. */
#include "engine/behavior/catalog.h"

static const FgChoice with_choices[] = {{"@any", N_("anything")}, {"@solid", N_("a solid")}, {NULL}};

/* In the order of the bits of FgSides. */
static const FgChoice side_choices[] = {{"top", N_("top")},      {"bottom", N_("bottom")},
                                        {"left", N_("left")},    {"right", N_("right")},
                                        {"any", N_("any side")}, {NULL}};

#define CONTACT_EVENT                                                                                        \
  .category = FG_CATEGORY_CONTACT, .traits = FG_TRAIT_OFFERS_OTHER | FG_TRAIT_NEEDS_INSTANCE,                \
  .parameters = {                                                                                            \
      {"with", N_("With"), FG_PARAMETER_KIND, .fallback = "@any", .choices = with_choices},                  \
      {"side", N_("On my side"), FG_PARAMETER_CHOICE, .fallback = "any", .choices = side_choices}}

const FgDescriptor fg_events[FG_EVENT_COUNT] = {
    [FG_EVENT_LOAD] =
        {
            .name = "load",
            .label = N_("At the start"),
            .category = FG_CATEGORY_TIME,
            .sentence = N_("At the start"),
            .help = N_("Once, in the first turn of this instance or scene."),
        },
    [FG_EVENT_EVERY_FRAME] =
        {
            .name = "every_frame",
            .label = N_("Every frame"),
            .category = FG_CATEGORY_TIME,
            .sentence = N_("Every frame"),
            .help = N_("In every turn, 60 times a second."),
        },
    [FG_EVENT_TIMER] =
        {
            .name = "timer",
            .label = N_("After some time"),
            .category = FG_CATEGORY_TIME,
            .sentence = N_("After {seconds} s[, again and again{repeat}]"),
            .help = N_("Some seconds after the first turn, and if you like again after each such wait."),
            .traits = FG_TRAIT_REMEMBERS,
            .parameters = {{"seconds", N_("Seconds"), FG_PARAMETER_NUMBER, .required = true},
                           {"repeat", N_("Repeat"), FG_PARAMETER_FLAG, .fallback = "false"}},
        },
    [FG_EVENT_COMMAND] =
        {
            .name = "command",
            .label = N_("A player gives a command"),
            .category = FG_CATEGORY_INPUT,
            .sentence = N_("On the command {command}"),
            .help = N_("When a key or button sends this command. Its arguments can be used by name."),
            .parameters = {{"command", N_("Command"), FG_PARAMETER_COMMAND, .required = true}},
        },
    [FG_EVENT_TRIGGER] =
        {
            .name = "trigger",
            .label = N_("A trigger arrives"),
            .category = FG_CATEGORY_MESSAGES,
            .sentence = N_("On the trigger {trigger}[, with {arguments}]"),
            .help =
                N_("When a behavior has sent this trigger here. An argument that was not sent reads as 0."),
            .parameters = {{"trigger", N_("Trigger"), FG_PARAMETER_TRIGGER, .required = true},
                           {"arguments", N_("Names for its values"), FG_PARAMETER_NAMES}},
        },
    [FG_EVENT_PROPERTY_CHANGE] =
        {
            .name = "property_change",
            .label = N_("A property changes"),
            .category = FG_CATEGORY_PROPERTIES,
            .sentence = N_("When {property} changes"),
            .help = N_("When the property differs from a frame ago. “old” is what it was."),
            .timing = N_("Runs after everything has moved, at most once a frame"),
            .traits = FG_TRAIT_OFFERS_OLD | FG_TRAIT_REMEMBERS,
            .parameters = {{"property", N_("Property"), FG_PARAMETER_PROPERTY, .required = true}},
        },
    [FG_EVENT_DISAPPEAR] =
        {
            .name = "disappear",
            .label = N_("It disappears"),
            .category = FG_CATEGORY_INSTANCES,
            .sentence = N_("When it disappears"),
            .help = N_("When an action removes this instance. Leaving the scene for another does not count."),
            .timing = N_("Runs at once, inside the action that removes it"),
            .traits = FG_TRAIT_NEEDS_INSTANCE,
        },
    [FG_EVENT_COLLISION] =
        {
            .name = "collision",
            .label = N_("It hits something"),
            .sentence = N_("When it hits {with}[, on the {side}]"),
            .help = N_("Once, when a contact begins. “other” is what it hit."),
            .timing = N_("Runs at the end of the frame, before solids stop it"),
            CONTACT_EVENT,
        },
    [FG_EVENT_WHILE_COLLIDING] =
        {
            .name = "while_colliding",
            .label = N_("While it touches something"),
            .sentence = N_("While touching {with}[, on the {side}]"),
            .help = N_("Once a frame for as long as a contact lasts, such as standing on the ground."),
            CONTACT_EVENT,
        },
    [FG_EVENT_UNCOLLIDE] =
        {
            .name = "uncollide",
            .label = N_("It stops touching something"),
            .sentence = N_("When it stops touching {with}[, on the {side}]"),
            .help = N_("In the frame after a contact ended, even if the other has disappeared."),
            CONTACT_EVENT,
        },
};

FgPhase fg_event_phase(FgEvent event) {
  switch (event) {
  case FG_EVENT_PROPERTY_CHANGE:
    return FG_PHASE_CHANGE;
  case FG_EVENT_COLLISION:
    return FG_PHASE_COLLISION;
  case FG_EVENT_DISAPPEAR:
    return FG_PHASE_DISAPPEAR;
  default:
    return FG_PHASE_TURN;
  }
}
