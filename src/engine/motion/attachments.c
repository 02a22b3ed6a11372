#include "engine/motion/attachments.h"

#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/behavior/lives.h"
#include "engine/collision/query.h"
#include "engine/motion/errands.h"
#include "engine/motion/targets.h"
#include "engine/world/owners.h"

static bool is_held(const FgWorld *world, const FgErrand *errand) {
  return errand && errand->type == FG_ERRAND_ATTACHMENT &&
         fg_handle_is_alive(world, (FgHandle){errand->slot, errand->serial}) &&
         fg_handle_is_alive(world, fg_errand_partner(errand));
}

static FgErrand *attachment_of(const FgWorld *world, uint32_t slot) {
  FgErrand *errand = fg_errands_find(world, slot, FG_ERRAND_ATTACHMENT);
  return is_held(world, errand) ? errand : NULL;
}

typedef struct {
  FgVector at;
  double angle;
  bool flipped;
} Pose;

static Pose own_pose(const FgWorld *world, uint32_t slot) {
  return (Pose){fg_cell_pair(world, slot, FG_X), *fg_cell(world, slot, FG_ANGLE),
                *fg_cell(world, slot, FG_FLIP_X) != 0};
}

/* Where an instance belongs, worked out from the first of its ancestors that is free. */
static Pose pose_of(const FgWorld *world, uint32_t slot, int depth) {
  const FgErrand *errand = depth < FG_MAX_NESTING ? attachment_of(world, slot) : NULL;
  Pose pose = own_pose(world, slot);
  if (!errand)
    return pose;
  const FgAttachment *tie = &errand->attachment;
  Pose parent = pose_of(world, errand->partner_slot, depth + 1);
  FgVector offset = tie->offset;
  if (tie->turns) {
    double mirror = parent.flipped ? -1 : 1;
    offset = fg_rotate((FgVector){offset.x * mirror, offset.y}, parent.angle);
    pose.angle = parent.angle + tie->angle * mirror;
    pose.flipped = parent.flipped != tie->opposes_flip;
  }
  pose.at = fg_add(parent.at, offset);
  return isfinite(pose.at.x + pose.at.y + pose.angle) ? pose : own_pose(world, slot);
}

static void face(FgWorld *world, const FgErrand *errand, Pose pose) {
  if (!errand->attachment.turns)
    return;
  *fg_cell(world, errand->slot, FG_ANGLE) = pose.angle;
  *fg_cell(world, errand->slot, FG_FLIP_X) = pose.flipped;
}

/* A body that solids stop is not put inside one. */
static void put_in_place(FgWorld *world, FgErrand *errand) {
  Pose pose = pose_of(world, errand->slot, 0);
  face(world, errand, pose);
  errand->attachment.parent_at = pose_of(world, errand->partner_slot, 1).at;
  if (fg_is_zero(fg_subtract(pose.at, fg_cell_pair(world, errand->slot, FG_X))))
    return;
  FgBody body = fg_body_standing(world, errand->slot);
  if (body.stoppable &&
      fg_query_solid(world, &(FgProbe){body.shape, {errand->slot, errand->partner_slot}}, pose.at, false))
    return;
  fg_owners_store(world, errand->slot, FG_X, pose.at.x);
  fg_owners_store(world, errand->slot, FG_Y, pose.at.y);
}

void fg_attachment_advance(FgWorld *world, FgErrand *errand) {
  if (!is_held(world, errand))
    return;
  Pose pose = pose_of(world, errand->slot, 0);
  fg_errand_move(world, errand, pose.at);
  fg_cell_pair_put(world, errand->slot, FG_VX, (FgVector){0, 0});
  face(world, errand, pose);
}

void fg_attachments_prepare(FgWorld *world) {
  /* What disappears may run behaviors that add errands. */
  for (uint32_t i = 0; i < world->room.motion.errands.count; i++) {
    FgErrand *errand = &world->room.motion.errands.items[i];
    if (errand->type != FG_ERRAND_ATTACHMENT || fg_owner_is_paused(world, errand->slot))
      continue;
    if (is_held(world, errand)) {
      FgVector jump = fg_subtract(pose_of(world, errand->partner_slot, 1).at, errand->attachment.parent_at);
      if (!fg_is_zero(jump))
        put_in_place(world, errand);
      /* So that a solid parent does not push it out. */
      fg_owner(world, errand->slot)->spawner = fg_errand_partner(errand);
      continue;
    }
    errand->type = FG_ERRAND_OVER;
    if (errand->attachment.vanishes && fg_handle_is_alive(world, (FgHandle){errand->slot, errand->serial}))
      fg_lives_end(world, errand->slot);
  }
}

void fg_attachments_settle(FgWorld *world) {
  FG_EACH_ITEM (errand, world->room.motion.errands)
    if (is_held(world, errand))
      put_in_place(world, errand);
}

static FgErrand *tie(FgContext *context, uint32_t child, uint32_t parent, bool turns) {
  FgWorld *world = context->world;
  Pose own = own_pose(world, child), held_by = own_pose(world, parent);
  FgVector offset = fg_subtract(own.at, held_by.at);
  double mirror = turns && held_by.flipped ? -1 : 1;
  if (turns)
    offset = fg_rotate(offset, -held_by.angle);
  fg_errands_end(world, child, FG_ERRAND_ATTACHMENT);
  FgErrand *errand = fg_errands_add(context, child, FG_ERRAND_ATTACHMENT);
  fg_errand_set_partner(errand, fg_handle(world, parent));
  errand->attachment = (FgAttachment){.offset = {offset.x * mirror, offset.y},
                                      .parent_at = held_by.at,
                                      .angle = (own.angle - held_by.angle) * mirror,
                                      .turns = turns,
                                      .opposes_flip = own.flipped != held_by.flipped};
  return errand;
}

void fg_attachments_adopt(FgContext *context, uint32_t child) {
  FgWorld *world = context->world;
  Pose parent = own_pose(world, context->self);
  *fg_cell(world, child, FG_ANGLE) =
      parent.angle + fmod(*fg_cell(world, child, FG_ANGLE), 360) * (parent.flipped ? -1 : 1);
  *fg_cell(world, child, FG_FLIP_X) = parent.flipped != (*fg_cell(world, child, FG_FLIP_X) != 0);
  tie(context, child, context->self, true)->attachment.vanishes = true;
}

static bool descends_from(const FgWorld *world, uint32_t slot, uint32_t ancestor) {
  for (const FgErrand *errand; slot != ancestor && (errand = attachment_of(world, slot));)
    slot = errand->partner_slot;
  return slot == ancestor;
}

static bool attach(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  FgTarget parent;
  if (!fg_target_find(context, operands[0], &parent) || fg_is_tiles(world, parent.slot))
    return !context->failed;
  if (descends_from(world, parent.slot, context->self))
    return fg_context_fail(context, N_("It cannot be attached to something that is attached to it."));
  FgErrand *errand = tie(context, context->self, parent.slot, operands[3].index);
  errand->attachment.vanishes = operands[4].index;
  if (!fg_evaluate_number(context, &operands[1], &errand->attachment.offset.x) ||
      !fg_evaluate_number(context, &operands[2], &errand->attachment.offset.y)) {
    errand->type = FG_ERRAND_OVER;
    return false;
  }
  if (is_held(world, errand))
    put_in_place(world, errand);
  return true;
}

static const FgChoice parent_choices[] = {{"@other", N_("the other")}, {NULL}};

const FgDescriptor fg_action_attach = {
    .name = "attach",
    .label = N_("Attach to something"),
    .category = FG_CATEGORY_MOTION,
    .sentence = N_("Attach to {to}[, {x} to its right][, {y} below it][, turning with it{turn}][, and "
                   "disappear with it{vanish}]"),
    .help = N_("From now on it goes wherever that instance goes, like a hat or a carried key. It keeps its "
               "present distance unless you give one."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .parameters = {{"to", N_("To"), FG_PARAMETER_KIND, .required = true, .choices = parent_choices},
                   {"x", N_("To its right"), FG_PARAMETER_NUMBER},
                   {"y", N_("Below it"), FG_PARAMETER_NUMBER},
                   {"turn", N_("Turn and flip with it"), FG_PARAMETER_FLAG, .fallback = "false"},
                   {"vanish", N_("Disappear with it"), FG_PARAMETER_FLAG, .fallback = "false"}},
    .run = attach,
};

static bool detach(FgContext *context, const FgOperand *operands) {
  fg_errands_end(context->world, context->self, FG_ERRAND_ATTACHMENT);
  return true;
}

const FgDescriptor fg_action_detach = {
    .name = "detach",
    .label = N_("Detach"),
    .category = FG_CATEGORY_MOTION,
    .sentence = N_("Let go of what it is attached to"),
    .help = N_("From now on it moves by itself again."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .run = detach,
};
