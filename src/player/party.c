#include "player/party.h"

#include "net/address.h"
#include "net/hosting.h"

#include <SDL.h>
#include <glib/gi18n-lib.h>

struct FgParty {
  FgRuntime *runtime;
  FgHosting *hosting;
  FgGuest *guest; /* while it tries to join */
  FgMenuParty shown;
  bool is_stale;
};

static void tell(FgParty *party, const char *news) {
  g_autofree char *start = g_strndup(news, sizeof party->shown.news - 4);
  g_autofree char *whole = g_utf8_make_valid(start, -1);
  g_strlcpy(party->shown.news, whole, sizeof party->shown.news);
  party->is_stale = true;
}

/* Hosting */

static void note_change(void *party) {
  ((FgParty *)party)->is_stale = true;
}

static void look_at_hosting(FgHosting *hosting, FgMenuParty *shown) {
  g_autofree char *link = fg_hosting_dup_address(hosting);
  g_autoptr(GArray) guests = fg_hosting_list_guests(hosting);
  g_strlcpy(shown->link, link, sizeof shown->link);
  shown->is_open_to_network = fg_hosting_is_open_to_network(hosting);
  shown->guest_count = MIN(guests->len, FG_MENU_MAX_GUESTS);
  for (guint i = 0; i < shown->guest_count; i++) {
    const FgHostedGuest *guest = &g_array_index(guests, FgHostedGuest, i);
    g_autofree char *whereabouts = fg_hosted_guest_describe(guest);
    shown->guests[i].player = guest->player;
    g_strlcpy(shown->guests[i].whereabouts, whereabouts, sizeof shown->guests[i].whereabouts);
  }
}

static void invite(FgParty *party, GError **error) {
  g_clear_pointer(&party->guest, fg_guest_free);
  party->hosting = fg_hosting_new(&(FgHostingOptions){.changed = note_change, .data = party}, error);
  if (party->hosting)
    fg_hosting_attach(party->hosting, party->runtime);
}

static void stop(FgParty *party) {
  g_clear_pointer(&party->hosting, fg_hosting_free);
  party->shown = (FgMenuParty){0};
}

static void copy_link(FgParty *party) {
  if (SDL_SetClipboardText(party->shown.link) != 0)
    tell(party, _("The link could not be copied."));
  else
    tell(party, fg_hosting_word_copied(party->hosting));
}

static void remove_guest(FgParty *party, uint32_t player) {
  g_autofree char *news = fg_hosting_word_removed(player);
  if (fg_hosting_remove_guest(party->hosting, player))
    tell(party, news);
}

/* Joining */

static bool has_joined(const FgParty *party) {
  FgVisitState state = party->guest ? fg_guest_get_state(party->guest) : FG_VISIT_CONNECTING;
  return state > FG_VISIT_CONNECTING && state < FG_VISIT_ENDED;
}

static void join(FgParty *party) {
  char *copied = SDL_GetClipboardText();
  g_clear_pointer(&party->guest, fg_guest_free);
  if (fg_address_is_meant(copied))
    party->guest = fg_guest_new(copied, &(FgGuestOptions){0}, NULL);
  tell(party, party->guest ? _(fg_visit_words[FG_VISIT_CONNECTING])
                           : _("First copy the link that your friend has sent you."));
  SDL_free(copied);
}

static void notice_refusal(FgParty *party) {
  if (!party->guest || fg_guest_get_state(party->guest) < FG_VISIT_ENDED)
    return;
  g_autofree char *ending = fg_guest_describe(party->guest);
  tell(party, ending);
  g_clear_pointer(&party->guest, fg_guest_free);
}

/* The window's side */

static void obey_as_host(FgParty *party, FgPartyRequest request, uint32_t player, GError **error) {
  if (request == FG_PARTY_COPY_LINK) {
    copy_link(party);
  } else if (request == FG_PARTY_RENEW_LINK) {
    fg_hosting_renew_code(party->hosting);
    tell(party, fg_hosting_word_renewed());
  } else if (request == FG_PARTY_SWITCH_NETWORK) {
    fg_hosting_open_to_network(party->hosting, !fg_hosting_is_open_to_network(party->hosting), error);
  } else if (request == FG_PARTY_REMOVE) {
    remove_guest(party, player);
  } else if (request == FG_PARTY_STOP) {
    stop(party);
  }
}

/* A second request can come before the menu has been shown the result of the first. */
static void obey(void *data, FgPartyRequest request, uint32_t player) {
  FgParty *party = data;
  g_autoptr(GError) error = NULL;
  tell(party, "");
  if (party->hosting)
    obey_as_host(party, request, player, &error);
  else if (request == FG_PARTY_INVITE)
    invite(party, &error);
  else if (request == FG_PARTY_JOIN)
    join(party);
  if (error)
    tell(party, fg_hosting_explain(error));
}

static FgPartyState attend(void *data, FgMenu *menu) {
  FgParty *party = data;
  if (party->hosting || party->guest)
    g_main_context_iteration(NULL, FALSE);
  notice_refusal(party);
  if (party->is_stale && party->hosting)
    look_at_hosting(party->hosting, &party->shown);
  if (party->is_stale)
    fg_menu_set_party(menu, &party->shown);
  party->is_stale = false;
  return party->hosting ? FG_PLAYS_WITH_OTHERS : has_joined(party) ? FG_PLAYS_ELSEWHERE : FG_PLAYS_ALONE;
}

FgWindowParty fg_party_for_window(FgParty *party) {
  return (FgWindowParty){party, attend, obey};
}

FgParty *fg_party_new(FgRuntime *runtime) {
  FgParty *party = g_new0(FgParty, 1);
  party->runtime = runtime;
  return party;
}

FgGuest *fg_party_end(FgParty *party) {
  FgGuest *guest = has_joined(party) ? g_steal_pointer(&party->guest) : NULL;
  g_clear_pointer(&party->guest, fg_guest_free);
  stop(party);
  g_free(party);
  return guest;
}
