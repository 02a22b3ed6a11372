/* The inside of a cartridge, shared by the compiler that writes it and the engine that runs it.
 *
 * A cartridge is a header followed by tables of the structs below. They refer to each other by index and hold
 * no pointers, so the same bytes serve the desktop and WebAssembly. It is made anew for every play and export
 * and is never stored, so its layout is free to change. */
#pragma once

#include "engine/descriptor.h"
#include "engine/engine.h"
#include "engine/value.h"

/* Padding would carry whatever was on the compiler's stack into an export. */
#pragma GCC diagnostic push
#pragma GCC diagnostic warning "-Wpadded"

#define FG_CARTRIDGE_MAGIC UINT64_C(0x315452436f676e46)

/* The deepest that an expression may fill the evaluator's stack. */
enum { FG_STACK_SIZE = 1024 };

/* An offset into the `chars` table. 0 is the empty string. */
typedef uint32_t FgString;

typedef struct {
  uint32_t first, count;
} FgSpan;

typedef enum {
  FG_OP_END,
  FG_OP_CONSTANT,
  FG_OP_PROPERTY, /* `detail` is an FgScope, and `index` is as in an FgOperand */
  FG_OP_OWN,      /* the same for FG_SCOPE_OWN, which is by far the commonest */
  FG_OP_ARGUMENT,
  FG_OP_FRAME,
  FG_OP_NEGATE,
  FG_OP_NOT,
  FG_OP_TRUTH,
  FG_OP_AND, /* these two skip `index` instructions once the answer is known */
  FG_OP_OR,
  FG_OP_ADD,
  FG_OP_SUBTRACT,
  FG_OP_MULTIPLY,
  FG_OP_DIVIDE,
  FG_OP_MODULO,
  FG_OP_JOIN,
  FG_OP_EQUAL,
  FG_OP_UNEQUAL,
  FG_OP_LESS,
  FG_OP_LESS_EQUAL,
  FG_OP_GREATER,
  FG_OP_GREATER_EQUAL,
  FG_OP_CALL, /* function `index`, with `detail` values */
} FgOpcode;

typedef struct {
  uint16_t opcode, detail;
  uint32_t index;
  FgValue constant;
} FgInstruction;

/* Whose property, and what the index beside it means. */
typedef enum {
  FG_SCOPE_OWN,           /* a column */
  FG_SCOPE_GAME,          /* one of the game's properties */
  FG_SCOPE_SCENE,         /* a name, since the scene is known only while running */
  FG_SCOPE_OTHER,         /* a name */
  FG_SCOPE_OTHER_BUILTIN, /* a column */
} FgScope;

/* What a parameter for an actor, a group or a scene holds. */
typedef enum {
  FG_WHO_SELF,
  FG_WHO_OTHER,
  FG_WHO_SCENE,
  FG_WHO_ANY,
  FG_WHO_SOLID,
  FG_WHO_POINTER,
  FG_WHO_NEXT,
  FG_WHO_KIND,
  FG_WHO_COUNT,
} FgWho;

/* The choices that spell an FgWho, in its order. */
extern const FgChoice fg_who_choices[];

/* A compiled argument. By the parameter's type, `index` is:
 *   an expression: its first instruction    a flag: 0 or 1    a choice: its position
 *   a property: see `form`, an FgScope      an actor, group or scene: a kind, and `form` is an FgWho
 *   a command, picture or sound: its index  a trigger, state or place: a name
 *   a color: `count` holds it
 *   a list: the first of `count` operands; starting values come in pairs of column and expression.
 * It is FG_NONE for an argument that is absent and has no fallback. */
struct FgOperand {
  uint32_t form, index, count;
};

/* A function gets the name of an actor or group as a number. */
static inline FgValue fg_who_to_value(FgOperand who) {
  return (double)who.index * FG_WHO_COUNT + who.form;
}

static inline FgOperand fg_who_from_value(FgValue value) {
  return (FgOperand){(uint32_t)((uint64_t)value % FG_WHO_COUNT), (uint32_t)((uint64_t)value / FG_WHO_COUNT)};
}

typedef struct {
  uint32_t descriptor;
  uint32_t operands;
  uint32_t memory; /* the hidden column of a call that remembers */
} FgCompiledCall;

/* The events that the frame itself knows of, by their index among the descriptors. The others follow. */
typedef enum {
  FG_EVENT_LOAD,
  FG_EVENT_EVERY_FRAME,
  FG_EVENT_TIMER,
  FG_EVENT_COMMAND,
  FG_EVENT_TRIGGER,
  FG_EVENT_PROPERTY_CHANGE,
  FG_EVENT_DISAPPEAR,
  FG_EVENT_COLLISION,
  FG_EVENT_WHILE_COLLIDING,
  FG_EVENT_UNCOLLIDE,
  FG_EVENT_COUNT,
} FgEvent;

/* When in the frame a behavior can run. */
typedef enum {
  FG_PHASE_TURN,
  FG_PHASE_CHANGE,
  FG_PHASE_COLLISION,
  FG_PHASE_DISAPPEAR,
  FG_PHASE_COUNT
} FgPhase;

FgPhase fg_event_phase(FgEvent event);

enum { FG_BELOW = 1 << 0, FG_AT = 1 << 1, FG_ABOVE = 1 << 2 };

/* Most behaviors of every frame begin by comparing a property with a number, and go no further. This says so
 * without evaluating anything. */
typedef struct {
  double bound;
  uint32_t column;
  uint32_t idle; /* where the property must be, beside the bound, for the behavior to do nothing; 0 if that is
                    unknown */
} FgGuard;

static inline bool fg_guard_is_idle(const FgGuard *guard, FgValue value) {
  return guard->idle && (guard->idle & (value < guard->bound    ? FG_BELOW
                                        : value > guard->bound  ? FG_ABOVE
                                        : value == guard->bound ? FG_AT
                                                                : 0));
}

/* When the instances of an actor can take their turns together. See behavior/batch.h. */
typedef enum {
  FG_BATCHING_NEVER,
  FG_BATCHING_WHILE_IDLE, /* while those of its behaviors that are not self-contained have nothing to do */
  FG_BATCHING_ALWAYS,
} FgBatching;

/* The most values that a self-contained expression holds at once. */
enum { FG_BATCH_DEPTH = 8 };

/* A compiled behavior. */
typedef struct {
  FgId id;
  FgString where;
  uint32_t kind;
  FgCompiledCall event;
  FgSpan filters, actions, otherwise; /* calls */
  uint32_t is_self_contained;
  FgGuard guard;
  uint64_t fingerprint; /* of what the author wrote, so that a live edit can tell whether it has changed */
} FgRule;

/* The contact events that one kind has behaviors for. */
typedef enum {
  FG_HEARS_BEGIN = 1 << 0,
  FG_HEARS_DURING = 1 << 1,
  FG_HEARS_END = 1 << 2,
} FgHearing;

typedef struct {
  uint32_t kind, hearing;
} FgListener;

typedef struct {
  uint32_t name; /* an index into `names` */
  FgString spelling;
  uint32_t column;
  uint32_t saved;
  FgId id; /* 0 unless a record declares it */
} FgNamedColumn;

typedef enum {
  FG_HANDLES_COMMANDS = 1 << 0,
  FG_HANDLES_TRIGGERS = 1 << 1,
  FG_HANDLES_TICK = 1 << 2,
  FG_HANDLES_HIT = 1 << 3,
  FG_HANDLES_DETACH = 1 << 4,
} FgHandlers;

/* A script, or with no id and no name the code of one action. */
typedef struct {
  FgId id;
  FgString name, source;
  uint32_t handlers;
  uint32_t rule; /* it has no calls, and says where errors are */
} FgCompiledScript;

/* The most values that a script can pass in one call. */
enum { FG_SCRIPT_VALUES = FG_MAX_ARGUMENTS + FG_MAX_PARAMETERS + 2 };

/* One picture of an animation. */
typedef struct {
  uint32_t cell; /* from 0 */
  uint32_t end;  /* the frames from the animation's start to this one's end */
} FgCompiledFrame;

/* Every actor has at least one. Sizes are fractions of the instance's Width and Height. */
typedef struct {
  double width, height, shape_width, shape_height;
  FgValue spelling; /* what State reads as */
  uint32_t name;    /* FG_NONE in the one state of an actor that declares none */
  uint32_t picture;
  FgSpan frames; /* never empty */
  uint32_t loops;
  uint32_t shape, solid;
  uint32_t unused;
} FgCompiledState;

/* A tile of a tileset. The `cell` of each of its frames is row * FG_MAX_PICTURE_SIDE + column. */
typedef struct {
  uint32_t shape;
  FgSpan frames;
} FgCompiledTile;

/* `column` and `row` count chunks. A cell is 0, or 1 + an index into `tiles` with the bits of FG_TILE_FLIPS.
 */
typedef struct {
  int32_t column, row;
  uint32_t cells; /* the first of FG_CHUNK_CELLS */
} FgCompiledChunk;

typedef struct {
  double parallax_x, parallax_y, x, y, opacity;
  double cell_width, cell_height;
  uint32_t name;
  uint32_t place;
  uint32_t visible, collides;
  uint32_t picture, repeat;
  uint32_t tile_picture, tile_width, tile_height, margin, spacing;
  FgSpan chunks; /* in reading order */
  uint32_t unused;
} FgCompiledLayer;

typedef struct {
  uint32_t name, closed;
  FgSpan points; /* values: x and y in turn */
} FgCompiledPath;

/* Something that step 6 works out for each instance. */
typedef struct {
  uint32_t column; /* the hidden one that holds the result, or 0 if the actor has no such thing */
  uint32_t rule;   /* it only says where an error is */
} FgReadout;

/* What an actor shows besides its picture. */
typedef struct {
  FgReadout label, bar;
  FgOperand text, value, maximum;
  uint32_t font, bold, align;
  float size, corners;
  FgColor color, outline, bar_color;
  uint32_t is_button;
} FgFace;

enum { FG_CIRCLE_COUNT = 4 };

/* An actor, a scene or a group. Its columns are the built-in properties, its own, and then hidden ones. */
typedef struct {
  FgId id;
  FgString name;
  FgSpan properties; /* named columns, without an actor's built-in ones */
  FgSpan starts;     /* values, one for each column */
  FgSpan rules[FG_PHASE_COUNT];
  FgSpan placements, paths; /* a scene's */
  FgSpan layers;            /* a scene's, from back to front */
  uint32_t remembered;      /* a scene's */
  uint32_t skipped;         /* a scene's: it is marked so, or is a part of another */
  FgSpan states;
  FgSpan scripts; /* indices */
  uint32_t may_have_scripts;
  uint32_t batching;
  FgSpan groups;    /* indices, each a kind */
  uint32_t layer;   /* the name of the one that its instances are on, unless they name their own */
  FgSpan listeners; /* for particular actors */
  uint32_t hears_any, hears_solid;
  uint32_t sensed; /* whether it can have a contact that matters and that no solid edge brings about */
  uint32_t circle, sought_circles; /* see collision/crowd.h */
  uint32_t body;
  uint32_t ever_solid, always_solid; /* whether some edge is, in any and in all of its states */
  FgColor color;
  FgFace face;
  uint32_t unused;
} FgKind;

typedef struct {
  uint64_t column;
  FgValue value;
} FgOverride;

typedef struct {
  FgId id;
  uint32_t kind;
  FgString name;
  uint32_t place; /* that name as an index into `names` */
  uint32_t layer; /* a name */
  FgSpan overrides;
} FgPlacement;

typedef struct {
  FgString name;
  uint32_t type;
} FgCompiledArgument;

typedef struct {
  FgString name;
  uint32_t privilege;
  FgSpan arguments;
} FgCompiledCommand;

typedef struct {
  uint32_t key, event, modifiers, player;
  FgString command;
  FgString description; /* never empty; it is last because it does not tell rows apart */
} FgCompiledRow;

typedef struct {
  FgId id;
  FgString name;
  FgSpan bytes; /* media */
  uint32_t columns, rows;
  float origin_x, origin_y;
  uint32_t width, height; /* in game pixels, of which its file may have a multiple; 0 without media */
  uint32_t pixel_art;
} FgCompiledAsset;

/* A list that takes the place of one of the literals. */
typedef struct {
  uint32_t literal;
  FgSpan items; /* values */
} FgCompiledList;

#define FG_CARTRIDGE_TABLES(TABLE)                                                                           \
  TABLE(char, chars)                                                                                         \
  TABLE(FgString, names)    /* in any letter case; 0 is "" */                                                \
  TABLE(FgString, literals) /* the first texts of every world's heap */                                      \
  TABLE(FgCompiledList, lists)                                                                               \
  TABLE(FgString, tags)                                                                                      \
  TABLE(FgValue, values)                                                                                     \
  TABLE(FgInstruction, code)                                                                                 \
  TABLE(FgOperand, operands)                                                                                 \
  TABLE(FgCompiledCall, calls)                                                                               \
  TABLE(FgRule, rules)                                                                                       \
  TABLE(FgListener, listeners)                                                                               \
  TABLE(FgNamedColumn, properties)                                                                           \
  TABLE(uint32_t, indices)                                                                                   \
  TABLE(FgCompiledFrame, frames)                                                                             \
  TABLE(FgCompiledState, states)                                                                             \
  TABLE(FgCompiledTile, tiles)                                                                               \
  TABLE(uint32_t, cells)                                                                                     \
  TABLE(FgCompiledChunk, chunks)                                                                             \
  TABLE(FgCompiledLayer, layers)                                                                             \
  TABLE(FgCompiledPath, paths)                                                                               \
  TABLE(FgCompiledScript, scripts)                                                                           \
  TABLE(FgKind, kinds)                                                                                       \
  TABLE(FgOverride, overrides)                                                                               \
  TABLE(FgPlacement, placements)                                                                             \
  TABLE(FgCompiledArgument, arguments)                                                                       \
  TABLE(FgCompiledCommand, commands)                                                                         \
  TABLE(FgCompiledRow, rows)                                                                                 \
  TABLE(FgCompiledAsset, fonts)                                                                              \
  TABLE(FgCompiledAsset, sounds)                                                                             \
  TABLE(FgCompiledAsset, assets)                                                                             \
  TABLE(uint8_t, media)

#define FG_TABLE_COUNT(Type, name) uint32_t name;
#define FG_TABLE_POINTER(Type, name) const Type *name;

/* The header and each table start at a multiple of 8 bytes. */
typedef struct {
  uint64_t magic;
  FgString title, author;
  FgString sources; /* a line for each game that this is a remix of */
  uint32_t window_width, window_height;
  uint32_t start; /* a kind */
  uint32_t actor_count,
      scene_count; /* the kinds are the actors, then the scenes, the groups, and one for tiles */
  uint32_t has_slopes;
  uint32_t argument_code; /* see fg_cartridge_argument_code() */
  uint32_t pixel_art;
  uint32_t used_builtins; /* a bit for each that anything in the game gives a value */
  uint32_t column_count;
  FgSpan game_properties, game_starts;
  struct {
    FG_CARTRIDGE_TABLES(FG_TABLE_COUNT)
  } counts;
} FgCartridgeHeader;

#pragma GCC diagnostic pop

struct FgCartridge {
  FgCartridgeHeader header;
  FG_CARTRIDGE_TABLES(FG_TABLE_POINTER)
};

static inline const char *fg_cartridge_string(const FgCartridge *cartridge, FgString string) {
  return cartridge->chars + string;
}

static inline const char *fg_kind_name(const FgCartridge *cartridge, uint32_t kind) {
  return fg_cartridge_string(cartridge, cartridge->kinds[kind].name);
}

/* In one scene. Every instance has room for as many properties as the kind that has the most. */
static inline uint32_t fg_most_instances(const FgCartridgeHeader *header) {
  enum { MOST_CELLS = 1 << 26 };
  return header->column_count > MOST_CELLS / FG_MAX_INSTANCES ? MOST_CELLS / header->column_count
                                                              : FG_MAX_INSTANCES;
}

static inline uint32_t fg_cartridge_tile_kind(const FgCartridge *cartridge) {
  return cartridge->header.counts.kinds - 1;
}

/* The column in which a kind keeps the property with that name, or FG_NONE. */
uint32_t fg_kind_column(const FgCartridge *cartridge, const FgKind *kind, uint32_t name);

/* For these two, a `kind` of FG_NONE is the game. The second also knows the built-in properties. */
FgSpan fg_kind_properties(const FgCartridge *cartridge, uint32_t kind);
uint32_t fg_find_column(const FgCartridge *cartridge, uint32_t kind, const char *name);

/* Whether an actor is `wanted`, or is in that group. */
static inline bool fg_kind_is(const FgCartridge *cartridge, uint32_t kind, uint32_t wanted) {
  FgSpan groups = cartridge->kinds[kind].groups;
  for (uint32_t i = 0; i < groups.count; i++)
    if (cartridge->indices[groups.first + i] == wanted)
      return true;
  return kind == wanted;
}

/* The scene's layer with that name, or else the one that has none. */
uint32_t fg_kind_layer(const FgCartridge *cartridge, const FgKind *scene, uint32_t name);

/* The first of the layer's chunks that is not before that place in reading order. It may be one past the
 * last. */
const FgCompiledChunk *fg_layer_seek_chunk(const FgCartridge *cartridge, const FgCompiledLayer *layer,
                                           int32_t column, int32_t row);

/* The cells of the layer's chunk at that column and row of chunks, or NULL. */
const uint32_t *fg_layer_chunk(const FgCartridge *cartridge, const FgCompiledLayer *layer, int32_t column,
                               int32_t row);

/* How many frames an animation takes, and the cell that it shows `age` frames after its start. */
uint32_t fg_frames_length(const FgCartridge *cartridge, FgSpan frames);
uint32_t fg_frames_cell(const FgCartridge *cartridge, FgSpan frames, bool loops, uint32_t age);

/* The index of that name, in any letter case, or FG_NONE. */
uint32_t fg_cartridge_find_name(const FgCartridge *cartridge, const char *name);

/* In a game with scripts, an expression that gives the argument at `index`, which is below FG_SCRIPT_VALUES.
 */
static inline uint32_t fg_cartridge_argument_code(const FgCartridge *cartridge, uint32_t index) {
  return cartridge->header.argument_code + 2 * index;
}
