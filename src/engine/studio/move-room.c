/* A room's share of a live edit: its owners, and all that it has put off or begun. */
#include "engine/behavior/changes.h"
#include "engine/behavior/states.h"
#include "engine/behavior/turns.h"
#include "engine/studio/moving.h"
#include "engine/world/owners.h"

/* A trigger whose name the game no longer has. Nothing listens for it. */
#define UNHEARD (FG_NONE - 3)

FgValue fg_move_property(FgMove *move, FgValue value, FgValue old_start, FgValue start) {
  bool has_new_start =
      !fg_is_unset(start) &&
      (fg_is_unset(old_start) || !fg_heap_equal(&move->world->heap, fg_move_value(move, old_start), start));
  return has_new_start || (fg_is_unset(value) && !move->world->scripts) ? start : fg_move_value(move, value);
}

static uint32_t move_trigger_name(const FgMove *move, uint32_t name) {
  if (name >= move->matching.names.count)
    return name; /* one of the engine's own */
  return move->matching.names.items[name] == FG_NONE ? UNHEARD : move->matching.names.items[name];
}

static FgValue start_of(const FgCartridge *cartridge, uint32_t kind, uint32_t placement, uint32_t column) {
  FgSpan overrides = placement == FG_NONE ? (FgSpan){0} : cartridge->placements[placement].overrides;
  for (uint32_t i = overrides.first + overrides.count; i-- > overrides.first;)
    if (cartridge->overrides[i].column == column)
      return cartridge->overrides[i].value;
  return cartridge->values[cartridge->kinds[kind].starts.first + column];
}

/* `old` is the owner as it was, and `cells` its column 0 in the old room. */
static void move_cells(FgMove *move, uint32_t slot, const FgLiveOwner *old, const FgValue *cells) {
  FgWorld *world = move->world;
  const FgLiveOwner *owner = fg_owner(world, slot);
  const FgKind *was = &move->matching.from->kinds[old->kind];
  const uint32_t *columns = move->matching.columns[old->kind];
  size_t stride = world->room.column_length;
  for (uint32_t column = 0; column < fg_owner_kind(world, slot)->starts.count; column++)
    *fg_cell(world, slot, column) = start_of(world->cartridge, owner->kind, owner->placement, column);
  for (uint32_t column = 0; column < (columns ? was->starts.count : FG_BUILTIN_COUNT); column++) {
    uint32_t now = columns ? columns[column] : column;
    if (now == FG_NONE)
      continue;
    FgValue start = *fg_cell(world, slot, now), value = cells[column * stride];
    *fg_cell(world, slot, now) = fg_move_value(move, value);
    if (fg_is_alive(world, slot) || fg_is_unset(value))
      fg_owners_store(world, slot, now,
                      fg_move_property(move, value,
                                       start_of(move->matching.from, old->kind, old->placement, column),
                                       start));
  }
  if (columns && world->scripts)
    fg_move_script_properties(move,
                              &(FgMovingRow){slot, columns, was->properties, was->starts, cells, stride});
}

static void move_mail(FgMove *move, FgMailbox mailbox) {
  FgMailCell *cells = move->world->room.mail.cells.items;
  for (uint32_t at = mailbox.first; at != FG_NONE; at = cells[at].next) {
    if (cells[at].name == FG_STATE_ENTERED)
      cells[cells[at].next].value = fg_matching_name(&move->matching, (uint32_t)cells[cells[at].next].value);
    cells[at].name = move_trigger_name(move, cells[at].name);
  }
}

static void move_looks(FgMove *move, uint32_t slot, const FgLiveOwner *old, FgValue old_state) {
  FgWorld *world = move->world;
  FgLiveOwner *owner = fg_owner(world, slot);
  const FgKind *was = &move->matching.from->kinds[old->kind], *kind = fg_owner_kind(world, slot);
  uint32_t layer = owner->placement == FG_NONE ? 0 : world->cartridge->placements[owner->placement].layer;
  fg_owners_put_on_layer(world, slot, layer ? layer : kind->layer);
  if (!fg_is_alive(world, slot))
    return;
  if (!fg_heap_equal(&world->heap, *fg_cell(world, slot, FG_STATE), fg_move_value(move, old_state)))
    fg_states_start(world, slot);
  else if (fg_owner_state(world, slot)->name != FG_NONE)
    *fg_cell(world, slot, FG_STATE) = fg_owner_state(world, slot)->spelling;
  bool is_reshaped =
      !fg_states_collide_alike(&move->matching.from->states[old->state], fg_owner_state(world, slot));
  owner->flags |= is_reshaped ? FG_SET_SIZE : 0;
  if (is_reshaped || was->body != kind->body || was->sensed != kind->sensed ||
      ((old->flags ^ owner->flags) & FG_ON_SCREEN))
    fg_owners_wake(world, slot);
}

/* What has lost its actor counts as a tile from here on, which has the built-in properties and no more. */
static void move_owner(FgMove *move, uint32_t slot, const FgValue *old_cells) {
  FgWorld *world = move->world;
  FgLiveOwner *owner = fg_owner(world, slot), old = *owner;
  uint32_t kind = fg_matching_kind(&move->matching, old.kind);
  bool is_freed = old.flags & FG_FREED;
  owner->kind = kind == FG_NONE ? fg_cartridge_tile_kind(world->cartridge) : kind;
  owner->placement = old.placement == FG_NONE ? FG_NONE : move->matching.placements[old.placement];
  owner->state = kind == FG_NONE ? fg_owner_kind(world, slot)->states.first
                                 : fg_matching_state(&move->matching, old.kind, old.state);
  if (!world->scripts || kind == FG_NONE)
    owner->flags &= ~FG_SCRIPTED;
  owner->flags |= fg_owner_kind(world, slot)->scripts.count ? FG_SCRIPTED : 0;
  if (fg_is_alive(world, slot) &&
      (kind == FG_NONE || (old.placement != FG_NONE && owner->placement == FG_NONE)))
    fg_owners_remove(world, slot);
  if (!is_freed)
    move_cells(move, slot, &old, old_cells + slot);
  move_mail(move, owner->mailbox);
  if (slot != FG_SCENE_SLOT && !fg_is_tiles(world, slot))
    move_looks(move, slot, &old, old_cells[(size_t)FG_STATE * world->room.column_length + slot]);
}

/* A behavior that has changed drops its waits. */
static void move_later(FgMove *move) {
  FgLater *later = &move->world->room.later;
  uint32_t kept = 0;
  FG_EACH_ITEM (wait, later->waits) {
    uint32_t rule = move->matching.rules[wait->rule];
    if (rule == FG_NONE)
      continue;
    uint32_t shift =
        move->matching.to->rules[rule].actions.first - move->matching.from->rules[wait->rule].actions.first;
    wait->rule = rule;
    wait->arguments = fg_move_value(move, wait->arguments);
    wait->progress.next += shift;
    wait->progress.end += shift;
    for (uint32_t i = 0; i < wait->progress.depth; i++)
      wait->progress.loops[i].call += shift;
    later->waits.items[kept++] = *wait;
  }
  later->waits.count = kept;
  FG_EACH_ITEM (trigger, later->triggers) {
    trigger->name = move_trigger_name(move, trigger->name);
    trigger->arguments = fg_move_value(move, trigger->arguments);
  }
}

/* Comes before the owners move. Tells whether it can go on. */
static bool move_errand(FgMove *move, FgErrand *errand) {
  const FgMatching *matching = &move->matching;
  const FgWorld *world = move->world;
  const uint32_t *columns = matching->columns[fg_owner(world, errand->slot)->kind];
  if (!columns || !fg_handle_is_alive(world, (FgHandle){errand->slot, errand->serial}))
    return false;
  errand->call =
      errand->call < matching->from->header.counts.calls ? matching->calls[errand->call] : errand->call;
  if (errand->type == FG_ERRAND_TWEEN) {
    errand->tween.index = (errand->tween.of_game ? matching->game_columns : columns)[errand->tween.index];
    errand->tween.trigger = move_trigger_name(move, errand->tween.trigger);
    return errand->tween.index != FG_NONE;
  }
  if (errand->type != FG_ERRAND_TOUR)
    return true;
  const FgKind *scene = &matching->to->kinds[matching->kinds[fg_owner(world, FG_SCENE_SLOT)->kind]];
  const FgCompiledPath *old = &matching->from->paths[errand->tour.path];
  errand->tour.path = fg_matching_path(matching, scene, errand->tour.path);
  if (errand->tour.path == FG_NONE)
    return false;
  const FgCompiledPath *path = &matching->to->paths[errand->tour.path];
  if (path->points.count < old->points.count || path->closed != old->closed) {
    errand->tour.point = 0;
    errand->tour.backward = false;
  }
  return true;
}

static void move_show(FgMove *move) {
  const FgMatching *matching = &move->matching;
  FgShow *show = &move->world->room.show;
  const FgKind *scene = fg_owner_kind(move->world, FG_SCENE_SLOT);
  FG_EACH_ITEM (burst, show->bursts) {
    burst->picture = fg_matching_picture(matching, burst->picture);
    burst->layer = burst->layer == FG_NONE ? FG_NONE : fg_matching_layer(matching, scene, burst->layer);
  }
  uint32_t kept = 0;
  FG_EACH_ITEM (layer, show->switched_layers) {
    show->switched_layers.items[kept] = fg_matching_layer(matching, scene, *layer);
    kept += show->switched_layers.items[kept] != FG_NONE;
  }
  show->switched_layers.count = kept;
  FG_EACH_ITEM (line, show->talk.lines) {
    line->text = fg_move_value(move, line->text);
    line->speaker = fg_move_value(move, line->speaker);
  }
  FgQuestion *question = &show->talk.question;
  question->prompt = question->is_open ? fg_move_value(move, question->prompt) : 0;
  question->command = question->is_open ? matching->commands[question->command] : 0;
  question->is_open &= question->command != FG_NONE;
}

static void move_scene_seen(FgMove *move, uint32_t old_kind) {
  FgRoom *room = &move->world->room;
  FgValue *old = room->scene_seen;
  room->scene_seen = fg_allocate(move->matching.to->header.column_count, sizeof *old);
  fg_changes_remember_scene(move->world);
  for (uint32_t column = 0; column < move->matching.from->kinds[old_kind].starts.count; column++)
    if (move->matching.columns[old_kind][column] != FG_NONE)
      room->scene_seen[move->matching.columns[old_kind][column]] = fg_move_value(move, old[column]);
  free(old);
}

static void place_new_instances(FgMove *move, uint32_t old_scene) {
  FgWorld *world = move->world;
  FgSpan old = move->matching.from->kinds[old_scene].placements;
  FgSpan now = fg_owner_kind(world, FG_SCENE_SLOT)->placements;
  bool *is_known = fg_allocate(now.count, sizeof *is_known);
  uint32_t waiting = world->room.newcomers.count;
  for (uint32_t i = old.first; i < old.first + old.count; i++)
    if (move->matching.placements[i] != FG_NONE)
      is_known[move->matching.placements[i] - now.first] = true;
  fg_owners_add_tiles(world);
  for (uint32_t i = 0; i < now.count && world->room.instances.count < FG_MAX_INSTANCES; i++)
    if (!is_known[i])
      fg_owners_place(world, now.first + i);
  free(is_known);
  if (world->room.clock && world->room.newcomers.count > waiting)
    fg_owners_admit(world); /* so that they show while the game is paused */
}

static void enrol_all(FgWorld *world) {
  FgRoom *room = &world->room;
  room->turn_takers.count = room->watchers.count = room->show.labelled.count = 0;
  if (fg_is_present(world, FG_SCENE_SLOT))
    fg_owners_enrol(world, FG_SCENE_SLOT);
  FG_EACH_ITEM (slot, room->instances)
    if (fg_is_present(world, *slot))
      fg_owners_enrol(world, *slot);
}

void fg_move_room(FgMove *move) {
  FgWorld *world = move->world;
  FgRoom *room = &world->room;
  uint32_t old_scene = fg_owner(world, FG_SCENE_SLOT)->kind;
  FgVector old_size = fg_cell_pair(world, FG_SCENE_SLOT, FG_WIDTH);
  FgValue *old_cells = room->cells;
  FG_EACH_ITEM (errand, room->motion.errands)
    if (errand->type != FG_ERRAND_OVER && !move_errand(move, errand))
      errand->type = FG_ERRAND_OVER;
  room->cells =
      fg_allocate((size_t)room->column_length * world->cartridge->header.column_count, sizeof(FgValue));
  for (uint32_t slot = 0; slot < room->owners.count; slot++)
    move_owner(move, slot, old_cells);
  free(old_cells);
  FG_EACH_ITEM (cell, room->mail.cells)
    cell->value = fg_move_value(move, cell->value);
  move_scene_seen(move, old_scene);
  move_later(move);
  move_show(move);
  if (fg_is_zero(fg_subtract(room->camera.high, old_size)))
    room->camera.high = fg_cell_pair(world, FG_SCENE_SLOT, FG_WIDTH);
  FG_EACH_ITEM (own, room->own_cameras)
    if (fg_is_zero(fg_subtract(own->high, old_size)))
      own->high = fg_cell_pair(world, FG_SCENE_SLOT, FG_WIDTH);
  enrol_all(world);
  place_new_instances(move, old_scene);
}

/* Tells whether the owner has any behavior that is new or has changed. */
static bool start_new_rules(FgMove *move, uint32_t slot, FgPhase phase) {
  FgWorld *world = move->world;
  FgSpan rules = fg_owner_kind(world, slot)->rules[phase];
  bool has_any = false;
  for (uint32_t i = rules.first; i < rules.first + rules.count; i++) {
    FgContext context = {world, &world->cartridge->rules[i], slot};
    if (move->matching.kept_rules[i])
      continue;
    has_any = true;
    if (phase == FG_PHASE_CHANGE)
      fg_changes_begin_watching_for(world, slot, &context.rule->event);
    else if (context.rule->event.descriptor == FG_EVENT_TIMER && (fg_owner(world, slot)->flags & FG_LOADED))
      fg_turns_start_timer(&context);
  }
  return has_any;
}

void fg_move_settle_room(FgMove *move) {
  FgWorld *world = move->world;
  bool may_hear_more = false;
  FG_EACH_ITEM (slot, world->room.turn_takers)
    may_hear_more |= start_new_rules(move, *slot, FG_PHASE_TURN);
  FG_EACH_ITEM (slot, world->room.watchers)
    start_new_rules(move, *slot, FG_PHASE_CHANGE);
  FG_EACH_ITEM (contact, world->room.space.contacts.all)
    contact->hearing |= may_hear_more ? FG_HEARS_END : 0;
}
