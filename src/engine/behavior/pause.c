#include "engine/behavior/pause.h"

#include "engine/behavior/function.h"

/* What disappears during a pause stays in its contacts until step 5 runs again and ends them. */
void fg_pause_keep_contacts(FgWorld *world) {
  FgRoom *room = &world->room;
  if (!room->gone.count)
    return;
  FG_EACH_ITEM (contact, room->space.contacts.all)
    for (int party = 0; party < 2; party++)
      if (!fg_is_alive(world, contact->parties[party].slot))
        fg_owner(world, contact->parties[party].slot)->flags |= FG_REMEMBERED;
  uint32_t kept = 0;
  FG_EACH_ITEM (slot, room->awake)
    if (fg_is_alive(world, *slot))
      room->awake.items[kept++] = *slot;
  room->awake.count = kept;
}

static bool pause_play(FgContext *context, const FgOperand *operands) {
  context->world->room.pause_wanted = true;
  return true;
}

const FgDescriptor fg_action_pause = {
    .name = "pause",
    .label = N_("Pause the game"),
    .category = FG_CATEGORY_TIME,
    .sentence = N_("Pause the game"),
    .help = N_("From the next frame everything stands still, except the scene’s own behaviors and what is on "
               "a fixed layer such as the HUD."),
    .run = pause_play,
};

static bool resume_play(FgContext *context, const FgOperand *operands) {
  context->world->room.pause_wanted = false;
  return true;
}

const FgDescriptor fg_action_resume = {
    .name = "resume",
    .label = N_("End the pause"),
    .category = FG_CATEGORY_TIME,
    .sentence = N_("End the pause"),
    .help = N_("From the next frame everything goes on from where it stood."),
    .run = resume_play,
};

static double compute_paused(FgContext *context, const double *values, uint32_t count) {
  return context->world->room.paused;
}

FG_FUNCTION(paused, FG_CATEGORY_TIME, N_("1 while the game is paused, and otherwise 0."), FG_TRAIT_YES_OR_NO,
            {NULL});

static double compute_time(FgContext *context, const double *values, uint32_t count) {
  return (double)context->world->room.play_clock / FG_FRAME_RATE;
}

FG_FUNCTION(time, FG_CATEGORY_TIME,
            N_("The seconds for which this scene has been played, without its pauses."), 0, {NULL});
