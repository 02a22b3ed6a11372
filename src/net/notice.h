/* What a guest on the desktop is told over the game. */
#pragma once

#include "engine/draw.h"

/* A strip at the foot of the window, or with `veils` a panel in its middle with all else dimmed. */
void fg_notice_draw(FgDrawList *list, const char *text, bool veils);
