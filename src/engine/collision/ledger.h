/* The contacts that last from frame to frame, found by their pair and listed for each instance. */
#pragma once

#include "engine/world/world.h"

/* The lasting contact that this touch continues, or FG_NONE. */
uint32_t fg_ledger_find(const FgWorld *world, const FgTouch *touch);

/* Begins a contact, or reports the limit and gives FG_NONE. */
uint32_t fg_ledger_add(FgWorld *world, const FgTouch *touch);

/* Lets the contact's instances find it in their turns. */
void fg_ledger_link(FgWorld *world, uint32_t index);

/* Ends the contacts that the last look's touches do not confirm, and forgets those that ended a frame ago. */
void fg_ledger_close_frame(FgWorld *world);

void fg_ledger_report_full(FgWorld *world, uint32_t slot);
