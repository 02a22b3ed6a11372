/* Puts made, recorded and trimmed sounds into the project. No GTK here. */
#pragma once

#include "model/project.h"
#include "sound/recipe.h"
#include "sound/sound.h"

/* A kind of sound to start from. It has the recipe of a stock sound. */
typedef struct {
  const char *label; /* to be translated */
  const char *stock;
} FgSoundPreset;

/* Ends with a NULL label. */
extern const FgSoundPreset fg_sound_presets[];

FgRecipe fg_sound_preset_get_recipe(const FgSoundPreset *preset);
GBytes *fg_stock_sound_read(const char *name);

/* Makes `sound` the file of `asset`, or with NULL of a new one, which has no name yet. `recipe` may be NULL.
 */
FgAsset *fg_sound_write(FgProject *project, FgAsset *asset, const FgSound *sound, const FgRecipe *recipe);
/* For a sound that nothing uses yet. It gets a number after the name if that is taken. */
void fg_sound_name(FgProject *project, FgAsset *asset, const char *name);
