/* A page of cards: all the actors, or all the pictures. */
#pragma once

#include "editor/project/selection.h"

#include <gtk/gtk.h>

#define FG_TYPE_GALLERY (fg_gallery_get_type())
G_DECLARE_FINAL_TYPE(FgGallery, fg_gallery, FG, GALLERY, GtkBox)

/* `kind` is FG_RECORD_ACTOR or FG_RECORD_ASSET. */
void fg_gallery_bind(FgGallery *self, FgSelection *selection, FgRecordKind kind);

/* The records that it shows. */
const GPtrArray *fg_gallery_get_records(FgGallery *self);
