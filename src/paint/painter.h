/* Turns draw lists into pixels through any SDL renderer: a window's, or that of a canvas in memory. */
#pragma once

#include "engine/engine.h"

#include <SDL.h>
#include <glib.h>

typedef struct FgPainter FgPainter;

/* The renderer must outlive the painter. */
FgPainter *fg_painter_new(SDL_Renderer *renderer);
void fg_painter_free(FgPainter *painter);

/* Covers the renderer's whole output: the game as large as fits, between black bars. `pictures` is from
 * fg_pictures_new(); a sprite whose picture is missing from it is drawn as a box. `cartridge` has the fonts,
 * and may be NULL. */
void fg_painter_paint(FgPainter *painter, const FgDrawList *list, const GPtrArray *pictures,
                      const FgCartridge *cartridge);

/* Paints a list that has no pictures over what is there, pixel for pixel. Its background is ignored. */
void fg_painter_paint_over(FgPainter *painter, const FgDrawList *list);

/* For when the renderer has lost its textures, or the pictures or fonts have changed. They are made again as
 * needed.
 */
void fg_painter_forget_textures(FgPainter *painter);
