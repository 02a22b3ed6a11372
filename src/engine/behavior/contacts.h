/* The behaviors that hear of contacts. With `@solid`, all the solids on one side count as one contact. */
#pragma once

#include "engine/behavior/context.h"

/* Runs both parties' `collision` behaviors for a contact that has just begun. `normal` points at the older.
 */
void fg_contacts_run_begun(FgWorld *world, const FgContact *contact, FgVector normal);

/* Run the context's `while_colliding` or `uncollide` behavior, in its owner's turn. */
void fg_contacts_run_lasting(FgContext *context);
void fg_contacts_run_ended(FgContext *context);

/* Whether a `while_colliding` behavior has any contact to run for. */
bool fg_contacts_has_lasting(const FgWorld *world, uint32_t slot, const FgRule *rule);
