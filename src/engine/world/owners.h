/* The lives of owners: entering a scene, spawning, arriving, being written to, and being freed. */
#pragma once

#include "engine/world/world.h"

/* Fills the world's room, which is all zeros, with that scene. */
void fg_owners_enter_scene(FgWorld *world, uint32_t kind);

/* A new instance with its actor's starting values, or FG_NONE at the limit. It waits among the newcomers. */
uint32_t fg_owners_spawn(FgWorld *world, uint32_t kind);

/* The same for one of the scene's placements. */
void fg_owners_place(FgWorld *world, uint32_t index);

/* Takes in the scene's tiles, also after an edit. If they collide, an owner comes to stand for them. */
void fg_owners_add_tiles(FgWorld *world);

void fg_owners_put_on_layer(FgWorld *world, uint32_t slot, uint32_t name);

/* Puts an owner last on the rosters of the steps that have work for it. */
void fg_owners_enrol(FgWorld *world, uint32_t slot);

/* Leaves a trigger for the owner's next turn, or reports that too many are waiting. */
void fg_owners_post(FgWorld *world, uint32_t slot, const FgTrigger *trigger);

/* Brings the newcomers into play, just before their first turns. */
void fg_owners_admit(FgWorld *world);

/* Stores a value that suits the column, and notes what the collision step must look at again. */
void fg_owners_store(FgWorld *world, uint32_t slot, uint32_t column, FgValue value);

/* Puts an instance among those that the next steps move and look at. */
void fg_owners_wake(FgWorld *world, uint32_t slot);

/* Takes an instance out of play. Its slot is kept until step 7 at least. */
void fg_owners_remove(FgWorld *world, uint32_t slot);

/* Drops from a roster those that have none of the flags. */
void fg_owners_keep_flagged(const FgWorld *world, FgIndexArray *roster, uint32_t flags);

/* Where those begin that were made after `serial`, on a roster that is in order of creation. */
uint32_t fg_owners_first_younger(const FgWorld *world, const FgIndexArray *roster, uint64_t serial);

/* Step 7. */
void fg_owners_clean_up(FgWorld *world);
