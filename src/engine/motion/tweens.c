/* Changing a number smoothly over time. */
#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/motion/errands.h"
#include "engine/world/owners.h"

typedef enum { SMOOTH, LINEAR, EASE_IN, EASE_OUT, BACK, BOUNCE, ELASTIC } Easing;

static const FgChoice easing_choices[] = {{"smooth", N_("starting and ending gently")},
                                          {"linear", N_("at a steady pace")},
                                          {"ease_in", N_("speeding up")},
                                          {"ease_out", N_("slowing down")},
                                          {"back", N_("overshooting a little")},
                                          {"bounce", N_("bouncing at the end")},
                                          {"elastic", N_("wobbling at the end")},
                                          {NULL}};

/* A fall that lands at `FALL`, and three hops, each half as long as the one before. */
static double bounce(double time) {
  static const double FALL = 4.0 / 11;
  double peak = 0, half = FALL;
  for (int hop = 0; hop < 3 && time > peak + half; hop++) {
    peak += half * 1.5;
    half /= 2;
  }
  return 1 - (half * half - (time - peak) * (time - peak)) / (FALL * FALL);
}

static double ease(Easing easing, double time) {
  double left = 1 - time;
  switch (easing) {
  case SMOOTH:
    return fg_smooth(time);
  case EASE_IN:
    return time * time;
  case EASE_OUT:
    return 1 - left * left;
  case BACK:
    return 1 - left * left * (left - 1.7 * time);
  case BOUNCE:
    return bounce(time);
  case ELASTIC:
    return 1 - left * left * left * left * fg_cos(time * 3 * 360);
  default:
    return time;
  }
}

static bool is_a_move(const FgErrand *errand) {
  return !errand->tween.of_game && errand->slot != FG_SCENE_SLOT && errand->tween.index <= FG_Y;
}

void fg_tween_advance(FgWorld *world, FgErrand *errand) {
  FgTween *tween = &errand->tween;
  errand->arrived = ++tween->age >= tween->length;
  double progress = ease(tween->easing, (double)tween->age / tween->length);
  double value = tween->from + (tween->to - tween->from) * progress;
  tween->written = errand->arrived || !isfinite(value) ? tween->to : value;
  if (tween->of_game)
    world->game[tween->index] = tween->written;
  else if (is_a_move(errand))
    fg_errand_move_axis(world, errand, tween->index, tween->written);
  else
    fg_owners_store(world, errand->slot, tween->index, tween->written);
  if (errand->arrived && is_a_move(errand))
    *fg_cell(world, errand->slot, FG_VX + tween->index - FG_X) = 0;
  if (errand->arrived && tween->trigger != FG_NONE && fg_handle_is_alive(world, fg_errand_partner(errand)))
    fg_errands_tell(world, errand->partner_slot, tween->trigger);
}

static FgErrand *find_tween(const FgWorld *world, uint32_t slot, const FgTween *like) {
  FG_EACH_ERRAND (errand, world, slot)
    if (errand->type == FG_ERRAND_TWEEN && errand->tween.index == like->index &&
        errand->tween.of_game == like->of_game)
      return errand;
  return NULL;
}

static bool tween(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  FgTween wanted = {.index = operands[0].index,
                    .easing = operands[3].index,
                    .trigger = operands[4].index,
                    .of_game = operands[0].form == FG_SCOPE_GAME};
  double seconds = 0;
  uint32_t slot = FG_SCENE_SLOT;
  if (!fg_context_read(context, operands[0].form, operands[0].index, &wanted.from) ||
      !fg_context_need_number(context, wanted.from) ||
      !fg_evaluate_number(context, &operands[1], &wanted.to) ||
      !fg_evaluate_number(context, &operands[2], &seconds) ||
      (!wanted.of_game && !fg_context_locate(context, operands[0].form, &slot, &wanted.index)))
    return false;
  if (fg_is_tiles(world, slot))
    return true;
  wanted.written = wanted.from;
  wanted.length = (uint32_t)fg_clamp(round(seconds * FG_FRAME_RATE), 1, INT32_MAX);
  FgErrand *errand = find_tween(world, slot, &wanted);
  if (errand && errand->tween.to == wanted.to && errand->tween.written == wanted.from &&
      errand->tween.length == wanted.length && errand->tween.trigger == wanted.trigger &&
      fg_errand_renew(context, errand))
    return true;
  if (errand)
    errand->type = FG_ERRAND_OVER;
  errand = fg_errands_add(context, slot, FG_ERRAND_TWEEN);
  errand->tween = wanted;
  fg_errand_set_partner(errand, fg_handle(world, context->self));
  return true;
}

const FgDescriptor fg_action_tween = {
    .name = "tween",
    .label = N_("Change a property smoothly (tween)"),
    .category = FG_CATEGORY_PROPERTIES,
    .sentence = N_("Bring {property} to {to} in {seconds} s[, {easing}][, then send {trigger}]"),
    .help = N_("Changes a number a little in each frame, to slide, grow or fade. The next action does not "
               "wait for it: name a trigger to hear when it is done."),
    .parameters = {{"property", N_("Property"), FG_PARAMETER_PROPERTY, .required = true},
                   {"to", N_("To"), FG_PARAMETER_NUMBER, .required = true},
                   {"seconds", N_("Seconds"), FG_PARAMETER_NUMBER, .fallback = "0.5"},
                   {"easing", N_("Easing"), FG_PARAMETER_CHOICE, .fallback = "smooth",
                    .choices = easing_choices},
                   {"trigger", N_("Trigger at the end"), FG_PARAMETER_TRIGGER}},
    .run = tween,
};
