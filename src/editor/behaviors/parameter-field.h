/* The control for each type of parameter. A new type needs a case here and in offers.c, and nothing else in
 * the editor. */
#pragma once

#include "editor/behaviors/place.h"
#include "editor/fields/control.h"
#include "model/shortcut.h"

/* A control for one value of the parameter, or for one item if it is a list. It edits nothing by itself. */
FgControl *fg_parameter_field_new(FgSite site, const FgParameter *parameter);
/* A shortcut takes plain numbers and names, where a behavior takes expressions. */
FgControl *fg_parameter_field_new_for_shortcut(FgSite site, const FgShortcutParameter *parameter);

gboolean fg_parameter_is_list(const FgParameter *parameter);
