/* What a shortcut would add, shown before it is added. */
#pragma once

#include "editor/behaviors/place.h"

#include <gtk/gtk.h>

/* Fills `box` with what `trial`, a clone of the place's project, has gained. */
void fg_shortcut_preview_fill(GtkBox *box, FgPlace place, FgProject *trial);
