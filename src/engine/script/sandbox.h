/* A Lua state that can reach nothing outside, is bounded in time and memory, and runs alike on every machine.
 *
 * Any call of Lua's API may raise an error, so all of them are made from within fg_sandbox_run(). */
#pragma once

#include "engine/script/arena.h"

#include <lauxlib.h>
#include <lua.h>

enum { FG_MAX_SCRIPT_INSTRUCTIONS = 10000000, FG_SCRIPT_MESSAGE_SIZE = 400 };

typedef struct {
  lua_State *lua;
  FgArena arena;
  int64_t budget; /* the instructions that the outermost run has left */
  uint32_t depth;
  uint32_t last_script, last_line; /* where the hook last was, for an error that has no place of its own */
  bool keeps_place;                /* the next error is an earlier one, raised again */
  uint64_t *random;
  const char *(*translate)(const char *text); /* may be NULL */
  void (*before_collecting)(lua_State *lua);  /* may be NULL */
  void *owner;
} FgSandbox;

typedef struct {
  uint32_t script, line; /* FG_NONE and 0 if no script was running */
  bool hit_limit;
  char message[FG_SCRIPT_MESSAGE_SIZE];
} FgScriptFault;

/* The sandbox must stay where it is. Set its last four members first. */
void fg_sandbox_open(FgSandbox *sandbox);
void fg_sandbox_close(FgSandbox *sandbox);

static inline FgSandbox *fg_sandbox_of(lua_State *lua) {
  return *(FgSandbox **)lua_getextraspace(lua);
}

/* Calls `work` with an empty stack, under the limits. A run inside another shares that one's instructions. */
typedef void (*FgSandboxWork)(lua_State *lua, void *data);
bool fg_sandbox_run(FgSandbox *sandbox, FgSandboxWork work, void *data, FgScriptFault *fault);

/* As lua_pcall(), but notes the error's place for when it is raised again. */
int fg_sandbox_call(lua_State *lua, int count, int results);

/* Raises an error. The format is marked with N_(), and is as for printf(). */
_Noreturn void fg_sandbox_fail(lua_State *lua, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The registry's first places. */
enum { FG_REGISTRY_SHARED = LUA_RIDX_LAST + 1, FG_REGISTRY_FIRST_FREE };

/* Where a table of handlers keeps its script's globals. */
enum { FG_HANDLERS_GLOBALS = 1 };

/* Pushes the script as a function, whose globals are its own and fall back on the shared ones, and then a
 * table that will have its handlers: each cmd_ function, and the true name of each trg_ one, under the name
 * in small letters. */
void fg_sandbox_load(lua_State *lua, uint32_t script, const char *source);

/* Pushes `name` with its ASCII letters made small. */
const char *fg_sandbox_push_folded(lua_State *lua, const char *name);
