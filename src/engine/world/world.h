/* The state of a running game, for the engine's own modules.
 *
 * Every owner has a slot, which stays the same while it lives. Its properties are kept in columns, one value
 * for each slot, so a step that reads two properties of many instances touches little memory. Rosters list
 * the slots that each step of the frame has work for. Spawning may move the columns and the owners, so no
 * pointer into them is held across an action. */
#pragma once

#include "engine/collision/space.h"
#include "engine/motion/motion.h"
#include "engine/observer.h"
#include "engine/world/controls.h"
#include "engine/world/heap.h"
#include "engine/world/later.h"
#include "engine/world/mail.h"
#include "engine/world/show.h"
#include "engine/world/transition.h"

/* The scene is the owner in this slot. */
enum { FG_SCENE_SLOT = 0 };

typedef enum {
  FG_ALIVE = 1 << 0,
  FG_ARRIVED = 1 << 1,    /* past the wait for its first turn: it moves, collides and shows */
  FG_LOADED = 1 << 2,     /* has had its first turn */
  FG_AWAKE = 1 << 3,      /* on the roster of those that may move */
  FG_REMEMBERED = 1 << 4, /* gone, but kept for the `uncollide` behaviors of the next frame */
  FG_NEWBORN = 1 << 5,    /* spawned in this frame's step 2, so deaf to its commands */
  FG_ON_SCREEN = 1 << 10, /* on a fixed layer */
  FG_SCRIPTED = 1 << 20,  /* has, or has had, a script */
  FG_FREED = 1 << 21,     /* its slot waits for another */
  /* What behaviors have written since the engine last looked. */
  FG_SET_X = 1 << 6,
  FG_SET_Y = 1 << 7,
  FG_SET_SIZE = 1 << 8,
  FG_SET_VELOCITY = 1 << 9,
  FG_SET_POSITION = FG_SET_X | FG_SET_Y,
  FG_SET_ANYTHING = FG_SET_POSITION | FG_SET_SIZE | FG_SET_VELOCITY,
} FgOwnerFlags;

/* Names an instance for longer than its slot does. A serial of 0 names nothing. */
typedef struct {
  uint32_t slot, serial;
} FgHandle;

typedef struct {
  uint64_t serial; /* counts up in order of creation */
  uint32_t kind;
  uint32_t flags;
  uint32_t placement;    /* FG_NONE if it was spawned */
  uint32_t layer, state; /* indices into the cartridge's tables */
  uint32_t entered;      /* its clock when it entered that state */
  FgHandle spawner;      /* for as long as the two overlap */
  FgMailbox mailbox;
  FgPresence presence;
  /* The bar over it, which is only for show and so no part of the hash. A color of 0 is no bar. */
  FgColor gauge_color;
  float gauge_part;
} FgLiveOwner;

/* A property's change, noticed at the start of step 4. */
typedef struct {
  uint32_t slot, rule;
  FgValue old;
} FgChange;

/* Everything that belongs to one visit of a scene. */
typedef struct {
  uint32_t clock;            /* the frames that it has run */
  uint32_t play_clock;       /* those of them in which it was not paused */
  bool pause_wanted, paused; /* a pause begins and ends between frames */

  FG_ARRAY(FgLiveOwner) owners;
  FgIndexArray free_slots;
  FgValue *cells;
  uint32_t column_length;
  FgValue *scene_seen; /* as the last step 4 began */

  /* These rosters are in order of creation. */
  FgIndexArray instances, turn_takers, watchers, newcomers;
  FgIndexArray awake, gone;

  FG_ARRAY(FgChange) changes;
  FgMail mail;
  FgLater later;
  FgSpace space;
  FgMotion motion;
  FgCamera camera;
  FgCameras own_cameras;
  FgShow show;
} FgRoom;

/* A room that stands still: under an overlay, or remembered. */
typedef struct {
  FgRoom room;
  FgValue *game_seen; /* so that it notices what has changed when it goes on */
} FgKeptRoom;

typedef FG_ARRAY(FgKeptRoom) FgKeptRooms;

/* What behaviors have asked of the next step 0. Scenes and actors are kinds, or FG_NONE. */
typedef struct {
  uint32_t scene;
  uint32_t place; /* a name, or 0 */
  uint32_t who;   /* the actor or group whose instance arrives there */
  uint32_t actor; /* what is made if it has none */
  uint32_t transition;
  double seconds;
  uint32_t overlay;
  bool closes_overlay, forgets;
} FgSceneRequest;

#define FG_NO_SCENE_REQUEST ((FgSceneRequest){.scene = FG_NONE, .overlay = FG_NONE})

typedef struct FgScripts FgScripts;

struct FgWorld {
  const FgCartridge *cartridge;
  FgHost host;
  const FgObserver *observer;
  bool is_plain;          /* it takes no fast path, so that a test can see that they change nothing */
  uint32_t used_builtins; /* the cartridge's, and those that the author has set while playing */
  uint32_t frame;
  uint64_t random;
  FgSceneRequest request;
  bool taking_turns;
  uint32_t disappear_depth;
  uint32_t loop_rounds; /* in this frame */
  uint64_t last_serial;
  FgValue *game;
  FgValue *game_seen; /* as the last step 4 began */

  FgRoom room;
  FgKeptRooms beneath; /* the rooms under an overlay, from the bottom up */
  FgKeptRooms remembered;

  FG_ARRAY(uint64_t) reported; /* a key for each error so far, sorted */
  FgHeap heap;
  FgControls controls;
  FgScripts *scripts;       /* NULL if the game has none */
  FgScripts *script_memory; /* the same, but kept for the snapshots if an edit takes the last script away */
  FgMotionScratch motion_scratch;
  FgTransition transition;
};

/* For reading or drawing a kept room: a shallow copy of the world with that room as its own. */
static inline FgWorld fg_world_in_room(const FgWorld *world, const FgKeptRoom *kept) {
  FgWorld view = *world;
  view.room = kept->room;
  view.game_seen = kept->game_seen;
  view.beneath.count = view.remembered.count = 0;
  return view;
}

/* A loop over many slots takes its columns first, since a compiler must read their places anew after each
 * store. */
static inline FgValue *fg_column(const FgWorld *world, uint32_t column) {
  return &world->room.cells[(size_t)column * world->room.column_length];
}

static inline FgValue *fg_cell(const FgWorld *world, uint32_t slot, uint32_t column) {
  return &fg_column(world, column)[slot];
}

/* Two neighbouring columns, such as FG_X and FG_Y. */
static inline FgVector fg_cell_pair(const FgWorld *world, uint32_t slot, uint32_t column) {
  return (FgVector){*fg_cell(world, slot, column), *fg_cell(world, slot, column + 1)};
}

static inline void fg_cell_pair_put(FgWorld *world, uint32_t slot, uint32_t column, FgVector pair) {
  *fg_cell(world, slot, column) = pair.x;
  *fg_cell(world, slot, column + 1) = pair.y;
}

/* Whether the game ever gives one of those built-in properties, a bit for each, a value. */
static inline bool fg_world_uses(const FgWorld *world, uint32_t builtins) {
  return world->used_builtins & builtins;
}

static inline FgLiveOwner *fg_owner(const FgWorld *world, uint32_t slot) {
  return &world->room.owners.items[slot];
}

static inline const FgKind *fg_owner_kind(const FgWorld *world, uint32_t slot) {
  return &world->cartridge->kinds[fg_owner(world, slot)->kind];
}

static inline const FgCompiledState *fg_owner_state(const FgWorld *world, uint32_t slot) {
  return &world->cartridge->states[fg_owner(world, slot)->state];
}

static inline bool fg_owner_ignores_pause(const FgWorld *world, uint32_t slot) {
  return slot == FG_SCENE_SLOT || (fg_owner(world, slot)->flags & FG_ON_SCREEN);
}

/* Whether it stands still in this frame. */
static inline bool fg_owner_is_paused(const FgWorld *world, uint32_t slot) {
  return world->room.paused && !fg_owner_ignores_pause(world, slot);
}

/* What its timers and animations count by. */
static inline uint32_t fg_owner_clock(const FgWorld *world, uint32_t slot) {
  return fg_owner_ignores_pause(world, slot) ? world->room.clock : world->room.play_clock;
}

static inline bool fg_owner_is(const FgWorld *world, uint32_t slot, uint32_t kind) {
  return fg_kind_is(world->cartridge, fg_owner(world, slot)->kind, kind);
}

/* What `other` is at a contact with a tile. It is no instance, and nothing changes or removes it. */
static inline bool fg_is_tiles(const FgWorld *world, uint32_t slot) {
  return slot == world->room.space.tiles && slot != FG_SCENE_SLOT;
}

static inline bool fg_is_alive(const FgWorld *world, uint32_t slot) {
  return fg_owner(world, slot)->flags & FG_ALIVE;
}

/* Alive and arrived. */
static inline bool fg_is_present(const FgWorld *world, uint32_t slot) {
  return (fg_owner(world, slot)->flags & (FG_ALIVE | FG_ARRIVED)) == (FG_ALIVE | FG_ARRIVED);
}

/* Its Player, or 0 if that is nobody's number. */
static inline uint32_t fg_owner_player(const FgWorld *world, uint32_t slot) {
  double player = *fg_cell(world, slot, FG_PLAYER);
  return player >= 1 && player <= FG_MAX_PLAYERS ? (uint32_t)player : 0;
}

static inline FgHandle fg_handle(const FgWorld *world, uint32_t slot) {
  return (FgHandle){slot, (uint32_t)fg_owner(world, slot)->serial};
}

static inline bool fg_handle_is_alive(const FgWorld *world, FgHandle handle) {
  return handle.serial && (uint32_t)fg_owner(world, handle.slot)->serial == handle.serial &&
         fg_is_alive(world, handle.slot);
}

/* Frees the texts and lists that no value holds. Call it only between actions. */
void fg_world_collect_garbage(FgWorld *world);
