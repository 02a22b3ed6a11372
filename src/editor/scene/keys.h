/* The keys of the canvas that depend on what it is doing. Those that run an action are in help/commands.c. */
#pragma once

#include "editor/scene/tools.h"

#include <gdk/gdk.h>

FgHeld fg_held_from_state(GdkModifierType state);

/* `middle` is where to start if the pointer has not been over the canvas. FALSE for a key that does nothing.
 */
gboolean fg_keys_press(FgDrag *drag, FgBoard *board, guint key, FgHeld held, FgPoint middle);

/* What the keys are working on, to be kept in sight. FALSE if there is nothing. */
gboolean fg_keys_locate(const FgBoard *board, FgExtent *box);

/* What is selected and where the keys are, for a screen reader. */
char *fg_keys_describe(const FgBoard *board);
