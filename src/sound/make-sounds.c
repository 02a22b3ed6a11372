/* Writes NAME.ogg beside each NAME.score or NAME.recipe that it is given. */
#include "sound/encode.h"
#include "sound/score.h"
#include "sound/synth.h"

static gboolean make(const char *path, GError **error) {
  g_autofree char *text = NULL;
  if (!g_file_get_contents(path, &text, NULL, error))
    return FALSE;
  FgRecipe recipe;
  gboolean is_recipe = g_str_has_suffix(path, ".recipe") && fg_recipe_parse(g_strchomp(text), &recipe);
  g_autoptr(FgSound) sound = is_recipe ? fg_synthesise(&recipe) : fg_score_render(text, error);
  if (!sound)
    return FALSE;
  gboolean is_music = fg_sound_seconds(sound) >= FG_SHORTEST_MUSIC_SECONDS;
  g_autoptr(GBytes) file =
      fg_sound_encode(sound, is_music ? FG_ENCODING_SMALL_OGG : FG_ENCODING_OGG, is_recipe ? &recipe : NULL);
  const char *dot = strrchr(path, '.');
  g_autofree char *output =
      g_strdup_printf("%.*s.ogg", (int)(dot ? (gsize)(dot - path) : strlen(path)), path);
  return g_file_set_contents(output, g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file), error);
}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; i++) {
    g_autoptr(GError) error = NULL;
    if (!make(argv[i], &error)) {
      g_printerr("%s: %s\n", argv[i], error->message);
      return 1;
    }
  }
  return 0;
}
