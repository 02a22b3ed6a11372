#include "engine/script/sandbox.h"

#include "engine/script/library.h"

#include <stdarg.h>
#include <string.h>

enum {
  HOOK_PERIOD = 1000,
  BYTES_PER_INSTRUCTION = 64,
  WEIGHT_PER_INSTRUCTION = 2,
  LEAST_GARBAGE = 1024 * 1024,
};

#define TOO_LONG N_("It ran for more than %d instructions and was stopped. Is there an endless loop?")

static const char *translate(const FgSandbox *sandbox, const char *text) {
  return sandbox->translate ? sandbox->translate(text) : text;
}

void fg_sandbox_fail(lua_State *lua, const char *format, ...) {
  char message[FG_SCRIPT_MESSAGE_SIZE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, translate(fg_sandbox_of(lua), format), arguments);
  va_end(arguments);
  lua_pushstring(lua, message);
  lua_error(lua);
  __builtin_unreachable();
}

void fg_lua_charge(lua_State *lua, uint64_t instructions) {
  if (lua)
    fg_sandbox_of(lua)->budget -=
        instructions < FG_MAX_SCRIPT_INSTRUCTIONS ? (int64_t)instructions : FG_MAX_SCRIPT_INSTRUCTIONS + 1;
}

static void on_hook(lua_State *lua, lua_Debug *unused);

/* From here on every instruction fails, so that pcall() cannot hold on. */
void fg_lua_spend(lua_State *lua, uint64_t instructions) {
  fg_lua_charge(lua, instructions);
  if (fg_sandbox_of(lua)->budget >= 0)
    return;
  lua_sethook(lua, on_hook, LUA_MASKCOUNT, 1);
  lua_pushnil(lua);
  lua_error(lua);
}

/* Lua's own pace depends on the sizes of its structs, and weak tables and the order of pairs() would show
 * that. */
static void collect_if_due(FgSandbox *sandbox) {
  FgArenaBooks *books = &sandbox->arena.books;
  if (books->new_weight < LEAST_GARBAGE || books->new_weight < books->live_weight / 2)
    return;
  if (sandbox->before_collecting)
    sandbox->before_collecting(sandbox->lua);
  lua_gc(sandbox->lua, LUA_GCCOLLECT);
  books->new_weight = 0;
}

/* A script's chunk is named by its number. */
static void find_place(lua_State *lua, uint32_t *script, uint32_t *line) {
  lua_Debug frame;
  for (int level = 0; level < 16 && lua_getstack(lua, level, &frame); level++) {
    lua_getinfo(lua, "Sl", &frame);
    if (frame.currentline > 0) {
      *script = (uint32_t)strtoul(frame.source + 1, NULL, 10);
      *line = (uint32_t)frame.currentline;
      return;
    }
  }
}

static void on_hook(lua_State *lua, lua_Debug *unused) {
  FgSandbox *sandbox = fg_sandbox_of(lua);
  fg_lua_spend(lua, HOOK_PERIOD);
  sandbox->arena.books.new_weight += (uint64_t)HOOK_PERIOD * WEIGHT_PER_INSTRUCTION;
  find_place(lua, &sandbox->last_script, &sandbox->last_line);
  collect_if_due(sandbox);
}

/* One instruction can copy a long string, so that counts too. */
static void *allocate(void *data, void *block, size_t old_size, size_t size) {
  FgSandbox *sandbox = data;
  if (!block && old_size == LUA_TSTRING && size - sandbox->arena.string_overhead > HOOK_PERIOD &&
      sandbox->depth) {
    if (sandbox->budget < 0)
      return NULL;
    void *string = fg_arena_resize(&sandbox->arena, block, old_size, size);
    sandbox->budget -=
        string ? (int64_t)((size - sandbox->arena.string_overhead) / BYTES_PER_INSTRUCTION) : 0;
    return string;
  }
  return fg_arena_resize(&sandbox->arena, block, old_size, size);
}

static void measure_strings(FgSandbox *sandbox) {
  static const char text[64] = {0};
  size_t before = sandbox->arena.books.bytes;
  lua_pushlstring(sandbox->lua, text, sizeof text);
  sandbox->arena.string_overhead = sandbox->arena.books.bytes - before - sizeof text;
  lua_pop(sandbox->lua, 1);
}

void fg_sandbox_open(FgSandbox *sandbox) {
  lua_State *lua = sandbox->lua = lua_newstate(allocate, sandbox);
  *(FgSandbox **)lua_getextraspace(lua) = sandbox;
  lua_gc(lua, LUA_GCSTOP);
  measure_strings(sandbox);
  fg_library_open(lua);
  lua_gc(lua, LUA_GCCOLLECT);
  /* Far more than it holds, so that freeing any of it cannot take the weight below 0. */
  sandbox->arena.books.live_weight = LEAST_GARBAGE;
  sandbox->arena.books.new_weight = 0;
}

void fg_sandbox_close(FgSandbox *sandbox) {
  fg_arena_clear(&sandbox->arena);
}

typedef struct {
  FgSandboxWork work;
  void *data;
} Run;

static int do_work(lua_State *lua) {
  const Run *run = lua_touserdata(lua, 1);
  lua_settop(lua, 0);
  run->work(lua, run->data);
  return 0;
}

static int note_place(lua_State *lua) {
  FgSandbox *sandbox = fg_sandbox_of(lua);
  if (!sandbox->keeps_place)
    find_place(lua, &sandbox->last_script, &sandbox->last_line);
  sandbox->keeps_place = false;
  return 1;
}

int fg_sandbox_call(lua_State *lua, int count, int results) {
  int handler = lua_gettop(lua) - count;
  lua_pushcfunction(lua, note_place);
  lua_insert(lua, handler);
  int status = lua_pcall(lua, count, results, handler);
  lua_remove(lua, handler);
  return status;
}

/* Lua starts its messages with the place, as "SCRIPT:LINE: ". */
static const char *take_place(const char *message, FgScriptFault *fault) {
  char *end;
  unsigned long script = strtoul(message, &end, 10);
  if (end == message || *end != ':' || !fg_is_digit(end[1]))
    return message;
  unsigned long line = strtoul(end + 1, &end, 10);
  if (strncmp(end, ": ", 2) != 0)
    return message;
  fault->script = (uint32_t)script;
  fault->line = (uint32_t)line;
  return end + 2;
}

static void describe(const FgSandbox *sandbox, int status, FgScriptFault *fault) {
  *fault =
      (FgScriptFault){sandbox->last_script, sandbox->last_line, sandbox->budget < 0 || status == LUA_ERRMEM};
  const char *message = lua_type(sandbox->lua, -1) == LUA_TSTRING
                            ? take_place(lua_tostring(sandbox->lua, -1), fault)
                            : translate(sandbox, N_("It raised an error that is no text."));
  if (sandbox->budget < 0) {
    snprintf(fault->message, sizeof fault->message, translate(sandbox, TOO_LONG), FG_MAX_SCRIPT_INSTRUCTIONS);
  } else if (status == LUA_ERRMEM) {
    snprintf(fault->message, sizeof fault->message,
             translate(sandbox, N_("The scripts need more than %d MB of memory.")), FG_MAX_SCRIPT_MEGABYTES);
  } else if (strstr(message, "stack overflow")) {
    fault->hit_limit = true;
    snprintf(fault->message, sizeof fault->message, "%s",
             translate(sandbox, N_("Functions call each other too deeply (stack overflow).")));
  } else {
    fg_utf8_copy(fault->message, sizeof fault->message - 1, message, strlen(message));
  }
}

static void collect_after_run(lua_State *lua, void *unused) {
  collect_if_due(fg_sandbox_of(lua));
}

static int call_protected(lua_State *lua, Run *run) {
  fg_sandbox_of(lua)->keeps_place = false;
  lua_pushcfunction(lua, do_work);
  lua_pushlightuserdata(lua, run);
  return fg_sandbox_call(lua, 1, 0);
}

bool fg_sandbox_run(FgSandbox *sandbox, FgSandboxWork work, void *data, FgScriptFault *fault) {
  lua_State *lua = sandbox->lua;
  int top = lua_gettop(lua);
  if (!sandbox->depth++) {
    sandbox->budget = FG_MAX_SCRIPT_INSTRUCTIONS;
    sandbox->last_script = FG_NONE;
    sandbox->last_line = 0;
    lua_sethook(lua, on_hook, LUA_MASKCOUNT, HOOK_PERIOD);
  }
  int status = call_protected(lua, &(Run){work, data});
  if (status != LUA_OK && fault)
    describe(sandbox, status, fault);
  lua_settop(lua, top);
  if (sandbox->depth == 1 && sandbox->arena.books.new_weight >= LEAST_GARBAGE)
    call_protected(lua, &(Run){collect_after_run});
  lua_settop(lua, top);
  sandbox->depth--;
  return status == LUA_OK;
}
