/* Draws and decodes a project's pictures and sounds on another thread, when it is opened and when they
 * change, so that Play finds them ready. */
#pragma once

#include "editor/document.h"

/* For as long as the document lives. */
void fg_warm_up_attach(FgDocument *document);
