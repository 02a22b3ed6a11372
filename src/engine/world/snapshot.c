/* A snapshot is the world's struct, each of its blocks in turn, and its scripts. */
#include "engine/script/scripts.h"
#include "engine/world/blocks.h"

struct FgSnapshot {
  FgWorld world;
  FgScriptsCopy *scripts;
  size_t size;
  uint8_t blocks[];
};

typedef struct {
  FgBlockVisitor visitor;
  uint8_t *bytes; /* NULL while they are only counted */
  size_t offset;
} Cursor;

static void *save_block(FgBlockVisitor *visitor, void *block, size_t size) {
  Cursor *cursor = (Cursor *)visitor;
  if (cursor->bytes && size)
    memcpy(cursor->bytes + cursor->offset, block, size);
  cursor->offset += size;
  return block;
}

static void *restore_block(FgBlockVisitor *visitor, void *block, size_t size) {
  Cursor *cursor = (Cursor *)visitor;
  cursor->offset += size;
  return block ? memcpy(fg_allocate(size, 1), cursor->bytes + cursor->offset - size, size) : NULL;
}

FgSnapshot *fg_world_snapshot(FgWorld *world) {
  Cursor cursor = {{save_block}};
  fg_world_visit_blocks(world, &cursor.visitor);
  FgSnapshot *snapshot = fg_allocate(sizeof *snapshot + cursor.offset, 1);
  snapshot->world = *world;
  snapshot->size = sizeof *snapshot + cursor.offset;
  snapshot->scripts = world->scripts ? fg_scripts_copy(world->scripts, &snapshot->size) : NULL;
  cursor = (Cursor){{save_block}, snapshot->blocks};
  fg_world_visit_blocks(world, &cursor.visitor);
  return snapshot;
}

void fg_world_restore(FgWorld *world, const FgSnapshot *snapshot) {
  fg_world_free_blocks(world);
  FgScripts *script_memory = world->script_memory;
  const FgObserver *observer = world->observer;
  FgHost host = world->host;
  *world = snapshot->world;
  world->host = host;
  world->script_memory = script_memory;
  world->observer = observer;
  world->motion_scratch = (FgMotionScratch){0};
  Cursor cursor = {{restore_block, .replaces = true}, (uint8_t *)snapshot->blocks};
  fg_world_visit_blocks(world, &cursor.visitor);
  if (world->scripts)
    fg_scripts_restore(world->scripts, snapshot->scripts);
}

size_t fg_snapshot_size(const FgSnapshot *snapshot) {
  return snapshot->size;
}

void fg_snapshot_free(FgSnapshot *snapshot) {
  if (snapshot)
    fg_scripts_copy_free(snapshot->scripts);
  free(snapshot);
}
