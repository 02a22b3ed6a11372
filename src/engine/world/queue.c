#include "engine/world/queue.h"

#include "engine/command.h"
#include "engine/world/report.h"

bool fg_queue_is_full(const FgWorld *world, uint32_t player) {
  return world->controls.players[player].queued >= FG_QUEUE_LENGTH;
}

static const FgCompiledCommand *find_command(const FgCartridge *cartridge, const char *name) {
  for (uint32_t i = 0; i < cartridge->header.counts.commands; i++)
    if (fg_word_equal_in_any_script(fg_cartridge_string(cartridge, cartridge->commands[i].name), name))
      return &cartridge->commands[i];
  return NULL;
}

static bool read_argument(FgWorld *world, FgArgumentType type, const char *word, FgValue *value) {
  if (type != FG_ARGUMENT_STRING)
    return fg_command_read_argument(type, word, value);
  size_t length = strlen(word);
  char *chars = fg_heap_add_text(&world->heap, (uint32_t)length, value);
  return chars && memcpy(chars, word, length + 1);
}

/* Appends the arguments to those of the waiting commands. */
static bool read_arguments(FgWorld *world, uint32_t player, const FgCompiledCommand *command, char *rest) {
  const FgCartridge *cartridge = world->cartridge;
  const char *name = fg_cartridge_string(cartridge, command->name);
  uint32_t count = 0;
  for (const char *word; (word = fg_command_next_word(&rest)); count++) {
    if (count >= command->arguments.count)
      continue;
    const FgCompiledArgument *argument = &cartridge->arguments[command->arguments.first + count];
    if (!read_argument(world, argument->type, word, FG_PUSH(world->controls.waiting.arguments)))
      return fg_report_command(
          world, player, N_("The command “%s” was refused: “%s” is not a valid %s for %s."), name, word,
          fg_argument_types[argument->type].name, fg_cartridge_string(cartridge, argument->name));
  }
  return count == command->arguments.count ||
         fg_report_command(world, player,
                           N_("The command “%s” was refused: its number of arguments must be %u, not %u."),
                           name, command->arguments.count, count);
}

static bool may_send(FgWorld *world, uint32_t player, const FgCompiledCommand *command, FgSending sending) {
  const char *name = fg_cartridge_string(world->cartridge, command->name);
  if (command->privilege == FG_PRIVILEGE_AUTHOR && sending != FG_SEND_AS_AUTHOR)
    return fg_report_command(
        world, player, N_("The command “%s” was refused: only the author’s console may send it."), name);
  if (fg_queue_is_full(world, player) && sending != FG_SEND_RELEASE)
    return fg_report_command(world, player,
                             N_("The command “%s” was refused: the queue is full at %d commands."), name,
                             FG_QUEUE_LENGTH);
  return true;
}

void fg_queue_send(FgWorld *world, uint32_t player, const char *text, FgSending sending) {
  FgControls *controls = &world->controls;
  size_t length = strlen(text);
  if (length > FG_MAX_TEXT_BYTES) {
    fg_report_command(world, player, N_("A command was refused: it is longer than %d bytes."),
                      FG_MAX_TEXT_BYTES);
    return;
  }
  FG_RESERVE(controls->words, (uint32_t)length + 1);
  char *rest = memcpy(controls->words.items, text, length + 1);
  const char *name = fg_command_next_word(&rest);
  const FgCompiledCommand *command = name ? find_command(world->cartridge, name) : NULL;
  if (!command) {
    fg_report_command(world, player, N_("The command “%s” was refused: the game does not declare it."),
                      name ? name : "");
    return;
  }
  FgSpan arguments = {controls->waiting.arguments.count, command->arguments.count};
  if (!may_send(world, player, command, sending) || !read_arguments(world, player, command, rest)) {
    controls->waiting.arguments.count = arguments.first;
    return;
  }
  *FG_PUSH(controls->waiting.commands) =
      (FgSentCommand){(uint32_t)(command - world->cartridge->commands), player, arguments};
  controls->players[player].queued++;
}

bool fg_queue_send_text(FgWorld *world, uint32_t player, uint32_t command, const char *text) {
  FgCommandList *waiting = &world->controls.waiting;
  FgValue value;
  if (!may_send(world, player, &world->cartridge->commands[command], FG_SEND_AS_PLAYER) ||
      !read_argument(world, FG_ARGUMENT_STRING, text, &value))
    return false;
  *FG_PUSH(waiting->commands) = (FgSentCommand){command, player, {waiting->arguments.count, 1}};
  *FG_PUSH(waiting->arguments) = value;
  world->controls.players[player].queued++;
  return true;
}

void fg_queue_send_to(FgWorld *world, uint32_t slot, const char *text, char *complaint) {
  FgControls *controls = &world->controls;
  uint32_t count = controls->waiting.commands.count;
  controls->complaint = complaint;
  fg_queue_send(world, 0, text, FG_SEND_AS_PLAYER);
  controls->complaint = NULL;
  if (controls->waiting.commands.count > count)
    controls->waiting.commands.items[count].receiver = fg_handle(world, slot).serial;
}

/* `to` may be the list that is being read, behind the place that has been reached. */
static void append_command(FgCommandList *to, FgSentCommand command, const FgValue *arguments) {
  uint32_t first = to->arguments.count;
  for (uint32_t i = 0; i < command.arguments.count; i++)
    *FG_PUSH(to->arguments) = arguments[command.arguments.first + i];
  command.arguments.first = first;
  *FG_PUSH(to->commands) = command;
}

void fg_queue_deliver(FgWorld *world) {
  FgControls *controls = &world->controls;
  FgCommandList all = controls->waiting;
  uint8_t taken[FG_MAX_PLAYERS + 1] = {0};
  controls->arrived.commands.count = controls->arrived.arguments.count = 0;
  controls->waiting.commands.count = controls->waiting.arguments.count = 0;
  FG_EACH_ITEM (command, all.commands) {
    bool arrives = !command->player || taken[command->player] < FG_COMMANDS_PER_FRAME;
    taken[command->player] += arrives;
    controls->players[command->player].queued -= arrives;
    append_command(arrives ? &controls->arrived : &controls->waiting, *command, all.arguments.items);
  }
}
