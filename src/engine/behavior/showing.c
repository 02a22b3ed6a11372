/* Actions that change only what is seen. */
#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/maths.h"

/* The oldest bursts make way once there are more particles than this. */
enum { MOST_IN_A_BURST = 1000, MOST_PARTICLES = 8000, MOST_BURSTS = 1000 };

static void make_room(FgShow *show, uint32_t count) {
  uint32_t first = show->bursts.count;
  while (first > 0 && show->bursts.count - first < MOST_BURSTS &&
         (count += show->bursts.items[first - 1].count) <= MOST_PARTICLES)
    first--;
  show->bursts.count -= first;
  if (first)
    memmove(show->bursts.items, show->bursts.items + first, show->bursts.count * sizeof(FgBurst));
}

/* Leaves `amount` negative if it is absent. */
static bool evaluate_amount(FgContext *context, const FgOperand *operand, double *amount) {
  *amount = -1;
  bool evaluated = fg_evaluate_number(context, operand, amount);
  if (operand->index != FG_NONE)
    *amount = fg_clamp(*amount, 0, 1e5);
  return evaluated;
}

static bool particles(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  FgShow *show = &world->room.show;
  const FgLiveOwner *owner = fg_owner(world, context->self);
  bool is_scene = context->self == FG_SCENE_SLOT;
  double count = 0;
  FgBurst burst = {fg_cell_pair(world, context->self, FG_X),
                   .seed = fg_mix((uint64_t)world->frame << 32 ^ owner->serial << 12 ^ show->bursts.count),
                   .style = operands[0].index,
                   .picture = operands[3].index,
                   .layer = is_scene ? fg_kind_layer(world->cartridge, fg_owner_kind(world, FG_SCENE_SLOT), 0)
                                     : owner->layer,
                   .born = fg_owner_clock(world, context->self),
                   .color = operands[2].count,
                   .has_color = operands[2].index != FG_NONE,
                   .ignores_pause = fg_owner_ignores_pause(world, context->self)};
  if (!fg_evaluate_number(context, &operands[1], &count) ||
      !evaluate_amount(context, &operands[4], &burst.size) ||
      !evaluate_amount(context, &operands[5], &burst.speed) ||
      !fg_evaluate_number(context, &operands[6], &burst.angle) ||
      !evaluate_amount(context, &operands[7], &burst.spread) ||
      !fg_evaluate_number(context, &operands[8], &burst.at.x) ||
      !fg_evaluate_number(context, &operands[9], &burst.at.y))
    return false;
  burst.angle = fg_modulo(burst.angle, 360);
  burst.count = (uint32_t)fg_clamp(count + 0.5, 0, MOST_IN_A_BURST);
  make_room(show, burst.count);
  *FG_PUSH(show->bursts) = burst;
  return true;
}

/* In the order of FgParticleStyle. */
static const FgChoice particle_styles[] = {{"sparks", N_("sparks")},
                                           {"smoke", N_("smoke")},
                                           {"explosion", N_("an explosion")},
                                           {"dust", N_("dust")},
                                           {"confetti", N_("confetti")},
                                           {"stars", N_("stars")},
                                           {NULL}};

const FgDescriptor fg_action_particles = {
    .name = "particles",
    .label = N_("Show particles"),
    .category = FG_CATEGORY_SHOWING,
    .sentence = N_("Show {style}[, {count} pieces][, colored {color}][, as {picture}][, size {size}][, speed "
                   "{speed}][, toward {angle}°][, spread over {spread}°][, at X = {x}][, Y = {y}]"),
    .help =
        N_("Throws out a burst of little pieces that fade away, here unless you say where. They are only for "
           "show and touch nothing. Whatever you leave empty is chosen to suit the style."),
    .parameters = {{"style", N_("Style"), FG_PARAMETER_CHOICE, .fallback = "sparks",
                    .choices = particle_styles},
                   {"count", N_("How many"), FG_PARAMETER_NUMBER, .fallback = "20"},
                   {"color", N_("Color"), FG_PARAMETER_COLOR},
                   {"picture", N_("Picture"), FG_PARAMETER_PICTURE},
                   {"size", N_("Size"), FG_PARAMETER_NUMBER},
                   {"speed", N_("Speed"), FG_PARAMETER_NUMBER},
                   {"angle", N_("Direction"), FG_PARAMETER_NUMBER, .fallback = "-90"},
                   {"spread", N_("Spread, in degrees"), FG_PARAMETER_NUMBER},
                   {"x", N_("X"), FG_PARAMETER_NUMBER},
                   {"y", N_("Y"), FG_PARAMETER_NUMBER}},
    .run = particles,
};

static bool show_bar(FgContext *context, const FgOperand *operands) {
  double value = 0, maximum = 0;
  if (!fg_evaluate_number(context, &operands[0], &value) ||
      !fg_evaluate_number(context, &operands[1], &maximum))
    return false;
  FgLiveOwner *owner = fg_owner(context->world, context->self);
  owner->gauge_color = maximum > 0 ? operands[2].count : 0;
  owner->gauge_part = maximum > 0 ? (float)fg_clamp(value / maximum, 0, 1) : 0;
  return true;
}

const FgDescriptor fg_action_show_bar = {
    .name = "show_bar",
    .label = N_("Show a bar over it"),
    .category = FG_CATEGORY_SHOWING,
    .sentence = N_("Show a bar at {value} of {maximum}[, colored {color}]"),
    .help = N_("Puts a small bar over this one, which follows it and stays as it is until this action runs "
               "again. A maximum of 0 takes it away."),
    .traits = FG_TRAIT_NEEDS_INSTANCE,
    .parameters = {{"value", N_("Value"), FG_PARAMETER_NUMBER, .required = true},
                   {"maximum", N_("Maximum"), FG_PARAMETER_NUMBER, .fallback = "100"},
                   {"color", N_("Color"), FG_PARAMETER_COLOR, .fallback = "#57d163"}},
    .run = show_bar,
};

static void switch_layer(FgIndexArray *switched, uint32_t layer) {
  FG_EACH_ITEM (known, *switched) {
    if (*known == layer) {
      *known = switched->items[--switched->count];
      return;
    }
  }
  *FG_PUSH(*switched) = layer;
}

static bool show_layer(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  const FgCartridge *cartridge = world->cartridge;
  FgValue name, visible;
  if (!fg_evaluate(context, &operands[0], &name) || !fg_evaluate(context, &operands[1], &visible))
    return false;
  char buffer[FG_NUMBER_TEXT_SIZE];
  uint32_t length;
  const char *wanted = fg_heap_spell(&world->heap, name, buffer, &length);
  FgSpan layers = fg_owner_kind(world, FG_SCENE_SLOT)->layers;
  bool found = false;
  for (uint32_t i = layers.first; i < layers.first + layers.count; i++) {
    if (!fg_word_equal_in_any_script(
            fg_cartridge_string(cartridge, cartridge->names[cartridge->layers[i].name]), wanted))
      continue;
    found = true;
    if (fg_layer_is_shown(world, i) != fg_heap_is_true(&world->heap, visible))
      switch_layer(&world->room.show.switched_layers, i);
  }
  return found || fg_context_fail(context, N_("This scene has no layer called “%s”."), wanted);
}

const FgDescriptor fg_action_show_layer = {
    .name = "show_layer",
    .label = N_("Show or hide a layer"),
    .category = FG_CATEGORY_SHOWING,
    .sentence = N_("Show the layer {layer}[ only if {visible}]"),
    .help = N_(
        "1 shows a layer of this scene, and 0 hides it. What is on a hidden layer still moves and collides."),
    .parameters = {{"layer", N_("Layer"), FG_PARAMETER_TEMPLATE, .required = true},
                   {"visible", N_("Visible"), FG_PARAMETER_VALUE, .fallback = "1"}},
    .run = show_layer,
};
