/* What the menu's page “Play Together” shows and asks for. Only a host that can share a game has the page. */
#pragma once

#include "engine/input.h"

enum { FG_MENU_MAX_GUESTS = 64 };

typedef enum {
  FG_PARTY_INVITE,
  FG_PARTY_JOIN, /* the game whose link is on the clipboard */
  FG_PARTY_COPY_LINK,
  FG_PARTY_RENEW_LINK,
  FG_PARTY_SWITCH_NETWORK,
  FG_PARTY_REMOVE,
  FG_PARTY_STOP,
} FgPartyRequest;

/* `player` is the guest to remove. */
typedef void (*FgPartyFunc)(void *data, FgPartyRequest request, uint32_t player);

typedef struct {
  uint32_t player;
  char whereabouts[96];
} FgMenuGuest;

typedef struct {
  char link[96];  /* empty unless the game is shared */
  char news[256]; /* what came of the last request, or empty */
  bool is_open_to_network;
  uint32_t guest_count;
  FgMenuGuest guests[FG_MENU_MAX_GUESTS];
} FgMenuParty;
