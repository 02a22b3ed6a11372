#include "net/address.h"

#include "model/error.h"

#include <arpa/inet.h>
#include <glib/gi18n-lib.h>
#include <net/if.h>
#include <unistd.h>

char *fg_secret_new(int length) {
  static const char signs[32] = {"0123456789abcdefghjkmnpqrstvwxyz"};
  char *secret = g_malloc0(length + 1);
  if (getentropy(secret, length) != 0)
    g_error("The system has no random numbers.");
  for (int i = 0; i < length; i++)
    secret[i] = signs[(guchar)secret[i] % sizeof signs];
  return secret;
}

gboolean fg_secret_equal(const char *secret, const char *guess) {
  if (!secret || !guess || strlen(secret) != strlen(guess))
    return FALSE;
  int difference = 0;
  for (gsize i = 0; secret[i]; i++)
    difference |= secret[i] ^ g_ascii_tolower(guess[i]);
  return difference == 0;
}

static const struct in_addr *address_of(const struct ifaddrs *interface) {
  return &((const struct sockaddr_in *)interface->ifa_addr)->sin_addr;
}

/* A cable or Wi-Fi comes before a VPN, and that before what only containers and virtual machines reach. */
static int rank(const struct ifaddrs *interface) {
  static const unsigned working = IFF_UP | IFF_RUNNING, self_assigned = 0xa9fe;
  if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
      (interface->ifa_flags & (working | IFF_LOOPBACK)) != working)
    return 0;
  if (g_regex_match_simple("^(docker|podman|cni|br-|virbr|veth|vmnet|vboxnet|lx[cd])", interface->ifa_name, 0,
                           0))
    return 1;
  if (ntohl(address_of(interface)->s_addr) >> 16 == self_assigned)
    return 2;
  return interface->ifa_flags & IFF_BROADCAST ? 4 : 3;
}

char *fg_address_choose(const struct ifaddrs *interfaces) {
  const struct ifaddrs *best = NULL;
  char text[INET_ADDRSTRLEN];
  for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next)
    if (rank(each) > (best ? rank(best) : 0))
      best = each;
  return best ? g_strdup(inet_ntop(AF_INET, address_of(best), text, sizeof text)) : NULL;
}

gboolean fg_address_is_meant(const char *text) {
  return g_regex_match_simple("^\\s*((http|ws)s?://|[\\w.-]+:\\d+/)", text, G_REGEX_CASELESS | G_REGEX_RAW,
                              0);
}

char *fg_address_tidy(const char *text, GError **error) {
  g_autofree char *typed = g_strstrip(g_utf8_make_valid(text, -1));
  g_autofree char *whole = g_strconcat(strstr(typed, "://") ? "" : "http://", typed, NULL);
  g_autoptr(GUri) uri = g_uri_parse(whole, G_URI_FLAGS_ENCODED, NULL);
  const char *scheme = uri ? g_uri_get_scheme(uri) : "", *host = uri ? g_uri_get_host(uri) : NULL;
  g_autofree char *path = g_strdup(uri ? g_uri_get_path(uri) : "");
  for (gsize length = strlen(path); length && path[length - 1] == '/';)
    path[--length] = '\0';
  if (host && *host && *path && g_strv_contains((const char *[]){"http", "https", "ws", "wss", NULL}, scheme))
    return g_uri_join(G_URI_FLAGS_ENCODED,
                      g_str_has_suffix(scheme, "ps") || g_str_has_suffix(scheme, "ss") ? "https" : "http",
                      NULL, host, g_uri_get_port(uri), path, NULL, NULL);
  fg_fail(error, FG_ERROR_INVALID,
          _("“%s” is not a game’s address. Copy the whole link from the host, such as %s."), typed,
          "http://192.168.1.20:41234/k7m2x9fq4hw3");
  return NULL;
}
