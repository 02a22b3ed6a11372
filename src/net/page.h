/* The two pages that a host serves. Neither holds anything of the game. */
#pragma once

#include <glib.h>

/* In a build that had no emscripten, it only says so. */
GBytes *fg_guest_page_make(void);
/* For an address with the wrong code. */
GBytes *fg_guest_page_make_refusal(void);
