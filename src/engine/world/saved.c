#include "engine/world/saved.h"

#include "engine/world/reading.h"

static const FgNamedColumn *game_property(const FgCartridge *cartridge, uint32_t index) {
  return &cartridge->properties[cartridge->header.game_properties.first + index];
}

/* What was saved before the author made the property a list would only cause errors, and is left out. */
void fg_saved_load(FgWorld *world) {
  const FgCartridge *cartridge = world->cartridge;
  for (uint32_t i = 0; world->host.load && i < cartridge->header.game_properties.count; i++) {
    const FgNamedColumn *property = game_property(cartridge, i);
    const FgReading *saved =
        property->saved
            ? world->host.load(world->host.data, fg_cartridge_string(cartridge, property->spelling))
            : NULL;
    FgValue value;
    if (saved && (saved->items || !fg_heap_is_list(&world->heap, world->game[property->column])) &&
        fg_reading_to_value(&world->heap, saved, &value))
      world->game[property->column] = value;
  }
}

void fg_world_save(const FgWorld *world) {
  const FgCartridge *cartridge = world->cartridge;
  for (uint32_t i = 0; world->host.save && i < cartridge->header.game_properties.count; i++) {
    const FgNamedColumn *property = game_property(cartridge, i);
    if (!property->saved)
      continue;
    FgValue value = world->game[property->column];
    FgValue start = cartridge->values[cartridge->header.game_starts.first + property->column];
    FgReading reading = fg_reading_of(&world->heap, value);
    world->host.save(world->host.data, fg_cartridge_string(cartridge, property->spelling),
                     fg_heap_equal(&world->heap, value, start) ? NULL : &reading);
    fg_reading_clear(&reading);
  }
}
