#include "engine/world/controls.h"

#include "engine/command.h"
#include "engine/maths.h"
#include "engine/world/queue.h"
#include "engine/world/report.h"

#include <math.h>

void fg_world_input(FgWorld *world, const FgInput *input) {
  FgControls *controls = &world->controls;
  if (input->player > FG_MAX_PLAYERS || !isfinite(input->x) || !isfinite(input->y))
    return;
  FgWaitingInput *waiting = FG_PUSH(controls->inputs);
  *waiting = (FgWaitingInput){*input, controls->input_text.count};
  waiting->input.player = input->player ? input->player : 1;
  for (const char *c = input->text; c && *c; c++)
    *FG_PUSH(controls->input_text) = *c;
  *FG_PUSH(controls->input_text) = '\0';
}

bool fg_world_has_guest(const FgWorld *world, uint32_t player) {
  return player <= FG_MAX_PLAYERS && fg_controls_guest(&world->controls, player);
}

/* The modifier keys are the first keys, in the order of their bits. A key does not modify itself. */
static uint32_t held_modifiers(const FgControls *controls, uint32_t guest, uint32_t key) {
  uint32_t modifiers = 0;
  FG_EACH_ITEM (held, controls->held)
    if (held->key < 3 && held->key != key && held->guest == guest && !held->is_implied && !held->released)
      modifiers |= 1U << held->key;
  return modifiers;
}

static bool row_listens_to(const FgCompiledRow *row, const FgHeldKey *held) {
  return row->key == held->key &&
         (held->guest ? row->player == 1 : !held->gamepad || held->gamepad == row->player);
}

/* Sends the key's rows for that event, and tells whether every one of them was accepted. */
static bool send_rows(FgWorld *world, const FgHeldKey *held, FgKeyEvent event, uint32_t modifiers) {
  const FgCartridge *cartridge = world->cartridge;
  const FgCompiledRow *end = cartridge->rows + cartridge->header.counts.rows;
  bool has_exact_rows = false, accepted = true;
  for (const FgCompiledRow *row = cartridge->rows; row < end; row++)
    has_exact_rows |= row_listens_to(row, held) && row->modifiers == modifiers;
  for (const FgCompiledRow *row = cartridge->rows; row < end; row++) {
    if (!row_listens_to(row, held) || row->modifiers != (has_exact_rows ? modifiers : 0) ||
        (!held->guest && fg_world_has_guest(world, row->player)))
      continue;
    uint32_t player = held->guest ? held->guest : row->player;
    if (event == FG_KEY_DOWN && fg_queue_is_full(world, player))
      accepted = false;
    if (row->event == event)
      fg_queue_send(world, player, fg_cartridge_string(cartridge, row->command),
                    event == FG_KEY_UP && held->accepted ? FG_SEND_RELEASE : FG_SEND_AS_PLAYER);
  }
  return accepted;
}

static uint32_t gamepad_of(const FgInput *input) {
  return fg_key_at(input->code)->device == FG_DEVICE_GAMEPAD ? input->player : 0;
}

static FgHeldKey *find_held(FgControls *controls, const FgInput *input) {
  FG_EACH_ITEM (held, controls->held)
    if (held->key == input->code && held->gamepad == gamepad_of(input) &&
        held->guest == fg_controls_guest(controls, input->player) && !held->is_implied)
      return held;
  return NULL;
}

static bool is_in_play(const FgWorld *world) {
  return !world->room.paused && !world->beneath.count;
}

static void press(FgWorld *world, const FgInput *input) {
  FgControls *controls = &world->controls;
  FgHeldKey *held = find_held(controls, input);
  if (held && !held->released)
    return;
  uint32_t guest = fg_controls_guest(controls, input->player);
  uint32_t modifiers = held_modifiers(controls, guest, input->code);
  if (!held)
    held = FG_PUSH(controls->held);
  *held = (FgHeldKey){input->code, gamepad_of(input), modifiers,
                      guest,       .fresh = true,     .began_in_play = is_in_play(world)};
  held->accepted = send_rows(world, held, FG_KEY_DOWN, modifiers);
  const FgKey *key = fg_key_at(input->code);
  if (key->device == FG_DEVICE_MOUSE)
    *FG_PUSH(controls->clicks) =
        (FgClick){key->code - 1U, input->player, controls->players[input->player].pointer, FG_NONE};
}

static void release(FgWorld *world, FgHeldKey *held) {
  if (!held || held->released)
    return;
  held->released = true;
  send_rows(world, held, FG_KEY_UP, held->modifiers);
  if (held->began_in_play && !is_in_play(world))
    *FG_PUSH(world->controls.missed) = *held;
}

/* What stood still would otherwise take the keys to be held for ever. */
static void repeat_missed_releases(FgWorld *world) {
  if (!is_in_play(world))
    return;
  FG_EACH_ITEM (missed, world->controls.missed)
    send_rows(world, missed, FG_KEY_UP, missed->modifiers);
  world->controls.missed.count = 0;
}

static void let_go_of_everything(FgWorld *world, uint32_t guest) {
  FgControls *controls = &world->controls;
  FG_EACH_ITEM (held, controls->held)
    if (held->guest == guest)
      release(world, held);
  for (uint32_t player = 1; player <= (guest ? guest : FG_MAX_LOCAL_PLAYERS); player++)
    if (fg_controls_guest(controls, player) == guest)
      memset(controls->players[player].axes, 0, sizeof controls->players[player].axes);
}

/* Also ends what a local player held whose number a guest takes. */
static void move_player(FgWorld *world, uint32_t number, FgPlayerPlace place) {
  FgControls *controls = &world->controls;
  FgPlayer *player = &controls->players[number];
  if (player->place == FG_PLAYER_GUEST && place == FG_PLAYER_GUEST)
    return;
  FG_EACH_ITEM (held, controls->held)
    if (held->guest == number || held->gamepad == number)
      release(world, held);
  controls->guest_count += (place == FG_PLAYER_GUEST) - (player->place == FG_PLAYER_GUEST);
  *player = (FgPlayer){place, .queued = player->queued};
}

/* Alike but for the spaces between their words, and the case of their letters. */
static bool is_same_command(const char *a, const char *b) {
  char copies[2][FG_COMPLAINT_SIZE], *rests[2] = {copies[0], copies[1]};
  fg_utf8_copy(copies[0], FG_COMPLAINT_SIZE - 1, a, strlen(a));
  fg_utf8_copy(copies[1], FG_COMPLAINT_SIZE - 1, b, strlen(b));
  for (;;) {
    const char *first = fg_command_next_word(&rests[0]), *second = fg_command_next_word(&rests[1]);
    if (!first || !second || !fg_word_equal_in_any_script(first, second))
      return !first && !second;
  }
}

static bool is_row_of(const FgCompiledRow *row, const FgHeldKey *held, FgKeyEvent event) {
  return row->event == event && row_listens_to(row, held) && row->modifiers == held->modifiers;
}

static bool has_row(const FgCartridge *cartridge, const FgHeldKey *held, FgKeyEvent event, const char *text) {
  for (const FgCompiledRow *row = cartridge->rows; row < cartridge->rows + cartridge->header.counts.rows;
       row++)
    if (is_row_of(row, held, event) &&
        (!text || is_same_command(text, fg_cartridge_string(cartridge, row->command))))
      return true;
  return false;
}

/* A guest that sends its rows' commands itself holds a key from the command of its press until that of its
 * release, so that leaving can end it. */
static void infer_keys(FgWorld *world, uint32_t guest, const char *text) {
  const FgCartridge *cartridge = world->cartridge;
  bool is_known = false;
  FG_EACH_ITEM (held, world->controls.held) {
    if (held->guest != guest || !held->is_implied || held->released)
      continue;
    held->released = has_row(cartridge, held, FG_KEY_UP, text);
    is_known |= held->released || has_row(cartridge, held, FG_KEY_DOWN, text);
  }
  for (uint32_t i = 0; !is_known && i < cartridge->header.counts.rows; i++) {
    const FgCompiledRow *row = &cartridge->rows[i];
    FgHeldKey key = {row->key,         .modifiers = row->modifiers,       guest, .is_implied = true,
                     .accepted = true, .began_in_play = is_in_play(world)};
    is_known = is_row_of(row, &key, FG_KEY_DOWN) &&
               is_same_command(text, fg_cartridge_string(cartridge, row->command)) &&
               has_row(cartridge, &key, FG_KEY_UP, NULL);
    if (is_known)
      *FG_PUSH(world->controls.held) = key;
  }
}

static void apply(FgWorld *world, const FgInput *input, const char *text) {
  FgPlayer *player = &world->controls.players[input->player];
  uint32_t guest = fg_controls_guest(&world->controls, input->player);
  if (fg_talk_takes(world, input, text))
    return;
  switch (input->kind) {
  case FG_INPUT_DOWN:
    if (input->code < fg_key_count())
      press(world, input);
    break;
  case FG_INPUT_UP:
    if (input->code < fg_key_count())
      release(world, find_held(&world->controls, input));
    break;
  case FG_INPUT_BLUR:
    let_go_of_everything(world, guest);
    break;
  case FG_INPUT_COMMAND:
  case FG_INPUT_CONSOLE:
    fg_queue_send(world, input->player, text,
                  input->kind == FG_INPUT_CONSOLE ? FG_SEND_AS_AUTHOR : FG_SEND_AS_PLAYER);
    if (guest && input->kind == FG_INPUT_COMMAND)
      infer_keys(world, guest, text);
    break;
  case FG_INPUT_POINTER:
    player->pointer = (FgVector){input->x, input->y};
    player->has_pointed = true;
    break;
  case FG_INPUT_AXIS:
    if (input->code < FG_AXIS_COUNT)
      player->axes[input->code] = fg_clamp(input->x, -1, 1);
    break;
  case FG_INPUT_JOIN:
  case FG_INPUT_LEAVE:
    move_player(world, input->player, input->kind == FG_INPUT_JOIN ? FG_PLAYER_GUEST : FG_PLAYER_GONE);
    break;
  case FG_INPUT_TYPE:
  case FG_INPUT_COMPOSE:
    break;
  }
}

static void send_held_rows(FgWorld *world) {
  FgControls *controls = &world->controls;
  FG_EACH_ITEM (held, controls->held) {
    if (!held->released && !held->is_implied)
      send_rows(world, held, FG_KEY_HELD, held_modifiers(controls, held->guest, held->key));
    else if (held->fresh)
      send_rows(world, held, FG_KEY_HELD, held->modifiers);
  }
  uint32_t kept = 0;
  FG_EACH_ITEM (held, controls->held) {
    held->fresh = false;
    if (!held->released)
      controls->held.items[kept++] = *held;
  }
  controls->held.count = kept;
}

void fg_controls_step(FgWorld *world) {
  FgControls *controls = &world->controls;
  controls->clicks.count = 0;
  repeat_missed_releases(world);
  FG_EACH_ITEM (waiting, controls->inputs)
    apply(world, &waiting->input, controls->input_text.items + waiting->text);
  controls->inputs.count = controls->input_text.count = 0;
  send_held_rows(world);
  fg_queue_deliver(world);
  fg_talk_hear_commands(world);
}
