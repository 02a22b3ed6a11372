#include "editor/behaviors/runs.h"

#include "editor/behaviors/sentence.h"

enum { RUNS_IN_A_FOLD = 1 << 16 };

GPtrArray *fg_runs_list(const FgOwner *owner) {
  GPtrArray *runs = g_ptr_array_new_with_free_func(g_free);
  FgRun *run = NULL;
  for (guint i = 0; i < owner->behaviors->len; i++) {
    FgFold *fold = fg_fold_of(owner, owner->behaviors->pdata[i]);
    if (!fold || (run && run->fold != fold))
      run = NULL;
    if (fold && !run) {
      guint earlier = 0;
      FG_EACH (FgRun, other, runs)
        earlier += other->fold == fold;
      run = g_new(FgRun, 1);
      *run = (FgRun){{FG_RECORD_FOLD, -(fold->record.id % G_MAXINT32 * RUNS_IN_A_FOLD + earlier)},
                     fold,
                     i,
                     0,
                     earlier > 0};
      g_ptr_array_add(runs, run);
    }
    if (run)
      run->count++;
  }
  return runs;
}

const FgRun *fg_runs_find_at(const GPtrArray *runs, guint index) {
  FG_EACH (FgRun, run, runs)
    if (index >= run->first && index < run->first + run->count)
      return run;
  return NULL;
}

char *fg_run_list_titles(const FgRun *run, const FgOwner *owner) {
  GString *titles = g_string_new(NULL);
  for (guint i = 0; i < run->count; i++) {
    g_autofree char *title = fg_behavior_get_title(owner->behaviors->pdata[run->first + i]);
    g_string_append_printf(titles, "%s%s", i ? " › " : "", title);
  }
  return g_string_free(titles, FALSE);
}

gboolean fg_rows_move(GPtrArray *behaviors, guint first, guint count, guint gap) {
  if (gap > behaviors->len || (gap >= first && gap <= first + count))
    return FALSE;
  for (guint i = 0; i < count; i++) {
    if (gap < first)
      fg_records_move(behaviors, first + i, gap + i);
    else
      fg_records_move(behaviors, first, gap - 1);
  }
  return TRUE;
}
