/* What the parts of a world's scripting share. */
#pragma once

#include "engine/script/sandbox.h"
#include "engine/script/scripts.h"

enum {
  FG_REGISTRY_SCRIPTS =
      FG_REGISTRY_FIRST_FREE, /* each one's handlers, from 1; for a piece of code, its function */
  FG_REGISTRY_OBJECTS,        /* by serial; the game is 0 */
  FG_REGISTRY_COLUMNS,        /* for each kind, what each name that has been used stands for */
  FG_REGISTRY_SPELLINGS,      /* the first spelling of each added property, by its folded one */
  FG_REGISTRY_TRIGGERS,       /* from a name to its index, and back for those that are new */
  FG_REGISTRY_OBJECT_META,
  FG_REGISTRY_LAST = FG_REGISTRY_OBJECT_META,
  /* Lua knows a script by the number that it was loaded under. From the first live edit on, this has the
   * index that each number stands for. */
  FG_REGISTRY_CHUNKS,
};

/* What belongs to the handler that is running. */
typedef struct {
  FgContext context;
  uint32_t handler; /* the serial of its function */
  bool is_running;
  bool blocked;
  bool gives_defaults; /* it is def_properties(), so it overwrites nothing */
  uint32_t round;      /* of the nearest Repeat() or ForEach() */
} FgHandling;

struct FgScripts {
  FgSandbox sandbox;
  FgWorld *world;
  FgHandling now;
  uint32_t new_trigger_count, last_parcel;
  FgIndexArray overruns; /* a handler's serial for each time that it has met a limit */
};

static inline FgScripts *fg_scripts_of(lua_State *lua) {
  return fg_sandbox_of(lua)->owner;
}

/* A copy of the running handler's context, in which an error is kept until the call ends. */
typedef struct {
  FgContext context;
  FgProgress progress;
  char complaint[FG_COMPLAINT_SIZE];
} FgScriptCall;

void fg_script_call_begin(lua_State *lua, FgScriptCall *call);
/* Raises the error that the call met, if any. */
void fg_script_call_end(lua_State *lua, const FgScriptCall *call);

/* Makes the globals `self` and `scene` those of the running handler. */
void fg_script_show_owner(lua_State *lua);

/* Runs `work` as a handler of `script`, and reports its error. */
bool fg_script_handle(const FgContext *context, uint32_t script, FgSandboxWork work, void *data,
                      bool *blocked);

/* Calls the function under `count` arguments, unless it has been switched off for meeting a limit too often.
 */
void fg_script_call_handler(lua_State *lua, int count);

/* OnlyIf() raises this, which is no mistake. */
#define FG_SCRIPT_QUIET_END "\1"
