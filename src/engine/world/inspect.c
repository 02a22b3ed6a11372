#include "engine/script/scripts.h"
#include "engine/world/reading.h"
#include "engine/world/world.h"

static void tell(const FgWorld *world, const FgInspector *inspector, const char *name, FgValue value) {
  if (fg_is_unset(value))
    return;
  FgReading reading = fg_reading_of(&world->heap, value);
  inspector->property(inspector->data, name, reading);
  fg_reading_clear(&reading);
}

static void inspect_instance(const FgWorld *world, const FgInspector *inspector, uint32_t slot) {
  const FgCartridge *cartridge = world->cartridge;
  const FgKind *kind = fg_owner_kind(world, slot);
  uint32_t placement = fg_owner(world, slot)->placement;
  FgString name = placement == FG_NONE ? 0 : cartridge->placements[placement].name;
  inspector->instance(inspector->data, fg_cartridge_string(cartridge, kind->name),
                      name ? fg_cartridge_string(cartridge, name) : NULL);
  for (uint32_t column = 0; column < FG_BUILTIN_COUNT; column++)
    tell(world, inspector, fg_builtins[column].name, *fg_cell(world, slot, column));
  for (uint32_t i = 0; i < kind->properties.count; i++) {
    const FgNamedColumn *property = &cartridge->properties[kind->properties.first + i];
    tell(world, inspector, fg_cartridge_string(cartridge, property->spelling),
         *fg_cell(world, slot, property->column));
  }
  if (world->scripts)
    fg_scripts_inspect(world, slot, inspector);
}

void fg_world_inspect(const FgWorld *world, const FgInspector *inspector) {
  const FgCartridge *cartridge = world->cartridge;
  for (uint32_t i = 0; i < cartridge->header.game_properties.count; i++) {
    const FgNamedColumn *property = &cartridge->properties[cartridge->header.game_properties.first + i];
    tell(world, inspector, fg_cartridge_string(cartridge, property->spelling), world->game[property->column]);
  }
  if (world->scripts)
    fg_scripts_inspect(world, FG_NONE, inspector);
  FG_EACH_ITEM (slot, world->room.instances)
    if (fg_is_alive(world, *slot))
      inspect_instance(world, inspector, *slot);
}
