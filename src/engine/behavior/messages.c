/* Actions that tell another owner, or the author, something. */
#include "engine/behavior/messages.h"

#include "engine/behavior/catalog.h"
#include "engine/behavior/evaluate.h"
#include "engine/behavior/waits.h"

bool fg_messages_has_behavior_for(const FgWorld *world, uint32_t slot, uint32_t name) {
  FgSpan rules = fg_owner_kind(world, slot)->rules[FG_PHASE_TURN];
  for (uint32_t i = 0; i < rules.count; i++) {
    const FgCompiledCall *event = &world->cartridge->rules[rules.first + i].event;
    if (event->descriptor == FG_EVENT_TRIGGER && fg_call_operands(world, event)->index == name)
      return true;
  }
  return false;
}

bool fg_messages_post(FgContext *context, uint32_t slot, const FgTrigger *trigger, double delay) {
  FgWorld *world = context->world;
  FG_OBSERVE(world, sent, context, slot, trigger->name);
  if (!fg_is_alive(world, slot) || !((fg_owner(world, slot)->flags & FG_SCRIPTED) ||
                                     fg_messages_has_behavior_for(world, slot, trigger->name)))
    return true;
  if (world->room.mail.trigger_count + world->room.later.triggers.count >= FG_MAX_TRIGGERS)
    return fg_context_fail(context, FG_MAIL_IS_FULL, FG_MAX_TRIGGERS);
  return delay > 0 ? fg_waits_delay_trigger(context, slot, trigger, delay)
                   : fg_mail_post(&world->room.mail, &fg_owner(world, slot)->mailbox, trigger);
}

static bool send(FgContext *context, const FgOperand *operands) {
  FgWorld *world = context->world;
  FgTrigger trigger;
  trigger.name = operands[0].index;
  trigger.argument_count = operands[2].count;
  for (uint32_t i = 0; i < trigger.argument_count; i++)
    if (!fg_evaluate(context, &fg_context_list(context, &operands[2])[i], &trigger.arguments[i]))
      return false;
  double delay = 0;
  if (!fg_evaluate_number(context, &operands[3], &delay))
    return false;
  uint32_t receiver;
  if (operands[1].form != FG_WHO_KIND)
    return fg_context_find_owner(context, operands[1].form, &receiver) &&
           fg_messages_post(context, receiver, &trigger, delay);
  FG_EACH_ITEM (slot, world->room.instances)
    if (fg_owner_is(world, *slot, operands[1].index) && !fg_messages_post(context, *slot, &trigger, delay))
      return false;
  return true;
}

static const FgChoice send_choices[] = {
    {"@self", N_("this one")}, {"@other", N_("the other")}, {"@scene", N_("the scene")}, {NULL}};

const FgDescriptor fg_action_send = {
    .name = "send",
    .label = N_("Send a trigger"),
    .category = FG_CATEGORY_MESSAGES,
    .sentence = N_("Send {trigger} to {to}[ with {arguments}][ after {delay} s]"),
    .help = N_(
        "Sends a named message, which arrives at the start of the receiver’s next turn, or after a delay."),
    .parameters = {{"trigger", N_("Trigger"), FG_PARAMETER_TRIGGER, .required = true},
                   {"to", N_("To"), FG_PARAMETER_KIND, .fallback = "@self", .choices = send_choices},
                   {"arguments", N_("Values"), FG_PARAMETER_VALUES},
                   {"delay", N_("Delay in seconds"), FG_PARAMETER_NUMBER}},
    .run = send,
};

static bool write_log(FgContext *context, const FgOperand *operands) {
  const FgWorld *world = context->world;
  FgValue value;
  if (!fg_evaluate(context, &operands[0], &value))
    return false;
  char buffer[FG_NUMBER_TEXT_SIZE];
  uint32_t length;
  if (world->host.log)
    world->host.log(world->host.data, world->frame, fg_heap_spell(&world->heap, value, buffer, &length));
  return true;
}

const FgDescriptor fg_action_log = {
    .name = "log",
    .label = N_("Write to the console"),
    .category = FG_CATEGORY_MESSAGES,
    .sentence = N_("Log {value}"),
    .help = N_("Shows a value in the console, to help you see what happens. Text goes in quotes: 'hello'."),
    .parameters = {{"value", N_("Value"), FG_PARAMETER_VALUE, .required = true}},
    .run = write_log,
};
