#include "net/offer.h"

#include "net/wire/bill.h"
#include "net/wire/protocol.h"

static guint number_file(FgOffer *offer, GHashTable *files, GBytes *file) {
  GHashTableIter iterator;
  void *number = NULL, *known = NULL;
  gboolean is_known = FALSE;
  if (offer->files)
    g_hash_table_iter_init(&iterator, offer->files);
  while (offer->files && !is_known && g_hash_table_iter_next(&iterator, &number, &known))
    is_known = known == file || g_bytes_equal(known, file);
  number = is_known ? number : GUINT_TO_POINTER(++offer->last_number);
  g_hash_table_insert(files, number, g_bytes_ref(is_known ? known : file));
  return GPOINTER_TO_UINT(number);
}

static GBytes *write_bill(FgOffer *offer, const FgGame *game) {
  GHashTable *files = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref);
  g_autofree uint32_t *numbers = g_new(uint32_t, fg_bill_file_count(game->cartridge));
  for (guint i = 0; i < game->files->len; i++)
    numbers[i] = number_file(offer, files, game->files->pdata[i]);
  for (uint32_t i = 0; i < fg_cartridge_font_count(game->cartridge); i++) {
    FgCartridgeAsset font = fg_cartridge_font(game->cartridge, i);
    g_autoptr(GBytes) file = g_bytes_new(font.bytes, font.size);
    numbers[game->files->len + i] = number_file(offer, files, file);
  }
  g_clear_pointer(&offer->files, g_hash_table_unref);
  offer->files = files;
  FgWriter writer = {0};
  fg_put_number(&writer, FG_TELL_GAME);
  fg_bill_write(&writer, game->cartridge, numbers);
  return g_bytes_new_with_free_func(writer.items, writer.count, free, writer.items);
}

void fg_offer_update(FgOffer *offer, const FgGame *game) {
  GBytes *bill = write_bill(offer, game);
  GStrv tags = g_new0(char *, fg_cartridge_tag_count(game->cartridge) + 1);
  for (uint32_t i = 0; i < fg_cartridge_tag_count(game->cartridge); i++)
    tags[i] = g_utf8_make_valid(fg_cartridge_tag(game->cartridge, i), -1);
  offer->edition += !offer->bill || !g_bytes_equal(bill, offer->bill) ||
                    !g_strv_equal((const char *const *)tags, (const char *const *)offer->tags);
  g_bytes_unref(offer->bill);
  g_strfreev(offer->tags);
  offer->bill = bill;
  offer->tags = tags;
}

void fg_offer_clear(FgOffer *offer) {
  g_bytes_unref(offer->bill);
  g_strfreev(offer->tags);
  g_clear_pointer(&offer->files, g_hash_table_unref);
}

GBytes *fg_offer_find_file(const FgOffer *offer, const char *name) {
  guint64 number = 0;
  return offer->files && g_ascii_string_to_unsigned(name, 10, 1, G_MAXUINT, &number, NULL)
             ? g_hash_table_lookup(offer->files, GUINT_TO_POINTER(number))
             : NULL;
}
