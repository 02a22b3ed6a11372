/* How the editor and the player say where a guest is. */
#include "net/hosting.h"

#include <glib/gi18n-lib.h>

char *fg_hosted_guest_describe(const FgHostedGuest *guest) {
  if (guest->is_away)
    return g_strdup(_("Connection lost. Waiting for them…"));
  if (g_str_has_prefix(guest->from, "127."))
    return g_strdup(_("On this computer"));
  /* Translators: %s is a network address, such as 192.168.1.20. */
  return g_strdup_printf(_("On the computer at %s"), guest->from);
}
