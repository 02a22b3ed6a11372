/* Saying things to the player, and asking. */
#include "engine/behavior/evaluate.h"
#include "engine/behavior/function.h"
#include "engine/behavior/waits.h"
#include "engine/command.h"
#include "engine/maths.h"

static bool is_being_said(const FgWorld *world, const FgSpeech *wanted) {
  FG_EACH_ITEM (line, world->room.show.talk.lines)
    if (line->serial == wanted->serial && fg_heap_equal(&world->heap, line->text, wanted->text))
      return true;
  return false;
}

static bool is_low_in_window(const FgWorld *world, uint32_t slot) {
  FgVector low = {0, world->cartridge->header.window_height * 0.68};
  return !fg_owner_ignores_pause(world, slot) &&
         *fg_cell(world, slot, FG_Y) > fg_camera_to_layer(world, 1, fg_owner(world, slot)->layer, low).y;
}

static bool say(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  FgTalk *talk = &world->room.show.talk;
  FgSpeech line = {.speaker = FG_EMPTY_TEXT, .serial = fg_handle(world, context->self).serial};
  double seconds = 0;
  if (!fg_evaluate(context, &operands[0], &line.text) ||
      (operands[1].index != FG_NONE && !fg_evaluate(context, &operands[1], &line.speaker)) ||
      !fg_evaluate_number(context, &operands[2], &seconds) || is_being_said(world, &line))
    return false;
  if (talk->lines.count >= FG_MAX_LINES)
    return fg_context_fail(context, N_("No more can be said: %d lines are already waiting."), FG_MAX_LINES);
  line.frames = seconds > 0 ? fg_clock_after(0, seconds) : 0;
  line.is_at_top = is_low_in_window(world, context->self);
  *FG_PUSH(talk->lines) = line;
  return fg_waits_suspend(context, FG_LINE_TICKET(talk->said + talk->lines.count));
}

const FgDescriptor fg_action_say = {
    .name = "say",
    .label = N_("Say something"),
    .category = FG_CATEGORY_SHOWING,
    .sentence = N_("Say {text}[ as {speaker}][ for {seconds} seconds]"),
    .help = N_(
        "Types a line into the dialogue box. The rest of this behavior waits until the player goes on with "
        "Space, Enter, a click or the gamepad’s A, or until the seconds are up. If this one is saying the "
        "same words already, the behavior stops here."),
    .parameters = {{"text", N_("Text"), FG_PARAMETER_TEMPLATE, .required = true},
                   {"speaker", N_("Speaker"), FG_PARAMETER_TEMPLATE},
                   {"seconds", N_("Seconds"), FG_PARAMETER_NUMBER}},
    .run = say,
};

static bool ask(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  const FgCartridge *cartridge = world->cartridge;
  const FgCompiledCommand *command = &cartridge->commands[operands[1].index];
  FgQuestion *question = &world->room.show.talk.question;
  FgValue prompt;
  if (command->arguments.count != 1 ||
      cartridge->arguments[command->arguments.first].type != FG_ARGUMENT_STRING)
    return fg_context_fail(context,
                           N_("The command “%s” must have one argument, a text, to carry the answer."),
                           fg_cartridge_string(cartridge, command->name));
  if (!fg_evaluate(context, &operands[0], &prompt))
    return false;
  if (!question->is_open || question->command != operands[1].index)
    *question = (FgQuestion){true, .command = operands[1].index, .touched = world->room.clock};
  question->prompt = prompt;
  return true;
}

const FgDescriptor fg_action_ask = {
    .name = "ask",
    .label = N_("Ask for a text"),
    .category = FG_CATEGORY_SHOWING,
    .sentence = N_("Ask {prompt}, and send the answer as {command}"),
    .help = N_("Opens a text field, which takes the keyboard until the player presses Enter. The answer then "
               "arrives as the command, which must have one text argument."),
    .parameters = {{"prompt", N_("Question"), FG_PARAMETER_TEMPLATE, .required = true},
                   {"command", N_("Command"), FG_PARAMETER_COMMAND, .required = true}},
    .run = ask,
};

static double compute_talking(FgContext *context, const double *values, uint32_t count) {
  return context->world->room.show.talk.lines.count > 0;
}

static double compute_asking(FgContext *context, const double *values, uint32_t count) {
  return context->world->room.show.talk.question.is_open;
}

FG_FUNCTION(talking, FG_CATEGORY_SHOWING, N_("1 while the dialogue box is open, and otherwise 0"),
            FG_TRAIT_YES_OR_NO, {NULL});
FG_FUNCTION(asking, FG_CATEGORY_SHOWING, N_("1 while a text field waits for its answer, and otherwise 0"),
            FG_TRAIT_YES_OR_NO, {NULL});
