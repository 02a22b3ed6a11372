#include "engine/behavior/pointer.h"

#include "engine/behavior/function.h"
#include "engine/keys.h"
#include "engine/motion/targets.h"

static const FgChoice button_choices[] = {
    {"left", N_("left button")}, {"middle", N_("middle button")}, {"right", N_("right button")}, {NULL}};

static uint32_t player_of(const FgWorld *world, uint32_t slot) {
  uint32_t player = fg_owner_player(world, slot);
  return player ? player : 1;
}

uint32_t fg_player_in_view(const FgContext *context) {
  bool is_senders =
      !fg_owner_player(context->world, context->self) && fg_world_has_guest(context->world, context->sender);
  return is_senders ? context->sender : player_of(context->world, context->self);
}

static FgVector on_layer_of(const FgWorld *world, uint32_t slot, uint32_t player, FgVector point) {
  return slot == FG_SCENE_SLOT ? fg_camera_to_scene(world, player, point)
                               : fg_camera_to_layer(world, player, fg_owner(world, slot)->layer, point);
}

FgVector fg_pointer_position(const FgContext *context) {
  uint32_t player = fg_player_in_view(context);
  return on_layer_of(context->world, context->self, player, context->world->controls.players[player].pointer);
}

bool fg_pointer_is_known(const FgContext *context) {
  return context->world->controls.players[fg_player_in_view(context)].has_pointed;
}

/* People click on what they see, so this is the picture's box, turned, and not the collision shape. */
static bool covers(const FgWorld *world, uint32_t slot, uint32_t player, FgVector point) {
  const FgCompiledState *state = fg_owner_state(world, slot);
  if (!fg_layer_is_shown(world, fg_owner(world, slot)->layer))
    return false;
  FgVector half = fg_scale(fg_cell_pair(world, slot, FG_WIDTH), *fg_cell(world, slot, FG_SCALE) / 2);
  FgVector way = fg_subtract(on_layer_of(world, slot, player, point), fg_cell_pair(world, slot, FG_X));
  way = fg_rotate(way, -*fg_cell(world, slot, FG_ANGLE));
  way = (FgVector){way.x / (half.x * state->width), way.y / (half.y * state->height)};
  return state->shape == FG_SHAPE_CIRCLE ? fg_dot(way, way) <= 1 : fabs(way.x) <= 1 && fabs(way.y) <= 1;
}

bool fg_is_pointed_at(const FgWorld *world, uint32_t slot) {
  const FgPlayer *player = &world->controls.players[player_of(world, slot)];
  return player->has_pointed && covers(world, slot, player_of(world, slot), player->pointer);
}

static bool hears(const FgWorld *world, uint32_t slot, const FgClick *click) {
  double only = *fg_cell(world, slot, FG_PLAYER);
  /* Local players share the one mouse. */
  return only == 0 || only == click->player ||
         (click->player == 1 && only <= FG_MAX_LOCAL_PLAYERS && !fg_world_has_guest(world, 1) &&
          !fg_world_has_guest(world, fg_owner_player(world, slot)));
}

static bool listens_for(const FgWorld *world, uint32_t slot, const FgClick *click) {
  FgSpan rules = fg_owner_kind(world, slot)->rules[FG_PHASE_TURN];
  for (uint32_t i = 0; i < rules.count; i++) {
    const FgCompiledCall *event = &world->cartridge->rules[rules.first + i].event;
    if (fg_descriptor_at(FG_ROLE_EVENT, event->descriptor) == &fg_event_click &&
        fg_call_operands(world, event)->index == click->button)
      return hears(world, slot, click);
  }
  return false;
}

static bool is_behind(const FgWorld *world, uint32_t a, uint32_t b) {
  uint32_t a_layer = fg_owner(world, a)->layer, b_layer = fg_owner(world, b)->layer;
  return a_layer != b_layer ? a_layer < b_layer : *fg_cell(world, a, FG_Z) < *fg_cell(world, b, FG_Z);
}

static uint32_t find_topmost(const FgWorld *world, const FgClick *click) {
  uint32_t top = FG_SCENE_SLOT;
  FG_EACH_ITEM (slot, world->room.turn_takers)
    if (*slot != FG_SCENE_SLOT && fg_is_alive(world, *slot) && listens_for(world, *slot, click) &&
        (top == FG_SCENE_SLOT || !is_behind(world, *slot, top)) &&
        covers(world, *slot, click->player, click->at))
      top = *slot;
  return top;
}

static bool click(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  FG_EACH_ITEM (click, world->controls.clicks) {
    if (click->button != operands[0].index || (context->turn_flags & FG_NEWBORN) ||
        !fg_is_alive(world, context->self))
      continue;
    if (click->slot == FG_NONE)
      click->slot = find_topmost(world, click);
    context->sender = click->player;
    if (context->self == FG_SCENE_SLOT || context->self == click->slot)
      fg_context_run(context);
    context->sender = 0;
  }
  return true;
}

const FgDescriptor fg_event_click = {
    .name = "click",
    .label = N_("It is clicked"),
    .category = FG_CATEGORY_INPUT,
    .sentence = N_("When it is clicked[ with the {button}]"),
    .help = N_("When a mouse button is pressed over it. Of several that listen, only the one in front gets "
               "the click. A scene gets every click."),
    .parameters = {{"button", N_("Mouse button"), FG_PARAMETER_CHOICE, .fallback = "left",
                    .choices = button_choices}},
    .run = click,
};

static bool notice_pointer(FgContext *context, bool wanted) {
  FgValue *was_over = fg_cell(context->world, context->self, context->rule->event.memory);
  bool is_over = fg_is_pointed_at(context->world, context->self), changed = is_over != (*was_over != 0);
  *was_over = is_over;
  if (changed && is_over == wanted)
    fg_context_run(context);
  return true;
}

static bool pointer_enter(FgContext *context, const FgOperand *operands) {
  return notice_pointer(context, true);
}

const FgDescriptor fg_event_pointer_enter = {
    .name = "pointer_enter",
    .label = N_("The pointer comes over it"),
    .category = FG_CATEGORY_INPUT,
    .sentence = N_("When the pointer comes over it"),
    .help = N_("Once each time that the pointer and it meet, whichever of them moved."),
    .traits = FG_TRAIT_NEEDS_INSTANCE | FG_TRAIT_REMEMBERS,
    .run = pointer_enter,
};

static bool pointer_leave(FgContext *context, const FgOperand *operands) {
  return notice_pointer(context, false);
}

const FgDescriptor fg_event_pointer_leave = {
    .name = "pointer_leave",
    .label = N_("The pointer leaves it"),
    .category = FG_CATEGORY_INPUT,
    .sentence = N_("When the pointer leaves it"),
    .help = N_("Once each time that the pointer is no longer over it."),
    .traits = FG_TRAIT_NEEDS_INSTANCE | FG_TRAIT_REMEMBERS,
    .run = pointer_leave,
};

static bool is_pointer_down(const FgContext *context) {
  const FgControls *controls = &context->world->controls;
  uint32_t guest = fg_controls_guest(controls, fg_player_in_view(context));
  FG_EACH_ITEM (click, controls->clicks)
    if (click->button == 0 && fg_controls_guest(controls, click->player) == guest)
      return true;
  FG_EACH_ITEM (held, controls->held)
    if (held->guest == guest && !held->is_implied && fg_key_at(held->key)->device == FG_DEVICE_MOUSE &&
        fg_key_at(held->key)->code == 1)
      return true;
  return false;
}

#define INPUT_FUNCTION(word, answer, traits, help_text)                                                      \
  static double compute_##word(FgContext *context, const double *values, uint32_t count) {                   \
    return (answer);                                                                                         \
  }                                                                                                          \
  FG_FUNCTION(word, FG_CATEGORY_INPUT, help_text, traits, {NULL})

#define AXIS(axis) context->world->controls.players[fg_player_in_view(context)].axes[axis]

INPUT_FUNCTION(pointer_x, fg_pointer_position(context).x, 0,
               N_("The pointer’s X in the scene, or in the window for what is on a fixed layer."));
INPUT_FUNCTION(pointer_y, fg_pointer_position(context).y, 0,
               N_("The pointer’s Y in the scene, or in the window for what is on a fixed layer."));
INPUT_FUNCTION(pointer_over, fg_is_pointed_at(context->world, context->self),
               FG_TRAIT_NEEDS_INSTANCE | FG_TRAIT_YES_OR_NO,
               N_("1 while the pointer is over it, or else 0."));
INPUT_FUNCTION(pointer_down, is_pointer_down(context), FG_TRAIT_YES_OR_NO,
               N_("1 while the left mouse button is held, or else 0."));
INPUT_FUNCTION(stick_x, AXIS(FG_AXIS_LEFT_X), 0,
               N_("The left stick of its player’s gamepad, from -1 (left) to 1 (right)."));
INPUT_FUNCTION(stick_y, AXIS(FG_AXIS_LEFT_Y), 0,
               N_("The left stick of its player’s gamepad, from -1 (up) to 1 (down)."));
INPUT_FUNCTION(right_stick_x, AXIS(FG_AXIS_RIGHT_X), 0,
               N_("The right stick of its player’s gamepad, from -1 (left) to 1 (right)."));
INPUT_FUNCTION(right_stick_y, AXIS(FG_AXIS_RIGHT_Y), 0,
               N_("The right stick of its player’s gamepad, from -1 (up) to 1 (down)."));
INPUT_FUNCTION(sender, context->sender, 0,
               N_("The number of the player whose command or click this is, or who joins or leaves. Under "
                  "other events, 0."));
