/* The dialog's page that lists the shortcuts for an owner, with the form of the selected one.
 *
 * Signal: "applied" (const char *label, gint64 first_behavior), after the commit. The id is 0 if the shortcut
 * added no behavior. */
#pragma once

#include "editor/behaviors/place.h"

#include <gtk/gtk.h>

#define FG_TYPE_SHORTCUT_GALLERY (fg_shortcut_gallery_get_type())
G_DECLARE_FINAL_TYPE(FgShortcutGallery, fg_shortcut_gallery, FG, SHORTCUT_GALLERY, GtkBox)

/* Starts afresh, with the focus in the search. */
void fg_shortcut_gallery_start(FgShortcutGallery *self, FgSite site);
/* Tries the selected shortcut on the project as it is now, and shows what it adds or why it cannot. */
void fg_shortcut_gallery_refresh(FgShortcutGallery *self);
