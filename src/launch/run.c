#include "launch/run.h"

#include "model/error.h"

#include <glib/gi18n-lib.h>

GBytes *fg_compile_and_report(const FgProject *project, FgCompileMode mode) {
  g_autoptr(GPtrArray) problems = fg_problems_new();
  GBytes *cartridge = fg_compile(project, mode, problems);
  fg_report_problems(problems);
  return cartridge;
}

gboolean fg_run_find_scene(const FgProject *project, const char *name, FgId *id, GError **error) {
  const FgRecord *scene = fg_records_find_named(project->scenes, name);
  *id = scene ? scene->id : 0;
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  fg_records_collect_names(project->scenes, known);
  return scene || !name || fg_fail_unknown(error, _("There is no scene called “%s”."), name, known);
}

FgExitStatus fg_run_project(const FgProject *project, const FgRunOptions *options) {
  g_autoptr(GError) error = NULL;
  FgId scene = 0;
  if (!fg_run_find_scene(project, options->scene, &scene, &error))
    return fg_report_error(error);
  g_autoptr(GBytes) cartridge = fg_compile_and_report(
      project, options->screenshot_path ? FG_COMPILE_WITH_MEDIA : FG_COMPILE_WITHOUT_MEDIA);
  return cartridge ? fg_headless_run(cartridge, scene, options) : FG_EXIT_FAULT;
}
