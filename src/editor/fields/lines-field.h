/* A box for several lines of text, which reports each keystroke. */
#pragma once

#include "editor/fields/control.h"

#define FG_TYPE_LINES_FIELD (fg_lines_field_get_type())
G_DECLARE_FINAL_TYPE(FgLinesField, fg_lines_field, FG, LINES_FIELD, FgControl)
