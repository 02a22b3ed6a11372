/* The players' queues of commands. A command is checked against its declaration as it joins one. */
#pragma once

#include "engine/world/world.h"

typedef enum {
  FG_SEND_AS_PLAYER,
  FG_SEND_AS_AUTHOR,
  FG_SEND_RELEASE, /* as a player, and even if the queue is full, so that no key sticks */
} FgSending;

bool fg_queue_is_full(const FgWorld *world, uint32_t player);

/* Queues the command in `text`, or reports why it is refused. */
void fg_queue_send(FgWorld *world, uint32_t player, const char *text, FgSending sending);

/* The same for a command whose one argument is `text`, whatever that holds. False if it was refused. */
bool fg_queue_send_text(FgWorld *world, uint32_t player, uint32_t command, const char *text);

/* The same from a script, for one owner. Scripts have the queue of player 0, which each frame empties. */
void fg_queue_send_to(FgWorld *world, uint32_t slot, const char *text, char *complaint);

/* Moves this frame's share of each queue to the arrived commands. */
void fg_queue_deliver(FgWorld *world);
