#include "model/fields.h"

const FgChoice fg_body_choices[] = {
    {"moving", N_("Moving")}, {"fixed", N_("Fixed")}, {"ghost", N_("Ghost")}, {NULL}};

const FgChoice fg_edge_choices[] = {
    {"top", N_("Top")}, {"bottom", N_("Bottom")}, {"left", N_("Left")}, {"right", N_("Right")}, {NULL}};

#define SHAPES                                                                                               \
  {"box", N_("Box")}, {"circle", N_("Circle")}, {"slope_left", N_("Slope up to the left")}, {                \
    "slope_right", N_("Slope up to the right")                                                               \
  }

static const FgChoice shapes[] = {SHAPES, {NULL}};
static const FgChoice state_shapes[] = {SHAPES, {"same", N_("As the actor’s")}, {NULL}};

static const FgChoice tile_shapes[] = {{"open", N_("Not solid")},
                                       {"solid", N_("Solid")},
                                       {"one_way", N_("Solid from above")},
                                       {"slope_left", N_("Slope up to the left")},
                                       {"slope_right", N_("Slope up to the right")},
                                       {"low_slope_left", N_("Gentle slope up to the left, low half")},
                                       {"low_slope_right", N_("Gentle slope up to the right, low half")},
                                       {"high_slope_left", N_("Gentle slope up to the left, high half")},
                                       {"high_slope_right", N_("Gentle slope up to the right, high half")},
                                       {NULL}};

static const FgChoice tile_edges[] = {{"none"}, {"joins"}, {"3x3"}, {"5x3"}, {"4x4"}, {"6x4"}, {NULL}};

static const FgChoice layer_places[] = {{"behind", N_("Behind the actors")},
                                        {"front", N_("In front of the actors")},
                                        {"fixed", N_("Fixed on the screen")},
                                        {NULL}};
static const FgChoice repeats[] = {{"none", N_("Once")},
                                   {"across", N_("Sideways")},
                                   {"down", N_("Up and down")},
                                   {"both", N_("Both ways")},
                                   {NULL}};
static const FgChoice alignments[] = {
    {"center", N_("Center")}, {"left", N_("Left")}, {"right", N_("Right")}, {NULL}};

static const FgChoice picture_formats[] = {{"png"}, {"jpg"}, {"gif"}, {"svg"}, {NULL}};
static const FgChoice sound_formats[] = {{"wav"}, {"ogg"}, {"mp3"}, {"flac"}, {NULL}};
static const FgChoice font_formats[] = {{"ttf"}, {"otf"}, {NULL}};

#define IS(what, member) .type = FG_FIELD_##what, .offset = offsetof(RECORD, member)
#define LIST(child, member) IS(CHILDREN, member), .kind = FG_RECORD_##child
#define NAME(member) "name", "name", IS(TEXT, member), .traits = FG_FIELD_REQUIRED | FG_FIELD_UNIQUE
#define LENGTH(pixels) .traits = FG_FIELD_ALWAYS, .start = (pixels), .high = 1e9
#define PIXELS .high = 1e9
#define COUNT(first) .start = (first), .low = 1, .high = FG_MAX_PICTURE_SIDE
#define RATE .start = 10, .low = 0.01, .high = FG_FRAME_RATE
#define PICTURE "picture", "picture", IS(REFERENCE, picture), .kind = FG_RECORD_ASSET
#define IMPORTED                                                                                             \
  "imported_from", "imported_from", .type = FG_FIELD_TEXT, .offset = offsetof(FgRecord, imported_from)
#define WINDOW_SIDE(pixels)                                                                                  \
  .traits = FG_FIELD_ALWAYS, .start = (pixels), .low = 1, .high = FG_MAX_PICTURE_SIDE

#define RECORD FgProject
static const FgField project_fields[] = {
    {"title", "title", IS(TEXT, title), .traits = FG_FIELD_ALWAYS},
    {"author", "author", IS(TEXT, author)},
    {"icon", "icon", IS(REFERENCE, icon), .kind = FG_RECORD_ASSET},
    {"credits", "project", LIST(CREDIT, credits)},
    {"window", "window_width", IS(INT, window_width), WINDOW_SIDE(960)},
    {"window", "window_height", IS(INT, window_height), WINDOW_SIDE(540)},
    {"start", "start", IS(REFERENCE, start), .kind = FG_RECORD_SCENE},
    {"pixel_art", "pixel_art", IS(FLAG, pixel_art)},
    {"properties", "project", LIST(PROPERTY, properties)},
    {"commands", "project", LIST(COMMAND, commands)},
    {"inputs", "project", LIST(INPUT_ROW, inputs)},
    {"pictures", "project", LIST(ASSET, assets)},
    {"sounds", "project", LIST(SOUND, sounds)},
    {"fonts", "project", LIST(FONT, fonts)},
    {"tilesets", "project", LIST(TILESET, tilesets), .traits = FG_FIELD_IN_FILES},
    {"scripts", "project", LIST(SCRIPT, scripts)},
    {"groups", "project", LIST(GROUP, groups), .traits = FG_FIELD_IN_FILES},
    {"actors", "project", LIST(ACTOR, actors), .traits = FG_FIELD_IN_FILES},
    {"scenes", "project", LIST(SCENE, scenes), .traits = FG_FIELD_IN_FILES},
    {"tests", "project", LIST(PLAY_TEST, tests)},
    {NULL},
};
#undef RECORD

#define RECORD FgCredit
static const FgField credit_fields[] = {
    {"title", "title", IS(TEXT, title), .traits = FG_FIELD_ALWAYS},
    {"author", "author", IS(TEXT, author)},
    {NULL},
};
#undef RECORD

#define RECORD FgProperty
static const FgField property_fields[] = {
    {NAME(name)},
    {NULL, "text", IS(TEXT, text), .traits = FG_FIELD_NULLABLE},
    {NULL, "number", IS(NUMBER, number)},
    {NULL, "is_list", IS(FLAG, is_list)},
    {NULL, "property", LIST(ITEM, items)},
    {"saved", "saved", IS(FLAG, saved)},
    {NULL},
};
#undef RECORD

#define RECORD FgItem
static const FgField item_fields[] = {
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
    {"grid", "grid_columns", IS(INT, columns), COUNT(1)},
    {"grid", "grid_rows", IS(INT, rows), COUNT(1)},
    {"origin", "origin_x", IS(NUMBER, origin_x), .start = 0.5, .low = -100, .high = 100},
    {"origin", "origin_y", IS(NUMBER, origin_y), .start = 0.5, .low = -100, .high = 100},
    {IMPORTED},
    {"pixel_art", "pixel_art", IS(FLAG, pixel_art)},
    {NULL},
};

static const FgField sound_fields[] = {
    {NAME(name)},
    {NULL, "format", IS(TEXT, format), .start_text = "wav", .choices = sound_formats},
    {"file", "data", IS(BYTES, data), .traits = FG_FIELD_REQUIRED},
    {IMPORTED},
    {NULL},
};

static const FgField font_fields[] = {
    {NAME(name)},
    {NULL, "format", IS(TEXT, format), .start_text = "ttf", .choices = font_formats},
    {"file", "data", IS(BYTES, data), .traits = FG_FIELD_REQUIRED},
    {IMPORTED},
    {NULL},
};
#undef RECORD

#define RECORD FgTileset
static const FgField tileset_fields[] = {
    {NAME(name)},
    {PICTURE},
    {"tile", "tile_width", IS(INT, tile_width), .traits = FG_FIELD_ALWAYS, COUNT(32)},
    {"tile", "tile_height", IS(INT, tile_height), .traits = FG_FIELD_ALWAYS, COUNT(32)},
    {"margin", "margin", IS(INT, margin), .high = FG_MAX_PICTURE_SIDE},
    {"spacing", "spacing", IS(INT, spacing), .high = FG_MAX_PICTURE_SIDE},
    {"shape", "shape", IS(CHOICE, shape), .start = FG_TILE_SOLID, .choices = tile_shapes},
    {"tiles", "tileset", LIST(TILE, tiles)},
    {IMPORTED},
    {NULL},
};
#undef RECORD

#define RECORD FgTileInfo
static const FgField tile_fields[] = {
    {NAME(name)},
    {"shape", "shape", IS(CHOICE, shape), .traits = FG_FIELD_ALWAYS, .start = FG_TILE_SOLID,
     .choices = tile_shapes},
    {"frames", "frames", IS(TEXT, frames)},
    {"rate", "rate", IS(NUMBER, rate), RATE},
    {"edges", "edges", IS(CHOICE, edges), .choices = tile_edges},
    {NULL},
};
#undef RECORD

#define RECORD FgOwner
static const FgField group_fields[] = {
    {NAME(name)},
    {"properties", "actor_group", LIST(PROPERTY, properties)},
    {"scripts", "actor_group", LIST(ATTACHMENT, scripts)},
    {"shortcuts", "actor_group", LIST(FOLD, folds)},
    {"behaviors", "actor_group", LIST(BEHAVIOR, behaviors)},
    {IMPORTED},
    {NULL},
};
#undef RECORD

#define RECORD FgLink
static const FgField membership_fields[] = {
    {"groups", "target", IS(REFERENCE, target), .traits = FG_FIELD_REQUIRED, .kind = FG_RECORD_GROUP},
    {NULL},
};

static const FgField attachment_fields[] = {
    {"scripts", "target", IS(REFERENCE, target), .traits = FG_FIELD_REQUIRED, .kind = FG_RECORD_SCRIPT},
    {NULL},
};

static const FgField inclusion_fields[] = {
    {"includes", "target", IS(REFERENCE, target), .traits = FG_FIELD_REQUIRED, .kind = FG_RECORD_SCENE},
    {NULL},
};
#undef RECORD

#define RECORD FgScript
static const FgField script_fields[] = {
    {NAME(name)},
    {"source", "source", IS(TEXT, source)},
    {NULL},
};
#undef RECORD

#define RECORD FgState
static const FgField state_fields[] = {
    {NAME(name)},
    {PICTURE},
    {"frames", "frames", IS(TEXT, frames), .traits = FG_FIELD_NUMBERS},
    {"rate", "rate", IS(NUMBER, rate), RATE},
    {"durations", "durations", IS(TEXT, durations), .traits = FG_FIELD_NUMBERS},
    {"loop", "loops", IS(FLAG, loops), .start = TRUE},
    {"size", "width", IS(NUMBER, width), PIXELS},
    {"size", "height", IS(NUMBER, height), PIXELS},
    {"shape", "shape", IS(CHOICE, shape), .start = FG_SAME_SHAPE, .choices = state_shapes},
    {"shape_size", "shape_width", IS(NUMBER, shape_width), PIXELS},
    {"shape_size", "shape_height", IS(NUMBER, shape_height), PIXELS},
    {"solid", "solid", IS(SIDES, solid), .start = FG_SAME_SOLID, .low = FG_SAME_SOLID, .high = FG_ALL_SIDES,
     .choices = fg_edge_choices},
    {IMPORTED},
    {NULL},
};
#undef RECORD

#define RECORD FgLabel
static const FgField label_fields[] = {
    {"text", "text", IS(TEXT, text)},
    {"font", "font", IS(REFERENCE, font), .kind = FG_RECORD_FONT},
    {"size", "size", IS(NUMBER, size), .start = 24, .low = 1, .high = 1000},
    {"color", "color", IS(COLOR, color), .start = 0xffffffff},
    {"outline", "outline", IS(COLOR, outline)},
    {"bold", "bold", IS(FLAG, bold)},
    {"align", "align", IS(CHOICE, align), .choices = alignments},
    {NULL},
};
#undef RECORD

#define RECORD FgBar
static const FgField bar_fields[] = {
    {"value", "value", IS(TEXT, value), .traits = FG_FIELD_EXPRESSION},
    {"maximum", "maximum", IS(TEXT, maximum), .traits = FG_FIELD_EXPRESSION, .start_text = "100"},
    {"color", "color", IS(COLOR, color), .start = 0x33d17aff},
    {NULL},
};
#undef RECORD

#define RECORD FgActor
static const FgField actor_fields[] = {
    {NAME(owner.name)},
    {"size", "width", IS(NUMBER, owner.width), LENGTH(32)},
    {"size", "height", IS(NUMBER, owner.height), LENGTH(32)},
    {"color", "color", IS(COLOR, owner.color), .start = 0x3584e4ff},
    {PICTURE},
    {"corners", "corners", IS(NUMBER, corners), PIXELS},
    {"label", "actor", IS(CHILD, label), .kind = FG_RECORD_LABEL},
    {"bar", "actor", IS(CHILD, bar), .kind = FG_RECORD_BAR},
    {"button", "is_button", IS(FLAG, is_button)},
    {"layer", "layer", IS(TEXT, layer)},
    {"shape", "shape", IS(CHOICE, shape), .choices = shapes},
    {"shape_size", "shape_width", IS(NUMBER, shape_width), PIXELS},
    {"shape_size", "shape_height", IS(NUMBER, shape_height), PIXELS},
    {"body", "body", IS(CHOICE, body), .choices = fg_body_choices},
    {"solid", "solid", IS(SIDES, solid), .choices = fg_edge_choices},
    {"states", "actor", LIST(STATE, states)},
    {"groups", "actor", LIST(MEMBERSHIP, owner.links)},
    {"properties", "actor", LIST(PROPERTY, owner.properties)},
    {"scripts", "actor", LIST(ATTACHMENT, owner.scripts)},
    {"shortcuts", "actor", LIST(FOLD, owner.folds)},
    {"behaviors", "actor", LIST(BEHAVIOR, owner.behaviors)},
    {IMPORTED},
    {NULL},
};
#undef RECORD

#define RECORD FgScene
static const FgField scene_fields[] = {
    {NAME(owner.name)},
    {"size", "width", IS(NUMBER, owner.width), LENGTH(960)},
    {"size", "height", IS(NUMBER, owner.height), LENGTH(540)},
    {"color", "color", IS(COLOR, owner.color), .start = 0xcfe8f7ff},
    {"remembered", "remembered", IS(FLAG, remembered)},
    {"skipped", "skipped", IS(FLAG, skipped)},
    {"vertical_guides", "vertical_guides", IS(TEXT, vertical_guides), .traits = FG_FIELD_NUMBERS},
    {"horizontal_guides", "horizontal_guides", IS(TEXT, horizontal_guides), .traits = FG_FIELD_NUMBERS},
    {"includes", "scene", LIST(INCLUSION, owner.links)},
    {"properties", "scene", LIST(PROPERTY, owner.properties)},
    {"scripts", "scene", LIST(ATTACHMENT, owner.scripts)},
    {"shortcuts", "scene", LIST(FOLD, owner.folds)},
    {"behaviors", "scene", LIST(BEHAVIOR, owner.behaviors)},
    {"layers", "scene", LIST(LAYER, layers)},
    {"paths", "scene", LIST(PATH, paths)},
    {"instances", "scene", LIST(INSTANCE, instances)},
    {IMPORTED},
    {NULL},
};
#undef RECORD

#define RECORD FgLayer
static const FgField layer_fields[] = {
    {NAME(name)},
    {"place", "place", IS(CHOICE, place), .choices = layer_places},
    {"parallax", "parallax_x", IS(NUMBER, parallax_x), .start = 1, .low = -100, .high = 100},
    {"parallax", "parallax_y", IS(NUMBER, parallax_y), .start = 1, .low = -100, .high = 100},
    {"offset", "x", IS(NUMBER, x), .low = -1e9, .high = 1e9},
    {"offset", "y", IS(NUMBER, y), .low = -1e9, .high = 1e9},
    {"opacity", "opacity", IS(NUMBER, opacity), .start = 1, .high = 1},
    {"visible", "visible", IS(FLAG, visible), .start = TRUE},
    {"locked", "locked", IS(FLAG, locked)},
    {PICTURE},
    {"repeat", "repeats", IS(CHOICE, repeat), .start = FG_REPEAT_ACROSS, .choices = repeats},
    {"tileset", "tileset", IS(REFERENCE, tileset), .kind = FG_RECORD_TILESET},
    {"cell", "cell_width", IS(NUMBER, cell_width), .high = FG_MAX_PICTURE_SIDE},
    {"cell", "cell_height", IS(NUMBER, cell_height), .high = FG_MAX_PICTURE_SIDE},
    {"collides", "collides", IS(FLAG, collides), .start = TRUE},
    {"tiles", "layer", LIST(CHUNK, chunks)},
    {IMPORTED},
    {NULL},
};
#undef RECORD

#define RECORD FgChunk
static const FgField chunk_fields[] = {
    {"at", "first_column", IS(INT, column), .traits = FG_FIELD_ALWAYS, .low = -1e8, .high = 1e8},
    {"at", "first_row", IS(INT, row), .traits = FG_FIELD_ALWAYS, .low = -1e8, .high = 1e8},
    {"rows", "cells", IS(TEXT, rows), .traits = FG_FIELD_LINES},
    {NULL},
};
#undef RECORD

#define RECORD FgPath
static const FgField path_fields[] = {
    {NAME(name)},
    {"points", "points", IS(TEXT, points), .traits = FG_FIELD_NUMBERS},
    {"closed", "closed", IS(FLAG, closed)},
    {IMPORTED},
    {NULL},
};
#undef RECORD

#define RECORD FgInstance
static const FgField instance_fields[] = {
    {"actor", "actor", IS(REFERENCE, actor), .traits = FG_FIELD_REQUIRED, .kind = FG_RECORD_ACTOR},
    {"name", "name", IS(TEXT, name), .traits = FG_FIELD_UNIQUE},
    {"x", "x", IS(NUMBER, x), .traits = FG_FIELD_ALWAYS},
    {"y", "y", IS(NUMBER, y), .traits = FG_FIELD_ALWAYS},
    {"layer", "layer", IS(TEXT, layer)},
    {"properties", "instance", LIST(PROPERTY, properties)},
    {IMPORTED},
    {NULL},
};
#undef RECORD

#define RECORD FgFold
static const FgField fold_fields[] = {
    {NAME(name)},
    {"from", "shortcut", IS(TEXT, shortcut)},
    {"values", "fold", LIST(PROPERTY, values)},
    {NULL},
};
#undef RECORD

#define RECORD FgBehavior
static const FgField behavior_fields[] = {
    {"name", "name", IS(TEXT, name)},
    {"note", "note", IS(TEXT, note)},
    {"shortcut", "fold", IS(TEXT, fold)},
    {"enabled", "enabled", IS(FLAG, enabled), .start = TRUE},
    {"when", "event_of", IS(CHILD, event), .traits = FG_FIELD_REQUIRED, .kind = FG_RECORD_CALL,
     .role = FG_ROLE_EVENT},
    {"if", "filter_of", LIST(CALL, filters), .role = FG_ROLE_FILTER},
    {"do", "action_of", LIST(CALL, actions), .role = FG_ROLE_ACTION},
    {"else", "otherwise_of", LIST(CALL, otherwise), .role = FG_ROLE_ACTION},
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
    {"scene", "scene", IS(REFERENCE, scene), .kind = FG_RECORD_SCENE},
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
    [FG_RECORD_FOLD] = {"fold", N_("shortcut"), sizeof(FgFold), fold_fields},
    [FG_RECORD_CALL] = {"call", N_("call"), sizeof(FgCall), call_fields},
    [FG_RECORD_ARGUMENT] = {"argument", N_("argument"), sizeof(FgArgument), argument_fields},
    [FG_RECORD_PLAY_TEST] = {"play_test", N_("play-test"), sizeof(FgPlayTest), play_test_fields},
    [FG_RECORD_LINE] = {"line", N_("line"), sizeof(FgLine), line_fields},
    [FG_RECORD_ITEM] = {"item", N_("item"), sizeof(FgItem), item_fields},
    [FG_RECORD_SOUND] = {"sound", N_("sound"), sizeof(FgAsset), sound_fields},
    [FG_RECORD_FONT] = {"font", N_("font"), sizeof(FgAsset), font_fields},
    [FG_RECORD_TILESET] = {"tileset", N_("tileset"), sizeof(FgTileset), tileset_fields},
    [FG_RECORD_TILE] = {"tile", N_("tile"), sizeof(FgTileInfo), tile_fields},
    [FG_RECORD_GROUP] = {"actor_group", N_("group"), sizeof(FgOwner), group_fields},
    [FG_RECORD_MEMBERSHIP] = {"membership", N_("group"), sizeof(FgLink), membership_fields},
    [FG_RECORD_INCLUSION] = {"inclusion", N_("included scene"), sizeof(FgLink), inclusion_fields},
    [FG_RECORD_STATE] = {"state", N_("state"), sizeof(FgState), state_fields},
    [FG_RECORD_LABEL] = {"label", N_("label"), sizeof(FgLabel), label_fields},
    [FG_RECORD_BAR] = {"bar", N_("bar"), sizeof(FgBar), bar_fields},
    [FG_RECORD_LAYER] = {"layer", N_("layer"), sizeof(FgLayer), layer_fields},
    [FG_RECORD_CHUNK] = {"chunk", N_("block of tiles"), sizeof(FgChunk), chunk_fields},
    [FG_RECORD_PATH] = {"path", N_("path"), sizeof(FgPath), path_fields},
    [FG_RECORD_SCRIPT] = {"script", N_("script"), sizeof(FgScript), script_fields},
    [FG_RECORD_ATTACHMENT] = {"attachment", N_("script"), sizeof(FgLink), attachment_fields},
    [FG_RECORD_CREDIT] = {"credit", N_("credit"), sizeof(FgCredit), credit_fields},
};
