#include "engine/behavior/states.h"

#include "engine/behavior/function.h"
#include "engine/collision/bodies.h"
#include "engine/world/owners.h"

#define UNKNOWN_STATE N_("%s has no state “%s”.")

static bool has_states(const FgWorld *world, uint32_t slot) {
  return slot != FG_SCENE_SLOT && fg_owner_state(world, slot)->name != FG_NONE;
}

static uint32_t find_state(const FgWorld *world, uint32_t slot, const char *name) {
  FgSpan states = fg_owner_kind(world, slot)->states;
  for (uint32_t i = states.first; has_states(world, slot) && i < states.first + states.count; i++) {
    const FgCompiledState *state = &world->cartridge->states[i];
    if (fg_word_equal(fg_heap_entry(&world->heap, state->spelling)->chars, name) ||
        strcmp(fg_cartridge_string(world->cartridge, world->cartridge->names[state->name]), name) == 0)
      return i;
  }
  return FG_NONE;
}

void fg_states_start(FgWorld *world, uint32_t slot) {
  if (!has_states(world, slot))
    return;
  char buffer[FG_NUMBER_TEXT_SIZE];
  uint32_t length;
  const char *name = fg_heap_spell(&world->heap, *fg_cell(world, slot, FG_STATE), buffer, &length);
  uint32_t state = find_state(world, slot, name);
  if (state != FG_NONE)
    fg_owner(world, slot)->state = state;
  else if (length)
    fg_report_owner(world, slot, UNKNOWN_STATE, fg_kind_name(world->cartridge, fg_owner(world, slot)->kind),
                    name);
  *fg_cell(world, slot, FG_STATE) = fg_owner_state(world, slot)->spelling;
}

void fg_states_announce(FgWorld *world, uint32_t slot) {
  FgLiveOwner *owner = fg_owner(world, slot);
  owner->entered = fg_owner_clock(world, slot);
  if (!has_states(world, slot) || !fg_owner_kind(world, slot)->rules[FG_PHASE_TURN].count)
    return;
  FgTrigger trigger = {FG_STATE_ENTERED, 1, {fg_owner_state(world, slot)->name}};
  fg_owners_post(world, slot, &trigger);
}

bool fg_states_collide_alike(const FgCompiledState *a, const FgCompiledState *b) {
  return a->shape == b->shape && a->solid == b->solid && a->shape_width == b->shape_width &&
         a->shape_height == b->shape_height;
}

/* One that stands on a solid and gets shorter keeps its feet on the ground. */
static void reshape(FgWorld *world, uint32_t slot, uint32_t state) {
  FgLiveOwner *owner = fg_owner(world, slot);
  double drop = fg_body_read_shape(world, slot).half.y;
  owner->state = state;
  drop -= fg_body_read_shape(world, slot).half.y;
  if (drop > 0 && (owner->presence.solid_sides & FG_SIDE_BOTTOM) && *fg_cell(world, slot, FG_GRAVITY) > 0 &&
      !owner->presence.resized)
    fg_owners_store(world, slot, FG_Y, *fg_cell(world, slot, FG_Y) + drop);
  owner->flags |= FG_SET_SIZE;
  world->room.space.disturbed = true;
  fg_owners_wake(world, slot);
}

static bool enter(FgContext *context, uint32_t slot, const char *name, bool restarts) {
  FgWorld *world = context->world;
  FgLiveOwner *owner = fg_owner(world, slot);
  uint32_t state = find_state(world, slot, name);
  if (state == FG_NONE)
    return fg_context_fail(context, UNKNOWN_STATE,
                           fg_kind_name(world->cartridge, fg_owner(world, slot)->kind), name);
  if (state == owner->state && !restarts)
    return true;
  if (!fg_states_collide_alike(fg_owner_state(world, slot), &world->cartridge->states[state]))
    reshape(world, slot, state);
  owner->state = state;
  *fg_cell(world, slot, FG_STATE) = fg_owner_state(world, slot)->spelling;
  if (fg_is_present(world, slot))
    fg_states_announce(world, slot);
  return true;
}

bool fg_states_write(FgContext *context, uint32_t slot, FgValue value) {
  char buffer[FG_NUMBER_TEXT_SIZE];
  uint32_t length;
  if (has_states(context->world, slot))
    return enter(context, slot, fg_heap_spell(&context->world->heap, value, buffer, &length), false);
  *fg_cell(context->world, slot, FG_STATE) = value;
  return true;
}

static bool set_state(FgContext *context, const FgOperand *operands) {
  const FgCartridge *cartridge = context->world->cartridge;
  return enter(context, context->self, fg_cartridge_string(cartridge, cartridge->names[operands[0].index]),
               operands[1].index);
}

const FgDescriptor fg_action_set_state = {
    .name = "set_state",
    .label = N_("Change state"),
    .category = FG_CATEGORY_STATES,
    .sentence = N_("Change to the state {state}[, from its start{restart}]"),
    .help = N_("Takes on that state’s animation, shape and solid edges. If it is in that state already, "
               "nothing happens unless you restart it."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .parameters = {{"state", N_("State"), FG_PARAMETER_STATE, .required = true},
                   {"restart", N_("Restart"), FG_PARAMETER_FLAG, .fallback = "false"}},
    .run = set_state,
};

static bool state_entered(FgContext *context, const FgOperand *operands) {
  for (uint32_t cell = context->turn_mail.first;
       cell != FG_NONE && fg_is_alive(context->world, context->self);) {
    FgTrigger trigger;
    cell = fg_mail_read(&context->world->room.mail, cell, &trigger);
    if (trigger.name == FG_STATE_ENTERED &&
        (operands[0].index == FG_NONE || operands[0].index == trigger.arguments[0]))
      fg_context_run(context);
  }
  return true;
}

const FgDescriptor fg_event_state_entered = {
    .name = "state_entered",
    .label = N_("It enters a state"),
    .category = FG_CATEGORY_STATES,
    .sentence = N_("When it enters a state[: {state}]"),
    .help = N_("In its next turn after a change of state. The state that it starts in counts too."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .parameters = {{"state", N_("State"), FG_PARAMETER_STATE}},
    .run = state_entered,
};

static bool animation_end(FgContext *context, const FgOperand *operands) {
  const FgWorld *world = context->world;
  const FgCompiledState *state = fg_owner_state(world, context->self);
  uint32_t age = fg_owner_clock(world, context->self) - fg_owner(world, context->self)->entered;
  uint32_t length = fg_frames_length(world->cartridge, state->frames);
  if (age && (state->loops ? age % length == 0 : age == length) &&
      (operands[0].index == FG_NONE || operands[0].index == state->name))
    fg_context_run(context);
  return true;
}

const FgDescriptor fg_event_animation_end = {
    .name = "animation_end",
    .label = N_("Its animation ends"),
    .category = FG_CATEGORY_STATES,
    .sentence = N_("When the animation ends[ in {state}]"),
    .help = N_(
        "When the last picture of its state has been shown, and again after each round of one that loops."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .parameters = {{"state", N_("State"), FG_PARAMETER_STATE}},
    .run = animation_end,
};

static double compute_has_state(FgContext *context, const double *values, uint32_t count) {
  char buffer[FG_NUMBER_TEXT_SIZE];
  uint32_t length;
  return find_state(context->world, context->self,
                    fg_heap_spell(&context->world->heap, values[0], buffer, &length)) != FG_NONE;
}

FG_FUNCTION(has_state, FG_CATEGORY_STATES, N_("1 if it has a state of that name, such as 'run', or else 0."),
            FG_TRAIT_NEEDS_INSTANCE | FG_TRAIT_YES_OR_NO, FG_NEEDS(VALUE, "name", N_("Name")));
