/* Asks what to export and where, shows the progress, and offers to play the result.
 *
 * Signal "followed" (const FgSpot *spot): the author chose one of the game's problems. */
#pragma once

#include "editor/document.h"

#include <adwaita.h>

#define FG_TYPE_EXPORT_DIALOG (fg_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(FgExportDialog, fg_export_dialog, FG, EXPORT_DIALOG, AdwWindow)

GtkWindow *fg_export_dialog_new(GtkWindow *parent, FgDocument *document);
