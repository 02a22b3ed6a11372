/* Draws and decodes a project's pictures and sounds on another thread, when it is opened and when they
 * change, so that Play finds them ready. */
#pragma once

#include "editor/document.h"

/* For as long as the document lives. */
void fg_warm_up_attach(FgDocument *document);

/* If that work is going on, gives TRUE, and calls `done(object)` when it is over, if `object` is still there.
 * Only the last such wish is kept, and NULL withdraws it. */
gboolean fg_warm_up_await(FgDocument *document, void (*done)(gpointer object), gpointer object);
