#include "player/project.h"

#include "export/icon.h"
#include "player/play.h"

enum { ICON_SIDE = 128 };

static GBytes *compile(const void *project, GPtrArray *problems) {
  return fg_compile(project, FG_COMPILE_WITH_MEDIA, problems);
}

FgExitStatus fg_play_project(const FgProject *project) {
  g_autoptr(GBytes) outline = fg_compile_and_report(project, FG_COMPILE_WITHOUT_MEDIA);
  g_autoptr(GBytes) icon = fg_export_icon(project, ICON_SIDE);
  return outline ? fg_play_in_window(&(FgPlayable){outline, icon, project->assets->len + project->sounds->len,
                                                   compile, project})
                 : FG_EXIT_FAULT;
}
