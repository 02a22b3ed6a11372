/* What a recording needs of the cartridges that it keeps. */
#include "engine/cartridge.h"

#include "engine/array.h"
#include "engine/studio/edit.h"

/* The header is the start of the bytes, `chars` the first table, and `media` the last. */
void *fg_cartridge_copy_lean(const FgCartridge *cartridge, size_t *size) {
  const uint8_t *start = (const uint8_t *)cartridge->chars - (sizeof cartridge->header + 7) / 8 * 8;
  size_t tables = (size_t)(cartridge->media - start);
  FgCartridgeHeader header = cartridge->header;
  header.counts.media = 0;
  for (uint32_t i = 0; i < header.counts.fonts; i++)
    header.counts.media += cartridge->fonts[i].bytes.count;
  *size = tables + ((size_t)header.counts.media + 7) / 8 * 8;
  uint8_t *bytes = memcpy(fg_allocate(*size, 1), start, tables);
  memcpy(bytes, &header, sizeof header);
  FgCartridge *lean = fg_cartridge_open(bytes, *size);
  for (uint32_t i = 0; i < header.counts.assets; i++)
    ((FgCompiledAsset *)lean->assets)[i].bytes = (FgSpan){0};
  for (uint32_t i = 0; i < header.counts.sounds; i++)
    ((FgCompiledAsset *)lean->sounds)[i].bytes = (FgSpan){0};
  for (uint32_t i = 0, used = 0; i < header.counts.fonts; i++) {
    FgSpan *file = &((FgCompiledAsset *)lean->fonts)[i].bytes;
    memcpy(bytes + tables + used, cartridge->media + file->first, file->count);
    file->first = used;
    used += file->count;
  }
  fg_cartridge_free(lean);
  return bytes;
}

const char *fg_cartridge_saved_name(const FgCartridge *cartridge, uint32_t index) {
  FgSpan properties = cartridge->header.game_properties;
  for (uint32_t i = properties.first; i < properties.first + properties.count; i++)
    if (cartridge->properties[i].saved && !index--)
      return fg_cartridge_string(cartridge, cartridge->properties[i].spelling);
  return NULL;
}
