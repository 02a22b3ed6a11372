/* The window in which a sound is made, recorded, trimmed, or taken from the stock. */
#pragma once

#include "editor/document.h"

#include <adwaita.h>

#define FG_TYPE_SOUND_MAKER (fg_sound_maker_get_type())
G_DECLARE_FINAL_TYPE(FgSoundMaker, fg_sound_maker, FG, SOUND_MAKER, AdwWindow)

/* With the id 0 it starts a new sound.
 *
 * Signal: "finished" (gint64 id), as it closes, with the sound that was last made or added, if there is one.
 */
FgSoundMaker *fg_sound_maker_open(GtkWindow *parent, FgDocument *document, FgId sound);
