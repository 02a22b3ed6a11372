/* Finds the scenes that no play can get to, by spreading out from the first through all that its behaviors
 * can bring about. */
#include "insight/warnings/survey.h"

#include "engine/behavior/scenes.h"
#include "engine/words.h"
#include "model/names.h"

typedef struct {
  FgSurvey *survey;
  guint32 first, end;  /* the kinds that are scenes */
  gboolean *reached;   /* by kind */
  gboolean *present;   /* the kinds that can be in the scene that is being looked at */
  gboolean has_roamer; /* something that goes to “the next scene” may be in any */
} Search;

/* A name that is worked out is one of the game's texts, or is put together from one or from a number. */
static gboolean may_be_spelt(const FgCartridge *cartridge, const char *name) {
  g_autofree char *folded = fg_name_fold(name);
  for (guint32 i = 1; i < cartridge->header.counts.literals; i++) {
    g_autofree char *text = fg_name_fold(fg_cartridge_string(cartridge, cartridge->literals[i]));
    if (g_str_has_prefix(folded, text) || g_str_has_suffix(folded, text))
      return TRUE;
  }
  return fg_number_parse(name, &(double){0});
}

/* Whether the action names the scene, or may work out its name. */
static gboolean leads_to(const FgSurvey *survey, guint32 call, guint32 scene) {
  const FgCartridge *cartridge = survey->cartridge;
  const FgOperand *target = fg_action_operand(cartridge, call, FG_PARAMETER_SCENE);
  if (fg_action_at(cartridge, call) != &fg_action_go_to_scene_named)
    return target && target->form == FG_WHO_KIND && target->index == scene;
  const char *name = fg_kind_name(cartridge, scene);
  const FgInstruction *code = &cartridge->code[fg_operands_at(cartridge, call)->index];
  if (code->opcode == FG_OP_CONSTANT && code[1].opcode == FG_OP_END && !fg_is_number(code->constant))
    return fg_name_equal(fg_cartridge_string(cartridge, cartridge->literals[fg_heap_index(code->constant)]),
                         name);
  return may_be_spelt(cartridge, name) || fg_script_words_have(survey->scripts, "", name);
}

static void reach(Search *search, guint32 scene, GArray *waiting) {
  if (!search->reached[scene])
    g_array_append_val(waiting, scene);
  search->reached[scene] = TRUE;
}

/* Tells whether that kind, or anything that it can spawn, goes to “the next scene”. */
static gboolean admit(Search *search, guint32 kind, GArray *waiting) {
  const FgCartridge *cartridge = search->survey->cartridge;
  gboolean goes_on = FALSE;
  if (search->present[kind])
    return FALSE;
  search->present[kind] = TRUE;
  FG_EACH_INDEX (rule, fg_kind_rules(cartridge, kind)) {
    FG_EACH_INDEX (call, fg_rule_all_actions(&cartridge->rules[rule])) {
      const FgOperand *made = fg_action_operand(cartridge, call, FG_PARAMETER_ACTOR);
      const FgOperand *target = fg_action_operand(cartridge, call, FG_PARAMETER_SCENE);
      goes_on |= made ? admit(search, made->index, waiting) : target && target->form == FG_WHO_NEXT;
      if (target && target->form == FG_WHO_KIND)
        reach(search, target->index, waiting);
      if (fg_action_at(cartridge, call) != &fg_action_go_to_scene_named)
        continue;
      for (guint32 scene = search->first; scene < search->end; scene++)
        if (!search->reached[scene] && leads_to(search->survey, call, scene))
          reach(search, scene, waiting);
    }
  }
  return goes_on;
}

/* Whether the actor may be in any scene: because a script may make it, or it may arrive through a door. */
static gboolean may_roam(const FgSurvey *survey, guint32 actor, gboolean has_doors) {
  const FgCartridge *cartridge = survey->cartridge;
  if (fg_script_words_have(survey->scripts, "", "Spawn") ||
      fg_script_words_have(survey->scripts, "", "Shoot"))
    return fg_script_words_have(survey->scripts, "", fg_kind_name(cartridge, actor)) ||
           may_be_spelt(cartridge, fg_kind_name(cartridge, actor)) || has_doors;
  return has_doors;
}

static gboolean has_doors(const FgCartridge *cartridge) {
  for (guint32 kind = 0; kind < cartridge->header.counts.kinds; kind++)
    FG_EACH_INDEX (rule, fg_kind_rules(cartridge, kind))
      FG_EACH_INDEX (call, fg_rule_all_actions(&cartridge->rules[rule]))
        if ((fg_action_at(cartridge, call) == &fg_action_change_scene ||
             fg_action_at(cartridge, call) == &fg_action_go_to_scene_named) &&
            fg_operands_at(cartridge, call)[1].index != FG_NONE)
          return TRUE;
  return FALSE;
}

static void spread(Search *search) {
  const FgSurvey *survey = search->survey;
  const FgCartridge *cartridge = survey->cartridge;
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(guint32));
  reach(search, cartridge->header.start, waiting);
  for (guint32 scene = search->first; scene < search->end; scene++)
    if (fg_script_words_may_name(survey->scripts, FG_PARAMETER_SCENE, fg_kind_name(cartridge, scene)) ||
        fg_survey_is_shelved(survey, fg_kind_name(cartridge, scene)))
      reach(search, scene, waiting);
  search->has_roamer = fg_script_words_have(survey->scripts, "", "@next") ||
                       fg_script_words_have(survey->scripts, "", "next") ||
                       fg_survey_is_shelved(survey, "@next");
  gboolean doors = has_doors(cartridge);
  for (guint32 actor = 0; actor < search->first; actor++)
    if (may_roam(survey, actor, doors))
      search->has_roamer |= admit(search, actor, waiting);
  for (guint i = 0; i < waiting->len; i++) {
    guint32 scene = g_array_index(waiting, guint32, i);
    memset(search->present, 0, search->end * sizeof(gboolean));
    gboolean goes_on = admit(search, scene, waiting);
    FG_EACH_INDEX (placement, cartridge->kinds[scene].placements)
      goes_on |= admit(search, cartridge->placements[placement].kind, waiting);
    /* In a scene that is opened on top, “the next” is counted from the one under it. */
    if (goes_on && !search->has_roamer && fg_scene_is_overlay(cartridge, scene)) {
      search->has_roamer = TRUE;
      for (guint earlier = 0; earlier < i; earlier++)
        reach(search, fg_scene_after(cartridge, g_array_index(waiting, guint32, earlier)), waiting);
    }
    if (goes_on || search->has_roamer)
      reach(search, fg_scene_after(cartridge, scene), waiting);
  }
}

static char *describe(const FgSurvey *survey, guint32 scene) {
  const FgCartridge *cartridge = survey->cartridge;
  g_autoptr(GPtrArray) doors = fg_phrases_new();
  for (guint32 kind = 0; kind < cartridge->header.counts.kinds; kind++)
    FG_EACH_INDEX (rule, fg_kind_rules(cartridge, kind))
      FG_EACH_INDEX (call, fg_rule_all_actions(&cartridge->rules[rule]))
        if (kind != scene && leads_to(survey, call, scene))
          fg_phrases_take(doors, fg_survey_name(survey, kind, rule, FG_NONE));
  g_autofree char *names = fg_phrases_join(doors, FALSE);
  if (!doors->len)
    return g_strdup_printf(_("Players can never reach the scene %s: no behavior goes to it."),
                           fg_kind_name(cartridge, scene));
  /* Translators: the second %s is one or more behaviors. */
  return g_strdup_printf(_("Players can never reach the scene %s: the only way in is by %s, and they never "
                           "get that far."),
                         fg_kind_name(cartridge, scene), names);
}

void fg_warn_of_scenes(FgSurvey *survey) {
  const FgCartridgeHeader *header = &survey->cartridge->header;
  guint32 end = header->actor_count + header->scene_count;
  g_autofree gboolean *reached = g_new0(gboolean, end), *present = g_new0(gboolean, end);
  Search search = {survey, header->actor_count, end, reached, present};
  spread(&search);
  for (guint32 scene = search.first; scene < end; scene++) {
    if (reached[scene] || !fg_survey_is_played(survey, scene))
      continue;
    g_autofree char *message = describe(survey, scene);
    fg_problems_add(survey->problems, FG_SEVERITY_WARNING, fg_kind_name(survey->cartridge, scene),
                    (FgSpot){survey->cartridge->kinds[scene].id}, message);
  }
}
