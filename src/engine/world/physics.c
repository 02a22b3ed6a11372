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

typedef struct {
  FgValue *x, *y, *vx, *vy, *angle;
  const FgValue *gravity, *spin;
  bool has_forces;
} Columns;

static FG_INLINE void move(FgWorld *world, const Columns *columns, uint32_t slot) {
  double gravity = columns->gravity[slot], spin = columns->spin[slot];
  FgVector velocity = {columns->vx[slot],
                       columns->vy[slot] + (gravity == 0 ? gravity : gravity / FG_FRAME_RATE)};
  if (__builtin_expect(columns->has_forces, 0))
    velocity = apply_forces(world, slot, velocity);
  FgVector position = {columns->x[slot] + velocity.x / FG_FRAME_RATE,
                       columns->y[slot] + velocity.y / FG_FRAME_RATE};
  double angle = spin == 0 ? 0 : columns->angle[slot] + spin / FG_FRAME_RATE;
  if (__builtin_expect(isnan(position.x * 0 + position.y * 0 + angle * 0), 0)) {
    fg_report_owner(world, slot, N_("It moves so fast that its position is no longer a finite number."));
    return;
  }
  columns->vx[slot] = velocity.x;
  columns->vy[slot] = velocity.y;
  columns->x[slot] = position.x;
  columns->y[slot] = position.y;
  if (spin != 0)
    columns->angle[slot] = angle;
}

void fg_physics_step(FgWorld *world) {
  Columns columns = {fg_column(world, FG_X),
                     fg_column(world, FG_Y),
                     fg_column(world, FG_VX),
                     fg_column(world, FG_VY),
                     fg_column(world, FG_ANGLE),
                     fg_column(world, FG_GRAVITY),
                     fg_column(world, FG_SPIN),
                     fg_world_uses(world, 1U << FG_AX | 1U << FG_AY | 1U << FG_DRAG | 1U << FG_TOP_SPEED)};
  if (world->room.paused) {
    FG_EACH_ITEM (slot, world->room.awake)
      if (fg_is_alive(world, *slot) && fg_owner_ignores_pause(world, *slot))
        move(world, &columns, *slot);
    return;
  }
  fg_bodies_open(world);
  FG_EACH_ITEM (slot, world->room.awake)
    move(world, &columns, *slot);
}

bool fg_physics_is_idle(const FgWorld *world, uint32_t slot) {
  for (uint32_t column = FG_VX; column < FG_ANGLE; column++)
    if (*fg_cell(world, slot, column) != 0)
      return false;
  return true;
}
