/* The keys of the canvas while it paints tiles or draws a path. */
#pragma once

#include "editor/scene/tools.h"

#include <gdk/gdk.h>

/* `middle` is where to start if the pointer has not been over the canvas. FALSE for a key that does nothing.
 */
gboolean fg_drawing_keys_press(FgDrag *drag, FgBoard *board, guint key, GdkModifierType state,
                               FgPoint middle);
