#include "engine/world/transition.h"

#include "engine/world/world.h"

const FgChoice fg_transition_choices[] = {{"none", N_("no transition")},
                                          {"fade", N_("a fade")},
                                          {"wipe", N_("a wipe")},
                                          {"circle", N_("a circle")},
                                          {NULL}};

void fg_transition_start(FgWorld *world, FgTransitionStyle style, double seconds) {
  FgTransition *transition = &world->transition;
  transition->time.left = 0;
  if (style == FG_TRANSITION_NONE)
    return;
  fg_world_draw(world, &transition->before);
  transition->had_several_views = false;
  FG_EACH_ITEM (own, world->room.own_cameras)
    transition->had_several_views |= fg_world_has_guest(world, own->player);
  transition->style = style;
  fg_countdown_start(&transition->time, seconds);
}
