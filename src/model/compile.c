#include "model/compile.h"

#include "model/compile/controls.h"
#include "model/compile/faces.h"
#include "model/compile/layers.h"
#include "model/compile/layout.h"
#include "model/compile/pictures.h"
#include "model/compile/rules.h"
#include "model/compile/scenes.h"
#include "model/compile/scripts.h"
#include "model/compile/sensing.h"
#include "model/compile/states.h"
#include "model/credits.h"
#include "model/scope.h"

static void declare_everything(FgCompiler *compiler) {
  const FgProject *project = compiler->project;
  compiler->header.actor_count = project->actors->len;
  compiler->header.scene_count = project->scenes->len;
  fg_compiler_declare(compiler, project->assets, 0);
  fg_compiler_declare(compiler, project->sounds, 0);
  fg_compiler_declare(compiler, project->fonts, 0);
  fg_scripts_declare(compiler);
  fg_compiler_declare(compiler, project->actors, 0);
  fg_compiler_declare(compiler, project->scenes, project->actors->len);
  fg_compiler_declare(compiler, project->groups, project->actors->len + project->scenes->len);
  fg_layouts_declare(compiler);
}

static void compile_owner(FgCompiler *compiler, const FgOwner *owner) {
  fg_compile_behaviors(compiler, owner);
  fg_compile_attachments(compiler, owner);
}

static void compile_actor(FgCompiler *compiler, const FgActor *actor) {
  fg_compile_face(compiler, actor);
  compile_owner(compiler, &actor->owner);
  FgKind *kind = fg_compiler_kind(compiler, &actor->owner);
  kind->body = actor->body;
  fg_compiler_go_to(compiler, (FgSpot){actor->owner.record.id}, "%s", actor->owner.name);
  if (*actor->layer)
    kind->layer = fg_compiler_require_layer(compiler, actor->layer);
  guint32 first = compiler->tables.indices->len;
  FG_EACH (FgLink, link, actor->owner.links)
    (void)FG_EMIT(compiler, indices, guint32, fg_compiler_index(compiler, link->target));
  kind->groups = FG_SPAN_SINCE(compiler, indices, first);
  fg_compile_states(compiler, actor);
}

static void compile_header(FgCompiler *compiler) {
  const FgProject *project = compiler->project;
  compiler->header.title = fg_compiler_string(compiler, project->title);
  g_autofree char *sources = fg_credits_describe_sources(project);
  compiler->header.author = fg_compiler_string(compiler, project->author);
  compiler->header.sources = fg_compiler_string(compiler, sources ? sources : "");
  compiler->header.window_width = project->window_width;
  compiler->header.window_height = project->window_height;
  compiler->header.pixel_art = project->pixel_art;
  compiler->header.start =
      project->start ? fg_compiler_index(compiler, project->start) : project->actors->len;
  fg_compiler_go_to(compiler, (FgSpot){0}, "%s", _("Game"));
  if (!project->scenes->len)
    fg_compiler_error(compiler, _("The game has no scene to play."));
}

static void check_limits(FgCompiler *compiler) {
  guint32 most = fg_most_instances(&compiler->header);
  compiler->is_repeating = FALSE;
  FG_EACH (FgOwner, scene, compiler->project->scenes) {
    fg_compiler_go_to(compiler, (FgSpot){scene->record.id}, "%s", scene->name);
    if (fg_compiler_kind(compiler, scene)->placements.count > most)
      fg_compiler_error(compiler, _("A scene holds at most %d instances."), (int)most);
  }
  fg_compiler_go_to(compiler, (FgSpot){0}, "%s", _("Game"));
  if (fg_compiler_is_full(compiler))
    fg_compiler_error(compiler,
                      _("The game’s scenes and behaviors take more than the limit of %d MB, counting groups "
                        "and included scenes each time they are used."),
                      FG_MOST_COMPILED_MEGABYTES);
}

static void compile_game(FgCompiler *compiler, FgCompileMode mode) {
  const FgProject *project = compiler->project;
  compile_header(compiler);
  fg_compile_scripts(compiler);
  fg_compile_controls(compiler);
  fg_compile_pictures(compiler, mode);
  fg_compile_fonts(compiler, mode);
  fg_compile_sounds(compiler, mode);
  FG_EACH (FgTileset, tileset, project->tilesets)
    fg_check_tileset(compiler, tileset);
  FG_EACH (FgOwner, group, project->groups)
    compile_owner(compiler, group);
  FG_EACH (FgActor, actor, project->actors)
    if (!fg_compiler_is_full(compiler))
      compile_actor(compiler, actor);
  FG_EACH (FgScene, scene, project->scenes) {
    if (fg_compiler_is_full(compiler))
      break;
    compile_owner(compiler, &scene->owner);
    fg_compile_scene(compiler, scene);
  }
  fg_layouts_emit(compiler);
  fg_compile_sensing(compiler);
  check_limits(compiler);
}

GBytes *fg_compile(const FgProject *project, FgCompileMode mode, GPtrArray *problems) {
  g_auto(FgCompiler) compiler;
  fg_compiler_init(&compiler, project, problems);
  declare_everything(&compiler);
  compile_game(&compiler, mode);
  return fg_problems_have_error(problems) ? NULL : fg_compiler_finish(&compiler);
}

GPtrArray *fg_check(const FgProject *project) {
  GPtrArray *problems = fg_problems_new();
  G_GNUC_UNUSED g_autoptr(GBytes) cartridge = fg_compile(project, FG_COMPILE_WITHOUT_MEDIA, problems);
  return problems;
}

GPtrArray *fg_check_behavior(const FgProject *project, const FgOwner *owner, const FgBehavior *behavior) {
  g_auto(FgCompiler) compiler;
  fg_compiler_init(&compiler, project, fg_problems_new());
  declare_everything(&compiler);
  g_ptr_array_set_size(compiler.problems, 0);
  guint index = owner->behaviors->len;
  g_ptr_array_find(owner->behaviors, behavior, &index);
  fg_compile_behavior(&compiler, owner, owner, behavior, index + 1);
  return compiler.problems;
}
