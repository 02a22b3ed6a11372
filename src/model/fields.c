#include "model/fields.h"

const FgChoice fg_body_choices[] = {
    {"moving", N_("Moving")}, {"fixed", N_("Fixed")}, {"ghost", N_("Ghost")}, {NULL}};

const FgChoice fg_edge_choices[] = {
    {"top", N_("Top")}, {"bottom", N_("Bottom")}, {"left", N_("Left")}, {"right", N_("Right")}, {NULL}};

static const FgChoice picture_formats[] = {{"png"}, {"jpg"}, {"gif"}, {"svg"}, {NULL}};

#define IS(what, member) .type = FG_FIELD_##what, .offset = offsetof(RECORD, member)
#define LIST(child, member) IS(CHILDREN, member), .kind = FG_RECORD_##child
#define NAME(member) "name", "name", IS(TEXT, member), .traits = FG_FIELD_REQUIRED | FG_FIELD_UNIQUE
#define LENGTH(pixels) .traits = FG_FIELD_ALWAYS, .start = (pixels), .high = 1e9
#define WINDOW_SIDE(pixels)                                                                                  \
  .traits = FG_FIELD_ALWAYS, .start = (pixels), .low = 1, .high = FG_MAX_PICTURE_SIDE

#define RECORD FgProject
static const FgField project_fields[] = {
    {"title", "title", IS(TEXT, title), .traits = FG_FIELD_ALWAYS},
    {"window", "window_width", IS(INT, window_width), WINDOW_SIDE(960)},
    {"window", "window_height", IS(INT, window_height), WINDOW_SIDE(540)},
    {"start", "start", IS(REFERENCE, start), .kind = FG_RECORD_SCENE},
    {"properties", "project", LIST(PROPERTY, properties)},
    {"commands", "project", LIST(COMMAND, commands)},
    {"inputs", "project", LIST(INPUT_ROW, inputs)},
    {"pictures", "project", LIST(ASSET, assets)},
    {"actors", "project", LIST(ACTOR, actors), .traits = FG_FIELD_IN_FILES},
    {"scenes", "project", LIST(SCENE, scenes), .traits = FG_FIELD_IN_FILES},
    {"tests", "project", LIST(PLAY_TEST, tests)},
    {NULL},
};
#undef RECORD

#define RECORD FgProperty
static const FgField property_fields[] = {
    {NAME(name)},
    {NULL, "text", IS(TEXT, text), .traits = FG_FIELD_NULLABLE},
    {NULL, "number", IS(NUMBER, number)},
    {NULL},
};
#undef RECORD

#define RECORD FgCommand
static const FgField command_fields[] = {
    {NAME(name)},
    {"description", "description", IS(TEXT, description)},
    {"arguments", "command", LIST(COMMAND_ARGUMENT, arguments)},
    {"privilege", "privilege", IS(CHOICE, privilege), .choices = fg_privileges},
    {NULL},
};
#undef RECORD

#define RECORD FgCommandArgument
static const FgField command_argument_fields[] = {
    {NAME(name)},
    {"type", "type", IS(CHOICE, type), .choices = fg_argument_types},
    {NULL},
};
#undef RECORD

#define RECORD FgInputRow
static const FgField input_row_fields[] = {
    {"description", "description", IS(TEXT, description)},
    {"key", "key", IS(TEXT, key), .traits = FG_FIELD_REQUIRED},
    {"event", "event", IS(CHOICE, event), .traits = FG_FIELD_ALWAYS, .choices = fg_key_events},
    {"modifiers", "modifiers", IS(MODIFIERS, modifiers), .choices = fg_modifier_names},
    {"command", "command", IS(TEXT, command), .traits = FG_FIELD_REQUIRED},
    {"player", "player", IS(INT, player), .start = 1, .low = 1, .high = FG_MAX_LOCAL_PLAYERS},
    {NULL},
};
#undef RECORD

#define RECORD FgAsset
static const FgField asset_fields[] = {
    {NAME(name)},
    {NULL, "format", IS(TEXT, format), .start_text = "png", .choices = picture_formats},
    {"file", "data", IS(BYTES, data), .traits = FG_FIELD_REQUIRED},
    {NULL},
};
#undef RECORD

#define RECORD FgActor
static const FgField actor_fields[] = {
    {NAME(owner.name)},
    {"size", "width", IS(NUMBER, owner.width), LENGTH(32)},
    {"size", "height", IS(NUMBER, owner.height), LENGTH(32)},
    {"color", "color", IS(COLOR, owner.color), .start = 0x3584e4ff},
    {"picture", "picture", IS(REFERENCE, picture), .kind = FG_RECORD_ASSET},
    {"body", "body", IS(CHOICE, body), .choices = fg_body_choices},
    {"solid", "solid", IS(SIDES, solid), .choices = fg_edge_choices},
    {"properties", "actor", LIST(PROPERTY, owner.properties)},
    {"behaviors", "actor", LIST(BEHAVIOR, owner.behaviors)},
    {NULL},
};
#undef RECORD

#define RECORD FgScene
static const FgField scene_fields[] = {
    {NAME(owner.name)},
    {"size", "width", IS(NUMBER, owner.width), LENGTH(960)},
    {"size", "height", IS(NUMBER, owner.height), LENGTH(540)},
    {"color", "color", IS(COLOR, owner.color), .start = 0xcfe8f7ff},
    {"properties", "scene", LIST(PROPERTY, owner.properties)},
    {"behaviors", "scene", LIST(BEHAVIOR, owner.behaviors)},
    {"instances", "scene", LIST(INSTANCE, instances)},
    {NULL},
};
#undef RECORD

#define RECORD FgInstance
static const FgField instance_fields[] = {
    {"actor", "actor", IS(REFERENCE, actor), .traits = FG_FIELD_REQUIRED, .kind = FG_RECORD_ACTOR},
    {"name", "name", IS(TEXT, name), .traits = FG_FIELD_UNIQUE},
    {"x", "x", IS(NUMBER, x), .traits = FG_FIELD_ALWAYS},
    {"y", "y", IS(NUMBER, y), .traits = FG_FIELD_ALWAYS},
    {"properties", "instance", LIST(PROPERTY, properties)},
    {NULL},
};
#undef RECORD

#define RECORD FgBehavior
static const FgField behavior_fields[] = {
    {"name", "name", IS(TEXT, name)},
    {"enabled", "enabled", IS(FLAG, enabled), .start = TRUE},
    {"when", "event_of", IS(CHILD, event), .traits = FG_FIELD_REQUIRED, .kind = FG_RECORD_CALL,
     .role = FG_ROLE_EVENT},
    {"if", "filter_of", LIST(CALL, filters), .role = FG_ROLE_FILTER},
    {"do", "action_of", LIST(CALL, actions), .role = FG_ROLE_ACTION},
    {NULL},
};
#undef RECORD

#define RECORD FgCall
static const FgField call_fields[] = {
    {"name", "name", IS(TEXT, name), .start_text = "every_frame"},
    {NULL, "call", LIST(ARGUMENT, arguments)},
    {NULL},
};
#undef RECORD

#define RECORD FgArgument
static const FgField argument_fields[] = {
    {NULL, "parameter", IS(TEXT, parameter)},
    {NULL, "key", IS(TEXT, key), .traits = FG_FIELD_NULLABLE},
    {NULL, "text", IS(TEXT, text)},
    {NULL},
};
#undef RECORD

#define RECORD FgPlayTest
static const FgField play_test_fields[] = {
    {NAME(name)},
    {"seed", "seed", IS(INT64, seed), .start = 1},
    {"frames", "frames", IS(INT, frames), .traits = FG_FIELD_ALWAYS, .start = 60, .high = G_MAXINT},
    {"input", "input_of", LIST(LINE, input)},
    {"expect", "expectation_of", LIST(LINE, expect)},
    {NULL},
};
#undef RECORD

#define RECORD FgLine
static const FgField line_fields[] = {
    {"text", "text", IS(TEXT, text)},
    {NULL},
};
#undef RECORD

const FgRecordType fg_record_types[FG_RECORD_KIND_COUNT] = {
    [FG_RECORD_PROJECT] = {"project", N_("game"), sizeof(FgProject), project_fields},
    [FG_RECORD_PROPERTY] = {"property", N_("property"), sizeof(FgProperty), property_fields},
    [FG_RECORD_COMMAND] = {"command", N_("command"), sizeof(FgCommand), command_fields},
    [FG_RECORD_COMMAND_ARGUMENT] = {"command_argument", N_("argument"), sizeof(FgCommandArgument),
                                    command_argument_fields},
    [FG_RECORD_INPUT_ROW] = {"input_row", N_("input row"), sizeof(FgInputRow), input_row_fields},
    [FG_RECORD_ASSET] = {"asset", N_("picture"), sizeof(FgAsset), asset_fields},
    [FG_RECORD_ACTOR] = {"actor", N_("actor"), sizeof(FgActor), actor_fields},
    [FG_RECORD_SCENE] = {"scene", N_("scene"), sizeof(FgScene), scene_fields},
    [FG_RECORD_INSTANCE] = {"instance", N_("instance"), sizeof(FgInstance), instance_fields},
    [FG_RECORD_BEHAVIOR] = {"behavior", N_("behavior"), sizeof(FgBehavior), behavior_fields},
    [FG_RECORD_CALL] = {"call", N_("call"), sizeof(FgCall), call_fields},
    [FG_RECORD_ARGUMENT] = {"argument", N_("argument"), sizeof(FgArgument), argument_fields},
    [FG_RECORD_PLAY_TEST] = {"play_test", N_("play-test"), sizeof(FgPlayTest), play_test_fields},
    [FG_RECORD_LINE] = {"line", N_("line"), sizeof(FgLine), line_fields},
};
