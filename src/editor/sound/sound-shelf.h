/* The stock sounds and music, to listen to and add.
 *
 * Signal: "added" (gint64 id), after one has been added to the project. */
#pragma once

#include "editor/document.h"
#include "editor/sound/audition.h"

#include <gtk/gtk.h>

#define FG_TYPE_SOUND_SHELF (fg_sound_shelf_get_type())
G_DECLARE_FINAL_TYPE(FgSoundShelf, fg_sound_shelf, FG, SOUND_SHELF, GtkBox)

/* Both must outlive the shelf. */
void fg_sound_shelf_bind(FgSoundShelf *self, FgDocument *document, FgAudition *audition);
