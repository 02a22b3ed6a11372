#include "sound/encode.h"

#include "sound/memory-file.h"

#define RECIPE_PREFIX "Fungo sound: "

/* libvorbis puts a whole write on the stack, and has no settings for rates outside these. */
enum { BLOCK_FRAMES = 4096, LOWEST_OGG_RATE = 8000, HIGHEST_OGG_RATE = 192000 };

GBytes *fg_sound_encode(const FgSound *sound, FgEncoding encoding, const FgRecipe *recipe) {
  gboolean is_ogg =
      encoding != FG_ENCODING_WAV && sound->rate >= LOWEST_OGG_RATE && sound->rate <= HIGHEST_OGG_RATE;
  SF_INFO info = {.samplerate = sound->rate,
                  .channels = sound->channels,
                  .format = is_ogg ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
  GByteArray *bytes = g_byte_array_new();
  FgMemoryFile memory;
  SNDFILE *file = fg_memory_file_write(&memory, bytes, &info);
  if (is_ogg)
    sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &(double){encoding == FG_ENCODING_OGG ? 0.5 : 0.1},
               sizeof(double));
  if (recipe) {
    g_autofree char *text = fg_recipe_to_text(recipe), *comment = g_strconcat(RECIPE_PREFIX, text, NULL);
    sf_set_string(file, SF_STR_COMMENT, comment);
  }
  for (gsize frame = 0; frame < sound->frames; frame += BLOCK_FRAMES)
    sf_writef_short(file, sound->samples + frame * sound->channels,
                    (sf_count_t)MIN(BLOCK_FRAMES, sound->frames - frame));
  sf_close(file);
  return g_byte_array_free_to_bytes(bytes);
}

gboolean fg_sound_read_recipe(GBytes *bytes, FgRecipe *recipe) {
  FgMemoryFile memory;
  SNDFILE *file = fg_memory_file_read(&memory, bytes, &(SF_INFO){0});
  if (!file)
    return FALSE;
  const char *comment = sf_get_string(file, SF_STR_COMMENT);
  gboolean has_recipe = comment && g_str_has_prefix(comment, RECIPE_PREFIX) &&
                        fg_recipe_parse(comment + strlen(RECIPE_PREFIX), recipe);
  sf_close(file);
  return has_recipe;
}
