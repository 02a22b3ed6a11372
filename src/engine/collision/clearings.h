/* A body's clearing is a box round it that is known to hold no tile and nothing that sleeps. While the body
 * stays inside, nobody need look for those. */
#pragma once

#include "engine/world/world.h"

static inline bool fg_clearing_holds(const FgClearing *clearing, const FgBox *box) {
  return clearing->left < box->low.x && clearing->top < box->low.y && clearing->right > box->high.x &&
         clearing->bottom > box->high.y;
}

static inline bool fg_clearing_holds_member(const FgClearing *clearing, const FgMember *member) {
  return clearing->left < member->left && clearing->top < member->top && clearing->right > member->right &&
         clearing->bottom > member->bottom;
}

/* Gives new ones to some of the bodies that have left theirs. Call it once their moves are made. */
void fg_clearings_renew(FgWorld *world);

/* Something still has appeared within that box. */
void fg_clearings_spoil(FgWorld *world, FgBox box);
