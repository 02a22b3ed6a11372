/* The edges of the scene. For what is on a fixed layer, they are the window's. */
#include "engine/behavior/catalog.h"
#include "engine/collision/bodies.h"
#include "engine/motion/errands.h"
#include "engine/world/owners.h"

typedef struct {
  double at, half, length;
} Extent;

/* Along the axis of FG_X or FG_Y. */
static Extent extent_of(const FgWorld *world, uint32_t slot, uint32_t column) {
  const FgCartridgeHeader *header = &world->cartridge->header;
  FgVector half = fg_body_read_shape(world, slot).half;
  FgVector size = fg_owner(world, slot)->flags & FG_ON_SCREEN
                      ? (FgVector){header->window_width, header->window_height}
                      : fg_cell_pair(world, FG_SCENE_SLOT, FG_WIDTH);
  double at = *fg_cell(world, slot, column);
  return column == FG_X ? (Extent){at, half.x, size.x} : (Extent){at, half.y, size.y};
}

/* -1 or 1 once all of it is beyond an edge. */
static int side_left_by(Extent extent) {
  return (extent.at - extent.half > extent.length) - (extent.at + extent.half < 0);
}

static bool wrap(FgContext *context, const FgOperand *operands) {
  for (uint32_t column = FG_X; column <= FG_Y; column++) {
    Extent extent = extent_of(context->world, context->self, column);
    double at = fg_modulo(extent.at + extent.half, extent.length + 2 * extent.half) - extent.half;
    if (side_left_by(extent) && isfinite(at))
      fg_owners_store(context->world, context->self, column, at);
  }
  return true;
}

const FgDescriptor fg_action_wrap = {
    .name = "wrap",
    .label = N_("Wrap round the scene"),
    .category = FG_CATEGORY_MOTION,
    .sentence = N_("Wrap round the scene’s edges"),
    .help = N_("If it has left the scene, it comes back in on the opposite side. Use it in every frame."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .run = wrap,
};

/* Gives the nearest position inside, and turns back the speed that leads out. */
static double fence_in(FgWorld *world, uint32_t slot, uint32_t column) {
  Extent extent = extent_of(world, slot, column);
  double half = fg_min(extent.half, extent.length / 2);
  double inside = fg_clamp(extent.at, half, extent.length - half);
  FgValue *speed = fg_cell(world, slot, FG_VX + column - FG_X);
  if (*speed * (extent.at - inside) > 0)
    *speed = 0 - *speed * fg_clamp(*fg_cell(world, slot, FG_BOUNCINESS), 0, 1);
  return inside;
}

void fg_fence_advance(FgWorld *world, FgErrand *errand) {
  for (uint32_t column = FG_X; column <= FG_Y; column++)
    *fg_cell(world, errand->slot, column) = fence_in(world, errand->slot, column);
  errand->arrived = true;
}

static bool stay_inside(FgContext *context, const FgOperand *operands) {
  for (uint32_t column = FG_X; column <= FG_Y; column++)
    fg_owners_store(context->world, context->self, column, fence_in(context->world, context->self, column));
  FgErrand *errand = fg_errands_find(context->world, context->self, FG_ERRAND_FENCE);
  if (!errand)
    errand = fg_errands_add(context, context->self, FG_ERRAND_FENCE);
  errand->arrived = false;
  fg_errand_renew(context, errand);
  return true;
}

const FgDescriptor fg_action_stay_inside = {
    .name = "stay_inside",
    .label = N_("Stay inside the scene"),
    .category = FG_CATEGORY_MOTION,
    .sentence = N_("Stay inside the scene"),
    .help = N_("The scene’s edges stop it in this frame, and turn it back if it has Bounciness. Use it in "
               "every frame."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .run = stay_inside,
};

/* In the order of the bits of FgSides. */
static const FgChoice edge_choices[] = {{"top", N_("top")},      {"bottom", N_("bottom")},
                                        {"left", N_("left")},    {"right", N_("right")},
                                        {"any", N_("any edge")}, {NULL}};

/* Its hidden value holds the edges that it was within a frame ago, and a bit for having been told. */
static bool leave_scene(FgContext *context, const FgOperand *operands) {
  enum { TOLD = 4 };
  FgWorld *world = context->world;
  uint32_t wanted = operands[0].index < 4 ? 1U << operands[0].index : FG_ALL_SIDES, beyond = 0, receding = 0;
  for (uint32_t column = FG_X; column <= FG_Y; column++) {
    int way = side_left_by(extent_of(world, context->self, column));
    uint32_t side = way ? (column == FG_X ? FG_SIDE_LEFT : FG_SIDE_TOP) << (way > 0) : 0;
    beyond |= side & wanted;
    receding |= *fg_cell(world, context->self, FG_VX + column - FG_X) * way > 0 ? side : 0;
  }
  FgValue *memory = fg_cell(world, context->self, context->rule->event.memory);
  uint32_t known = (uint32_t)*memory;
  bool was_told = beyond && known >> TOLD, leaves = !was_told && (beyond & (known | receding));
  *memory = (FG_ALL_SIDES & ~beyond) | (uint32_t)(was_told || leaves) << TOLD;
  if (leaves)
    fg_context_run(context);
  return true;
}

const FgDescriptor fg_event_leave_scene = {
    .name = "leave_scene",
    .label = N_("It leaves the scene"),
    .category = FG_CATEGORY_MOTION,
    .sentence = N_("When it leaves the scene[ by the {side}]"),
    .help = N_("Once, when all of it has gone past an edge. Something that starts outside and is on its way "
               "in has not left."),
    .traits = FG_TRAIT_NEEDS_INSTANCE | FG_TRAIT_REMEMBERS,
    .parameters = {{"side", N_("Edge"), FG_PARAMETER_CHOICE, .fallback = "any", .choices = edge_choices}},
    .run = leave_scene,
};
