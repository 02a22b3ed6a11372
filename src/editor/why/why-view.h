/* The answer to one question about the running game. It asks again as the game is stepped or wound back, and
 * when the behavior's event comes anew. */
#pragma once

#include "editor/why/detective.h"

#include <gtk/gtk.h>

#define FG_TYPE_WHY_VIEW (fg_why_view_get_type())
G_DECLARE_FINAL_TYPE(FgWhyView, fg_why_view, FG, WHY_VIEW, GtkBox)

/* A property is that of whatever is watched, so the question's `who` is not used. */
GtkWidget *fg_why_view_new(FgDetective *detective, const FgQuestion *question);
