#include "engine/studio/probe.h"

#include "engine/motion/targets.h"
#include "engine/script/objects.h"
#include "engine/world/inspect.h"
#include "engine/world/reading.h"

/* A tiny instance can be picked from this far off its centre. */
enum { LEAST_REACH = 6 };

uint32_t fg_world_slot_of(const FgWorld *world, FgSerial who) {
  for (uint32_t slot = 0; slot < world->room.owners.count; slot++)
    if (fg_handle_is_alive(world, (FgHandle){slot, who}))
      return slot;
  return FG_NONE;
}

static FgSerial serial_of(const FgWorld *world, uint32_t slot) {
  return slot == FG_NONE ? FG_NOBODY : fg_handle(world, slot).serial;
}

static const FgPlacement *placement_of(const FgWorld *world, uint32_t slot) {
  static const FgPlacement spawned = {0};
  uint32_t placement = fg_owner(world, slot)->placement;
  return placement == FG_NONE ? &spawned : &world->cartridge->placements[placement];
}

bool fg_world_describe(const FgWorld *world, FgSerial who, FgWhoIs *about) {
  uint32_t slot = fg_world_slot_of(world, who);
  if (slot == FG_NONE)
    return false;
  const FgPlacement *placement = placement_of(world, slot);
  uint32_t kind = fg_owner(world, slot)->kind;
  FgVector at = fg_cell_pair(world, slot, FG_X);
  *about = (FgWhoIs){world->cartridge->kinds[kind].id,
                     placement->id,
                     fg_kind_name(world->cartridge, kind),
                     fg_cartridge_string(world->cartridge, placement->name),
                     .x = at.x,
                     .y = at.y};
  FG_EACH_ITEM (other, world->room.instances) {
    about->count += fg_is_alive(world, *other) && fg_owner(world, *other)->kind == kind;
    about->number = *other == slot ? about->count : about->number;
  }
  return true;
}

FgSerial fg_world_find_scene(const FgWorld *world) {
  return serial_of(world, FG_SCENE_SLOT);
}

FgSerial fg_world_find_at(const FgWorld *world, double x, double y) {
  uint32_t found = FG_NONE;
  double least = INFINITY;
  FG_EACH_ITEM (slot, world->room.instances) {
    uint32_t layer = fg_owner(world, *slot)->layer;
    if (!fg_is_present(world, *slot) || !fg_layer_is_shown(world, layer))
      continue;
    FgVector size = fg_scale(fg_cell_pair(world, *slot, FG_WIDTH), *fg_cell(world, *slot, FG_SCALE));
    FgVector off =
        fg_subtract(fg_camera_to_layer(world, 1, layer, (FgVector){x, y}), fg_cell_pair(world, *slot, FG_X));
    off = fg_rotate(off, -fmod(*fg_cell(world, *slot, FG_ANGLE), 360));
    if (fabs(off.x) <= fg_max(fabs(size.x) / 2, LEAST_REACH) &&
        fabs(off.y) <= fg_max(fabs(size.y) / 2, LEAST_REACH) && fabs(size.x * size.y) <= least) {
      least = fabs(size.x * size.y);
      found = *slot;
    }
  }
  return serial_of(world, found);
}

static bool hears_commands(const FgCartridge *cartridge, const FgKind *kind) {
  FgSpan rules = kind->rules[FG_PHASE_TURN];
  for (uint32_t i = rules.first; i < rules.first + rules.count; i++)
    if (cartridge->rules[i].event.descriptor == FG_EVENT_COMMAND)
      return true;
  for (uint32_t i = kind->scripts.first; i < kind->scripts.first + kind->scripts.count; i++)
    if (cartridge->scripts[cartridge->indices[i]].handlers & FG_HANDLES_COMMANDS)
      return true;
  return false;
}

FgSerial fg_world_find_hero(const FgWorld *world) {
  uint32_t found = FG_NONE;
  int best = 0;
  FG_EACH_ITEM (slot, world->room.instances) {
    const FgKind *kind = fg_owner_kind(world, *slot);
    if (!fg_is_alive(world, *slot) || (fg_owner(world, *slot)->flags & FG_ON_SCREEN) || kind->face.is_button)
      continue;
    int likeness = 4 * (fg_camera_of(world, 1)->target_serial == serial_of(world, *slot)) +
                   2 * (*fg_cell(world, *slot, FG_PLAYER) == 1) + 2 * hears_commands(world->cartridge, kind);
    likeness += likeness && kind->body == FG_BODY_MOVING;
    found = likeness > best ? *slot : found;
    best = likeness > best ? likeness : best;
  }
  return serial_of(world, found);
}

FgSerial fg_world_find_next(const FgWorld *world, FgId record, FgSerial after) {
  uint32_t kind = FG_NONE;
  for (uint32_t i = 0; i < world->cartridge->header.counts.kinds; i++)
    kind = world->cartridge->kinds[i].id == record ? i : kind;
  if (fg_owner(world, FG_SCENE_SLOT)->kind == kind)
    return fg_world_find_scene(world);
  FG_EACH_ITEM (slot, world->room.instances)
    if (record && fg_is_alive(world, *slot) && serial_of(world, *slot) > after &&
        (fg_owner_is(world, *slot, kind) || placement_of(world, *slot)->id == record))
      return serial_of(world, *slot);
  return after ? fg_world_find_next(world, record, FG_NOBODY) : FG_NOBODY;
}

FgSerial fg_world_find_named(const FgWorld *world, const char *name) {
  const FgCartridge *cartridge = world->cartridge;
  if (fg_word_equal(name, "game"))
    return FG_GAME;
  if (fg_word_equal(name, "scene"))
    return fg_world_find_scene(world);
  uint32_t place = fg_cartridge_find_name(cartridge, name);
  FG_EACH_ITEM (slot, world->room.instances)
    if (fg_is_alive(world, *slot) && placement_of(world, *slot)->place == place)
      return serial_of(world, *slot);
  for (uint32_t kind = 0; kind < cartridge->header.counts.kinds; kind++)
    if (fg_word_equal_in_any_script(fg_kind_name(cartridge, kind), name))
      return fg_world_find_next(world, cartridge->kinds[kind].id, FG_NOBODY);
  return FG_NOBODY;
}

void fg_world_inspect_one(const FgWorld *world, FgSerial who, const FgInspector *inspector) {
  uint32_t slot = fg_world_slot_of(world, who);
  if (who == FG_GAME || slot != FG_NONE)
    fg_inspect_properties(world, slot, inspector);
}

typedef struct {
  uint32_t slot;
  const char *property;
  const FgReading *value;
  bool is_set;
} Setting;

static void set_added_property(lua_State *lua, void *data) {
  Setting *setting = data;
  if (!fg_object_push_known(lua, fg_scripts_of(lua)->world, setting->slot) ||
      lua_getiuservalue(lua, 1, FG_OBJECT_ADDED) != LUA_TTABLE)
    return;
  int type = lua_getfield(lua, 2, setting->property);
  if (type == LUA_TNIL)
    return;
  if (setting->value->text)
    lua_pushstring(lua, setting->value->text);
  else if (type == LUA_TBOOLEAN)
    lua_pushboolean(lua, setting->value->number != 0);
  else
    fg_value_push(lua, setting->value->number);
  lua_setfield(lua, 2, setting->property);
  setting->is_set = true;
}

bool fg_world_set(FgWorld *world, FgSerial who, const char *property, const FgReading *value) {
  uint32_t slot = fg_world_slot_of(world, who);
  FgValue stored;
  if ((slot == FG_NONE && who != FG_GAME) || !fg_reading_to_value(&world->heap, value, &stored))
    return false;
  uint32_t column =
      fg_find_column(world->cartridge, who == FG_GAME ? FG_NONE : fg_owner(world, slot)->kind, property);
  Setting setting = {slot, property, value};
  if (column != FG_NONE) {
    char complaint[FG_COMPLAINT_SIZE];
    FgContext context = {world, &(FgRule){0}, slot, .complaint = complaint};
    world->used_builtins |= who != FG_GAME && column < FG_BUILTIN_COUNT ? 1U << column : 0;
    setting.is_set = fg_context_write(
        &context, &(FgOperand){who == FG_GAME ? FG_SCOPE_GAME : FG_SCOPE_OWN, column}, stored);
  } else if (world->scripts) {
    fg_sandbox_run(&world->scripts->sandbox, set_added_property, &setting, NULL);
  }
  fg_show_refresh(world);
  return setting.is_set;
}

void fg_world_locate(const FgWorld *world, double *x, double *y) {
  FgVector point = fg_camera_to_scene(world, 1, (FgVector){*x, *y});
  *x = point.x;
  *y = point.y;
}
