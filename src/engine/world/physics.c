#include "engine/world/physics.h"

#include "engine/collision/bodies.h"
#include "engine/world/report.h"

static void move(FgWorld *world, uint32_t slot) {
  FgVector velocity = fg_cell_pair(world, slot, FG_VX);
  FgVector position = fg_cell_pair(world, slot, FG_X);
  velocity.y += *fg_cell(world, slot, FG_GRAVITY) / FG_FRAME_RATE;
  position.x += velocity.x / FG_FRAME_RATE;
  position.y += velocity.y / FG_FRAME_RATE;
  double angle = *fg_cell(world, slot, FG_ANGLE) + *fg_cell(world, slot, FG_SPIN) / FG_FRAME_RATE;
  if (!isfinite(position.x) || !isfinite(position.y) || !isfinite(angle)) {
    fg_report_owner(world, slot, N_("It moves so fast that its position is no longer a finite number."));
    return;
  }
  *fg_cell(world, slot, FG_VY) = velocity.y;
  *fg_cell(world, slot, FG_ANGLE) = angle;
  fg_cell_pair_put(world, slot, FG_X, position);
}

void fg_physics_step(FgWorld *world) {
  fg_bodies_open(world);
  FG_EACH_ITEM (body, world->room.space.bodies)
    move(world, body->slot);
}

bool fg_physics_is_idle(const FgWorld *world, uint32_t slot) {
  for (uint32_t column = FG_VX; column < FG_ANGLE; column++)
    if (*fg_cell(world, slot, column) != 0)
      return false;
  return true;
}
