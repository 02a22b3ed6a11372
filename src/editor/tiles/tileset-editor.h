/* The window in which a picture is cut into tiles, and these are marked as solid, sloped or animated. */
#pragma once

#include "editor/document.h"

#include <adwaita.h>

#define FG_TYPE_TILESET_EDITOR (fg_tileset_editor_get_type())
G_DECLARE_FINAL_TYPE(FgTilesetEditor, fg_tileset_editor, FG, TILESET_EDITOR, AdwWindow)

void fg_tileset_editor_open(GtkWindow *parent, FgDocument *document, FgId tileset);
