#include "insight/why/hearing.h"

#include "model/names.h"
#include "model/script.h"

/* Naming an instance goes through all the others, and in a crowd the first few tell the story. */
enum { MOST_EXAMINED = 200, MOST_DEEDS = 32 };

static gboolean is_subject(const FgHearingOf *hearing, const FgWorld *world, guint32 slot) {
  const FgCartridge *cartridge = world->cartridge;
  const FgLiveOwner *owner = fg_owner(world, slot);
  FG_EACH_INDEX (i, cartridge->kinds[owner->kind].groups)
    if (cartridge->kinds[cartridge->indices[i]].id == hearing->subject)
      return TRUE;
  /* A scene has the behavior of one that it includes only by including it. */
  return slot == FG_SCENE_SLOT || cartridge->kinds[owner->kind].id == hearing->subject ||
         (owner->placement != FG_NONE && cartridge->placements[owner->placement].id == hearing->subject);
}

const FgRule *fg_hearing_find_rule(const FgHearingOf *hearing, const FgWorld *world, guint32 slot) {
  FG_EACH_INDEX (i, fg_kind_rules(world->cartridge, fg_owner(world, slot)->kind))
    if (world->cartridge->rules[i].id == hearing->behavior)
      return is_subject(hearing, world, slot) ? &world->cartridge->rules[i] : NULL;
  return NULL;
}

static gboolean is_now(const FgHearingOf *hearing, const FgWorld *world) {
  return world->frame == hearing->witness.inquiry->frame;
}

static gboolean is_chosen(const FgHearingOf *hearing, const FgContext *context) {
  return hearing->who == fg_handle(context->world, context->self).serial;
}

/* Takes the reason. */
static void offer(FgHearingOf *hearing, const FgWorld *world, guint32 slot, FgReason reason) {
  if (reason.got <= hearing->reason.got) {
    fg_reason_clear(&reason);
    return;
  }
  fg_reason_clear(&hearing->reason);
  g_free(hearing->title);
  hearing->reason = reason;
  hearing->who = fg_handle(world, slot).serial;
  hearing->title = fg_witness_name_owner(world, slot);
  hearing->home = fg_owner_kind(world, slot)->id;
}

static void offer_removal(FgHearingOf *hearing, const FgWorld *world, guint32 slot, FgProgressMade got) {
  const FgKind *kind = fg_owner_kind(world, slot);
  const char *name = fg_cartridge_string(world->cartridge, kind->name);
  gboolean is_known =
      hearing->removed == fg_handle(world, slot).serial && fg_cause_is_written(&hearing->removal);
  g_autofree char *remover = is_known ? fg_cause_name(&hearing->removal, kind->id, TRUE) : NULL;
  offer(hearing, world, slot,
        remover ? fg_reason_new(got, _("%s had already made %s disappear."), remover, name)
                : fg_reason_new(got, _("%s had already disappeared."), name));
}

/* Called whenever another takes over, so the one at work is the one who removed them. */
static void notice_removals(FgHearingOf *hearing, const FgWorld *world) {
  for (; hearing->gone_seen < world->room.gone.count; hearing->gone_seen++) {
    guint32 slot = world->room.gone.items[hearing->gone_seen];
    if (!fg_hearing_find_rule(hearing, world, slot))
      continue;
    hearing->removal = fg_witness_get_cause(&hearing->witness);
    hearing->removed = fg_handle(world, slot).serial;
    if (hearing->met == slot && is_now(hearing, world))
      offer_removal(hearing, world, slot, FG_GOT_CLOSE);
  }
}

static void note_start(FgHearingOf *hearing, const FgWorld *world) {
  FgFrameStart *start = &hearing->start;
  start->last_serial = world->last_serial;
  FG_EACH_ITEM (held, world->controls.held)
    start->held[held->key] = TRUE;
  FG_EACH_ITEM (waiting, world->controls.inputs) {
    if (waiting->input.code >= fg_key_count())
      continue;
    start->pressed[waiting->input.code] |= waiting->input.kind == FG_INPUT_DOWN;
    start->released[waiting->input.code] |= waiting->input.kind == FG_INPUT_UP;
  }
}

static gboolean may_examine(FgHearingOf *hearing) {
  return hearing->reason.got < FG_GOT_CLOSE && hearing->examined++ < MOST_EXAMINED;
}

static void offer_no_event(FgHearingOf *hearing, const FgWorld *world, guint32 slot, const FgRule *rule) {
  offer(
      hearing, world, slot,
      fg_reason_for_no_event(&hearing->witness, &(FgContext){(FgWorld *)world, rule, slot}, &hearing->start));
}

/* A trigger that is sent later in the frame is part of the story, so its verdict waits. */
static gboolean is_judged_in_turn(const FgRule *rule) {
  return fg_event_phase(rule->event.descriptor) == FG_PHASE_TURN &&
         rule->event.descriptor != FG_EVENT_TRIGGER;
}

static gboolean was_removed_before(const FgHearingOf *hearing, const FgWorld *world, guint32 slot,
                                   const FgRule *rule) {
  const FgRule *remover = hearing->removal.setting.rule;
  gboolean by_later_row = hearing->removed == fg_handle(world, slot).serial &&
                          hearing->removal.kind == FG_CAUSE_BEHAVIOR && remover > rule &&
                          hearing->removal.setting.kind == fg_owner(world, slot)->kind;
  return !fg_is_alive(world, slot) && !by_later_row;
}

static void on_turn(void *data, const FgWorld *world, uint32_t slot, bool begins) {
  FgHearingOf *hearing = data;
  const FgRule *rule = !begins && is_now(hearing, world) ? fg_hearing_find_rule(hearing, world, slot) : NULL;
  if (!rule || fg_event_phase(rule->event.descriptor) != FG_PHASE_TURN || !may_examine(hearing))
    return;
  if (was_removed_before(hearing, world, slot, rule))
    offer_removal(hearing, world, slot, FG_GOT_NO_EVENT);
  else if (is_judged_in_turn(rule))
    offer_no_event(hearing, world, slot, rule);
}

static void examine_at_end(FgHearingOf *hearing, const FgWorld *world, guint32 slot) {
  const FgRule *rule = fg_hearing_find_rule(hearing, world, slot);
  guint32 flags = fg_owner(world, slot)->flags;
  hearing->instances += rule != NULL;
  if (!rule || !may_examine(hearing))
    return;
  g_autofree char *name = fg_witness_name_owner(world, slot);
  FgPhase phase = fg_event_phase(rule->event.descriptor);
  if (fg_owner_is_paused(world, slot) && (phase == FG_PHASE_TURN || phase == FG_PHASE_COLLISION))
    offer(hearing, world, slot,
          fg_reason_new(FG_GOT_NO_EVENT, _("the game was paused, so %s stood still."), name));
  else if (!(flags & FG_ALIVE))
    offer_removal(hearing, world, slot, FG_GOT_NO_EVENT);
  else if (fg_owner(world, slot)->serial > hearing->start.last_serial && !(flags & FG_LOADED) &&
           phase == FG_PHASE_TURN)
    offer(hearing, world, slot,
          fg_reason_new(FG_GOT_NO_EVENT,
                        _("%s had only just been spawned, and has its first turn in the next frame."), name));
  else if (!is_judged_in_turn(rule))
    offer_no_event(hearing, world, slot, rule);
}

static void on_step(void *data, const FgWorld *world, FgFrameStep step) {
  FgHearingOf *hearing = data;
  if (step == FG_STEP_INPUT)
    hearing->gone_seen = world->room.gone.count;
  else if (step > FG_STEP_INPUT && step < FG_STEP_DONE)
    notice_removals(hearing, world);
  if (step == FG_STEP_INPUT && hearing->command && fg_command_is_tried(world, hearing->command))
    hearing->came_close = world->frame;
  if (step == FG_STEP_INPUT && is_now(hearing, world))
    note_start(hearing, world);
  if (step != FG_STEP_DRAW || !is_now(hearing, world))
    return;
  examine_at_end(hearing, world, FG_SCENE_SLOT);
  FG_EACH_ITEM (slot, world->room.instances)
    examine_at_end(hearing, world, *slot);
}

static void note_stop(FgHearingOf *hearing, const FgContext *context) {
  const FgWorld *world = context->world;
  if (context->failed) {
    offer(hearing, world, context->self,
          fg_reason_new(FG_GOT_BAD_FILTER, _("one of its filters met an error. %s"), hearing->error));
  } else if (hearing->reason.got < FG_GOT_STOPPED) {
    offer(hearing, world, context->self, fg_reason_for_filter(&hearing->witness, context));
    hearing->did_otherwise = context->rule->otherwise.count > 0;
  }
}

/* Whether the run's `other` and its last action are all that there is to know of how it ended. */
static gboolean is_straight(const FgCartridge *cartridge, const FgRule *rule) {
  FG_EACH_INDEX (call, rule->filters)
    if (fg_filters[cartridge->calls[call].descriptor]->traits & FG_TRAIT_OFFERS_OTHER)
      return FALSE;
  FG_EACH_INDEX (call, rule->actions)
    if (fg_action_loops(fg_action_at(cartridge, call)))
      return FALSE;
  return TRUE;
}

static void note_end(FgHearingOf *hearing, const FgContext *context) {
  const FgCartridge *cartridge = context->world->cartridge;
  FgSpan actions = context->rule->actions;
  guint32 call = actions.count && context->call ? (guint32)(context->call - cartridge->calls) : FG_NONE;
  if (!fg_span_has(actions, call))
    return;
  const FgDescriptor *action = fg_action_at(cartridge, call);
  if (context->failed) {
    offer(hearing, context->world, context->self,
          fg_reason_new(FG_GOT_BAD_ACTION, _("its action %u, “%s”, met an error. %s"),
                        call - actions.first + 1, _(action->label), hearing->error));
  } else if (is_chosen(hearing, context) && !hearing->cut_short.got &&
             call + 1 < actions.first + actions.count) {
    if (action == &fg_action_wait)
      hearing->cut_short.got = FG_GOT_RESUMED;
    else if (action == &fg_action_only_if && is_straight(cartridge, context->rule))
      hearing->cut_short = fg_reason_for_condition(&hearing->witness, context);
  }
}

static void on_behavior(void *data, const FgContext *context, FgRunMoment moment) {
  FgHearingOf *hearing = data;
  const FgWorld *world = context->world;
  gboolean is_ours = context->rule->id == hearing->behavior && is_subject(hearing, world, context->self);
  if (is_ours && moment == FG_RUN_BEGINS) {
    hearing->came = world->frame;
    hearing->met = FG_NONE;
  }
  notice_removals(hearing, world);
  if (!is_ours || !is_now(hearing, world))
    return;
  if (moment == FG_RUN_STOPPED)
    note_stop(hearing, context);
  if (moment == FG_RUN_RESUMES)
    offer(hearing, world, context->self, (FgReason){FG_GOT_RESUMED});
  if (moment == FG_RUN_HOLDS) {
    hearing->runs++;
    g_hash_table_add(hearing->runners, GUINT_TO_POINTER(fg_handle(world, context->self).serial));
    if (hearing->reason.got < FG_GOT_RUN)
      offer(hearing, world, context->self, fg_reason_for_run(&hearing->witness, context));
  }
  if (moment == FG_RUN_ENDS && hearing->holds)
    note_end(hearing, context);
  hearing->holds = moment == FG_RUN_HOLDS || moment == FG_RUN_RESUMES;
}

static void on_script(void *data, const FgContext *context, uint32_t script, bool begins) {
  if (((FgHearingOf *)data)->witness.step > FG_STEP_INPUT &&
      ((FgHearingOf *)data)->witness.step < FG_STEP_DONE)
    notice_removals(data, context->world);
}

static void add_deed(FgHearingOf *hearing, const FgContext *context, FgDeed deed, FgSample value) {
  const FgCartridge *cartridge = context->world->cartridge;
  if (fg_actions[context->call->descriptor] != &fg_action_set || hearing->deeds->len == MOST_DEEDS)
    return;
  FgSetting setting = fg_witness_get_setting(&hearing->witness, context->self, context->rule);
  deed.name = fg_naming_property(&setting, cartridge->operands[context->call->operands]);
  fg_sample_copy(&deed.value, value);
  g_array_prepend_val(hearing->deeds, deed);
}

static void on_write(void *data, const FgContext *context, uint32_t slot, uint32_t column, double value) {
  FgHearingOf *hearing = data;
  FgCause cause = fg_witness_get_cause(&hearing->witness);
  if (!is_now(hearing, context->world) || hearing->undoing || !fg_cause_is_written(&cause))
    return;
  FgSample sample = fg_sample_peek(context->world, value);
  if (cause.setting.rule->id == hearing->behavior) {
    if (hearing->holds && !cause.script && is_chosen(hearing, context))
      add_deed(hearing, context, (FgDeed){slot, column}, sample);
    return;
  }
  FG_EACH_VALUE (FgDeed, deed, hearing->deeds) {
    if (deed->slot != slot || deed->column != column)
      continue;
    g_autofree char *first = fg_sample_spell(deed->value, sample.number);
    g_autofree char *second = fg_sample_spell(sample, deed->value.number);
    g_autofree char *writer = fg_cause_name(&cause, hearing->home, TRUE);
    if (!fg_sample_equal(deed->value, sample))
      hearing->undoing = g_strdup_printf(_("It set %s to %s, and then %s set that to %s."), deed->name, first,
                                         writer, second);
    return;
  }
}

static const FgRule *find_rule_for(const FgHearingOf *hearing, const FgWorld *world, guint32 slot,
                                   FgEvent event) {
  const FgRule *rule = fg_hearing_find_rule(hearing, world, slot);
  return rule && rule->event.descriptor == event ? rule : NULL;
}

static void on_blocked(void *data, const FgContext *context, uint32_t name) {
  FgHearingOf *hearing = data;
  const FgCartridge *cartridge = context->world->cartridge;
  const FgRule *rule = find_rule_for(hearing, context->world, context->self, FG_EVENT_TRIGGER);
  if (!rule || fg_event_operands(cartridge, rule)->index != name)
    return;
  hearing->came_close = context->world->frame;
  if (is_now(hearing, context->world))
    offer(hearing, context->world, context->self,
          fg_reason_new(FG_GOT_CLOSE, _("the trigger “%s” came, but the script %s blocked it."),
                        fg_cartridge_name(cartridge, name), hearing->witness.last_script));
}

static void on_sent(void *data, const FgContext *context, uint32_t slot, uint32_t name) {
  FgHearingOf *hearing = data;
  const FgCartridge *cartridge = context->world->cartridge;
  if (!hearing->trigger || name >= cartridge->header.counts.names ||
      !fg_name_equal(fg_cartridge_name(cartridge, name), hearing->trigger))
    return;
  gboolean arrives = fg_hearing_find_rule(hearing, context->world, slot) != NULL;
  hearing->came_close = arrives ? hearing->came_close : context->world->frame;
  if (context->world->frame + 1 < hearing->witness.inquiry->frame)
    return;
  hearing->was_sent |= arrives;
  if (!arrives) {
    hearing->sender = fg_witness_get_cause(&hearing->witness);
    hearing->receiver = fg_kind_name(cartridge, fg_owner(context->world, slot)->kind);
  }
}

static void on_meets(void *data, const FgContext *context, uint32_t side, bool as_solid) {
  FgHearingOf *hearing = data;
  FgContext own = *context;
  own.rule = find_rule_for(hearing, context->world, context->self, FG_EVENT_COLLISION);
  gboolean is_wanted = own.rule && fg_contact_is_wanted(&own, context->other, as_solid);
  hearing->came_close = is_wanted ? context->world->frame : hearing->came_close;
  FgReason reason = is_wanted && is_now(hearing, context->world) && hearing->reason.got < FG_GOT_CLOSE
                        ? fg_reason_for_meeting(&own, side)
                        : (FgReason){0};
  hearing->met = reason.got && !reason.text ? context->self : FG_NONE;
  if (reason.text)
    offer(hearing, context->world, context->self, reason);
}

static void on_error(void *data, const FgGameError *error) {
  FgHearingOf *hearing = data;
  if (error->frame != hearing->witness.inquiry->frame)
    return;
  if (error->behavior == hearing->behavior)
    fg_set_text(&hearing->error, error->message);
  else if (!error->owner && !error->behavior && !error->script)
    g_ptr_array_add(hearing->start.refusals, g_strdup(error->message));
}

static void clear_deed(gpointer deed) {
  fg_sample_clear(&((FgDeed *)deed)->value);
  g_free(((FgDeed *)deed)->name);
}

void fg_hearing_hold(FgHearingOf *hearing, const FgInquiry *inquiry, FgId subject,
                     const FgBehavior *behavior) {
  const char *command = fg_call_get(behavior->event, "command");
  const FgCommand *declared = command ? fg_project_find_command(inquiry->project, command) : NULL;
  *hearing = (FgHearingOf){.subject = subject,
                           .command = declared ? declared->name : NULL,
                           .behavior = behavior->record.id,
                           .trigger = fg_call_get(behavior->event, "trigger"),
                           .start.refusals = fg_phrases_new(),
                           .runners = g_hash_table_new(NULL, NULL),
                           .met = FG_NONE,
                           .error = g_strdup(""),
                           .deeds = g_array_new(FALSE, FALSE, sizeof(FgDeed))};
  g_array_set_clear_func(hearing->deeds, clear_deed);
  fg_witness_init(&hearing->witness, inquiry,
                  (FgObserver){hearing, on_step, on_turn, on_behavior, on_script, on_write, on_blocked,
                               on_sent, on_meets},
                  &(FgHost){hearing, .error = on_error});
  fg_witness_run_to(&hearing->witness, inquiry->frame - 1);
  /* An error is told only once, and must be heard again in this frame. */
  hearing->witness.replay.world->reported.count = 0;
  fg_witness_run_to(&hearing->witness, inquiry->frame);
}

void fg_hearing_clear(FgHearingOf *hearing) {
  fg_witness_clear(&hearing->witness);
  fg_reason_clear(&hearing->reason);
  fg_reason_clear(&hearing->cut_short);
  g_ptr_array_unref(hearing->start.refusals);
  g_hash_table_unref(hearing->runners);
  g_array_unref(hearing->deeds);
  g_free(hearing->error);
  g_free(hearing->title);
  g_free(hearing->undoing);
}
