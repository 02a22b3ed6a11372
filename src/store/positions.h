/* The numbers that keep a list's order in the file. They leave gaps, so that an edit changes few of them. */
#pragma once

#include <glib.h>

#define FG_NO_POSITION G_MININT64
#define FG_MAX_POSITION ((gint64)1 << 60)

/* Takes the positions that a list's items had, or FG_NO_POSITION for newcomers, and makes them rise strictly.
 */
void fg_positions_arrange(gint64 *positions, guint count);
