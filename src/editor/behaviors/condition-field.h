/* Edits the expression of a filter, either as property, comparison and value or as free text. */
#pragma once

#include "editor/behaviors/place.h"
#include "editor/fields/control.h"

#define FG_TYPE_CONDITION_FIELD (fg_condition_field_get_type())
G_DECLARE_FINAL_TYPE(FgConditionField, fg_condition_field, FG, CONDITION_FIELD, FgControl)

FgControl *fg_condition_field_new(FgSite site, const FgParameter *parameter);
