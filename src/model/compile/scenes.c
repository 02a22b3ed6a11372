#include "model/compile/scenes.h"

#include "model/compile/layers.h"
#include "model/compile/layout.h"
#include "model/compile/states.h"
#include "model/fields.h"
#include "model/scope.h"

static void compile_overrides(FgCompiler *compiler, const FgActor *actor, const FgInstance *instance) {
  (void)FG_EMIT(compiler, overrides, FgOverride, FG_X, instance->x);
  (void)FG_EMIT(compiler, overrides, FgOverride, FG_Y, instance->y);
  fg_check_starting_state(compiler, actor, instance->properties);
  FG_EACH (FgProperty, property, instance->properties) {
    guint32 column = fg_layout_require_column(compiler, &actor->owner, property->name);
    (void)FG_EMIT(compiler, overrides, FgOverride, column, fg_layout_value(compiler, property, column));
  }
}

static void compile_instances(FgCompiler *compiler, const FgScene *scene) {
  const FgOwner *owner = &scene->owner;
  g_autoptr(GHashTable) names = fg_compiler_new_name_table();
  g_autoptr(GPtrArray) layers = fg_scope_layers(compiler->project, scene);
  for (guint i = 0; i < scene->instances->len; i++) {
    const FgInstance *instance = scene->instances->pdata[i];
    guint32 kind = fg_compiler_index(compiler, instance->actor),
            first_override = compiler->tables.overrides->len;
    const FgActor *actor = compiler->project->actors->pdata[kind];
    if (*instance->name || *instance->layer || instance->properties->len)
      fg_compiler_go_to(compiler, (FgSpot){owner->record.id, instance->record.id}, _("%s, instance %u (%s)"),
                        owner->name, i + 1, *instance->name ? instance->name : actor->owner.name);
    if (*instance->name)
      fg_compiler_claim_name(compiler, names, instance);
    guint32 layer = *instance->layer ? fg_compiler_require_name(compiler, _("There is no layer called “%s”."),
                                                                instance->layer, g_ptr_array_ref(layers))
                                     : 0;
    compile_overrides(compiler, actor, instance);
    (void)FG_EMIT(compiler, placements, FgPlacement, instance->record.id, kind,
                  fg_compiler_string(compiler, instance->name),
                  *instance->name ? fg_compiler_name(compiler, instance->name) : 0, layer,
                  FG_SPAN_SINCE(compiler, overrides, first_override));
  }
}

static void compile_paths(FgCompiler *compiler, const FgScene *scene) {
  g_autoptr(GHashTable) names = fg_compiler_new_name_table();
  FG_EACH (FgPath, path, scene->paths) {
    g_autoptr(GArray) numbers = fg_numbers_parse(path->points);
    guint32 first = compiler->tables.values->len;
    fg_compiler_go_to(compiler, (FgSpot){scene->owner.record.id, path->record.id}, _("%s, path %s"),
                      scene->owner.name, path->name);
    fg_compiler_claim_name(compiler, names, path);
    if (!numbers->len || numbers->len % 2)
      fg_compiler_error(compiler, _("A path needs at least one point, and each point an X and a Y."));
    g_array_append_vals(compiler->tables.values, numbers->data, numbers->len);
    (void)FG_EMIT(compiler, paths, FgCompiledPath, fg_compiler_name(compiler, path->name), path->closed,
                  FG_SPAN_SINCE(compiler, values, first));
  }
}

void fg_compile_scene(FgCompiler *compiler, const FgScene *scene) {
  const FgOwner *owner = &scene->owner;
  g_autoptr(GPtrArray) parts = fg_scope_parts(compiler->project, owner);
  FgKind *kind = fg_compiler_kind(compiler, owner);
  guint32 first_placement = compiler->tables.placements->len, first_path = compiler->tables.paths->len;
  gboolean includes_itself = FALSE;
  kind->layers = fg_compile_layers(compiler, parts);
  FG_EACH (FgScene, part, parts) {
    compiler->is_repeating = part != scene;
    fg_compiler_kind(compiler, &part->owner)->skipped |= part != scene || part->skipped;
    compile_paths(compiler, part);
    compile_instances(compiler, part);
    FG_EACH (FgLink, link, part->owner.links)
      includes_itself |= link->target == owner->record.id;
  }
  kind->placements = FG_SPAN_SINCE(compiler, placements, first_placement);
  kind->paths = FG_SPAN_SINCE(compiler, paths, first_path);
  kind->remembered = scene->remembered;
  fg_compiler_go_to(compiler, (FgSpot){owner->record.id}, "%s", owner->name);
  if (includes_itself)
    fg_compiler_error(compiler, _("A scene cannot include itself, not even by way of another."));
}
