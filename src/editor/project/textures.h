/* A project's pictures, decoded once for the canvas and the thumbnails. */
#pragma once

#include "editor/document.h"

#include <gdk/gdk.h>

typedef struct {
  GdkTexture *texture; /* not always of the picture's size */
  int width, height;   /* the picture's own */
  guint64 serial;      /* no other decoding has the same */
} FgTexture;

/* A project, and the object with whose life its textures end. */
typedef struct {
  const FgProject *project;
  GObject *keeper;
} FgArt;

FgArt fg_art_of(FgDocument *document);

/* NULL if there is no such asset, or if it cannot be decoded. The result lasts until the next change. */
const FgTexture *fg_textures_get(FgArt art, FgId asset);
/* The texture to draw `width` pixels wide. A smaller one is smoother, and far quicker without a graphics
 * card. */
GdkTexture *fg_texture_for_width(const FgTexture *picture, double width);
/* The same picture at its own size, for reading its pixels. */
cairo_surface_t *fg_textures_get_pixels(FgArt art, FgId asset);

GdkTexture *fg_texture_take_surface(cairo_surface_t *surface);
/* The surface that it was made from in that way, or NULL. */
cairo_surface_t *fg_texture_peek_surface(GdkTexture *texture);
cairo_surface_t *fg_texture_download(GdkTexture *texture);
