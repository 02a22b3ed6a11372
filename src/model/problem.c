#include "model/problem.h"

static void free_problem(gpointer data) {
  FgProblem *problem = data;
  g_free(problem->place);
  g_free(problem->message);
  g_free(problem->fix.label);
  g_free(problem);
}

GPtrArray *fg_problems_new(void) {
  return g_ptr_array_new_with_free_func(free_problem);
}

void fg_problems_add(GPtrArray *problems, FgSeverity severity, const char *place, FgSpot spot,
                     const char *message) {
  FgProblem problem = {severity, g_strdup(place), g_strdup(message), spot};
  g_ptr_array_add(problems, g_memdup2(&problem, sizeof problem));
}

gboolean fg_problems_have_error(const GPtrArray *problems) {
  for (guint i = 0; i < problems->len; i++)
    if (((const FgProblem *)problems->pdata[i])->severity == FG_SEVERITY_ERROR)
      return TRUE;
  return FALSE;
}
