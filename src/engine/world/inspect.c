#include "engine/world/inspect.h"

#include "engine/script/scripts.h"
#include "engine/world/reading.h"

static void tell(const FgWorld *world, const FgInspector *inspector, const char *name, FgValue value) {
  if (fg_is_unset(value))
    return;
  FgReading reading = fg_reading_of(&world->heap, value);
  inspector->property(inspector->data, name, reading);
  fg_reading_clear(&reading);
}

void fg_inspect_properties(const FgWorld *world, uint32_t slot, const FgInspector *inspector) {
  const FgCartridge *cartridge = world->cartridge;
  bool is_game = slot == FG_NONE;
  FgSpan properties = fg_kind_properties(cartridge, is_game ? FG_NONE : fg_owner(world, slot)->kind);
  for (uint32_t column = 0; !is_game && slot != FG_SCENE_SLOT && column < FG_BUILTIN_COUNT; column++)
    tell(world, inspector, fg_builtins[column].name, *fg_cell(world, slot, column));
  for (uint32_t i = 0; i < properties.count; i++) {
    const FgNamedColumn *property = &cartridge->properties[properties.first + i];
    tell(world, inspector, fg_cartridge_string(cartridge, property->spelling),
         is_game ? world->game[property->column] : *fg_cell(world, slot, property->column));
  }
  if (world->scripts)
    fg_scripts_inspect(world, slot, inspector);
}

void fg_world_inspect(const FgWorld *world, const FgInspector *inspector) {
  const FgCartridge *cartridge = world->cartridge;
  fg_inspect_properties(world, FG_NONE, inspector);
  FG_EACH_ITEM (slot, world->room.instances) {
    const FgLiveOwner *owner = fg_owner(world, *slot);
    if (!fg_is_alive(world, *slot))
      continue;
    FgString name = owner->placement == FG_NONE ? 0 : cartridge->placements[owner->placement].name;
    inspector->instance(inspector->data, fg_kind_name(cartridge, owner->kind),
                        name ? fg_cartridge_string(cartridge, name) : NULL);
    fg_inspect_properties(world, *slot, inspector);
  }
}
