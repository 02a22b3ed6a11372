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
    [FG_SCALE] = {"Scale", N_("Multiplies its size and its shape"), 1},
    [FG_AX] = {"AX", N_("How much its speed to the right grows each second")},
    [FG_AY] = {"AY", N_("How much its downward speed grows each second, besides gravity")},
    [FG_DRAG] = {"Drag",
                 N_("How quickly the air slows it: at 1 it loses about two thirds of its speed in a second")},
    [FG_TOP_SPEED] = {"TopSpeed", N_("The fastest that it can go, in pixels a second, or 0 for no limit")},
    [FG_BOUNCINESS] = {"Bounciness",
                       N_("How much of its speed it keeps when a solid turns it back, from 0 to 1")},
    [FG_FRICTION] = {"Friction", N_("How much speed it loses each second while it slides along a solid")},
    [FG_FLIP_X] = {"FlipX", N_("1 mirrors its picture from left to right")},
    [FG_FLIP_Y] = {"FlipY", N_("1 turns its picture upside down")},
    [FG_OPACITY] = {"Opacity", N_("How well it shows, from 0 (unseen) to 1"), 1},
    [FG_Z] = {"Z", N_("Its place in the drawing order of its layer: a higher one is in front")},
    [FG_TINT] = {"Tint", N_("A color such as #ff8080 that its picture is multiplied by, or empty for none")},
    [FG_STATE] = {"State", N_("The name of the state that it is in")},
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
