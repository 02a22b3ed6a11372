/* The lives of owners: entering a scene, spawning, arriving, being written to, and being freed. */
#pragma once

#include "engine/world/world.h"

/* Fills the world's room, which is all zeros, with that scene. */
void fg_owners_enter_scene(FgWorld *world, uint32_t kind);

/* A new instance with its actor's starting values, or FG_NONE at the limit. It waits among the newcomers. */
uint32_t fg_owners_spawn(FgWorld *world, uint32_t kind);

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

/* Step 7. */
void fg_owners_clean_up(FgWorld *world);
