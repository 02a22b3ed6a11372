/* The memory that one Lua state lives in. It never moves and is never given back, so a copy of it can be
 * restored in place. Blocks come in classes of size, and a freed one waits for the next request of its class.
 */
#pragma once

#include "engine/array.h"

enum { FG_MAX_SCRIPT_MEGABYTES = 256, FG_ARENA_CLASSES = 112 };

typedef struct {
  uint8_t *bytes;
  size_t size, used;
} FgArenaChunk;

/* All of an arena that is not in its chunks. */
typedef struct {
  void *free_blocks[FG_ARENA_CLASSES];
  uint32_t filling;    /* the chunk that small blocks are cut from */
  size_t bytes, taken; /* those that Lua holds, and those cut from the chunks */
  uint32_t last_serial, last_visit;
  /* Weights stand for sizes, and are the same on every machine. */
  uint64_t live_weight, new_weight;
} FgArenaBooks;

typedef struct {
  FG_ARRAY(FgArenaChunk) chunks;
  FgArenaBooks books;
  size_t string_overhead; /* the bytes in a string's block that are not its text */
} FgArena;

/* As a lua_Alloc. */
void *fg_arena_resize(FgArena *arena, void *block, size_t old_size, size_t size);
/* Forgets every block, and keeps the chunks. */
void fg_arena_empty(FgArena *arena);
void fg_arena_clear(FgArena *arena);

/* Tells whether a walk meets this object for the first time. A walk begins by raising `last_visit`. */
bool fg_arena_visit(const FgArena *arena, const void *object);

typedef struct FgArenaCopy FgArenaCopy;

/* One block from fg_allocate(), of `size` bytes. */
FgArenaCopy *fg_arena_copy(const FgArena *arena, size_t *size);
void fg_arena_restore(FgArena *arena, const FgArenaCopy *copy);
