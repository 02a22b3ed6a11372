/* Without a graphics card, GTK copies every texture of a drawing for each frame, even those of which nothing
 * has changed. This keeps a drawing as square patches of pixels, and paints again only those whose nodes
 * differ. */
#pragma once

#include <gtk/gtk.h>

typedef struct FgFlattener FgFlattener;

FgFlattener *fg_flattener_new(void);
void fg_flattener_free(FgFlattener *self);

/* Appends what `drawing` looks like within the widget. */
void fg_flattener_append(FgFlattener *self, GtkSnapshot *snapshot, GskRenderNode *drawing, GtkWidget *widget);
