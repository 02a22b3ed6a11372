/* Actions that ask for another scene. world/rooms.c carries them out when the frame is over. */
#include "engine/behavior/scenes.h"

#include "engine/behavior/evaluate.h"
#include "engine/behavior/function.h"
#include "engine/behavior/making.h"
#include "engine/world/rooms.h"

#define NO_SUCH_PLACE N_("The scene %s has no instance or path called “%s”.")

bool fg_scene_is_overlay(const FgCartridge *cartridge, uint32_t scene) {
  for (uint32_t i = 0; i < cartridge->header.counts.rules; i++) {
    FgSpan lists[] = {cartridge->rules[i].actions, cartridge->rules[i].otherwise};
    for (size_t list = 0; list < FG_COUNT(lists); list++)
      for (uint32_t at = lists[list].first; at < lists[list].first + lists[list].count; at++)
        if (fg_actions[cartridge->calls[at].descriptor] == &fg_action_open_overlay &&
            cartridge->operands[cartridge->calls[at].operands].index == scene)
          return true;
  }
  return false;
}

uint32_t fg_scene_after(const FgCartridge *cartridge, uint32_t scene) {
  while (++scene < cartridge->header.actor_count + cartridge->header.scene_count)
    if (!cartridge->kinds[scene].skipped && !fg_scene_is_overlay(cartridge, scene))
      return scene;
  return cartridge->header.start;
}

static bool is_actor(const FgWorld *world, uint32_t kind) {
  return kind < world->cartridge->header.actor_count;
}

/* The actor of `other`, or else of the owner, if it is of that kind. */
static uint32_t actor_at_hand(const FgContext *context, uint32_t wanted) {
  uint32_t slots[] = {context->other, context->self};
  for (size_t i = 0; i < FG_COUNT(slots); i++) {
    uint32_t kind = fg_owner(context->world, slots[i])->kind;
    if (is_actor(context->world, kind) &&
        (wanted == FG_NONE || fg_owner_is(context->world, slots[i], wanted)))
      return kind;
  }
  return FG_NONE;
}

/* `operands` are those of JOURNEY_PARAMETERS. */
static bool request_scene(FgContext *context, uint32_t scene, uint32_t place, const FgOperand *operands) {
  FgWorld *world = context->world;
  uint32_t who = operands[0].index;
  uint32_t actor = is_actor(world, who) ? who : actor_at_hand(context, who);
  FgSceneRequest request = {.scene = scene,
                            .place = place,
                            .who = who == FG_NONE ? actor : who,
                            .actor = actor,
                            .transition = operands[1].index,
                            .overlay = FG_NONE,
                            .forgets = world->request.forgets};
  if (place && request.who == FG_NONE)
    return fg_context_fail(context, N_("Choose the actor that is to arrive in the scene."));
  if (!fg_evaluate_number(context, &operands[2], &request.seconds))
    return false;
  world->request = request;
  return true;
}

#define JOURNEY_PARAMETERS                                                                                   \
  {"who", N_("Who arrives"), FG_PARAMETER_KIND},                                                             \
      {"transition", N_("Transition"), FG_PARAMETER_CHOICE, .fallback = "none",                              \
       .choices = fg_transition_choices},                                                                    \
  {                                                                                                          \
    "seconds", N_("Seconds of transition"), FG_PARAMETER_NUMBER, .fallback = "0.6"                           \
  }

static bool change_scene(FgContext *context, const FgOperand *operands) {
  const FgCartridge *cartridge = context->world->cartridge;
  uint32_t base = fg_rooms_base_scene(context->world);
  uint32_t scene = operands[0].form == FG_WHO_KIND   ? operands[0].index
                   : operands[0].form == FG_WHO_NEXT ? fg_scene_after(cartridge, base)
                                                     : base;
  uint32_t place = operands[1].index == FG_NONE ? 0 : operands[1].index;
  if (place && !fg_rooms_find_place(cartridge, scene, place, &(FgVector){0}))
    return fg_context_fail(context, NO_SUCH_PLACE, fg_kind_name(cartridge, scene),
                           fg_cartridge_string(cartridge, cartridge->names[place]));
  return request_scene(context, scene, place, &operands[2]);
}

static const FgChoice scene_choices[] = {
    {"@scene", N_("this scene again")}, {"@next", N_("the next scene")}, {NULL}};

const FgDescriptor fg_action_change_scene = {
    .name = "change_scene",
    .label = N_("Go to a scene"),
    .category = FG_CATEGORY_SCENES,
    .sentence = N_("Go to {scene}[, arriving at {at}][ as {who}][, with {transition}][ of {seconds} s]"),
    .help =
        N_("Changes scene when this frame is over. Going to the current scene restarts it. To come in by a "
           "door, choose an instance or path of the new scene to arrive at."),
    .parameters = {{"scene", N_("Scene"), FG_PARAMETER_SCENE, .required = true, .choices = scene_choices},
                   {"at", N_("Arrive at"), FG_PARAMETER_PLACE},
                   JOURNEY_PARAMETERS},
    .run = change_scene,
};

static uint32_t find_scene(const FgCartridge *cartridge, const char *name) {
  for (uint32_t i = 0; i < cartridge->header.scene_count; i++)
    if (fg_word_equal_in_any_script(fg_kind_name(cartridge, cartridge->header.actor_count + i), name))
      return cartridge->header.actor_count + i;
  return FG_NONE;
}

static uint32_t find_place(const FgCartridge *cartridge, uint32_t scene, const char *name) {
  uint32_t place = fg_cartridge_find_name(cartridge, name);
  return place != FG_NONE && fg_rooms_find_place(cartridge, scene, place, &(FgVector){0}) ? place : 0;
}

static bool go_to_scene_named(FgContext *context, const FgOperand *operands) {
  const FgCartridge *cartridge = context->world->cartridge;
  FgValue scene_value, place_value = FG_EMPTY_TEXT;
  if (!fg_evaluate(context, &operands[0], &scene_value) ||
      (operands[1].index != FG_NONE && !fg_evaluate(context, &operands[1], &place_value)))
    return false;
  char buffer[FG_NUMBER_TEXT_SIZE];
  uint32_t length;
  const char *name = fg_heap_spell(&context->world->heap, scene_value, buffer, &length);
  uint32_t scene = find_scene(cartridge, name);
  if (scene == FG_NONE)
    return fg_context_fail(context, N_("There is no scene called “%s”."), name);
  name = fg_heap_spell(&context->world->heap, place_value, buffer, &length);
  uint32_t place = length ? find_place(cartridge, scene, name) : 0;
  if (length && !place)
    return fg_context_fail(context, NO_SUCH_PLACE, fg_kind_name(cartridge, scene), name);
  return request_scene(context, scene, place, &operands[2]);
}

const FgDescriptor fg_action_go_to_scene_named = {
    .name = "go_to_scene_named",
    .label = N_("Go to a scene by its name"),
    .category = FG_CATEGORY_SCENES,
    .sentence = N_("Go to the scene named {scene}[, arriving at {at}][ as {who}][, with {transition}][ of "
                   "{seconds} s]"),
    .help = N_("Works out the names while the game runs, so one door can lead wherever its properties say."),
    .parameters = {{"scene", N_("Name of the scene"), FG_PARAMETER_VALUE, .required = true},
                   {"at", N_("Name of the place"), FG_PARAMETER_VALUE},
                   JOURNEY_PARAMETERS},
    .run = go_to_scene_named,
};

static bool open_overlay(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  if (world->beneath.count - world->request.closes_overlay == FG_MAX_OVERLAYS &&
      world->request.scene == FG_NONE && !fg_rooms_is_open(world, operands[0].index))
    return fg_context_fail(context, N_("At most %d overlays can be open at once."), FG_MAX_OVERLAYS);
  world->request.overlay = operands[0].index;
  return true;
}

const FgDescriptor fg_action_open_overlay = {
    .name = "open_overlay",
    .label = N_("Open a scene on top"),
    .category = FG_CATEGORY_SCENES,
    .sentence = N_("Open {scene} on top"),
    .help =
        N_("Shows another scene, such as a menu, over this one, which stands still until that is closed."),
    .parameters = {{"scene", N_("Scene"), FG_PARAMETER_SCENE, .required = true}},
    .run = open_overlay,
};

static bool close_overlay(FgContext *context, const FgOperand *operands) {
  context->world->request.closes_overlay = context->world->beneath.count > 0;
  return true;
}

const FgDescriptor fg_action_close_overlay = {
    .name = "close_overlay",
    .label = N_("Close the scene on top"),
    .category = FG_CATEGORY_SCENES,
    .sentence = N_("Close the scene on top"),
    .help = N_("Closes a scene that was opened on top. The one under it goes on from where it stood."),
    .run = close_overlay,
};

static bool forget_scenes(FgContext *context, const FgOperand *operands) {
  context->world->request.forgets = true;
  return true;
}

const FgDescriptor fg_action_forget_scenes = {
    .name = "forget_scenes",
    .label = N_("Forget remembered scenes"),
    .category = FG_CATEGORY_SCENES,
    .sentence = N_("Forget remembered scenes"),
    .help = N_("Every remembered scene starts afresh on its next visit. Use it to begin a new game."),
    .run = forget_scenes,
};

static double compute_scene_name(FgContext *context, const double *values, uint32_t count) {
  const char *name = fg_kind_name(context->world->cartridge, fg_rooms_base_scene(context->world));
  return fg_make_text(context, name, strlen(name));
}

FG_FUNCTION(scene_name, FG_CATEGORY_SCENES,
            N_("The name of the scene that is being played, under any that are open on top."), 0, {NULL});
