/* FUNGO_LONG=1 asks for the long form of the tests that have one. */
#pragma once

#include <glib.h>

static inline gboolean fg_test_is_long(void) {
  return g_strcmp0(g_getenv("FUNGO_LONG"), "1") == 0;
}
