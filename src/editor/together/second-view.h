/* A window that joins the shared game as a real guest, so that its author can try it alone. It is silent,
 * leaves the gamepads to the host, and closes when the sharing stops. */
#pragma once

#include <adwaita.h>

#define FG_TYPE_SECOND_VIEW (fg_second_view_get_type())
G_DECLARE_FINAL_TYPE(FgSecondView, fg_second_view, FG, SECOND_VIEW, AdwWindow)

/* A game must be shared. */
void fg_second_view_open(GtkWindow *parent);
