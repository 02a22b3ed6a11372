/* What happened to bring a behavior's event about, or happened instead. */
#include "insight/why/reason.h"

#include "engine/behavior/pointer.h"

#include <math.h>

enum { ANY_SIDE = 4 };

/* One owner and one behavior, with the words that most sentences need. */
typedef struct {
  const FgWitness *witness;
  const FgContext *context;
  const FgWorld *world;
  const FgOperand *operands;
  char *owner;
} Case;

static Case open_case(const FgWitness *witness, const FgContext *context) {
  return (Case){witness, context, context->world, fg_call_operands(context->world, &context->rule->event),
                fg_witness_name_owner(context->world, context->self)};
}

static void close_case(Case *at) {
  g_free(at->owner);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Case, close_case)

static char *name_property(const Case *at) {
  FgSetting setting = fg_witness_get_setting(at->witness, at->context->self, at->context->rule);
  return fg_naming_property(&setting, *at->operands);
}

static char *describe_event(const Case *at) {
  const FgCartridge *cartridge = at->world->cartridge;
  FgEvent event = at->context->rule->event.descriptor;
  g_autofree char *other = fg_witness_name_owner(at->world, at->context->other);
  g_autofree char *property = event == FG_EVENT_PROPERTY_CHANGE ? name_property(at) : NULL;
  if (fg_descriptor_at(FG_ROLE_EVENT, event) == &fg_event_player_join)
    return g_strdup_printf(_("player %u had joined"), at->context->sender);
  if (fg_descriptor_at(FG_ROLE_EVENT, event) == &fg_event_player_leave)
    return g_strdup_printf(_("player %u had left"), at->context->sender);
  switch (event) {
  case FG_EVENT_LOAD:
    /* Translators: these follow “Jump ran in frame 10: ”. */
    return g_strdup_printf(_("it was the first turn of %s"), at->owner);
  case FG_EVENT_EVERY_FRAME:
    return g_strdup(_("its event comes in every frame"));
  case FG_EVENT_TIMER:
    return g_strdup(_("its time was up"));
  case FG_EVENT_COMMAND:
    return g_strdup_printf(_("the command “%s” came"),
                           fg_cartridge_string(cartridge, cartridge->commands[at->operands->index].name));
  case FG_EVENT_TRIGGER:
    return g_strdup_printf(_("the trigger “%s” came"), fg_cartridge_name(cartridge, at->operands->index));
  case FG_EVENT_PROPERTY_CHANGE:
    return g_strdup_printf(_("%s had changed"), property);
  case FG_EVENT_DISAPPEAR:
    return g_strdup_printf(_("%s disappeared"), at->owner);
  case FG_EVENT_COLLISION:
    return g_strdup_printf(_("%s hit %s"), at->owner, other);
  case FG_EVENT_WHILE_COLLIDING:
    return g_strdup_printf(_("%s was touching %s"), at->owner, other);
  case FG_EVENT_UNCOLLIDE:
    return g_strdup_printf(_("%s had stopped touching %s"), at->owner, other);
  default:
    return g_strdup_printf(_("its event “%s” came"), _(fg_descriptor_at(FG_ROLE_EVENT, event)->label));
  }
}

FgReason fg_reason_for_run(const FgWitness *witness, const FgContext *context) {
  g_auto(Case) at = open_case(witness, context);
  const FgCartridge *cartridge = at.world->cartridge;
  FgSetting setting = fg_witness_get_setting(witness, context->self, context->rule);
  FgSpan filters = context->rule->filters;
  g_autofree char *event = describe_event(&at);
  if (!filters.count)
    return fg_reason_new(FG_GOT_RUN, _("%s."), event);
  if (filters.count > 1)
    return fg_reason_new(FG_GOT_RUN, _("%s, and all of its filters held."), event);
  if (fg_filters[cartridge->calls[filters.first].descriptor] != &fg_filter_holds)
    return fg_reason_new(FG_GOT_RUN, _("%s, and its filter held."), event);
  g_autoptr(FgFormula) formula = fg_formula_new(cartridge, fg_operands_at(cartridge, filters.first)->index);
  g_autofree char *condition = fg_formula_spell(formula, &setting);
  return fg_reason_new(FG_GOT_RUN, _("%s, and %s was true."), event, condition);
}

gboolean fg_contact_is_wanted(const FgContext *context, guint32 other, gboolean as_solid) {
  const FgOperand *with = fg_call_operands(context->world, &context->rule->event);
  return with->form == FG_WHO_KIND ? fg_owner_is(context->world, other, with->index)
                                   : with->form == FG_WHO_ANY || as_solid;
}

static gboolean is_wanted_side(const Case *at, guint32 side) {
  return at->operands[1].index == ANY_SIDE || (side & 1U << at->operands[1].index);
}

static const char *name_side(guint32 index) {
  /* Translators: these follow “on its”. */
  const char *names[] = {C_("side", "top"), C_("side", "bottom"), C_("side", "left"), C_("side", "right")};
  return names[index % G_N_ELEMENTS(names)];
}

static FgReason explain_wrong_side(const Case *at, guint32 other, guint32 side) {
  g_autofree char *name = fg_witness_name_owner(at->world, other);
  return fg_reason_new(FG_GOT_CLOSE, _("%s touched %s on its own %s side, but this needs its %s side."),
                       at->owner, name, name_side(g_bit_nth_lsf(side, -1)), name_side(at->operands[1].index));
}

FgReason fg_reason_for_meeting(const FgContext *context, guint32 side) {
  g_auto(Case) at = open_case(NULL, context);
  if (!is_wanted_side(&at, side))
    return explain_wrong_side(&at, context->other, side);
  if (at.operands->form == FG_WHO_SOLID && (fg_owner(at.world, context->self)->presence.solid_sides & side))
    return fg_reason_new(
        FG_GOT_CLOSE,
        _("%s was already against a solid on that side, and all solids on one side count as one."), at.owner);
  return (FgReason){FG_GOT_CLOSE};
}

static gboolean has_instance(const Case *at, guint32 kind) {
  FG_EACH_ITEM (slot, at->world->room.instances)
    if (*slot != at->context->self && fg_is_alive(at->world, *slot) && fg_owner_is(at->world, *slot, kind))
      return TRUE;
  return FALSE;
}

static FgReason explain_no_contact(const Case *at, FgEvent event) {
  gboolean is_kind = at->operands->form == FG_WHO_KIND;
  const FgCartridge *cartridge = at->world->cartridge;
  g_autofree char *kind =
      !is_kind
          ? NULL
          : g_strdup_printf(at->operands->index < cartridge->header.actor_count ? "%s" : _("a member of %s"),
                            fg_kind_name(cartridge, at->operands->index));
  const char *with = is_kind ? kind : at->operands->form == FG_WHO_SOLID ? _("a solid") : _("anything");
  if (is_kind && !has_instance(at, at->operands->index))
    return fg_reason_new(FG_GOT_NO_EVENT, _("there was no %s in the scene for %s to touch."),
                         fg_kind_name(cartridge, at->operands->index), at->owner);
  return fg_reason_new(FG_GOT_NO_EVENT,
                       event == FG_EVENT_COLLISION         ? _("%s did not hit %s.")
                       : event == FG_EVENT_WHILE_COLLIDING ? _("%s was not touching %s.")
                                                           : _("%s had not just been touching %s."),
                       at->owner, with);
}

static FgReason explain_contacts(const Case *at, FgEvent event) {
  const FgWorld *world = at->world;
  FgReason found = {0};
  for (guint32 index = fg_owner(world, at->context->self)->presence.first_contact; index != FG_NONE;) {
    const FgContact *contact = &world->room.space.contacts.all.items[index];
    int party = contact->parties[1].slot == at->context->self;
    const FgParty *own = &contact->parties[party];
    guint32 other = contact->parties[!party].slot;
    gboolean lasts = contact->state == FG_CONTACT_LASTING;
    index = own->next;
    if (!fg_contact_is_wanted(at->context, other, own->met_solid) || (!lasts && event != FG_EVENT_UNCOLLIDE))
      continue;
    if (lasts && event != FG_EVENT_WHILE_COLLIDING && is_wanted_side(at, own->side)) {
      g_autofree char *name = fg_witness_name_owner(world, other);
      fg_reason_clear(&found);
      return fg_reason_new(FG_GOT_CLOSE,
                           event == FG_EVENT_COLLISION
                               ? _("%s was already touching %s, and this runs only when a contact begins.")
                               : _("%s was still touching %s."),
                           at->owner, name);
    }
    if (!found.got && !is_wanted_side(at, own->side))
      found = explain_wrong_side(at, other, own->side);
  }
  return found.got ? found : explain_no_contact(at, event);
}

static FgReason explain_timer(const Case *at) {
  double due = *fg_cell(at->world, at->context->self, at->context->rule->event.memory);
  double left = due - fg_owner_clock(at->world, at->context->self);
  if (due == 0)
    return fg_reason_new(FG_GOT_NO_EVENT, _("its timer never started, because its seconds met an error."));
  if (left <= 0)
    return fg_reason_new(FG_GOT_NO_EVENT, _("its time was up earlier, and its timer does not repeat."));
  g_autofree char *seconds = fg_sample_spell((FgSample){left / FG_FRAME_RATE}, NAN);
  return fg_reason_new(FG_GOT_NO_EVENT, _("its timer had %s s to go, and was due in frame %.0f."), seconds,
                       at->world->frame + left);
}

static gboolean is_in_mailbox(const Case *at) {
  for (guint32 cell = fg_owner(at->world, at->context->self)->mailbox.first; cell != FG_NONE;) {
    FgTrigger trigger;
    cell = fg_mail_read(&at->world->room.mail, cell, &trigger);
    if (trigger.name == at->operands->index)
      return TRUE;
  }
  return FALSE;
}

static FgReason explain_trigger(const Case *at) {
  const FgCartridge *cartridge = at->world->cartridge;
  const char *name = fg_cartridge_name(cartridge, at->operands->index);
  if (is_in_mailbox(at))
    return fg_reason_new(
        FG_GOT_CLOSE,
        _("the trigger “%s” was sent after %s had begun its turn, so it comes in the next frame."), name,
        at->owner);
  FG_EACH_ITEM (delayed, at->world->room.later.triggers)
    if (delayed->name == at->operands->index &&
        delayed->serial == fg_handle(at->world, at->context->self).serial)
      return fg_reason_new(FG_GOT_CLOSE,
                           _("the trigger “%s” was sent with a delay, and was due in frame %u."), name,
                           at->world->frame + delayed->due - fg_owner_clock(at->world, at->context->self));
  g_autoptr(GPtrArray) senders = fg_phrases_new();
  guint32 home = fg_owner(at->world, at->context->self)->kind;
  for (guint32 kind = 0; kind < cartridge->header.actor_count + cartridge->header.scene_count; kind++) {
    FG_EACH_INDEX (rule, fg_kind_rules(cartridge, kind)) {
      FgSetting setting = {at->witness->inquiry->project, cartridge, kind, &cartridge->rules[rule]};
      FG_EACH_INDEX (call, fg_rule_all_actions(setting.rule)) {
        const FgOperand *sent = fg_action_operand(cartridge, call, FG_PARAMETER_TRIGGER);
        if (sent && sent->index == at->operands->index && fg_trigger_may_reach(cartridge, kind, call, home))
          fg_phrases_take(senders, fg_naming_behavior(&setting, home));
      }
    }
  }
  g_autofree char *names = fg_phrases_join(senders, TRUE);
  return senders->len
             ? fg_reason_new(FG_GOT_NO_EVENT, _("nothing sent the trigger “%s” to %s. %s can send it."), name,
                             at->owner, names)
             : fg_reason_new(FG_GOT_NO_EVENT,
                             _("nothing sent the trigger “%s” to %s, and no behavior ever does."), name,
                             at->owner);
}

static gboolean has_changed_since_noticing(const Case *at) {
  const FgWorld *world = at->world;
  FgOperand property = *at->operands;
  guint32 self = at->context->self;
  if (property.form == FG_SCOPE_GAME)
    return !fg_heap_equal(&world->heap, world->game[property.index], world->game_seen[property.index]);
  if (property.form == FG_SCOPE_OWN)
    return !fg_heap_equal(&world->heap, *fg_cell(world, self, property.index),
                          *fg_cell(world, self, at->context->rule->event.memory));
  guint32 column = fg_kind_column(world->cartridge, fg_owner_kind(world, FG_SCENE_SLOT), property.index);
  return property.form == FG_SCOPE_SCENE && column != FG_NONE &&
         !fg_heap_equal(&world->heap, *fg_cell(world, FG_SCENE_SLOT, column), world->room.scene_seen[column]);
}

static FgReason explain_no_change(const Case *at) {
  g_autofree char *property = name_property(at);
  FgReason reason =
      has_changed_since_noticing(at)
          ? fg_reason_new(FG_GOT_CLOSE,
                          _("%s changed late in this frame, so that is noticed only in the next."), property)
          : fg_reason_new(FG_GOT_NO_EVENT, _("%s was the same as a frame before."), property);
  fg_reason_lead_to(&reason, at->witness, at->context, *at->operands);
  reason.lead.moment = G_MAXUINT64;
  return reason;
}

static FgReason explain_click(const Case *at) {
  const FgChoice *buttons = fg_event_click.parameters->choices;
  FG_EACH_ITEM (click, at->world->controls.clicks) {
    if (click->button != at->operands->index && click->button < 3)
      return fg_reason_new(FG_GOT_CLOSE, _("the click was with the %s, but this needs the %s."),
                           _(buttons[click->button].label), _(buttons[at->operands->index].label));
    if (click->slot != FG_NONE && click->slot != FG_SCENE_SLOT &&
        fg_is_pointed_at(at->world, at->context->self)) {
      g_autofree char *winner = fg_witness_name_owner(at->world, click->slot);
      return fg_reason_new(FG_GOT_CLOSE, _("the click went to %s, which was in front of %s."), winner,
                           at->owner);
    }
  }
  return at->world->controls.clicks.count
             ? fg_reason_new(FG_GOT_NO_EVENT, _("the click was not on %s."), at->owner)
             : fg_reason_new(FG_GOT_NO_EVENT, _("nobody clicked."));
}

static FgReason explain_players(const Case *at, gboolean joins) {
  guint32 player = fg_owner_player(at->world, at->context->self);
  if (player)
    return fg_reason_new(FG_GOT_NO_EVENT,
                         joins ? _("%s hears only of player %u, who had not just joined.")
                               : _("%s hears only of player %u, who had not just left."),
                         at->owner, player);
  return fg_reason_new(FG_GOT_NO_EVENT, "%s",
                       joins ? _("no player had just joined.") : _("no player had just left."));
}

static FgReason explain_other_event(const Case *at, const FgDescriptor *event) {
  guint32 self = at->context->self;
  if (event == &fg_event_click)
    return explain_click(at);
  if (event == &fg_event_player_join || event == &fg_event_player_leave)
    return explain_players(at, event == &fg_event_player_join);
  if (event == &fg_event_pointer_enter || event == &fg_event_pointer_leave)
    return fg_reason_new(FG_GOT_NO_EVENT,
                         fg_is_pointed_at(at->world, self) ? _("the pointer stayed over %s.")
                                                           : _("the pointer was not over %s."),
                         at->owner);
  if (event == &fg_event_state_entered || event == &fg_event_animation_end) {
    const char *state = fg_sample_peek(at->world, *fg_cell(at->world, self, FG_STATE)).text;
    if (at->operands->index != FG_NONE && at->operands->index != fg_owner_state(at->world, self)->name)
      return fg_reason_new(FG_GOT_NO_EVENT, _("%s was in the state “%s”, not “%s”."), at->owner,
                           state ? state : "", fg_cartridge_name(at->world->cartridge, at->operands->index));
    return fg_reason_new(FG_GOT_NO_EVENT,
                         event == &fg_event_state_entered
                             ? _("%s had not entered that state just before its turn.")
                             : _("the animation of %s did not come to its end."),
                         at->owner);
  }
  if (event == &fg_event_path_end || event == &fg_event_leave_scene)
    return fg_reason_new(FG_GOT_NO_EVENT,
                         event == &fg_event_path_end ? _("%s had not just reached the end of a way.")
                                                     : _("%s had not just gone past that edge of the scene."),
                         at->owner);
  return fg_reason_new(FG_GOT_NO_EVENT, _("its event “%s” did not come."), _(event->label));
}

FgReason fg_reason_for_no_event(const FgWitness *witness, const FgContext *context,
                                const FgFrameStart *start) {
  g_auto(Case) at = open_case(witness, context);
  FgEvent event = context->rule->event.descriptor;
  switch (event) {
  case FG_EVENT_LOAD:
    /* Translators: the texts in this file follow “Jump did not run: ”. */
    return fg_reason_new(FG_GOT_NO_EVENT, _("it runs only in the first turn of %s."), at.owner);
  case FG_EVENT_TIMER:
    return explain_timer(&at);
  case FG_EVENT_COMMAND:
    return fg_reason_for_no_command(context, start);
  case FG_EVENT_TRIGGER:
    return explain_trigger(&at);
  case FG_EVENT_PROPERTY_CHANGE:
    return explain_no_change(&at);
  case FG_EVENT_DISAPPEAR:
    return fg_reason_new(FG_GOT_NO_EVENT, _("%s did not disappear."), at.owner);
  case FG_EVENT_COLLISION:
  case FG_EVENT_WHILE_COLLIDING:
  case FG_EVENT_UNCOLLIDE:
    return explain_contacts(&at, event);
  default:
    return explain_other_event(&at, fg_descriptor_at(FG_ROLE_EVENT, event));
  }
}
