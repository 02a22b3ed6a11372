/* The sound and font files that people bring. */
#include "model/media.h"
#include "model/stock.h"
#include "sound/sound.h"
#include "support/game.h"
#include "support/projects.h"
#include "support/scratch.h"

#include <gio/gio.h>
#include <math.h>
#include <sndfile.h>

/* Half a second of 440 Hz at half volume, in the first channel alone. */
static GBytes *encode(int format, int rate, int channels) {
  g_autoptr(FgScratch) scratch = fg_scratch_new();
  const char *path = fg_scratch_path(scratch, "sound");
  SNDFILE *file =
      sf_open(path, SFM_WRITE, &(SF_INFO){.samplerate = rate, .channels = channels, .format = format});
  g_assert_nonnull(file);
  for (int i = 0; i < rate / 2; i++)
    sf_writef_float(file, (float[6]){(float)sin(2 * G_PI * 440 * i / rate) / 2}, 1);
  sf_close(file);
  g_autoptr(GFile) written = g_file_new_for_path(path);
  return g_file_load_bytes(written, NULL, NULL, NULL);
}

static void test_formats(void) {
  const struct {
    const char *name;
    int format, rate, channels;
  } kinds[] = {
      {"wav", SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 8000, 1},
      {"wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT, 96000, 2},
      {"wav", SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 48000, 6},
      {"flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 44100, 2},
      {"ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 22050, 1},
      {"ogg", SF_FORMAT_OGG | SF_FORMAT_OPUS, 48000, 2},
      {"mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44100, 2},
  };
  g_autoptr(FgProject) project = fg_project_new("");
  for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_autoptr(GBytes) file = encode(kinds[i].format, kinds[i].rate, kinds[i].channels);
    FgAsset *asset = fg_media_add(project, FG_RECORD_SOUND, "/a b/Töne.v2.dat", file, NULL);
    g_assert_cmpstr(asset->format, ==, kinds[i].name);
    g_assert_true(fg_media_add(project, FG_RECORD_SOUND, "again", file, NULL) == asset);
    g_autoptr(FgSound) sound = fg_sound_decode(asset->name, file, NULL);
    g_assert_cmpfloat_with_epsilon(fg_sound_seconds(sound), 0.5, 0.001);
    int peak = 0;
    for (gsize frame = sound->frames / 4; frame < sound->frames / 2; frame++)
      peak = MAX(peak, sound->samples[frame * sound->channels]);
    g_assert_cmpfloat_with_epsilon(peak / 32768.0, 0.5, 0.03);
  }
  g_assert_cmpstr(((FgAsset *)project->sounds->pdata[1])->name, ==, "Töne.v2 2");
}

static void test_damage(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_test_project_new(FG_JSON({"format" : 1, "scenes" : [{"name" : "One"}]}));
  g_autoptr(GBytes) whole = fg_stock_read("sounds/Boom.ogg", NULL);
  g_autoptr(GBytes) cut = g_bytes_new_from_bytes(whole, 0, 200);
  g_autoptr(GBytes) empty = g_bytes_new(NULL, 0);
  g_assert_null(fg_media_add(project, FG_RECORD_SOUND, "cut.ogg", cut, &error));
  fg_test_assert_error(&error, FG_ERROR_DAMAGED, "The sound “cut.ogg” is damaged");
  g_assert_null(fg_media_add(project, FG_RECORD_SOUND, "empty.wav", empty, &error));
  fg_test_assert_error(&error, FG_ERROR_INVALID, "“empty.wav” is not a WAV");
  g_assert_cmpuint(project->sounds->len, ==, 0);
  fg_media_keep(project, FG_RECORD_SOUND, "Boom", cut);
  g_autoptr(GPtrArray) problems = fg_problems_new();
  g_assert_null(fg_compile(project, FG_COMPILE_WITH_MEDIA, problems));
  g_autofree char *text = fg_test_problems_text(problems);
  fg_assert_matches(text, "error: Sound Boom: The sound “Boom” is damaged*");
}

static void test_fonts(void) {
  static const char bytes[] = "OTTO\0\1\0\0\0\0\0\0head\0\0\0\0\0\0\0\x1c\0\0\0\4data";
  g_autoptr(GError) error = NULL;
  g_autoptr(FgProject) project = fg_project_new("");
  g_autoptr(GBytes) whole = g_bytes_new_static(bytes, 32), cut = g_bytes_new_static(bytes, 31);
  g_assert_null(fg_media_add(project, FG_RECORD_FONT, "Cut.otf", cut, &error));
  fg_test_assert_error(&error, FG_ERROR_DAMAGED, "The font “Cut.otf” is damaged");
  g_assert_cmpstr(fg_media_add(project, FG_RECORD_FONT, "Serif.ttf", whole, NULL)->format, ==, "otf");
  g_assert_cmpuint(project->fonts->len, ==, 1);
}

static void test_stock(void) {
  g_auto(GStrv) names = fg_stock_list("sounds");
  g_assert_nonnull(names[0]);
  for (char **name = names; *name; name++) {
    g_autofree char *path = g_strdup_printf("sounds/%s.ogg", *name);
    g_autoptr(GBytes) file = fg_stock_read(path, NULL);
    g_assert_true(fg_sound_check(*name, file, NULL));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sound-files/formats", test_formats);
  g_test_add_func("/sound-files/damage", test_damage);
  g_test_add_func("/sound-files/fonts", test_fonts);
  g_test_add_func("/sound-files/stock", test_stock);
  return g_test_run();
}
