#include "engine/cartridge.h"

#include "engine/array.h"
#include "engine/words.h"

const FgChoice fg_who_choices[] = {{"@self"},  {"@other"},   {"@scene"}, {"@any"},
                                   {"@solid"}, {"@pointer"}, {"@next"},  {NULL}};

typedef struct {
  const uint8_t *bytes;
  uint64_t size, offset;
} Reader;

static const void *take_table(Reader *reader, uint64_t size) {
  const void *table = reader->offset <= reader->size ? reader->bytes + reader->offset : NULL;
  reader->offset += (size + 7) / 8 * 8;
  return table;
}

FgCartridge *fg_cartridge_open(const void *bytes, size_t size) {
  FgCartridge cartridge;
  Reader reader = {bytes, size, 0};
  if (size < sizeof cartridge.header)
    return NULL;
  memcpy(&cartridge.header, take_table(&reader, sizeof cartridge.header), sizeof cartridge.header);
#define TAKE(Type, name)                                                                                     \
  cartridge.name = take_table(&reader, (uint64_t)cartridge.header.counts.name * sizeof(Type));
  FG_CARTRIDGE_TABLES(TAKE)
#undef TAKE
  if (cartridge.header.magic != FG_CARTRIDGE_MAGIC || reader.offset != size)
    return NULL;
  return memcpy(fg_allocate(1, sizeof cartridge), &cartridge, sizeof cartridge);
}

void fg_cartridge_free(FgCartridge *cartridge) {
  free(cartridge);
}

const char *fg_cartridge_title(const FgCartridge *cartridge) {
  return fg_cartridge_string(cartridge, cartridge->header.title);
}

void fg_cartridge_window(const FgCartridge *cartridge, uint32_t *width, uint32_t *height) {
  *width = cartridge->header.window_width;
  *height = cartridge->header.window_height;
}

uint32_t fg_cartridge_asset_count(const FgCartridge *cartridge) {
  return cartridge->header.counts.assets;
}

static FgCartridgeAsset file_of(const FgCartridge *cartridge, const FgCompiledAsset *asset) {
  return (FgCartridgeAsset){.id = asset->id,
                            .name = fg_cartridge_string(cartridge, asset->name),
                            .bytes = cartridge->media + asset->bytes.first,
                            .size = asset->bytes.count};
}

FgCartridgeAsset fg_cartridge_asset(const FgCartridge *cartridge, uint32_t index) {
  return file_of(cartridge, &cartridge->assets[index]);
}

uint32_t fg_cartridge_font_count(const FgCartridge *cartridge) {
  return cartridge->header.counts.fonts;
}

FgCartridgeAsset fg_cartridge_font(const FgCartridge *cartridge, uint32_t index) {
  return file_of(cartridge, &cartridge->fonts[index]);
}

uint32_t fg_cartridge_sound_count(const FgCartridge *cartridge) {
  return cartridge->header.counts.sounds;
}

FgCartridgeAsset fg_cartridge_sound(const FgCartridge *cartridge, uint32_t index) {
  return file_of(cartridge, &cartridge->sounds[index]);
}

uint32_t fg_cartridge_tag_count(const FgCartridge *cartridge) {
  return cartridge->header.counts.tags;
}

const char *fg_cartridge_tag(const FgCartridge *cartridge, uint32_t index) {
  return fg_cartridge_string(cartridge, cartridge->tags[index]);
}

uint32_t fg_kind_column(const FgCartridge *cartridge, const FgKind *kind, uint32_t name) {
  const FgNamedColumn *properties = &cartridge->properties[kind->properties.first];
  for (uint32_t i = 0; i < kind->properties.count; i++)
    if (properties[i].name == name)
      return properties[i].column;
  return FG_NONE;
}

FgSpan fg_kind_properties(const FgCartridge *cartridge, uint32_t kind) {
  return kind == FG_NONE ? cartridge->header.game_properties : cartridge->kinds[kind].properties;
}

uint32_t fg_find_column(const FgCartridge *cartridge, uint32_t kind, const char *name) {
  FgSpan properties = fg_kind_properties(cartridge, kind);
  for (uint32_t i = properties.first; i < properties.first + properties.count; i++)
    if (fg_word_equal_in_any_script(fg_cartridge_string(cartridge, cartridge->properties[i].spelling), name))
      return cartridge->properties[i].column;
  bool is_scene = kind - cartridge->header.actor_count < cartridge->header.scene_count;
  return kind == FG_NONE || is_scene ? FG_NONE : fg_builtin_index(name);
}

uint32_t fg_kind_layer(const FgCartridge *cartridge, const FgKind *scene, uint32_t name) {
  for (uint32_t i = scene->layers.first; i < scene->layers.first + scene->layers.count; i++)
    if (cartridge->layers[i].name == name)
      return i;
  return fg_kind_layer(cartridge, scene, 0);
}

const FgCompiledChunk *fg_layer_seek_chunk(const FgCartridge *cartridge, const FgCompiledLayer *layer,
                                           int32_t column, int32_t row) {
  uint32_t low = layer->chunks.first;
  for (uint32_t high = low + layer->chunks.count; low < high;) {
    uint32_t middle = (low + high) / 2;
    const FgCompiledChunk *chunk = &cartridge->chunks[middle];
    if (chunk->row < row || (chunk->row == row && chunk->column < column))
      low = middle + 1;
    else
      high = middle;
  }
  return &cartridge->chunks[low];
}

const uint32_t *fg_layer_chunk(const FgCartridge *cartridge, const FgCompiledLayer *layer, int32_t column,
                               int32_t row) {
  const FgCompiledChunk *chunk = fg_layer_seek_chunk(cartridge, layer, column, row);
  bool found = chunk < &cartridge->chunks[layer->chunks.first + layer->chunks.count] &&
               chunk->column == column && chunk->row == row;
  return found ? &cartridge->cells[chunk->cells] : NULL;
}

uint32_t fg_frames_length(const FgCartridge *cartridge, FgSpan frames) {
  return cartridge->frames[frames.first + frames.count - 1].end;
}

uint32_t fg_frames_cell(const FgCartridge *cartridge, FgSpan frames, bool loops, uint32_t age) {
  const FgCompiledFrame *frame = &cartridge->frames[frames.first], *last = frame + frames.count - 1;
  age = loops ? age % last->end : age;
  while (frame < last && frame->end <= age)
    frame++;
  return frame->cell;
}

uint32_t fg_cartridge_find_name(const FgCartridge *cartridge, const char *name) {
  for (uint32_t i = 0; i < cartridge->header.counts.names; i++)
    if (fg_word_equal_in_any_script(fg_cartridge_string(cartridge, cartridge->names[i]), name))
      return i;
  return FG_NONE;
}
