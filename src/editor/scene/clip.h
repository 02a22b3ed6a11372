/* Instances on their way through the clipboard. A clip holds their actors too, with all that those need, so
 * it can be pasted into any game, even after the one that it came from has been closed. */
#pragma once

#include "editor/project/selection.h"
#include "editor/scene/extent.h"

#define FG_CLIP_MIME_TYPE "application/x-fungo-instances"

/* Of the selected instances. */
GBytes *fg_clip_copy(FgSelection *selection);

/* Pastes into the scene on the canvas as one undo step, and selects what came. It goes around `at` unless
 * that is NULL. Then it keeps its place if that is within `sight`, and otherwise goes to the middle of that.
 */
gboolean fg_clip_paste(FgSelection *selection, GBytes *clip, const FgPoint *at, FgExtent sight,
                       GError **error);
