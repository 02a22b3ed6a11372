/* Where “the next scene” leads. Scenes are kinds. */
#pragma once

#include "engine/cartridge.h"

/* Whether some behavior opens it on top of another. */
bool fg_scene_is_overlay(const FgCartridge *cartridge, uint32_t scene);
uint32_t fg_scene_after(const FgCartridge *cartridge, uint32_t scene);
