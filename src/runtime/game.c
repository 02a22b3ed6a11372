#include "runtime/game.h"

#include "engine/cartridge.h"
#include "paint/pictures.h"

FgGame *fg_game_new(GBytes *bytes, uint64_t seed, FgId scene) {
  FgGame *game = g_atomic_rc_box_new(FgGame);
  FgCartridge *cartridge = fg_cartridge_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  *game = (FgGame){g_bytes_ref(bytes), cartridge, seed, scene, fg_pictures_new()};
  game->sounds = g_ptr_array_new_with_free_func((GDestroyNotify)fg_sound_unref);
  game->files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  return game;
}

FgGame *fg_game_ref(FgGame *game) {
  return g_atomic_rc_box_acquire(game);
}

static void clear(void *data) {
  FgGame *game = data;
  g_ptr_array_unref(game->pictures);
  g_ptr_array_unref(game->sounds);
  g_ptr_array_unref(game->files);
  g_clear_pointer(&game->cartridge, fg_cartridge_free);
  g_clear_pointer(&game->tables, g_ptr_array_unref);
  g_bytes_unref(game->bytes);
}

void fg_game_unref(FgGame *game) {
  g_atomic_rc_box_release_full(game, clear);
}

/* Adds a table to the game's own, and gives its new place. */
static const void *keep_table(FgGame *game, const FgGame *last, const void *table, size_t size) {
  g_autoptr(GBytes) borrowed = g_bytes_new_static(table, size);
  GBytes *earlier = last && last->tables ? last->tables->pdata[game->tables->len] : NULL;
  GBytes *kept = earlier && g_bytes_equal(earlier, borrowed)
                     ? g_bytes_ref(earlier)
                     : g_bytes_new_take(memcpy(g_malloc(size + 1), table, size), size);
  g_ptr_array_add(game->tables, kept);
  return g_bytes_get_data(kept, NULL);
}

void fg_game_slim(FgGame *game, const FgGame *last) {
  FgCartridge *cartridge = game->cartridge;
  uint32_t font_count = cartridge->header.counts.fonts;
  g_autofree FgCompiledAsset *fonts = g_new(FgCompiledAsset, font_count + 1);
  g_autoptr(GString) media = g_string_new(NULL);
  memcpy(fonts, cartridge->fonts, font_count * sizeof *fonts);
  for (uint32_t i = 0; i < font_count; i++) {
    fonts[i].bytes.first = (uint32_t)media->len;
    g_string_append_len(media, (const char *)fg_cartridge_font(cartridge, i).bytes, fonts[i].bytes.count);
  }
  cartridge->fonts = fonts;
  cartridge->media = (const uint8_t *)media->str;
  cartridge->header.counts.media = (uint32_t)media->len;
  game->tables = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
#define KEEP(Type, name)                                                                                     \
  cartridge->name = keep_table(game, last, cartridge->name, cartridge->header.counts.name * sizeof(Type));
  FG_CARTRIDGE_TABLES(KEEP)
#undef KEEP
  g_clear_pointer(&game->bytes, g_bytes_unref);
}

bool fg_game_looks_like(const FgGame *a, const FgGame *b) {
  if (!a || !b || a == b)
    return a == b;
  uint32_t fonts = fg_cartridge_font_count(a->cartridge);
  bool alike = a->pictures->len == b->pictures->len && fonts == fg_cartridge_font_count(b->cartridge);
  for (guint i = 0; alike && i < a->pictures->len; i++)
    alike = a->pictures->pdata[i] == b->pictures->pdata[i];
  for (uint32_t i = 0; alike && i < fonts; i++) {
    FgCartridgeAsset font = fg_cartridge_font(a->cartridge, i), other = fg_cartridge_font(b->cartridge, i);
    alike = font.id == other.id && font.size == other.size;
  }
  return alike;
}
