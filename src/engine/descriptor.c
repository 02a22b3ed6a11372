#include "engine/descriptor.h"

#include "engine/words.h"

const FgBuiltin fg_builtins[FG_BUILTIN_COUNT] = {
    [FG_X] = {"X", N_("How far its centre is from the scene’s left edge, in pixels")},
    [FG_Y] = {"Y", N_("How far its centre is from the scene’s top, in pixels")},
    [FG_WIDTH] = {"Width", N_("How wide it is, in pixels")},
    [FG_HEIGHT] = {"Height", N_("How tall it is, in pixels")},
    [FG_VX] = {"VX", N_("Its speed to the right, in pixels a second")},
    [FG_VY] = {"VY", N_("Its speed downward, in pixels a second")},
    [FG_GRAVITY] = {"Gravity", N_("How much its downward speed grows each second")},
    [FG_SPIN] = {"Spin", N_("How fast it turns clockwise, in degrees a second")},
    [FG_ANGLE] = {"Angle", N_("How far it is turned clockwise, in degrees")},
    [FG_MASS] = {"Mass", N_("How hard it is for another solid body to push"), 1},
    [FG_PLAYER] = {"Player", N_("The one player whose commands it hears, or 0 for all")},
};

uint32_t fg_builtin_index(const char *name) {
  for (uint32_t i = 0; i < FG_BUILTIN_COUNT; i++)
    if (fg_word_equal(fg_builtins[i].name, name))
      return i;
  return FG_NONE;
}

uint32_t fg_choice_index(const FgChoice *choices, const char *name) {
  for (uint32_t i = 0; choices && choices[i].name; i++)
    if (fg_word_equal(choices[i].name, name))
      return i;
  return FG_NONE;
}

const FgParameter *fg_descriptor_find_parameter(const FgDescriptor *descriptor, const char *name) {
  for (const FgParameter *parameter = descriptor->parameters; parameter->name; parameter++)
    if (fg_word_equal(parameter->name, name))
      return parameter;
  return NULL;
}
