/* One frame as a PNG file, at the size of the game's window. It needs no display. */
#pragma once

#include "engine/engine.h"

#include <glib.h>

/* Replaces `path` whole or not at all. The cartridge must have been compiled with its media. */
gboolean fg_paint_screenshot(const FgCartridge *cartridge, const FgDrawList *list, const char *path,
                             GError **error);
