/* Makes a play-test of a recording. It replays the inputs on the game as it is now, and offers what is true
 * at the end as expectations, so a new test always passes.
 *
 * Signal "kept" (): the test is in the document. */
#pragma once

#include "editor/document.h"
#include "runtime/bench/recording.h"

#include <adwaita.h>

#define FG_TYPE_KEEP_DIALOG (fg_keep_dialog_get_type())
G_DECLARE_FINAL_TYPE(FgKeepDialog, fg_keep_dialog, FG, KEEP_DIALOG, AdwWindow)

/* Takes the play up to `frame`. `cartridge` is the document's, compiled. */
GtkWindow *fg_keep_dialog_new(FgDocument *document, GBytes *cartridge, const FgRecording *recording,
                              guint frame);
