/* The editor's one link, and the game that is played through it. The link outlives plays, and any open game
 * can take it over with its guests.
 *
 * Signal "changed" (): the link, its game or its guests have changed. */
#pragma once

#include "editor/play/live-game.h"
#include "net/hosting.h"

#define FG_TYPE_SHARING (fg_sharing_get_type())
G_DECLARE_FINAL_TYPE(FgSharing, fg_sharing, FG, SHARING, GObject)

FgSharing *fg_sharing_get_default(void);

/* Makes a link for this computer only, unless there is one already. */
gboolean fg_sharing_start(FgSharing *self, FgLiveGame *game, GError **error);
void fg_sharing_stop(FgSharing *self);

/* Both are NULL while nothing is shared. */
FgLiveGame *fg_sharing_get_game(FgSharing *self);
FgHosting *fg_sharing_get_hosting(FgSharing *self);
