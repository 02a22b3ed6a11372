/* A random game with a little of everything that a fast path must get right: crowds of one actor, exact ties,
 * giants, things that fall asleep and wake, tiles, spawning, texts where numbers belong, and divisions by
 * zero. */
#pragma once

#include <glib.h>

/* A game.json. It declares the command `kick`, which Space sends. */
char *medley_new(guint32 seed);
