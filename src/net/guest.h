/* Joins a hosted game. A guest has a runtime of its own, which is used as one that plays here: paint it with
 * runtime/offscreen.h or runtime/window.h, and give it fg_runtime_input(), fg_runtime_point() and
 * fg_runtime_set_volume(). The picture itself says so while it waits, reconnects or has been turned away.
 *
 * It has a thread of its own, and reconnects by itself. Call all of this on one thread. */
#pragma once

#include "net/wire/visit.h"
#include "runtime/runtime.h"

typedef struct FgGuest FgGuest;

typedef struct {
  gboolean is_headless; /* it will be neither painted nor heard */
  /* Its state, its number or the game has changed. It is called from the thread-default main context of
   * whoever joined, and may be NULL. */
  void (*changed)(void *data);
  void *data;
} FgGuestOptions;

/* Fails only for a text that is no address. The rest shows in its state. */
FgGuest *fg_guest_new(const char *address, const FgGuestOptions *options, GError **error);
/* Leaves the game. Free the runtime's renderer first. */
void fg_guest_free(FgGuest *guest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FgGuest, fg_guest_free)

/* It belongs to the guest, which also installs its games. */
FgRuntime *fg_guest_get_runtime(FgGuest *guest);

FgVisitState fg_guest_get_state(FgGuest *guest);
/* 0 until the host has said. */
guint fg_guest_get_player(FgGuest *guest);
/* Its state as a sentence, such as “You are player 2”. */
char *fg_guest_describe(FgGuest *guest);

/* A cartridge with the game's title, size, controls and, once they have come, its files. */
GBytes *fg_guest_ref_cartridge(FgGuest *guest);
/* What the host has sent last, with no notice over it. */
void fg_guest_copy_view(FgGuest *guest, FgDrawList *list);
