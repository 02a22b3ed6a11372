/* Every event, filter, action and function is described once, beside its handler. The editor's forms, the
 * checker, the text form and the reference manual are all made from these descriptions.
 *
 * Labels, sentences and help are marked with N_() and are translated by whoever shows them. */
#pragma once

#include "engine/basics.h"

enum { FG_MAX_PARAMETERS = 10 };

typedef enum { FG_ROLE_EVENT, FG_ROLE_FILTER, FG_ROLE_ACTION, FG_ROLE_FUNCTION } FgRole;

typedef enum {
  FG_PARAMETER_VALUE,    /* an expression that gives anything */
  FG_PARAMETER_NUMBER,   /* an expression that gives a number */
  FG_PARAMETER_FLAG,     /* "true" or "false" */
  FG_PARAMETER_CHOICE,   /* one of `choices` */
  FG_PARAMETER_PROPERTY, /* NAME, scene.NAME, game.NAME or other.NAME */
  FG_PARAMETER_TEMPLATE, /* text with expressions in braces: "Hello, {Name}" */
  FG_PARAMETER_COLOR,    /* "#rrggbb" or "#rrggbbaa" */
  FG_PARAMETER_ACTOR,    /* an actor's name */
  FG_PARAMETER_KIND,     /* an actor's or a group's name, or one of `choices`, which all start with @ */
  FG_PARAMETER_SCENE,    /* a scene's name, or one of `choices` */
  FG_PARAMETER_PICTURE,  /* a picture's name */
  FG_PARAMETER_SOUND,    /* a sound's name */
  FG_PARAMETER_STATE,    /* one of the owner's states */
  FG_PARAMETER_PLACE,    /* the name of a path or an instance in some scene */
  FG_PARAMETER_SCRIPT,   /* a script's name */
  FG_PARAMETER_CODE,     /* lines of Lua */
  FG_PARAMETER_COMMAND,  /* a declared command's name */
  FG_PARAMETER_TRIGGER,  /* any name: triggers need no declaration */
  FG_PARAMETER_NAMES,    /* a list of new names */
  FG_PARAMETER_VALUES,   /* a list of expressions */
  FG_PARAMETER_STARTING_VALUES, /* expressions keyed by properties of the call's `actor` */
} FgParameterType;

typedef struct {
  const char *name;
  const char *label;
  FgParameterType type;
  bool required;
  const char *fallback; /* what an absent argument stands for; NULL leaves that to the handler */
  const FgChoice *choices;
} FgParameter;

typedef enum {
  FG_TRAIT_OFFERS_OTHER = 1 << 0,   /* the behavior may use `other`, of the kind that the call names first */
  FG_TRAIT_OFFERS_OLD = 1 << 1,     /* the behavior may use `old` */
  FG_TRAIT_NEEDS_INSTANCE = 1 << 2, /* makes no sense on a scene */
  FG_TRAIT_NEEDS_CONTACT = 1 << 3,  /* only under an event that reports a contact */
  FG_TRAIT_VARIADIC = 1 << 4,       /* a function whose last parameter repeats */
  FG_TRAIT_REMEMBERS = 1 << 5,      /* each instance keeps one hidden value for the call */
  FG_TRAIT_TARGETS_INSTANCE = 1 << 6, /* a scene can use it only if its `target` is not @self */
  FG_TRAIT_PURE = 1 << 7,             /* a function of numbers alone, which needs no context */
  FG_TRAIT_YES_OR_NO = 1 << 12,       /* a function whose 1 or 0 is true or false to a script */
} FgTraits;

typedef struct FgContext FgContext;
typedef struct FgOperand FgOperand;

typedef struct {
  const char *name;
  const char *label;    /* for a picker: "Set a property" */
  const char *category; /* the picker's heading: "Properties" */
  /* "Set {property} to {value}". A part in square brackets is left out while every parameter in it is absent
   * or equal to its fallback. A flag shows as nothing, so it only decides whether its part is shown. */
  const char *sentence;
  const char *help;
  const char *timing; /* for an event that does not wait for its owner's turn: when it does run */
  FgTraits traits;
  FgParameter parameters[FG_MAX_PARAMETERS + 1]; /* ends with a NULL name */
  /* Filters and actions: false skips the rest, or after an error abandons the behavior. An event of the
   * owner's turn: runs the behavior once for each time that it happened. */
  bool (*run)(FgContext *context, const FgOperand *operands);
  /* For a filter that can be used up: runs once all of the behavior's filters have held. */
  bool (*use_up)(FgContext *context, const FgOperand *operands);
  /* Functions give a value, or FG_FAILED once they have reported an error. Their numbers have been checked.
   */
  double (*compute)(FgContext *context, const double *values, uint32_t count);
} FgDescriptor;

/* The filter that tests an expression, its one parameter `value`. The text form writes it as a bare string.
 */
#define FG_FILTER_HOLDS "holds"

uint32_t fg_descriptor_count(FgRole role);
const FgDescriptor *fg_descriptor_at(FgRole role, uint32_t index);

/* These match in any letter case, and give FG_NONE or NULL for an unknown name. */
uint32_t fg_descriptor_index(FgRole role, const char *name);
const FgDescriptor *fg_descriptor_find(FgRole role, const char *name);
const FgParameter *fg_descriptor_find_parameter(const FgDescriptor *descriptor, const char *name);
uint32_t fg_choice_index(const FgChoice *choices, const char *name);

/* A property that every instance has without declaring it. */
typedef struct {
  const char *name;
  const char *help;
  double start; /* those from FG_FIRST_TEXT_BUILTIN on start as an empty text */
} FgBuiltin;

/* Also each one's column in a world. Those before FG_ANGLE take part in collisions. */
typedef enum {
  FG_X,
  FG_Y,
  FG_WIDTH,
  FG_HEIGHT,
  FG_SCALE,
  FG_VX,
  FG_VY,
  FG_GRAVITY,
  FG_AX,
  FG_AY,
  FG_SPIN,
  FG_ANGLE,
  FG_MASS,
  FG_PLAYER,
  FG_DRAG,
  FG_TOP_SPEED,
  FG_BOUNCINESS,
  FG_FRICTION,
  FG_FLIP_X,
  FG_FLIP_Y,
  FG_OPACITY,
  FG_Z,
  FG_TINT,
  FG_STATE,
  FG_BUILTIN_COUNT,
  FG_FIRST_TEXT_BUILTIN = FG_TINT,
} FgBuiltinIndex;

extern const FgBuiltin fg_builtins[FG_BUILTIN_COUNT];

uint32_t fg_builtin_index(const char *name);
