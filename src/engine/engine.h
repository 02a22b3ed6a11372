/* The engine runs a cartridge, one frame a call. It has no clock, files, threads or globals, and the same
 * cartridge, seed and inputs give the same bits everywhere. This header is all that a host needs. */
#pragma once

#include "engine/draw.h"
#include "engine/input.h"
#include "engine/keys.h"
#include "engine/sound.h"

/* A compiled game. It never changes, so threads and worlds may share it. */
typedef struct FgCartridge FgCartridge;

typedef struct {
  FgId id;
  const char *name;
  const uint8_t *bytes; /* a file, PNG for a picture; empty in a cartridge compiled without media */
  size_t size;
} FgCartridgeAsset;

/* Borrows `bytes`, which must be aligned to 8. Gives NULL if they are not this engine's cartridge. */
FgCartridge *fg_cartridge_open(const void *bytes, size_t size);
void fg_cartridge_free(FgCartridge *cartridge);

const char *fg_cartridge_title(const FgCartridge *cartridge);
void fg_cartridge_window(const FgCartridge *cartridge, uint32_t *width, uint32_t *height);
uint32_t fg_cartridge_asset_count(const FgCartridge *cartridge);
FgCartridgeAsset fg_cartridge_asset(const FgCartridge *cartridge, uint32_t index);
uint32_t fg_cartridge_font_count(const FgCartridge *cartridge);
FgCartridgeAsset fg_cartridge_font(const FgCartridge *cartridge, uint32_t index);
uint32_t fg_cartridge_sound_count(const FgCartridge *cartridge);
FgCartridgeAsset fg_cartridge_sound(const FgCartridge *cartridge, uint32_t index);

/* The [W_INPUT] lines that a guest gets. */
uint32_t fg_cartridge_tag_count(const FgCartridge *cartridge);
const char *fg_cartridge_tag(const FgCartridge *cartridge, uint32_t index);

/* An error in a running game. Its strings last only for the call. */
typedef struct {
  uint32_t frame;
  const char *where; /* "Hero, behavior 3 (Jump)" */
  const char *message;
  FgId owner, behavior; /* 0 where there is none */
  FgId script;
  uint32_t line; /* in the script or the behavior's code, or 0 */
} FgGameError;

/* A value as a host sees it. Its text lasts until the next step, and its items only for the call. */
typedef struct FgReading {
  const char *text; /* NULL for a number; a list reads as it does in the log */
  double number;
  const struct FgReading *items; /* NULL unless it is a list */
  uint32_t count;
} FgReading;

/* How a world speaks to whoever runs it. Any function may be NULL. */
typedef struct {
  void *data;
  void (*log)(void *data, uint32_t frame, const char *text);
  void (*error)(void *data, const FgGameError *error);
  const char *(*translate)(const char *text);
  /* What a saved property was at the end of the last play, or NULL. It must last until the next call. */
  const FgReading *(*load)(void *data, const char *name);
  /* `value` is NULL for a property that has its starting value. */
  void (*save)(void *data, const char *name, const FgReading *value);
  void (*cue)(void *data, const FgCue *cue);
} FgHost;

typedef struct FgWorld FgWorld;

/* `scene` is the id of the scene to start in, or 0 for the game's own. The cartridge must outlive the world.
 */
FgWorld *fg_world_new(const FgCartridge *cartridge, uint64_t seed, FgId scene, const FgHost *host);
void fg_world_free(FgWorld *world);

/* From now on the world speaks to this host, or with NULL to none. Restoring does not change that. */
void fg_world_set_host(FgWorld *world, const FgHost *host);

/* Copies `input`, to be applied in step 1 of the next frame. */
void fg_world_input(FgWorld *world, const FgInput *input);
void fg_world_step(FgWorld *world);
void fg_world_draw(const FgWorld *world, FgDrawList *list);

/* Whether that player has joined, and not left since. */
bool fg_world_has_guest(const FgWorld *world, uint32_t player);
/* A number up to FG_MAX_PLAYERS for what a guest sees. Guests that share a camera get the same one. */
uint32_t fg_world_view_of(const FgWorld *world, uint32_t player);
void fg_world_draw_view(const FgWorld *world, uint32_t view, FgDrawList *list);

uint32_t fg_world_frame(const FgWorld *world);
const char *fg_world_scene_name(const FgWorld *world);
uint64_t fg_world_hash(const FgWorld *world);

/* A copy of a world's whole state between two frames. It can be restored any number of times, in any order,
 * but only into the world that it was taken from. */
typedef struct FgSnapshot FgSnapshot;

FgSnapshot *fg_world_snapshot(FgWorld *world);
void fg_world_restore(FgWorld *world, const FgSnapshot *snapshot);
size_t fg_snapshot_size(const FgSnapshot *snapshot);
void fg_snapshot_free(FgSnapshot *snapshot);

/* Tells the host's `save` of each saved property. */
void fg_world_save(const FgWorld *world);

typedef struct {
  void *data;
  /* Announces each live instance, in creation order. `name` is NULL if it has none. */
  void (*instance)(void *data, const char *actor, const char *name);
  /* The game's properties come first; later ones belong to the instance last announced. */
  void (*property)(void *data, const char *name, FgReading value);
} FgInspector;

void fg_world_inspect(const FgWorld *world, const FgInspector *inspector);
