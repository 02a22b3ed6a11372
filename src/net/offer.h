/* A game as a host offers it: its tags, its bill, and the only files that the host serves. */
#pragma once

#include "runtime/game.h"

/* Starts zeroed. */
typedef struct {
  guint edition; /* changes when guests must be told anew; 0 until there is a game */
  GStrv tags;
  GBytes *bill;
  GHashTable *files; /* GBytes by number. A file keeps its number through edits, and no other ever gets it. */
  guint last_number;
} FgOffer;

void fg_offer_update(FgOffer *offer, const FgGame *game);
void fg_offer_clear(FgOffer *offer);

/* NULL if `name` is no file's number. */
GBytes *fg_offer_find_file(const FgOffer *offer, const char *name);
