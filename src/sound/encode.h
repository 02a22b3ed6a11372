/* Writes sound files. A synthesised sound carries its recipe in the file's comment, wherever the file goes.
 */
#pragma once

#include "sound/recipe.h"
#include "sound/sound.h"

typedef enum {
  FG_ENCODING_WAV,       /* exact */
  FG_ENCODING_OGG,       /* a tenth of the size, and hard to tell apart */
  FG_ENCODING_SMALL_OGG, /* half of that again */
} FgEncoding;

/* `recipe` may be NULL. Falls back to WAV for a sound that Ogg cannot hold. */
GBytes *fg_sound_encode(const FgSound *sound, FgEncoding encoding, const FgRecipe *recipe);

/* False for a file that holds none. */
gboolean fg_sound_read_recipe(GBytes *bytes, FgRecipe *recipe);
