/* What the pickers and completions of a behavior offer: only what fits the place. No GTK here. */
#pragma once

#include "editor/behaviors/place.h"
#include "editor/fields/option.h"

/* Events, filters or actions. */
GPtrArray *fg_offer_calls(FgPlace place, FgRole role);

/* What the parameter can be, or for an expression the names and functions that it can use. A `query` that
 * could name a new property or command adds options for that. */
GPtrArray *fg_offer_values(FgPlace place, const FgParameter *parameter, const char *query);

/* Everything that a filter can compare. */
GPtrArray *fg_offer_names(FgPlace place, const char *query);

/* The properties that the call's `actor` can be given. */
GPtrArray *fg_offer_starting_properties(FgPlace place);
