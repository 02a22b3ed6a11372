/* Quick digests, by which a view tells that what it drew is still right. They are no defence against an
 * attacker. */
#pragma once

#include <glib.h>

static inline guint64 fg_digest(guint64 digest, guint64 value) {
  digest = (digest ^ value) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  return digest ^ digest >> 32;
}

static inline guint64 fg_digest_bytes(guint64 digest, gconstpointer bytes, gsize size) {
  const char *at = bytes;
  guint64 word = 0;
  for (; size >= sizeof word; size -= sizeof word, at += sizeof word) {
    memcpy(&word, at, sizeof word);
    digest = fg_digest(digest, word);
  }
  for (word = 1; size > 0; size--)
    word = word << 8 | (guchar)*at++;
  return fg_digest(digest, word);
}

static inline guint64 fg_digest_text(guint64 digest, const char *text) {
  return text ? fg_digest_bytes(digest, text, strlen(text)) : fg_digest(digest, 0);
}
