/* The inside of a cartridge, shared by the compiler that writes it and the engine that runs it.
 *
 * A cartridge is a header followed by tables of the structs below. They refer to each other by index and hold
 * no pointers, so the same bytes serve the desktop and WebAssembly. It is made anew for every play and export
 * and is never stored, so its layout is free to change. */
#pragma once

#include "engine/descriptor.h"
#include "engine/engine.h"
#include "engine/value.h"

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

/* What an actor parameter holds. */
typedef enum { FG_WHO_SELF, FG_WHO_OTHER, FG_WHO_SCENE, FG_WHO_ANY, FG_WHO_SOLID, FG_WHO_ACTOR } FgWho;

/* The choices that spell an FgWho, in its order. */
extern const FgChoice fg_who_choices[];

/* A compiled argument. By the parameter's type, `index` is:
 *   an expression: its first instruction    a flag: 0 or 1    a choice: its position
 *   a property: see `form`, an FgScope      an actor or scene: a kind, and `form` is an FgWho
 *   a command: its index                    a trigger: a name
 *   a list: the first of `count` operands; starting values come in pairs of column and expression.
 * It is FG_NONE for an argument that is absent and has no fallback. */
struct FgOperand {
  uint32_t form, index, count;
};

typedef struct {
  uint32_t descriptor;
  uint32_t operands;
  uint32_t memory; /* the hidden column of a call that remembers */
} FgCompiledCall;

/* Also each event's index among the descriptors. */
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

/* A compiled behavior. */
typedef struct {
  FgId id;
  FgString where;
  uint32_t kind;
  FgCompiledCall event;
  FgSpan filters, actions; /* calls */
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
} FgNamedColumn;

/* An actor or a scene. Its columns are the built-in properties, its own, and then hidden ones. */
typedef struct {
  FgId id;
  FgString name;
  FgSpan properties; /* named columns, without an actor's built-in ones */
  FgSpan starts;     /* values, one for each column */
  FgSpan rules[FG_PHASE_COUNT];
  FgSpan placements; /* a scene's */
  FgSpan listeners;  /* for particular actors */
  uint32_t hears_any, hears_solid;
  uint32_t sensed; /* whether it can have a contact that matters and that no solid edge brings about */
  uint32_t body, solid;
  FgColor color;
  uint32_t picture;
} FgKind;

typedef struct {
  uint32_t column;
  FgValue value;
} FgOverride;

typedef struct {
  FgId id;
  uint32_t kind;
  FgString name;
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
} FgCompiledRow;

typedef struct {
  FgId id;
  FgString name;
  FgSpan bytes; /* media */
} FgCompiledAsset;

#define FG_CARTRIDGE_TABLES(TABLE)                                                                           \
  TABLE(char, chars)                                                                                         \
  TABLE(FgString, names)    /* of properties and triggers */                                                 \
  TABLE(FgString, literals) /* the first texts of every world's heap */                                      \
  TABLE(FgString, tags)                                                                                      \
  TABLE(FgValue, values)                                                                                     \
  TABLE(FgInstruction, code)                                                                                 \
  TABLE(FgOperand, operands)                                                                                 \
  TABLE(FgCompiledCall, calls)                                                                               \
  TABLE(FgRule, rules)                                                                                       \
  TABLE(FgListener, listeners)                                                                               \
  TABLE(FgNamedColumn, properties)                                                                           \
  TABLE(FgKind, kinds)                                                                                       \
  TABLE(FgOverride, overrides)                                                                               \
  TABLE(FgPlacement, placements)                                                                             \
  TABLE(FgCompiledArgument, arguments)                                                                       \
  TABLE(FgCompiledCommand, commands)                                                                         \
  TABLE(FgCompiledRow, rows)                                                                                 \
  TABLE(FgCompiledAsset, assets)                                                                             \
  TABLE(uint8_t, media)

#define FG_TABLE_COUNT(Type, name) uint32_t name;
#define FG_TABLE_POINTER(Type, name) const Type *name;

/* The header and each table start at a multiple of 8 bytes. */
typedef struct {
  uint64_t magic;
  FgString title;
  uint32_t window_width, window_height;
  uint32_t start;       /* a kind */
  uint32_t actor_count; /* the actors come first among the kinds, and then the scenes */
  uint32_t column_count;
  FgSpan game_properties, game_starts;
  struct {
    FG_CARTRIDGE_TABLES(FG_TABLE_COUNT)
  } counts;
} FgCartridgeHeader;

struct FgCartridge {
  FgCartridgeHeader header;
  FG_CARTRIDGE_TABLES(FG_TABLE_POINTER)
};

static inline const char *fg_cartridge_string(const FgCartridge *cartridge, FgString string) {
  return cartridge->chars + string;
}

/* The column in which a kind keeps the property with that name, or FG_NONE. */
uint32_t fg_kind_column(const FgCartridge *cartridge, const FgKind *kind, uint32_t name);
