/* Who is playing. Each behavior remembers the list of players that it last saw, so one that stood still under
 * an overlay or in a pause still learns who came and went. */
#include "engine/behavior/function.h"
#include "engine/behavior/making.h"

typedef struct {
  FgValue numbers[FG_MAX_PLAYERS];
  uint32_t count;
} Players;

static void list_players(const FgControls *controls, Players *players) {
  uint32_t total = controls->guest_count + (controls->players[1].place == FG_PLAYER_LOCAL);
  players->count = 0;
  for (uint32_t player = 1; players->count < total; player++)
    if (fg_controls_guest(controls, player) || (player == 1 && controls->players[1].place == FG_PLAYER_LOCAL))
      players->numbers[players->count++] = player;
}

static bool includes(const Players *players, FgValue number) {
  for (uint32_t i = 0; i < players->count; i++)
    if (players->numbers[i] == number)
      return true;
  return false;
}

static void run_for_each(FgContext *context, const Players *these, const Players *but) {
  for (uint32_t i = 0; i < these->count && fg_is_alive(context->world, context->self); i++) {
    uint32_t only = fg_owner_player(context->world, context->self);
    context->sender = (uint32_t)these->numbers[i];
    if (!includes(but, these->numbers[i]) && (!only || only == context->sender))
      fg_context_run(context);
  }
  context->sender = 0;
}

static bool notice_players(FgContext *context, bool coming) {
  FgWorld *world = context->world;
  FgValue *memory = fg_cell(world, context->self, context->rule->event.memory);
  bool remembers = fg_heap_is_list(&world->heap, *memory);
  Players now, before;
  list_players(&world->controls, &now);
  before.count = remembers ? fg_heap_entry(&world->heap, *memory)->count : 0;
  if (before.count)
    memcpy(before.numbers, fg_heap_entry(&world->heap, *memory)->items, before.count * sizeof(FgValue));
  if (remembers && before.count == now.count &&
      !memcmp(before.numbers, now.numbers, now.count * sizeof(FgValue)))
    return true;
  FgValue list = fg_make_list(context, now.numbers, now.count);
  if (fg_is_failure(list))
    return false;
  *memory = list;
  /* A behavior that was edited while the game plays has forgotten, but nobody has come. */
  if (remembers || !(context->turn_flags & FG_LOADED))
    run_for_each(context, coming ? &now : &before, coming ? &before : &now);
  return true;
}

static bool player_join(FgContext *context, const FgOperand *operands) {
  return notice_players(context, true);
}

const FgDescriptor fg_event_player_join = {
    .name = "player_join",
    .label = N_("A player joins"),
    .category = FG_CATEGORY_INPUT,
    .sentence = N_("When a player joins"),
    .help = N_("When a guest comes, and at the start for each player who is there already. “sender()” is the "
               "player’s number."),
    .traits = FG_TRAIT_REMEMBERS,
    .run = player_join,
};

static bool player_leave(FgContext *context, const FgOperand *operands) {
  return notice_players(context, false);
}

const FgDescriptor fg_event_player_leave = {
    .name = "player_leave",
    .label = N_("A player leaves"),
    .category = FG_CATEGORY_INPUT,
    .sentence = N_("When a player leaves"),
    .help = N_("When a guest has gone. “sender()” is the player’s number. An instance whose Player is not 0 "
               "hears only of that player."),
    .traits = FG_TRAIT_REMEMBERS,
    .run = player_leave,
};

static double compute_players(FgContext *context, const double *values, uint32_t count) {
  Players players;
  list_players(&context->world->controls, &players);
  return fg_make_list(context, players.numbers, players.count);
}

FG_FUNCTION(
    players, FG_CATEGORY_INPUT,
    N_("A list of the numbers of those who play: 1 for whoever is at this computer, and each guest’s."), 0,
    {NULL});
