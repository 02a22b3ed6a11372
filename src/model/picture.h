/* Picture files: PNG, JPEG, GIF and SVG, told apart by their content. */
#pragma once

#include "model/project.h"

#include <cairo.h>

/* Decodes `data` to prove it sound, and adds it to the project under a free name made from `file_name`.
 * Gives the asset that is already there if one has the same bytes. */
FgAsset *fg_picture_add(FgProject *project, const char *file_name, GBytes *data, int *width, int *height,
                        GError **error);

/* The picture as a PNG file. */
GBytes *fg_picture_to_png(const FgAsset *asset, GError **error);
/* Pixels as a PNG file. */
GBytes *fg_picture_encode(cairo_surface_t *surface);

typedef struct {
  double width, height; /* the largest at which a game shows the whole picture, or 0 for its own size */
  double screen;        /* how many pixels a large screen has for each of the game's */
} FgPictureNeed;

/* The same, but an SVG picture is drawn at a whole multiple of its size, to meet the need. Gives that plain
 * size. */
GBytes *fg_picture_to_sharp_png(const FgAsset *asset, FgPictureNeed need, int *width, int *height,
                                GError **error);

/* An SVG picture at `detail` times its size. NULL for any other picture. */
cairo_surface_t *fg_picture_draw_svg(const FgAsset *asset, int detail);

/* An FgAsset's `format` for a file that starts like `data`, or NULL. Nothing is decoded. */
const char *fg_picture_format(GBytes *data);
