#include "engine/world/physics.h"

#include "engine/collision/bodies.h"
#include "engine/world/report.h"

/* Drag alone would never quite stop anything. */
#define CRAWL 0.01

static FgVector apply_forces(const FgWorld *world, uint32_t slot, FgVector velocity) {
  double drag = *fg_cell(world, slot, FG_DRAG), top_speed = *fg_cell(world, slot, FG_TOP_SPEED);
  velocity = fg_add_scaled(velocity, fg_cell_pair(world, slot, FG_AX), 1.0 / FG_FRAME_RATE);
  if (drag > 0)
    velocity = fg_scale(velocity, fg_length(velocity) < CRAWL ? 0 : 1 / (1 + drag / FG_FRAME_RATE));
  if (top_speed > 0 && fg_length(velocity) > top_speed)
    velocity = fg_scale(velocity, top_speed / fg_length(velocity));
  return velocity;
}

static void move(FgWorld *world, uint32_t slot) {
  FgVector velocity = fg_cell_pair(world, slot, FG_VX);
  FgVector position = fg_cell_pair(world, slot, FG_X);
  velocity.y += *fg_cell(world, slot, FG_GRAVITY) / FG_FRAME_RATE;
  if (fg_world_uses(world, 1U << FG_AX | 1U << FG_AY | 1U << FG_DRAG | 1U << FG_TOP_SPEED))
    velocity = apply_forces(world, slot, velocity);
  position.x += velocity.x / FG_FRAME_RATE;
  position.y += velocity.y / FG_FRAME_RATE;
  double angle = *fg_cell(world, slot, FG_ANGLE) + *fg_cell(world, slot, FG_SPIN) / FG_FRAME_RATE;
  if (!isfinite(position.x) || !isfinite(position.y) || !isfinite(angle)) {
    fg_report_owner(world, slot, N_("It moves so fast that its position is no longer a finite number."));
    return;
  }
  fg_cell_pair_put(world, slot, FG_VX, velocity);
  *fg_cell(world, slot, FG_ANGLE) = angle;
  fg_cell_pair_put(world, slot, FG_X, position);
}

void fg_physics_step(FgWorld *world) {
  if (world->room.paused) {
    FG_EACH_ITEM (slot, world->room.awake)
      if (fg_is_alive(world, *slot) && fg_owner_ignores_pause(world, *slot))
        move(world, *slot);
    return;
  }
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
