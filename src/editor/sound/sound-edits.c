#include "editor/sound/sound-edits.h"

#include "model/media.h"
#include "model/stock.h"
#include "sound/encode.h"

#include <glib/gi18n-lib.h>

/* Room for anything that the synthesiser makes. Longer sounds are compressed, to keep exports small. */
enum { MOST_WAV_SAMPLES = 1 << 17 };

const FgSoundPreset fg_sound_presets[] = {
    {N_("Jump"), "Hop"},
    {N_("Coin"), "Coin"},
    {N_("Laser"), "Zap"},
    {N_("Hit"), "Ouch"},
    {N_("Explosion"), "Boom"},
    {N_("Power-Up"), "Power"},
    {0},
};

GBytes *fg_stock_sound_read(const char *name) {
  g_autofree char *path = g_strdup_printf("sounds/%s.ogg", name);
  return fg_stock_read(path, NULL);
}

FgRecipe fg_sound_preset_get_recipe(const FgSoundPreset *preset) {
  g_autoptr(GBytes) file = fg_stock_sound_read(preset->stock);
  FgRecipe recipe = {0};
  g_warn_if_fail(fg_sound_read_recipe(file, &recipe));
  return recipe;
}

FgAsset *fg_sound_write(FgProject *project, FgAsset *asset, const FgSound *sound, const FgRecipe *recipe) {
  if (!asset) {
    asset = fg_record_new(project, FG_RECORD_SOUND);
    g_ptr_array_add(project->sounds, asset);
  }
  gboolean is_short = sound->frames * sound->channels <= MOST_WAV_SAMPLES;
  g_bytes_unref(asset->data);
  asset->data = fg_sound_encode(sound, is_short ? FG_ENCODING_WAV : FG_ENCODING_OGG, recipe);
  fg_set_text(&asset->format, fg_media_format(FG_RECORD_SOUND, asset->data));
  return asset;
}

void fg_sound_name(FgProject *project, FgAsset *asset, const char *name) {
  fg_set_text(&asset->name, "");
  g_autofree char *unused = fg_records_unused_name(project->sounds, name);
  fg_set_text(&asset->name, unused);
}
