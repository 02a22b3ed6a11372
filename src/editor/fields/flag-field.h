/* A switch whose value is "true" or "false". */
#pragma once

#include "editor/fields/control.h"

#define FG_TYPE_FLAG_FIELD (fg_flag_field_get_type())
G_DECLARE_FINAL_TYPE(FgFlagField, fg_flag_field, FG, FLAG_FIELD, FgControl)
