#include "engine/world/talk.h"

#include "engine/behavior/waits.h"
#include "engine/maths.h"
#include "engine/world/queue.h"

bool fg_talk_is_open(const FgWorld *world) {
  return world->room.show.talk.lines.count || world->room.show.talk.question.is_open;
}

static bool continues_character(char byte) {
  return ((uint8_t)byte & 0xc0) == 0x80;
}

static uint32_t next_character(const char *text, uint32_t at) {
  for (at += text[at] != '\0'; continues_character(text[at]);)
    at++;
  return at;
}

static uint32_t previous_character(const char *text, uint32_t at) {
  for (at -= at > 0; at > 0 && continues_character(text[at]);)
    at--;
  return at;
}

static void finish_line(FgWorld *world) {
  FgTalk *talk = &world->room.show.talk;
  memmove(talk->lines.items, talk->lines.items + 1, --talk->lines.count * sizeof *talk->lines.items);
  fg_waits_release(world, FG_LINE_TICKET(++talk->said));
  talk->typed = talk->lingered = 0;
}

/* A line is typed at one character a frame. */
void fg_talk_step(FgWorld *world) {
  FgTalk *talk = &world->room.show.talk;
  if (!talk->lines.count)
    return;
  const FgSpeech *line = &talk->lines.items[0];
  if (talk->typed != FG_NONE) {
    char buffer[FG_NUMBER_TEXT_SIZE];
    uint32_t length;
    talk->typed = next_character(fg_heap_spell(&world->heap, line->text, buffer, &length), talk->typed);
    talk->typed = talk->typed < length ? talk->typed : FG_NONE;
  } else if (line->frames && ++talk->lingered >= line->frames) {
    finish_line(world);
  }
}

/* Leaves out line breaks and the like, and what there is no room for. */
static void insert(char text[FG_ANSWER_SIZE], uint32_t *caret, const char *added) {
  size_t length = strlen(text);
  for (const char *end = added + fg_utf8_clip(added, FG_ANSWER_SIZE - 1 - length); added < end; added++) {
    if ((uint8_t)*added < ' ' || *added == '\x7f')
      continue;
    memmove(text + *caret + 1, text + *caret, ++length - *caret);
    text[(*caret)++] = *added;
  }
}

static void erase(FgQuestion *question, uint32_t from, uint32_t to) {
  memmove(question->answer + from, question->answer + to, strlen(question->answer + to) + 1);
  question->caret = from;
}

static bool is_key(const FgInput *input, const char *name) {
  return strcmp(fg_key_at(input->code)->name, name) == 0;
}

static void edit(FgQuestion *question, const FgInput *input) {
  uint32_t before = previous_character(question->answer, question->caret);
  uint32_t after = next_character(question->answer, question->caret);
  if (is_key(input, "backspace"))
    erase(question, before, question->caret);
  else if (is_key(input, "delete"))
    erase(question, question->caret, after);
  else if (is_key(input, "left"))
    question->caret = before;
  else if (is_key(input, "right"))
    question->caret = after;
  else if (is_key(input, "home"))
    question->caret = 0;
  else if (is_key(input, "end"))
    question->caret = (uint32_t)strlen(question->answer);
}

static bool is_confirming(const FgInput *input) {
  return is_key(input, "enter") || is_key(input, "pad_a");
}

static bool line_takes_key(FgWorld *world, const FgInput *input, bool is_repeat) {
  FgTalk *talk = &world->room.show.talk;
  if (!is_confirming(input) && !is_key(input, "space") && !is_key(input, "mouse_left"))
    return false;
  if (!is_repeat && talk->typed == FG_NONE)
    finish_line(world);
  else if (!is_repeat)
    talk->typed = FG_NONE;
  return true;
}

static bool field_takes_key(FgWorld *world, const FgInput *input, bool is_repeat) {
  FgQuestion *question = &world->room.show.talk.question;
  if (!is_confirming(input) && fg_key_at(input->code)->device != FG_DEVICE_KEYBOARD)
    return false;
  question->touched = world->room.clock;
  if (*question->composing)
    return true;
  edit(question, input);
  if (is_confirming(input) && !is_repeat)
    question->is_open = !fg_queue_send_text(world, input->player, question->command, question->answer);
  return true;
}

/* A key that was taken stays taken until it is released, so that its repeats never reach the game. */
static bool takes_key(FgWorld *world, const FgInput *input) {
  FgTalk *talk = &world->room.show.talk;
  FgTakenKey key = {input->code, fg_controls_guest(&world->controls, input->player)};
  bool was_taken = false;
  FG_EACH_ITEM (taken, world->controls.taken_keys)
    was_taken |= taken->key == key.key && taken->guest == key.guest;
  bool is_repeat = was_taken;
  FG_EACH_ITEM (held, world->controls.held)
    is_repeat |= held->key == key.key && held->guest == key.guest && !held->released;
  bool takes = talk->lines.count ? line_takes_key(world, input, is_repeat)
                                 : talk->question.is_open && field_takes_key(world, input, is_repeat);
  if (takes && !was_taken)
    *FG_PUSH(world->controls.taken_keys) = key;
  return was_taken || takes;
}

bool fg_talk_has_key(const FgWorld *world, uint32_t key) {
  FG_EACH_ITEM (taken, world->controls.taken_keys)
    if (taken->key == key)
      return true;
  return false;
}

/* A `key` of FG_NONE stands for all of that player's. */
static void give_back(FgControls *controls, uint32_t player, uint32_t key) {
  uint32_t kept = 0;
  FG_EACH_ITEM (taken, controls->taken_keys)
    if (taken->guest != fg_controls_guest(controls, player) || (key != FG_NONE && taken->key != key))
      controls->taken_keys.items[kept++] = *taken;
  controls->taken_keys.count = kept;
}

static void take_text(FgWorld *world, const FgInput *input, const char *text) {
  FgQuestion *question = &world->room.show.talk.question;
  if (!question->is_open || world->room.show.talk.lines.count)
    return;
  question->touched = world->room.clock;
  *question->composing = '\0';
  if (input->kind == FG_INPUT_TYPE)
    insert(question->answer, &question->caret, text);
  else
    insert(question->composing, &(uint32_t){0}, text);
}

bool fg_talk_takes(FgWorld *world, const FgInput *input, const char *text) {
  bool has_key = input->code < fg_key_count();
  if (input->kind == FG_INPUT_TYPE || input->kind == FG_INPUT_COMPOSE)
    take_text(world, input, text);
  else if (input->kind == FG_INPUT_BLUR || input->kind == FG_INPUT_LEAVE)
    give_back(&world->controls, input->player, FG_NONE);
  else if (input->kind == FG_INPUT_UP && has_key)
    give_back(&world->controls, input->player, input->code);
  return input->kind == FG_INPUT_DOWN && has_key && takes_key(world, input);
}

void fg_talk_hear_commands(FgWorld *world) {
  FgQuestion *question = &world->room.show.talk.question;
  FG_EACH_ITEM (sent, world->controls.arrived.commands)
    question->is_open &= sent->command != question->command;
}

uint64_t fg_talk_hash(const FgWorld *world, uint64_t hash) {
  const FgTalk *talk = &world->room.show.talk;
  hash = fg_hash_add(fg_hash_add(hash, talk->said), (uint64_t)talk->typed << 32 | talk->lingered);
  FG_EACH_ITEM (line, talk->lines)
    hash = fg_heap_hash(&world->heap, fg_hash_add(hash, (uint64_t)line->serial << 32 | line->frames),
                        line->text);
  FG_EACH_ITEM (taken, world->controls.taken_keys)
    hash = fg_hash_add(hash, (uint64_t)taken->guest << 32 | taken->key);
  if (!talk->question.is_open)
    return hash;
  hash = fg_hash_add(hash, (uint64_t)talk->question.command << 32 | talk->question.caret);
  return fg_hash_add_text(fg_hash_add_text(hash, talk->question.answer), talk->question.composing);
}

void fg_talk_mark(const FgTalk *talk, FgHeap *heap) {
  FG_EACH_ITEM (line, talk->lines) {
    fg_heap_mark(heap, line->text);
    fg_heap_mark(heap, line->speaker);
  }
  if (talk->question.is_open)
    fg_heap_mark(heap, talk->question.prompt);
}
