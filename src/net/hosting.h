/* Serves a runtime's game to guests, over HTTP and WebSocket as docs/protocol.md describes.
 *
 * It outlives plays and games: attach each runtime in turn, and the guests stay. They follow whatever that
 * runtime installs, edits, plays, pauses or stops, and are rebound with no further call. While a game is
 * hosted, do not pause it for a lost focus; send FG_INPUT_BLUR as ever, which releases only the local keys.
 *
 * It has a thread of its own. Call all of this on one thread. */
#pragma once

#include "runtime/runtime.h"

typedef struct FgHosting FgHosting;

typedef struct {
  guint16 port;           /* 0 lets the system choose */
  gboolean to_network;    /* or else only this computer can join */
  gboolean is_unattended; /* nobody plays here, so guests are numbered from 1 and not from 2 */
  /* The list of guests has changed. It is called from the thread-default main context of
   * whoever started hosting, and may be NULL. */
  void (*changed)(void *data);
  void *data;
} FgHostingOptions;

/* Listens at once. Guests wait until a runtime is attached and plays. */
FgHosting *fg_hosting_new(const FgHostingOptions *options, GError **error);
/* Tells the guests that it is over. The game plays on, and sees them leave. */
void fg_hosting_free(FgHosting *hosting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgHosting, fg_hosting_free)

/* In place of the last one, or with NULL none. Either the runtime or the hosting may be freed first, but
 * attach NULL or another when a runtime goes, so that guests are told to wait. */
void fg_hosting_attach(FgHosting *hosting, FgRuntime *runtime);

/* The address to give to friends, with the join code. It is the local one until it is open to the network. */
char *fg_hosting_dup_address(FgHosting *hosting);
/* The one for a second view on this computer. */
char *fg_hosting_dup_local_address(FgHosting *hosting);

/* Keeps the port, the code and the guests. It fails, and changes nothing, on a computer with no network. */
gboolean fg_hosting_open_to_network(FgHosting *hosting, gboolean to_network, GError **error);
/* Such a failure, for someone who did not choose the port. */
const char *fg_hosting_explain(const GError *error);
gboolean fg_hosting_is_open_to_network(const FgHosting *hosting);

/* Makes a new join code. The old address stops working for all but those who are playing. */
void fg_hosting_renew_code(FgHosting *hosting);

typedef struct {
  guint player;
  gboolean is_away; /* its connection is lost, and it stays in the game for a few seconds more */
  char from[48];    /* its IP address, or the proxy's */
} FgHostedGuest;

/* Where that guest is, for the host to read. */
char *fg_hosted_guest_describe(const FgHostedGuest *guest);

/* An array of FgHostedGuest, by number. */
GArray *fg_hosting_list_guests(FgHosting *hosting);

/* FALSE if there is no such guest. Someone who has the address can come again as a new guest, until the code
 * is renewed. */
gboolean fg_hosting_remove_guest(FgHosting *hosting, guint player);

/* What the host is told after copying the address, renewing the code, and removing a guest. */
const char *fg_hosting_word_copied(const FgHosting *hosting);
const char *fg_hosting_word_renewed(void);
char *fg_hosting_word_removed(guint player);
