/* How the reader and the writer agree on the shape of an event, filter or action. */
#pragma once

#include "model/project.h"

#include <json-glib/json-glib.h>

typedef enum { FG_SHAPE_SINGLE, FG_SHAPE_LIST, FG_SHAPE_KEYED } FgParameterShape;

static inline FgParameterShape fg_parameter_shape(FgParameterType type) {
  if (type == FG_PARAMETER_STARTING_VALUES)
    return FG_SHAPE_KEYED;
  return type == FG_PARAMETER_NAMES || type == FG_PARAMETER_VALUES ? FG_SHAPE_LIST : FG_SHAPE_SINGLE;
}

static inline gboolean fg_parameter_takes_expressions(FgParameterType type) {
  return type == FG_PARAMETER_VALUE || type == FG_PARAMETER_NUMBER || type == FG_PARAMETER_VALUES ||
         type == FG_PARAMETER_STARTING_VALUES;
}

/* The key that names a call's descriptor. */
static inline const char *fg_role_key(FgRole role) {
  static const char *const keys[] = {N_("event"), N_("filter"), N_("action"), N_("function")};
  return keys[role];
}

JsonNode *fg_call_to_json(const FgCall *call, FgRole role);
