#include "model/compile/pictures.h"

#include "model/file.h"
#include "model/picture.h"
#include "model/text/text.h"
#include "sound/encode.h"

#include <math.h>

/* SVG pictures stay sharp on a screen of this size. */
static const double SCREEN_WIDTH = 3840, SCREEN_HEIGHT = 2160;

/* The table grows by doubling, and is then copied into the cartridge. */
static void append_media(FgCompiler *compiler, const FgAsset *asset, GBytes *file) {
  guint64 total = compiler->tables.media->len + g_bytes_get_size(file);
  g_autoptr(GError) error = NULL;
  if (fg_file_check_memory(asset->name, MAX(total, MIN(3 * total, FG_MAX_PROJECT_BYTES)), &error))
    g_array_append_vals(compiler->tables.media, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
  else
    fg_compiler_error(compiler, "%s", error->message);
}

/* `file` may be NULL. */
static FgCompiledAsset keep_file(FgCompiler *compiler, const FgAsset *asset, GBytes *file) {
  FgCompiledAsset compiled;
  memset(&compiled, 0, sizeof compiled);
  guint32 first = compiler->tables.media->len;
  if (file)
    append_media(compiler, asset, file);
  compiled.id = asset->record.id;
  compiled.name = fg_compiler_string(compiler, asset->name);
  compiled.bytes = FG_SPAN_SINCE(compiler, media, first);
  return compiled;
}

typedef struct {
  const FgAsset *asset;
  FgPictureNeed need;
  GBytes *png;
  int width, height;
  GError *error;
} Conversion;

static void need_cells(const FgCompiler *compiler, Conversion *jobs, FgId picture, double width,
                       double height) {
  guint32 index = fg_compiler_index(compiler, picture);
  if (index >= compiler->project->assets->len)
    return;
  Conversion *job = &jobs[index];
  job->need.width = fmax(job->need.width, width * job->asset->columns);
  job->need.height = fmax(job->need.height, height * job->asset->rows);
}

static Conversion *plan_conversions(const FgCompiler *compiler) {
  const FgProject *project = compiler->project;
  double screen = fmax(2, fmin(SCREEN_WIDTH / project->window_width, SCREEN_HEIGHT / project->window_height));
  Conversion *jobs = g_new0(Conversion, project->assets->len);
  for (guint i = 0; i < project->assets->len; i++)
    jobs[i] = (Conversion){project->assets->pdata[i], {.screen = screen}};
  FG_EACH (FgActor, actor, project->actors) {
    need_cells(compiler, jobs, actor->picture, actor->owner.width, actor->owner.height);
    FG_EACH (FgState, state, actor->states)
      need_cells(compiler, jobs, state->picture ? state->picture : actor->picture,
                 fmax(state->width, actor->owner.width), fmax(state->height, actor->owner.height));
  }
  return jobs;
}

static void convert(gpointer data, gpointer unused) {
  Conversion *job = data;
  job->png = fg_picture_to_sharp_png(job->asset, job->need, &job->width, &job->height, &job->error);
}

/* Converting still measures the picture, and proves it sound. */
static void convert_for_browser(gpointer data, gpointer unused) {
  Conversion *job = data;
  job->png = fg_picture_to_sharp_png(job->asset, (FgPictureNeed){0}, &job->width, &job->height, &job->error);
  if (job->png && !g_str_equal(fg_picture_format(job->asset->data), "gif")) {
    g_bytes_unref(job->png);
    job->png = g_bytes_ref(job->asset->data);
  }
}

static void convert_on_all_cores(GFunc how, Conversion *jobs, guint count) {
  /* A compilation that waits for another finds the pictures converted. */
  static GMutex lock;
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);
  GThreadPool *pool = g_thread_pool_new(how, NULL, (int)g_get_num_processors(), FALSE, NULL);
  for (guint i = 0; i < count; i++)
    g_thread_pool_push(pool, &jobs[i], NULL);
  g_thread_pool_free(pool, FALSE, TRUE);
}

/* Takes what `job` holds. */
static void compile_picture(FgCompiler *compiler, const Conversion *job) {
  const FgAsset *asset = job->asset;
  g_autoptr(GError) error = job->error;
  g_autoptr(GBytes) png = job->png;
  fg_compiler_go_to(compiler, (FgSpot){.record = asset->record.id}, _("Picture %s"), asset->name);
  if (error)
    fg_compiler_error(compiler, "%s", error->message);
  FgCompiledAsset compiled = keep_file(compiler, asset, png);
  compiled.columns = asset->columns;
  compiled.rows = asset->rows;
  compiled.origin_x = (float)asset->origin_x;
  compiled.origin_y = (float)asset->origin_y;
  compiled.pixel_art = asset->pixel_art;
  compiled.width = job->width;
  compiled.height = job->height;
  g_array_append_val(compiler->tables.assets, compiled);
}

void fg_compile_pictures(FgCompiler *compiler, FgCompileMode mode) {
  const GPtrArray *assets = compiler->project->assets;
  g_autofree Conversion *jobs = plan_conversions(compiler);
  if (mode != FG_COMPILE_WITHOUT_MEDIA)
    convert_on_all_cores(mode == FG_COMPILE_FOR_BROWSER ? convert_for_browser : convert, jobs, assets->len);
  for (guint i = 0; i < assets->len; i++)
    compile_picture(compiler, &jobs[i]);
}

void fg_compile_fonts(FgCompiler *compiler, FgCompileMode mode) {
  FG_EACH (FgAsset, font, compiler->project->fonts) {
    FgCompiledAsset compiled =
        keep_file(compiler, font, mode != FG_COMPILE_WITHOUT_MEDIA ? font->data : NULL);
    g_array_append_val(compiler->tables.fonts, compiled);
  }
}

/* A WAV file may hold ADPCM and the like, which browsers do not read. */
static GBytes *sound_for(FgCompileMode mode, const FgAsset *sound) {
  enum { FORMAT_AT = 20, PLAIN = 1 };
  const guint8 *bytes = g_bytes_get_data(sound->data, NULL);
  gboolean is_unusual = g_bytes_get_size(sound->data) > FORMAT_AT && memcmp(bytes + 8, "WAVE", 4) == 0 &&
                        bytes[FORMAT_AT] != PLAIN;
  g_autoptr(FgSound) samples =
      mode == FG_COMPILE_FOR_BROWSER && is_unusual ? fg_sound_decode(sound->name, sound->data, NULL) : NULL;
  return samples ? fg_sound_encode(samples, FG_ENCODING_WAV, NULL) : g_bytes_ref(sound->data);
}

void fg_compile_sounds(FgCompiler *compiler, FgCompileMode mode) {
  FG_EACH (FgAsset, sound, compiler->project->sounds) {
    guint32 first = compiler->tables.media->len;
    g_autoptr(GError) error = NULL;
    fg_compiler_go_to(compiler, (FgSpot){.record = sound->record.id}, _("Sound %s"), sound->name);
    g_autoptr(GBytes) file = sound_for(mode, sound);
    if (mode != FG_COMPILE_WITHOUT_MEDIA && fg_sound_check(sound->name, file, &error))
      append_media(compiler, sound, file);
    else if (error)
      fg_compiler_error(compiler, "%s", error->message);
    (void)FG_EMIT(compiler, sounds, FgCompiledAsset, sound->record.id,
                  fg_compiler_string(compiler, sound->name), FG_SPAN_SINCE(compiler, media, first));
  }
}
