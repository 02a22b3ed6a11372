/* Instances that go wherever another, their parent, goes. */
#pragma once

#include "engine/behavior/context.h"

/* Attaches an instance where it is, to turn, flip and disappear with the behavior's owner. */
void fg_attachments_adopt(FgContext *context, uint32_t child);

/* Before step 3: follows the jumps that parents have made, and lets go of those that are gone. */
void fg_attachments_prepare(FgWorld *world);

/* After step 5, when solids may have stopped a parent. */
void fg_attachments_settle(FgWorld *world);
