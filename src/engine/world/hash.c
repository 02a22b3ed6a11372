/* The hash walks everything that can affect a later frame, in a fixed order. It leaves out slots, heap
 * indices and the store's ids, which say where things are kept and not what they are. */
#include "engine/maths.h"
#include "engine/motion/errands.h"
#include "engine/script/scripts.h"
#include "engine/world/world.h"

typedef struct {
  const FgWorld *world;
  uint64_t hash;
} Hasher;

static void add(Hasher *hasher, uint64_t bits) {
  hasher->hash = fg_hash_add(hasher->hash, bits);
}

static void add_values(Hasher *hasher, const FgValue *values, uint32_t count) {
  add(hasher, count);
  for (uint32_t i = 0; i < count; i++)
    hasher->hash = fg_heap_hash(&hasher->world->heap, hasher->hash, values[i]);
}

static void add_vector(Hasher *hasher, FgVector vector) {
  add_values(hasher, (FgValue[]){vector.x, vector.y}, 2);
}

static void add_owner(Hasher *hasher, uint32_t slot) {
  const FgWorld *world = hasher->world;
  const FgLiveOwner *owner = fg_owner(world, slot);
  add(hasher, owner->serial);
  add(hasher, owner->kind);
  add(hasher, owner->flags & (FG_ALIVE | FG_ARRIVED));
  add(hasher, (uint64_t)owner->layer << 32 | owner->entered);
  add(hasher, owner->spawner.serial);
  add(hasher, owner->presence.squeezed_side | owner->presence.resized << 4);
  for (uint32_t column = 0; column < fg_owner_kind(world, slot)->starts.count; column++)
    hasher->hash = fg_heap_hash(&world->heap, hasher->hash, *fg_cell(world, slot, column));
  for (uint32_t cell = owner->mailbox.first; cell != FG_NONE;) {
    FgTrigger trigger;
    cell = fg_mail_read(&world->room.mail, cell, &trigger);
    add(hasher, trigger.name);
    add_values(hasher, trigger.arguments, trigger.argument_count);
  }
}

static void add_contacts(Hasher *hasher) {
  FG_EACH_ITEM (contact, hasher->world->room.space.contacts.all) {
    add(hasher, contact->state);
    for (int party = 0; party < 2; party++) {
      const FgParty *side = &contact->parties[party];
      add(hasher, fg_owner(hasher->world, side->slot)->serial);
      add(hasher, side->side | side->met_side << 4 | side->met_solid << 8);
    }
  }
}

static void add_later(Hasher *hasher) {
  const FgWorld *world = hasher->world;
  add(hasher, world->room.pause_wanted);
  FG_EACH_ITEM (wait, world->room.later.waits) {
    add(hasher, wait->ticket);
    add(hasher, (uint64_t)wait->due << 2 | wait->ignores_pause << 1 | wait->outlives_owner);
    add(hasher, wait->progress.next);
    add(hasher, wait->sender);
    add(hasher, fg_owner(world, wait->self)->serial);
    add(hasher, fg_owner(world, wait->other)->serial);
    add_values(hasher, &wait->arguments, 1);
    add_vector(hasher, wait->normal);
    add_vector(hasher, wait->other_velocity);
    for (const FgLoop *loop = wait->progress.loops; loop < wait->progress.loops + wait->progress.depth;
         loop++) {
      add(hasher, (uint64_t)loop->round << 1 | loop->owner_was_alive);
      add(hasher, fg_owner(world, loop->other)->serial);
      add(hasher, loop->cursor);
      add(hasher, loop->last);
    }
  }
  FG_EACH_ITEM (trigger, world->room.later.triggers) {
    add(hasher, (uint64_t)trigger->due << 32 | trigger->serial);
    add(hasher, trigger->name);
    add_values(hasher, &trigger->arguments, 1);
  }
}

static void add_controls(Hasher *hasher) {
  const FgControls *controls = &hasher->world->controls;
  add(hasher, controls->held.count);
  FG_EACH_ITEM (held, controls->held)
    add(hasher, held->key | held->gamepad << 12 | held->modifiers << 20 | (uint32_t)held->accepted << 24 |
                    (uint32_t)held->began_in_play << 25 | (uint32_t)held->is_implied << 26 |
                    (uint64_t)held->guest << 32);
  FG_EACH_ITEM (missed, controls->missed)
    add(hasher,
        missed->key | missed->gamepad << 12 | missed->modifiers << 20 | (uint64_t)missed->guest << 32);
  FG_EACH_ITEM (command, controls->waiting.commands)
    add(hasher, (uint64_t)command->receiver << 32 ^ (uint64_t)command->command << 8 ^ command->player);
  add_values(hasher, controls->waiting.arguments.items, controls->waiting.arguments.count);
  for (uint32_t player = 1; player <= FG_MAX_PLAYERS; player++) {
    add_vector(hasher, controls->players[player].pointer);
    add(hasher, controls->players[player].has_pointed | controls->players[player].place << 1);
    add_values(hasher, controls->players[player].axes, FG_AXIS_COUNT);
  }
}

static void add_room(Hasher *hasher) {
  const FgWorld *world = hasher->world;
  add_values(hasher, world->game_seen, world->cartridge->header.game_starts.count);
  add_values(hasher, world->room.scene_seen, fg_owner_kind(world, FG_SCENE_SLOT)->starts.count);
  add(hasher, (uint64_t)world->room.clock << 32 | world->room.play_clock);
  add_owner(hasher, FG_SCENE_SLOT);
  FG_EACH_ITEM (slot, world->room.instances)
    add_owner(hasher, *slot);
  add_contacts(hasher);
  hasher->hash = fg_errands_hash(hasher->world, hasher->hash);
  add_later(hasher);
  hasher->hash = fg_show_hash(hasher->world, hasher->hash);
}

static void add_kept_rooms(Hasher *hasher, const FgKeptRooms *rooms) {
  add(hasher, rooms->count);
  FG_EACH_ITEM (kept, *rooms) {
    FgWorld view = fg_world_in_room(hasher->world, kept);
    Hasher inner = {&view, hasher->hash};
    add_room(&inner);
    hasher->hash = inner.hash;
  }
}

static void add_request(Hasher *hasher) {
  const FgSceneRequest *request = &hasher->world->request;
  add(hasher, (uint64_t)request->scene << 32 | request->place);
  add(hasher, (uint64_t)request->who << 32 | request->actor);
  add(hasher, (uint64_t)request->overlay << 2 | request->closes_overlay << 1 | request->forgets);
}

uint64_t fg_world_hash(const FgWorld *world) {
  Hasher hasher = {world, world->frame};
  add(&hasher, world->random);
  add_request(&hasher);
  add(&hasher, world->last_serial);
  add_values(&hasher, world->game, world->cartridge->header.game_starts.count);
  add_room(&hasher);
  add_kept_rooms(&hasher, &world->beneath);
  add_kept_rooms(&hasher, &world->remembered);
  add_controls(&hasher);
  return fg_mix(world->scripts ? fg_scripts_hash(world, hasher.hash) : hasher.hash);
}
