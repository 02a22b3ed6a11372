/* The address that a host gives out, and that a guest is given. */
#pragma once

#include <glib.h>
#include <ifaddrs.h>

enum { FG_CODE_LENGTH = 12 };

/* Random letters and digits that are hard to misread, from the system's source of secrets. */
char *fg_secret_new(int length);
/* In any letter case. How long it takes tells nothing of the secret. Either may be NULL, and is then unequal.
 */
gboolean fg_secret_equal(const char *secret, const char *guess);

/* The IPv4 address by which others on the same network most likely reach this computer, or NULL. */
char *fg_address_choose(const struct ifaddrs *interfaces);

/* Whether the text is meant as a host's address, and not as a file's name. */
gboolean fg_address_is_meant(const char *text);
/* Takes an address as people paste or type it. Gives it with http or https, and with no slash at its end. */
char *fg_address_tidy(const char *text, GError **error);
