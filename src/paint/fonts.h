/* The system's fonts, and a cartridge's own. Those of one thread must not be used on another. */
#pragma once

#include "engine/engine.h"

#include <pango/pango.h>

typedef struct FgFonts FgFonts;

/* `cartridge` may be NULL, and is not kept. */
FgFonts *fg_fonts_new(const FgCartridge *cartridge);
/* The same for fonts that are in no cartridge. Only their bytes are read. */
FgFonts *fg_fonts_new_from_files(const FgCartridgeAsset *files, uint32_t count);
void fg_fonts_free(FgFonts *fonts);

/* An empty layout whose measures scale exactly. Letters that the font lacks come from the system's, and so do
 * all if it is FG_NONE or cannot be read. */
PangoLayout *fg_fonts_new_layout(FgFonts *fonts, uint32_t font, bool bold, double size);
