/* Edits to the selected instances, of which there must be at least one. Each is one undo step. */
#pragma once

#include "editor/project/selection.h"
#include "editor/scene/extent.h"

/* The box of the one instance, or the upright box around several. */
FgExtent fg_arrange_frame(FgSelection *selection);

/* Moves, stretches and turns them with their frame. Commits with the same `run`, unless it is NULL, share a
 * step.
 */
void fg_arrange_carry(FgSelection *selection, FgExtent to, const char *run);
/* Puts copies that far away, and selects them. */
void fg_arrange_duplicate(FgSelection *selection, FgPoint offset);
void fg_arrange_delete(FgSelection *selection);

/* `side` is as in fg_extent_edge(). One instance alone lines up with the scene. */
void fg_arrange_align(FgSelection *selection, FgDimension axis, int side);
/* Makes the gaps between them equal. The outermost stay. */
void fg_arrange_distribute(FgSelection *selection, FgDimension axis);
void fg_arrange_mirror(FgSelection *selection, FgDimension axis);

/* Within each one's layer: past the next instance that it overlaps, or with `all_the_way` past every other.
 */
void fg_arrange_restack(FgSelection *selection, gboolean forward, gboolean all_the_way);

/* The text of a setting of project/settings.h that they all have, or NULL if any lacks it. Where their values
 * differ it is empty, and `differs` is set. */
char *fg_arrange_read_setting(FgSelection *selection, const GPtrArray *instances, const char *key,
                              gboolean *differs);
/* On failure none of them changes. */
gboolean fg_arrange_write_setting(FgSelection *selection, const char *key, const char *text, GError **error);

/* "Hero", or "3 instances". */
char *fg_instances_name(const FgProject *project, const FgInstance *one, guint count);
char *fg_arrange_name(FgSelection *selection);
