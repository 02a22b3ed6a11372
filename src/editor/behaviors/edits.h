/* Changes to behaviors that take more than setting a field. The caller commits them. No GTK here. */
#pragma once

#include "editor/behaviors/place.h"

/* Turns the place's call into another of its role. Arguments that still fit stay, and each required
 * parameter that has none gets a sensible one. */
void fg_edit_set_call(FgPlace place, const FgDescriptor *descriptor);

/* Declares the property or command `name`, or adds that stock sound, unless the place already knows it. */
void fg_edit_declare(FgPlace place, FgParameterType type, const char *name);

/* Declares what a pasted behavior uses and its new owner lacks. */
void fg_edit_bring_needs(FgPlace place);

/* Moves a record `step` places within its list. FALSE if that would pass an end. */
gboolean fg_edit_shift(GPtrArray *records, gconstpointer record, int step);

/* Puts `behavior` after the place's own, or last, under a name that is free. */
void fg_edit_insert_behavior(FgPlace place, FgBehavior *behavior);
