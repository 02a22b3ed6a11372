/* The dialog's page that saves some of an owner's behaviors as a shortcut of the author's own.
 *
 * Signal: "saved" (const char *name). */
#pragma once

#include "editor/behaviors/place.h"

#include <gtk/gtk.h>

#define FG_TYPE_SHORTCUT_SAVER (fg_shortcut_saver_get_type())
G_DECLARE_FINAL_TYPE(FgShortcutSaver, fg_shortcut_saver, FG, SHORTCUT_SAVER, GtkBox)

/* Starts afresh, with `rows` ticked. */
void fg_shortcut_saver_start(FgShortcutSaver *self, FgSite site, const GPtrArray *rows);
