/* The offer of a backup for a project that does not open. */
#pragma once

#include <gtk/gtk.h>

/* FALSE if no backup would help. If the author accepts, the project is restored and opened. */
gboolean fg_recovery_offer(GtkWindow *window, const char *project, const GError *failure);
