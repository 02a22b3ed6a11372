#include "insight/warnings/survey.h"

#include "model/fields.h"
#include "model/fold.h"
#include "model/names.h"
#include "model/scope.h"

static gboolean shelve_argument(FgRecord *record, gpointer shelved) {
  if (record->kind == FG_RECORD_ARGUMENT)
    g_hash_table_add(shelved, fg_name_fold(((FgArgument *)record)->text));
  return FALSE;
}

static guint count_up(GHashTable *counts, gpointer key) {
  guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + 1;
  g_hash_table_insert(counts, key, GUINT_TO_POINTER(count));
  return count;
}

void fg_survey_init(FgSurvey *survey, const FgProject *project, const FgCartridge *cartridge,
                    GPtrArray *problems) {
  *survey = (FgSurvey){project,
                       cartridge,
                       problems,
                       .scripts = fg_script_words_new(cartridge),
                       .included = g_hash_table_new(g_int64_hash, g_int64_equal),
                       .shelved = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       .hosts = g_hash_table_new(g_int64_hash, g_int64_equal),
                       .findings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  fg_uses_init(&survey->uses, cartridge);
  FG_EACH (FgOwner, scene, project->scenes)
    FG_EACH (FgLink, link, scene->links)
      g_hash_table_add(survey->included, &link->target);
  g_autoptr(GPtrArray) owners = fg_scope_owners(project);
  FG_EACH (FgOwner, owner, owners)
    FG_EACH (FgBehavior, behavior, owner->behaviors)
      if (!behavior->enabled)
        fg_record_walk(behavior, shelve_argument, survey->shelved);
  for (guint32 kind = 0; kind < cartridge->header.counts.kinds; kind++)
    FG_EACH_INDEX (rule, fg_kind_rules(cartridge, kind))
      if (fg_survey_is_played(survey, kind))
        count_up(survey->hosts, (gpointer)&cartridge->rules[rule].id);
}

void fg_survey_clear(FgSurvey *survey) {
  fg_uses_clear(&survey->uses);
  fg_script_words_free(survey->scripts);
  g_hash_table_unref(survey->included);
  g_hash_table_unref(survey->shelved);
  g_hash_table_unref(survey->hosts);
  g_hash_table_unref(survey->findings);
}

gboolean fg_survey_is_played(const FgSurvey *survey, guint32 kind) {
  const FgCartridgeHeader *header = &survey->cartridge->header;
  return kind < header->actor_count || kind == header->start ||
         (kind < header->actor_count + header->scene_count &&
          !g_hash_table_contains(survey->included, &survey->cartridge->kinds[kind].id));
}

gboolean fg_survey_is_shelved(const FgSurvey *survey, const char *name) {
  g_autofree char *folded = fg_name_fold(name);
  return g_hash_table_contains(survey->shelved, folded);
}

FgSetting fg_survey_setting(const FgSurvey *survey, guint32 kind, guint32 rule) {
  return (FgSetting){survey->project, survey->cartridge, kind, &survey->cartridge->rules[rule]};
}

static const FgBehavior *find_behavior(const FgSurvey *survey, guint32 rule, const FgOwner **owner) {
  FgSetting setting = fg_survey_setting(survey, FG_NONE, rule);
  return fg_naming_find_behavior(&setting, owner);
}

gboolean fg_survey_is_from_shortcut(const FgSurvey *survey, guint32 rule) {
  const FgOwner *owner;
  const FgBehavior *behavior = find_behavior(survey, rule, &owner);
  return fg_fold_of(owner, behavior) != NULL;
}

char *fg_survey_name(const FgSurvey *survey, guint32 kind, guint32 rule, guint32 home) {
  FgSetting setting = fg_survey_setting(survey, kind, rule);
  return fg_naming_behavior(&setting, home);
}

gboolean fg_survey_can_move(const FgSurvey *survey, FgMoveOfRule move) {
  const FgRule *rules = survey->cartridge->rules;
  return move.moved != FG_NONE && move.beside != FG_NONE && move.moved != move.beside &&
         rules[move.moved].kind == rules[move.beside].kind;
}

static FgId find_call(const FgBehavior *behavior, const FgRule *rule, guint32 call) {
  const GPtrArray *lists[] = {behavior->filters, behavior->actions, behavior->otherwise};
  FgSpan spans[] = {rule->filters, rule->actions, rule->otherwise};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    if (fg_span_has(spans[i], call))
      return ((FgRecord *)lists[i]->pdata[call - spans[i].first])->id;
  return behavior->event->record.id;
}

static FgFix describe_fix(const FgSurvey *survey, const FgMoveOfRule *move) {
  const FgCartridge *cartridge = survey->cartridge;
  const FgRule *moved = &cartridge->rules[move->moved];
  g_autofree char *first = fg_survey_name(survey, 0, move->moved, 0);
  g_autofree char *second = fg_survey_name(survey, 0, move->beside, 0);
  /* Translators: both are behaviors. */
  return (FgFix){g_strdup_printf(move->below ? _("Move %s below %s") : _("Move %s above %s"), first, second),
                 cartridge->kinds[moved->kind].id, moved->id, cartridge->rules[move->beside].id, move->below};
}

void fg_survey_warn(FgSurvey *survey, guint32 rule, guint32 call, char *message, const FgMoveOfRule *fix) {
  const FgRule *compiled = &survey->cartridge->rules[rule];
  const FgOwner *owner;
  const FgBehavior *behavior = find_behavior(survey, rule, &owner);
  FgSpot spot = {owner->record.id, compiled->id, find_call(behavior, compiled, call)};
  guint found = count_up(survey->findings, g_strdup_printf("%" G_GINT64_FORMAT, spot.call));
  if (found == GPOINTER_TO_UINT(g_hash_table_lookup(survey->hosts, &compiled->id))) {
    fg_problems_add(survey->problems, FG_SEVERITY_WARNING,
                    fg_cartridge_string(survey->cartridge, compiled->where), spot, message);
    if (fix)
      ((FgProblem *)survey->problems->pdata[survey->problems->len - 1])->fix = describe_fix(survey, fix);
  }
  g_free(message);
}
