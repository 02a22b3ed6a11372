/* Chooses how a window is painted. */
#pragma once

#include <SDL.h>

/* The accelerated renderer where there is a graphics card, and otherwise SDL's own, which is several times as
 * fast as a card that the system only imitates. SDL_RENDER_DRIVER overrides the choice. `flags` are SDL's. */
SDL_Renderer *fg_output_new(SDL_Window *window, Uint32 flags);
