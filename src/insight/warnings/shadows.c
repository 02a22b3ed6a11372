/* Finds the behaviors that come too late, because one above them has always removed their instance by then.
 */
#include "insight/warnings/survey.h"

enum { ANY_SIDE = 4 };

static gboolean removes(const FgCartridge *cartridge, guint32 call, FgWho who) {
  return fg_action_at(cartridge, call) == &fg_action_disappear &&
         fg_operands_at(cartridge, call)->index == who;
}

static gboolean always_removes_owner(const FgCartridge *cartridge, const FgRule *rule) {
  FG_EACH_INDEX (call, rule->actions) {
    if (rule->filters.count || fg_action_governs(fg_action_at(cartridge, call)))
      break;
    if (removes(cartridge, call, FG_WHO_SELF))
      return TRUE;
  }
  return FALSE;
}

static gboolean may_be(const FgCartridge *cartridge, guint32 actor, const FgOperand *with) {
  return with->form != FG_WHO_KIND || fg_kind_is(cartridge, actor, with->index);
}

static gboolean contact_covers(const FgCartridge *cartridge, const FgOperand *wide, const FgOperand *narrow) {
  if (wide[1].index != ANY_SIDE && wide[1].index != narrow[1].index)
    return FALSE;
  if (wide->form != FG_WHO_KIND || narrow->form != FG_WHO_KIND)
    return wide->form == FG_WHO_ANY || wide->form == narrow->form;
  gboolean has_members = FALSE;
  for (guint32 actor = 0; actor < cartridge->header.actor_count; actor++) {
    if (may_be(cartridge, actor, narrow) && !may_be(cartridge, actor, wide))
      return FALSE;
    has_members |= may_be(cartridge, actor, narrow);
  }
  return has_members;
}

/* Whether `wide` has its event whenever `narrow` has. */
static gboolean covers(const FgCartridge *cartridge, const FgRule *wide, const FgRule *narrow) {
  const FgOperand *a = fg_event_operands(cartridge, wide), *b = fg_event_operands(cartridge, narrow);
  FgEvent event = wide->event.descriptor;
  const FgDescriptor *descriptor = fg_descriptor_at(FG_ROLE_EVENT, event);
  if (event != narrow->event.descriptor)
    return FALSE;
  if (event == FG_EVENT_COLLISION || event == FG_EVENT_WHILE_COLLIDING || event == FG_EVENT_UNCOLLIDE)
    return contact_covers(cartridge, a, b);
  if (event == FG_EVENT_COMMAND || event == FG_EVENT_TRIGGER || descriptor == &fg_event_click)
    return a->index == b->index;
  return event == FG_EVENT_LOAD || event == FG_EVENT_EVERY_FRAME || descriptor == &fg_event_player_join ||
         descriptor == &fg_event_player_leave;
}

/* An instance that the other side of a collision removes still runs all of its behaviors for it. */
static gboolean may_be_removed_first(const FgSurvey *survey, const FgRule *late) {
  const FgCartridge *cartridge = survey->cartridge;
  for (guint32 actor = 0; actor < cartridge->header.actor_count; actor++) {
    if (!may_be(cartridge, actor, fg_event_operands(cartridge, late)))
      continue;
    if (cartridge->kinds[actor].may_have_scripts && fg_script_words_have(survey->scripts, "trg_", "hit"))
      return TRUE;
    FG_EACH_INDEX (rule, cartridge->kinds[actor].rules[FG_PHASE_COLLISION])
      FG_EACH_INDEX (call, fg_rule_all_actions(&cartridge->rules[rule]))
        if (removes(cartridge, call, FG_WHO_OTHER) || fg_action_at(cartridge, call) == &fg_action_run_code)
          return TRUE;
  }
  return FALSE;
}

static void warn(FgSurvey *survey, guint32 kind, guint32 early, guint32 late) {
  const FgCartridge *cartridge = survey->cartridge;
  const FgRule *rule = &cartridge->rules[late];
  g_autofree char *name = fg_survey_name(survey, kind, late, kind);
  g_autofree char *remover = fg_survey_name(survey, kind, early, kind);
  FgMoveOfRule move = {late, early, FALSE};
  gboolean mends = fg_survey_can_move(survey, move) && !(always_removes_owner(cartridge, rule) &&
                                                         covers(cartridge, rule, &cartridge->rules[early]));
  /* Translators: two behaviors, and an actor or a group. */
  char *message = g_strdup_printf(_("%s can never run: %s comes first, and always makes %s disappear."), name,
                                  remover, fg_kind_name(cartridge, rule->kind));
  fg_survey_warn(survey, late, FG_NONE, message, mends ? &move : NULL);
}

void fg_warn_of_shadows(FgSurvey *survey, guint32 kind) {
  const FgCartridge *cartridge = survey->cartridge;
  g_autoptr(GArray) removers = g_array_new(FALSE, FALSE, sizeof(guint32));
  FG_EACH_INDEX (late, fg_kind_rules(cartridge, kind)) {
    const FgRule *rule = &cartridge->rules[late];
    for (guint i = 0; i < removers->len; i++) {
      guint32 early = g_array_index(removers, guint32, i);
      if (covers(cartridge, &cartridge->rules[early], rule) &&
          !(rule->event.descriptor == FG_EVENT_COLLISION && may_be_removed_first(survey, rule))) {
        warn(survey, kind, early, late);
        break;
      }
    }
    if (always_removes_owner(cartridge, rule))
      g_array_append_val(removers, late);
  }
}
