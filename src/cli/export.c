#include "cli/commands.h"

#include "engine/descriptor.h"
#include "export/export.h"
#include "model/file.h"

#include <glib/gi18n-lib.h>

FgExitStatus fg_cli_vet_export(const FgRequest *request) {
  if (!request->target || !request->output)
    return fg_usage_error(request, _("Both --target and --output are needed."));
  uint32_t target = fg_choice_index(fg_export_targets, request->target);
  if (target == FG_NONE) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (const FgChoice *choice = fg_export_targets; choice->name; choice++)
      g_string_append_printf(names, "%s%s", names->len ? ", " : "", choice->name);
    return fg_usage_error(request, _("There is no target “%s”. The choices are %s."), request->target,
                          names->str);
  }
  if (target != FG_EXPORT_WEB && (request->zip || request->remix))
    return fg_usage_error(request, _("--zip and --remix are for the target “web”."));
  return FG_EXIT_DONE;
}

static gboolean wants_archive(const FgRequest *request, FgExportTarget target) {
  if (target == FG_EXPORT_LINUX)
    return fg_file_has_extension(request->output, ".tar.gz") ||
           fg_file_has_extension(request->output, ".tgz");
  return request->zip || fg_file_has_extension(request->output, ".zip");
}

FgExitStatus fg_cli_export(const FgRequest *request, const FgProject *game) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) problems = fg_problems_new();
  FgExportTarget target = fg_choice_index(fg_export_targets, request->target);
  FgExportOptions options = {
      .target = target,
      .path = request->output,
      .as_archive = wants_archive(request, target),
      .remixable = request->remix,
  };
  fg_export(game, &options, problems, NULL, &error);
  fg_report_problems(problems);
  return fg_problems_have_error(problems) ? FG_EXIT_FAULT : fg_report_error(error);
}
