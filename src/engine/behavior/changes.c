#include "engine/behavior/changes.h"

#include "engine/behavior/context.h"

void fg_changes_remember_scene(FgWorld *world) {
  for (uint32_t column = 0; column < fg_owner_kind(world, FG_SCENE_SLOT)->starts.count; column++)
    world->room.scene_seen[column] = *fg_cell(world, FG_SCENE_SLOT, column);
}

void fg_changes_begin_watching_for(FgWorld *world, uint32_t slot, const FgCompiledCall *event) {
  const FgOperand *property = fg_call_operands(world, event);
  if (property->form == FG_SCOPE_OWN)
    *fg_cell(world, slot, event->memory) = *fg_cell(world, slot, property->index);
}

void fg_changes_begin_watching(FgWorld *world, uint32_t slot) {
  FgSpan rules = fg_owner_kind(world, slot)->rules[FG_PHASE_CHANGE];
  for (uint32_t i = 0; i < rules.count; i++)
    fg_changes_begin_watching_for(world, slot, &world->cartridge->rules[rules.first + i].event);
}

/* The game's and the scene's past values are shared, so that even a newcomer notices a change. */
static void notice(FgWorld *world, uint32_t slot, uint32_t rule) {
  FgContext context = {world, &world->cartridge->rules[rule], slot};
  const FgOperand *property = fg_call_operands(world, &context.rule->event);
  FgValue now, old;
  if (!fg_context_read(&context, property->form, property->index, &now))
    return;
  if (property->form == FG_SCOPE_GAME) {
    old = world->game_seen[property->index];
  } else if (property->form == FG_SCOPE_SCENE) {
    old = world->room.scene_seen[fg_kind_column(world->cartridge, fg_owner_kind(world, FG_SCENE_SLOT),
                                                property->index)];
  } else {
    old = *fg_cell(world, slot, context.rule->event.memory);
    *fg_cell(world, slot, context.rule->event.memory) = now;
  }
  if (!fg_heap_equal(&world->heap, old, now))
    *FG_PUSH(world->room.changes) = (FgChange){slot, rule, old};
}

void fg_changes_step(FgWorld *world) {
  FG_EACH_ITEM (slot, world->room.watchers) {
    FgSpan rules = fg_owner_kind(world, *slot)->rules[FG_PHASE_CHANGE];
    for (uint32_t i = 0; i < rules.count; i++)
      notice(world, *slot, rules.first + i);
  }
  memcpy(world->game_seen, world->game, world->cartridge->header.game_starts.count * sizeof(FgValue));
  fg_changes_remember_scene(world);

  FG_EACH_ITEM (change, world->room.changes) {
    if (fg_is_alive(world, change->slot))
      fg_context_run(&(FgContext){world, &world->cartridge->rules[change->rule], change->slot,
                                  .arguments = &change->old, .argument_count = 1});
    fg_world_collect_garbage(world);
  }
  world->room.changes.count = 0;
}
