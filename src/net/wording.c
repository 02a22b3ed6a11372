/* What the editor and the player both tell a host. */
#include "net/hosting.h"

#include "model/error.h"

#include <glib/gi18n-lib.h>

const char *fg_hosting_explain(const GError *error) {
  return g_error_matches(error, FG_ERROR, FG_ERROR_EXISTS)
             ? _("Another program is using the link’s port. Stop sharing and start again, to get another.")
             : error->message;
}

char *fg_hosted_guest_describe(const FgHostedGuest *guest) {
  if (guest->is_away)
    return g_strdup(_("Connection lost. Waiting for them…"));
  if (g_str_has_prefix(guest->from, "127."))
    return g_strdup(_("On this computer"));
  /* Translators: %s is a network address, such as 192.168.1.20. */
  return g_strdup_printf(_("On the computer at %s"), guest->from);
}

const char *fg_hosting_word_copied(const FgHosting *hosting) {
  return fg_hosting_is_open_to_network(hosting) ? _("The link is copied. Send it to your friends.")
                                                : _("The link is copied. It works only on this computer.");
}

const char *fg_hosting_word_renewed(void) {
  return _("The old link no longer works. Those who are playing stay.");
}

char *fg_hosting_word_removed(guint player) {
  return g_strdup_printf(_("Player %u is removed, but can come back until you make a new link."), player);
}
