/* Counts what a guest's socket receives, from any thread. libsoup keeps that socket to itself, and would
 * gather a message that never ends, or answer pings, until the memory was full. */
#pragma once

#include <gio/gio.h>

typedef struct FgTap FgTap;

FgTap *fg_tap_new(GSocket *socket);
void fg_tap_free(FgTap *tap);

void fg_tap_note_message(FgTap *tap, gsize size);

/* Ends the connection, and gives TRUE, if far more has come than its messages account for. */
gboolean fg_tap_cut_if_flooded(FgTap *tap);
