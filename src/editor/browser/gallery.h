/* A page of cards: the actors and groups, or the pictures, tilesets, sounds and fonts. */
#pragma once

#include "editor/project/selection.h"

#include <gtk/gtk.h>

#define FG_TYPE_GALLERY (fg_gallery_get_type())
G_DECLARE_FINAL_TYPE(FgGallery, fg_gallery, FG, GALLERY, GtkBox)

/* `kind` is FG_RECORD_ACTOR or FG_RECORD_ASSET. */
void fg_gallery_bind(FgGallery *self, FgSelection *selection, FgRecordKind kind);

gboolean fg_gallery_has(FgGallery *self, FgId id);
/* 0 if it is empty. */
FgId fg_gallery_get_first(FgGallery *self);
