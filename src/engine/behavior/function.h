/* How a function of expressions is described. Its code is compute_NAME(), which must come first. */
#pragma once

#include "engine/behavior/catalog.h"
#include "engine/behavior/context.h"

#define FG_NEEDS(type, name, label)                                                                          \
  { name, label, FG_PARAMETER_##type, .required = true }

#define FG_FUNCTION(word, category_, help_text, traits_, ...)                                                \
  const FgDescriptor fg_function_##word = {.name = #word,                                                    \
                                           .label = #word,                                                   \
                                           .category = (category_),                                          \
                                           .help = (help_text),                                              \
                                           .traits = (traits_),                                              \
                                           .parameters = {__VA_ARGS__},                                      \
                                           .compute = compute_##word}
