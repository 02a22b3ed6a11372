/* The window for drawing a picture, and for placing its origin and a collision shape over it. */
#pragma once

#include "editor/document.h"

#include <adwaita.h>

#define FG_TYPE_PICTURE_EDITOR (fg_picture_editor_get_type())
G_DECLARE_FINAL_TYPE(FgPictureEditor, fg_picture_editor, FG, PICTURE_EDITOR, AdwWindow)

/* `id` is a picture's, or an actor's or a state's, which gets a new picture if it has none. A picture has one
 * window. */
void fg_picture_editor_open(GtkWindow *parent, FgDocument *document, FgId id);
/* `wearer` is an actor, a state or 0. Closing the window with nothing changed takes the picture back. Gives
 * the picture. */
FgId fg_picture_editor_open_new(GtkWindow *parent, FgDocument *document, FgId wearer);
