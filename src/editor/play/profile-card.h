/* Lists where a frame's time goes, while the lens asks for a profile. */
#pragma once

#include "editor/play/live-game.h"

#include <gtk/gtk.h>

#define FG_TYPE_PROFILE_CARD (fg_profile_card_get_type())
G_DECLARE_FINAL_TYPE(FgProfileCard, fg_profile_card, FG, PROFILE_CARD, GtkGrid)

void fg_profile_card_bind(FgProfileCard *self, FgLiveGame *game);
