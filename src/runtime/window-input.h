/* Turns a window's events into inputs for its menu, which passes them on to the game. */
#pragma once

#include "menu/menu.h"

#include <SDL.h>

/* Ignores the events that are no input. It notes in `surroundings` whether the pointer is a finger. */
void fg_window_take_input(FgMenu *menu, const SDL_Event *event, FgMenuSurroundings *surroundings);

/* Tells the menu what the present layout has on its keys. */
void fg_window_name_keys(FgMenu *menu);
