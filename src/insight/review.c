#include "insight/review.h"

#include "insight/warnings/survey.h"

void fg_review_cartridge(const FgProject *project, GBytes *cartridge, GPtrArray *problems) {
  FgCartridge *opened = fg_cartridge_open(g_bytes_get_data(cartridge, NULL), g_bytes_get_size(cartridge));
  FgSurvey survey;
  fg_survey_init(&survey, project, opened, problems);
  for (guint32 kind = 0; kind < opened->header.counts.kinds; kind++) {
    if (!fg_survey_is_played(&survey, kind))
      continue;
    fg_warn_of_order(&survey, kind);
    fg_warn_of_shadows(&survey, kind);
  }
  fg_warn_of_commands(&survey);
  fg_warn_of_triggers(&survey);
  fg_warn_of_scenes(&survey);
  fg_survey_clear(&survey);
  fg_cartridge_free(opened);
}

GPtrArray *fg_review(const FgProject *project) {
  GPtrArray *problems = fg_problems_new();
  g_autoptr(GBytes) cartridge = fg_compile(project, FG_COMPILE_WITHOUT_MEDIA, problems);
  if (cartridge)
    fg_review_cartridge(project, cartridge, problems);
  return problems;
}

gboolean fg_fix_apply(const FgFix *fix, FgProject *project) {
  FgOwner *owner = fix->owner ? fg_project_find(project, fix->owner) : NULL;
  guint from, to;
  if (!owner || !g_ptr_array_find(owner->behaviors, fg_records_find(owner->behaviors, fix->moved), &from) ||
      !g_ptr_array_find(owner->behaviors, fg_records_find(owner->behaviors, fix->beside), &to))
    return FALSE;
  fg_records_move(owner->behaviors, from, to + !!fix->below - (from < to));
  return TRUE;
}
