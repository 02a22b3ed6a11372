/* The everyday words that a search finds an event, filter or action by. No GTK here. */
#pragma once

#include "engine/descriptor.h"

/* Translated, between spaces; or NULL if it has none. */
const char *fg_keywords_of(FgRole role, const char *name);
/* The same for an FgBuiltinIndex, which may be FG_NONE. */
const char *fg_keywords_of_builtin(uint32_t builtin);
