/* Every place where a game reads or writes a property, in the order in which each behavior does so. */
#pragma once

#include "insight/rules.h"

typedef enum { FG_HOLDER_NONE, FG_HOLDER_SELF, FG_HOLDER_OTHER, FG_HOLDER_SCENE, FG_HOLDER_GAME } FgHolder;

typedef struct {
  FgHolder holder; /* a scene's own properties are FG_HOLDER_SCENE too */
  guint32 name;    /* an FgBuiltinIndex, or FG_BUILTIN_COUNT + an index into the cartridge's names */
} FgVariable;

typedef enum {
  FG_USE_READS = 1 << 0,
  FG_USE_WRITES = 1 << 1,
  FG_USE_BUILDS_ON = 1 << 2, /* it writes what it makes of the old value, which is not counted as read */
  FG_USE_KNOWN = 1 << 3,     /* it writes `value` */
  FG_USE_IN_TURN = 1 << 4,   /* in its place in the owner's turn, and not in another step or after a wait */
  FG_USE_LATER = 1 << 5,     /* after a wait, or by a tween */
  FG_USE_OTHERWISE = 1 << 6,
  /* These have no variable. */
  FG_USE_REMOVES = 1 << 7, /* so `disappear` behaviors run here, and the turn may end */
  FG_USE_RUNS_CODE = 1 << 8,
} FgUseFlags;

typedef struct {
  FgVariable variable;
  FgOperand operand; /* as the rule names it */
  FgUseFlags flags;
  guint32 builtins; /* with no variable: a bit for each that the engine may read or write here */
  guint32 kind;
  guint32 rule;    /* FG_NONE for a starting value */
  guint32 call;    /* FG_NONE for an event, a label or a bar */
  guint32 stretch; /* how many of the actions before it govern the rest */
  FgValue value;
} FgUse;

typedef struct {
  const FgCartridge *cartridge;
  GArray *all;         /* FgUse */
  FgSpan *of_rule;     /* these two are parts of `all` */
  FgSpan *of_kind;     /* with its label and its bar */
  GHashTable *foreign; /* an array of indices for each variable that is not an instance's own */
  GArray **starts; /* for each actor, an FgUse for each value that an instance is placed or spawned with */
} FgUses;

void fg_uses_init(FgUses *uses, const FgCartridge *cartridge);
void fg_uses_clear(FgUses *uses);

static inline const FgUse *fg_use_at(const FgUses *uses, guint32 index) {
  return &g_array_index(uses->all, FgUse, index);
}

static inline gboolean fg_variable_equal(FgVariable a, FgVariable b) {
  return a.holder == b.holder && a.name == b.name;
}

static inline gboolean fg_variable_is_builtin(FgVariable variable) {
  return variable.name < FG_BUILTIN_COUNT;
}

/* Whether the use may be of that variable, since `other` can be the owner itself. */
static inline gboolean fg_use_may_reach(const FgUse *use, FgVariable variable) {
  return use->variable.name == variable.name &&
         (use->variable.holder == variable.holder ||
          (use->variable.holder == FG_HOLDER_OTHER && variable.holder == FG_HOLDER_SELF));
}

FgVariable fg_variable_of(const FgCartridge *cartridge, guint32 kind, FgOperand property);
const char *fg_variable_name(const FgCartridge *cartridge, FgVariable variable);

/* The FgUses that may reach a kind's variable from anywhere but their place in that kind's turn. */
GPtrArray *fg_uses_list_outside(const FgUses *uses, guint32 kind, FgVariable variable);

/* A write of a value from the cartridge, which is known unless it is a list or left to a script. */
FgUse fg_use_of_value(const FgCartridge *cartridge, FgVariable variable, FgValue value);
