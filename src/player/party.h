/* Does what the menu's page “Play Together” asks for: it shares the game that is playing, or joins another.
 */
#pragma once

#include "net/guest.h"
#include "runtime/window.h"

typedef struct FgParty FgParty;

FgParty *fg_party_new(FgRuntime *runtime);
/* Gives the guest that has joined a friend's game, for which the window has closed; or NULL. */
FgGuest *fg_party_end(FgParty *party);

/* For an FgWindowGame. */
FgWindowParty fg_party_for_window(FgParty *party);
