/* Finds owners in a running world, and reads and sets their properties, between frames. */
#pragma once

#include "engine/engine.h"

/* Names an owner of the current scene for as long as it lives, or with FG_GAME the game. */
typedef uint32_t FgSerial;

#define FG_NOBODY 0U
#define FG_GAME UINT32_MAX

typedef struct {
  FgId kind;         /* its actor or scene */
  FgId placement;    /* 0 if it was spawned */
  const char *actor; /* or the scene's name */
  const char *name;  /* its own, or empty */
  uint32_t number;   /* among its actor's instances, from 1 */
  uint32_t count;    /* of those */
  double x, y;
} FgWhoIs;

/* Gives false if it is not there. Strings last as long as the cartridge. */
bool fg_world_describe(const FgWorld *world, FgSerial who, FgWhoIs *about);

/* These give FG_NOBODY if there is none. */
FgSerial fg_world_find_scene(const FgWorld *world);
/* The smallest instance at that point of the game's window. */
FgSerial fg_world_find_at(const FgWorld *world, double x, double y);
/* The instance that the players steer. */
FgSerial fg_world_find_hero(const FgWorld *world);
/* The next instance after `after` that is of that actor or group, or that is that placement, round and round.
 */
FgSerial fg_world_find_next(const FgWorld *world, FgId record, FgSerial after);
/* "game", "scene", an instance's name, or else an actor or a group for its oldest instance. */
FgSerial fg_world_find_named(const FgWorld *world, const char *name);

/* Tells the inspector's `property` of each that it has. */
void fg_world_inspect_one(const FgWorld *world, FgSerial who, const FgInspector *inspector);

/* Sets a property as an action would. Gives false if there is no such property, or the value does not suit
 * it.
 */
bool fg_world_set(FgWorld *world, FgSerial who, const char *property, const FgReading *value);

/* Turns a point of the game's window into one of the scene. */
void fg_world_locate(const FgWorld *world, double *x, double *y);

/* Its slot, for the engine's own headers, or FG_NONE. */
uint32_t fg_world_slot_of(const FgWorld *world, FgSerial who);
