#include "model/compile/pictures.h"

#include "model/picture.h"
#include "sound/sound.h"

#include <math.h>

/* SVG pictures stay sharp on a screen of this size. */
static const double SCREEN_WIDTH = 3840, SCREEN_HEIGHT = 2160;

static void need_cells(FgPictureNeed *need, const FgAsset *asset, double width, double height) {
  need->width = fmax(need->width, width * asset->columns);
  need->height = fmax(need->height, height * asset->rows);
}

static FgPictureNeed find_need(const FgProject *project, const FgAsset *asset) {
  FgPictureNeed need = {
      .screen = fmax(2, fmin(SCREEN_WIDTH / project->window_width, SCREEN_HEIGHT / project->window_height))};
  FG_EACH (FgActor, actor, project->actors) {
    if (actor->picture == asset->record.id)
      need_cells(&need, asset, actor->owner.width, actor->owner.height);
    FG_EACH (FgState, state, actor->states)
      if ((state->picture ? state->picture : actor->picture) == asset->record.id)
        need_cells(&need, asset, fmax(state->width, actor->owner.width),
                   fmax(state->height, actor->owner.height));
  }
  return need;
}

/* `file` may be NULL. */
static FgCompiledAsset keep_file(FgCompiler *compiler, const FgAsset *asset, GBytes *file) {
  FgCompiledAsset compiled;
  memset(&compiled, 0, sizeof compiled);
  guint32 first = compiler->tables.media->len;
  if (file)
    g_array_append_vals(compiler->tables.media, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
  compiled.id = asset->record.id;
  compiled.name = fg_compiler_string(compiler, asset->name);
  compiled.bytes = FG_SPAN_SINCE(compiler, media, first);
  return compiled;
}

static void compile_picture(FgCompiler *compiler, const FgAsset *asset, FgCompileMode mode) {
  int width = 0, height = 0;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) png =
      mode == FG_COMPILE_WITH_MEDIA
          ? fg_picture_to_sharp_png(asset, find_need(compiler->project, asset), &width, &height, &error)
          : NULL;
  fg_compiler_go_to(compiler, (FgSpot){.record = asset->record.id}, _("Picture %s"), asset->name);
  if (error)
    fg_compiler_error(compiler, "%s", error->message);
  FgCompiledAsset compiled = keep_file(compiler, asset, png);
  compiled.columns = asset->columns;
  compiled.rows = asset->rows;
  compiled.origin_x = (float)asset->origin_x;
  compiled.origin_y = (float)asset->origin_y;
  compiled.pixel_art = asset->pixel_art;
  compiled.width = width;
  compiled.height = height;
  g_array_append_val(compiler->tables.assets, compiled);
}

void fg_compile_pictures(FgCompiler *compiler, FgCompileMode mode) {
  FG_EACH (FgAsset, asset, compiler->project->assets)
    compile_picture(compiler, asset, mode);
}

void fg_compile_fonts(FgCompiler *compiler, FgCompileMode mode) {
  FG_EACH (FgAsset, font, compiler->project->fonts) {
    FgCompiledAsset compiled = keep_file(compiler, font, mode == FG_COMPILE_WITH_MEDIA ? font->data : NULL);
    g_array_append_val(compiler->tables.fonts, compiled);
  }
}

void fg_compile_sounds(FgCompiler *compiler, FgCompileMode mode) {
  FG_EACH (FgAsset, sound, compiler->project->sounds) {
    guint32 first = compiler->tables.media->len;
    g_autoptr(GError) error = NULL;
    fg_compiler_go_to(compiler, (FgSpot){.record = sound->record.id}, _("Sound %s"), sound->name);
    if (mode == FG_COMPILE_WITH_MEDIA && fg_sound_check(sound->name, sound->data, &error))
      g_array_append_vals(compiler->tables.media, g_bytes_get_data(sound->data, NULL),
                          g_bytes_get_size(sound->data));
    else if (error)
      fg_compiler_error(compiler, "%s", error->message);
    (void)FG_EMIT(compiler, sounds, FgCompiledAsset, sound->record.id,
                  fg_compiler_string(compiler, sound->name), FG_SPAN_SINCE(compiler, media, first));
  }
}
