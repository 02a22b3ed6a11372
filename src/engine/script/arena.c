#include "engine/script/arena.h"

#include <lua.h>
#include <string.h>

enum {
  CHUNK_BYTES = 256 * 1024,
  LARGEST_SMALL = 16 * 1024,
  FINE_LIMIT = 256,
  FINE_STEP = 16,
  OBJECT_WEIGHT = 64
};

#define MOST_BYTES ((size_t)FG_MAX_SCRIPT_MEGABYTES * 1024 * 1024)

typedef struct {
  uint32_t serial;
  uint32_t type : 4; /* Lua's, or 0 if the block is no object */
  uint32_t visit : 28;
} Header;

static Header *header_of(const void *block) {
  return (Header *)block - 1;
}

uint32_t fg_lua_serial(const void *object) {
  return header_of(object)->serial;
}

bool fg_arena_visit(const FgArena *arena, const void *object) {
  uint32_t visit = arena->books.last_visit & 0xfffffff;
  bool is_new = header_of(object)->visit != visit;
  header_of(object)->visit = visit;
  return is_new;
}

/* Small sizes go in even steps, and larger ones in four steps to each doubling. `size` becomes the class's
 * own. */
static uint32_t class_of(size_t *size) {
  uint32_t last = (uint32_t)(*size + sizeof(Header) - 1);
  if (last < FINE_LIMIT) {
    *size = (last / FINE_STEP + 1) * (size_t)FINE_STEP;
    return last / FINE_STEP;
  }
  uint32_t shift = 29 - (uint32_t)__builtin_clz(last);
  *size = ((size_t)(last >> shift) + 1) << shift;
  return FINE_LIMIT / FINE_STEP + (shift - 6) * 4 + (last >> shift) % 4;
}

/* A restored arena has unused chunks, which come before new ones. */
static FgArenaChunk *take_chunk(FgArena *arena, size_t size) {
  FG_EACH_ITEM (chunk, arena->chunks)
    if (!chunk->used && chunk->size == size)
      return chunk;
  FgArenaChunk *chunk = FG_PUSH(arena->chunks);
  *chunk = (FgArenaChunk){fg_allocate(size, 1), size};
  return chunk;
}

static Header *cut(FgArena *arena, size_t size) {
  FgArenaChunk *chunk = arena->chunks.count ? &arena->chunks.items[arena->books.filling] : NULL;
  if (arena->books.taken + size > 2 * MOST_BYTES)
    return NULL;
  if (size > LARGEST_SMALL) {
    chunk = take_chunk(arena, size);
  } else if (!chunk || chunk->size - chunk->used < size) {
    chunk = take_chunk(arena, CHUNK_BYTES);
    arena->books.filling = (uint32_t)(chunk - arena->chunks.items);
  }
  arena->books.taken += size;
  chunk->used += size;
  return (Header *)(chunk->bytes + chunk->used - size);
}

static uint64_t weight_of(const FgArena *arena, uint32_t type, size_t size) {
  return type == LUA_TSTRING ? OBJECT_WEIGHT + size - arena->string_overhead : type ? OBJECT_WEIGHT : 0;
}

static void *take_block(FgArena *arena, size_t size, uint32_t type) {
  FgArenaBooks *books = &arena->books;
  size_t rounded = size;
  void **first = &books->free_blocks[class_of(&rounded)];
  Header *header = *first ? header_of(*first) : cut(arena, rounded);
  if (!header)
    return NULL;
  *first = *first ? *(void **)*first : NULL;
  bool has_identity = type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TUSERDATA;
  *header = (Header){has_identity ? ++books->last_serial : 0, type, books->last_visit};
  books->live_weight += weight_of(arena, type, size);
  books->new_weight += weight_of(arena, type, size);
  return header + 1;
}

static void give_back(FgArena *arena, void *block, size_t size) {
  arena->books.live_weight -= weight_of(arena, header_of(block)->type, size);
  void **first = &arena->books.free_blocks[class_of(&size)];
  *(void **)block = *first;
  *first = block;
}

/* For a new block, Lua passes the type of the object in place of the old size. */
void *fg_arena_resize(FgArena *arena, void *block, size_t old_size, size_t size) {
  uint32_t type = block ? 0 : (uint32_t)old_size;
  old_size = block ? old_size : 0;
  if (size > old_size && size - old_size > MOST_BYTES - arena->books.bytes)
    return NULL;
  void *resized = NULL;
  if (block && size && class_of(&(size_t){size}) == class_of(&(size_t){old_size})) {
    resized = block;
  } else {
    if (size && !(resized = take_block(arena, size, type)))
      return NULL;
    if (block && resized)
      memcpy(resized, block, size < old_size ? size : old_size);
    if (block)
      give_back(arena, block, old_size);
  }
  arena->books.bytes += size - old_size;
  return resized;
}

void fg_arena_empty(FgArena *arena) {
  arena->books = (FgArenaBooks){0};
  arena->string_overhead = 0;
  FG_EACH_ITEM (chunk, arena->chunks)
    chunk->used = 0;
}

void fg_arena_clear(FgArena *arena) {
  FG_EACH_ITEM (chunk, arena->chunks)
    free(chunk->bytes);
  free(arena->chunks.items);
}

/* Followed by each chunk's bytes. */
struct FgArenaCopy {
  FgArenaBooks books;
  uint32_t chunk_count;
  size_t used[];
};

FgArenaCopy *fg_arena_copy(const FgArena *arena, size_t *size) {
  *size = sizeof(FgArenaCopy) + arena->chunks.count * sizeof(size_t) + arena->books.taken;
  FgArenaCopy *copy = fg_allocate(*size, 1);
  *copy = (FgArenaCopy){arena->books, arena->chunks.count};
  uint8_t *bytes = (uint8_t *)&copy->used[copy->chunk_count];
  for (uint32_t i = 0; i < copy->chunk_count; bytes += copy->used[i++]) {
    copy->used[i] = arena->chunks.items[i].used;
    memcpy(bytes, arena->chunks.items[i].bytes, copy->used[i]);
  }
  return copy;
}

void fg_arena_restore(FgArena *arena, const FgArenaCopy *copy) {
  const uint8_t *bytes = (const uint8_t *)&copy->used[copy->chunk_count];
  arena->books = copy->books;
  for (uint32_t i = 0; i < arena->chunks.count; bytes += arena->chunks.items[i++].used) {
    arena->chunks.items[i].used = i < copy->chunk_count ? copy->used[i] : 0;
    memcpy(arena->chunks.items[i].bytes, bytes, arena->chunks.items[i].used);
  }
}
