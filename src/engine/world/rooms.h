/* Changing scene: overlays, remembered rooms and arrival points. */
#pragma once

#include "engine/world/world.h"

enum { FG_MAX_OVERLAYS = 8 };

/* Step 0. */
void fg_rooms_step(FgWorld *world);

/* Frees every room. */

/* The scene that is being played, under any overlays. */
uint32_t fg_rooms_base_scene(const FgWorld *world);

/* Whether that scene is running, or is under an overlay. */
bool fg_rooms_is_open(const FgWorld *world, uint32_t scene);

/* Where the scene's instance with that name is placed, or where its path starts. */
bool fg_rooms_find_place(const FgCartridge *cartridge, uint32_t scene, uint32_t name, FgVector *position);
