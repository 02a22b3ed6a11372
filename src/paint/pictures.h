/* A cartridge's pictures as pixels. They belong to no renderer, so textures can be made from them again. */
#pragma once

#include "engine/engine.h"

#include <cairo.h>
#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)

/* An array of cairo_surface_t, indexed like the cartridge's assets. One that could not be decoded is NULL. */
GPtrArray *fg_pictures_new(void);

cairo_surface_t *fg_picture_decode(const FgCartridgeAsset *asset, GError **error);
