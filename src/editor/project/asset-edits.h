/* Brings pictures, sounds and fonts into the project, telling them apart by their content. No GTK here. */
#pragma once

#include "editor/document.h"

#include <gio/gio.h>

/* Whether such a record is an FgAsset. */
gboolean fg_is_file(FgRecordKind kind);

/* Adds the file to the project, which is yet to be committed, or gives the asset that has the same bytes. */
FgAsset *fg_append_file(FgProject *project, FgRecordKind kind, GFile *file, GError **error);

/* Keeps the asset's name, grid and uses. One undo step. */
gboolean fg_edit_replace_file(FgDocument *document, FgId asset, GFile *file, GError **error);

/* For a picture whose grid was `columns` by `rows`: actors of the size of one cell stay so. */
void fg_follow_grid(FgProject *project, const FgAsset *picture, int columns, int rows);
