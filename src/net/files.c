#include "net/files.h"

#include "net/worker.h"

enum { MOST_BYTES = 512 << 20, MOST_PIXELS = 512 << 20, BLOCK = 256 << 10, RETRY_MILLISECONDS = 1000 };
enum { AT_ONCE = 6 };

struct FgFetcher {
  SoupSession *session;
  char *address, *ticket;
  FgFetchedFunc fetched;
  void *data;
  GHashTable *files; /* GBytes by name; NULL for one that is on its way */
  GBytes *outline;   /* NULL while there is nothing to do */
  FgCartridge *cartridge;
  GCancellable *cancellable;
  GSource *bell;
  guint under_way;
  gsize bytes; /* of the files that it has, and of those on their way */
};

typedef struct {
  FgFetcher *fetcher; /* it may be gone once this is cancelled */
  GCancellable *cancellable;
  SoupMessage *message;
  char *name;
  GByteArray *file;
} Download;

/* From its header; 0 for any other kind of file. */
static double png_area(const guint8 *file, gsize size) {
  guint32 sides[2];
  if (size < 16 + sizeof sides || memcmp(file, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16) != 0)
    return 0;
  memcpy(sides, file + 16, sizeof sides);
  return (double)GUINT32_FROM_BE(sides[0]) * GUINT32_FROM_BE(sides[1]);
}

static const char *name_of(const FgFetcher *fetcher, uint32_t index) {
  return fg_cartridge_string(fetcher->cartridge, fg_bill_file(fetcher->cartridge, index)->name);
}

void fg_fetcher_give_up(FgFetcher *fetcher) {
  g_cancellable_cancel(fetcher->cancellable);
  g_clear_object(&fetcher->cancellable);
  g_clear_pointer(&fetcher->outline, g_bytes_unref);
  g_clear_pointer(&fetcher->cartridge, fg_cartridge_free);
  fetcher->under_way = 0;
}

static void finish(FgFetcher *fetcher, GBytes *cartridge) {
  fg_fetcher_give_up(fetcher);
  fetcher->fetched(fetcher->data, cartridge);
}

/* The files are a cartridge's last table. A picture that is no PNG file is left empty, and so drawn as a box.
 */
static GBytes *assemble(const FgFetcher *fetcher) {
  const guint8 *outline = g_bytes_get_data(fetcher->outline, NULL);
  gsize start = g_bytes_get_size(fetcher->outline);
  g_autoptr(GByteArray) whole = g_byte_array_append(g_byte_array_new(), outline, start);
  double pixels = 0;
  for (uint32_t i = 0; i < fg_bill_file_count(fetcher->cartridge); i++) {
    gsize size = 0;
    const guint8 *file = g_bytes_get_data(g_hash_table_lookup(fetcher->files, name_of(fetcher, i)), &size);
    pixels += png_area(file, size);
    if (whole->len + size > MOST_BYTES || pixels > MOST_PIXELS)
      return NULL;
    if (i < fetcher->cartridge->header.counts.assets && !png_area(file, size))
      size = 0;
    FgCompiledAsset *asset =
        (void *)(whole->data + ((const guint8 *)fg_bill_file(fetcher->cartridge, i) - outline));
    asset->bytes = (FgSpan){whole->len - start, size};
    g_byte_array_append(whole, file, size);
  }
  ((FgCartridgeHeader *)whole->data)->counts.media = whole->len - start;
  g_byte_array_append(whole, (guint8[8]){0}, (8 - whole->len % 8) % 8);
  return g_byte_array_free_to_bytes(g_steal_pointer(&whole));
}

/* Downloads */

static void end_download(Download *download, gboolean is_whole) {
  FgFetcher *fetcher = download->fetcher;
  if (!g_cancellable_is_cancelled(download->cancellable)) {
    fetcher->under_way--;
    fetcher->bytes -= is_whole ? 0 : download->file->len;
    if (is_whole)
      g_hash_table_insert(fetcher->files, g_steal_pointer(&download->name),
                          g_byte_array_free_to_bytes(g_steal_pointer(&download->file)));
    else
      g_hash_table_remove(fetcher->files, download->name);
    fg_bell_ring_in(fetcher->bell, is_whole ? 0 : RETRY_MILLISECONDS);
  }
  g_clear_pointer(&download->file, g_byte_array_unref);
  g_object_unref(download->cancellable);
  g_object_unref(download->message);
  g_free(download->name);
  g_free(download);
}

static void take_block(GObject *stream, GAsyncResult *result, void *data) {
  Download *download = data;
  g_autoptr(GBytes) block = g_input_stream_read_bytes_finish(G_INPUT_STREAM(stream), result, NULL);
  gsize size = block && !g_cancellable_is_cancelled(download->cancellable) ? g_bytes_get_size(block) : 0;
  if (size && (download->fetcher->bytes += size) > MOST_BYTES) {
    finish(download->fetcher, NULL);
  } else if (size) {
    g_byte_array_append(download->file, g_bytes_get_data(block, NULL), size);
    g_input_stream_read_bytes_async(G_INPUT_STREAM(stream), BLOCK, G_PRIORITY_DEFAULT, download->cancellable,
                                    take_block, download);
    return;
  }
  end_download(download, block != NULL);
}

static void take_answer(GObject *session, GAsyncResult *result, void *data) {
  Download *download = data;
  g_autoptr(GInputStream) stream = soup_session_send_finish(SOUP_SESSION(session), result, NULL);
  if (stream && soup_message_get_status(download->message) == SOUP_STATUS_OK)
    g_input_stream_read_bytes_async(stream, BLOCK, G_PRIORITY_DEFAULT, download->cancellable, take_block,
                                    download);
  else
    end_download(download, FALSE);
}

/* A host must not be able to send its guests to other addresses. */
static void start_download(FgFetcher *fetcher, const char *name) {
  g_autofree char *address = g_strconcat(fetcher->address, "/", name, "?ticket=", fetcher->ticket, NULL);
  Download download = {fetcher, g_object_ref(fetcher->cancellable),
                       soup_message_new(SOUP_METHOD_GET, address), g_strdup(name), g_byte_array_new()};
  soup_message_add_flags(download.message, SOUP_MESSAGE_NO_REDIRECT);
  g_hash_table_insert(fetcher->files, g_strdup(name), NULL);
  fetcher->under_way++;
  soup_session_send_async(fetcher->session, download.message, G_PRIORITY_DEFAULT, download.cancellable,
                          take_answer, g_memdup2(&download, sizeof download));
}

static void go_on(void *data) {
  FgFetcher *fetcher = data;
  if (!fetcher->outline)
    return;
  for (uint32_t i = 0; i < fg_bill_file_count(fetcher->cartridge) && fetcher->under_way < AT_ONCE; i++)
    if (!g_hash_table_contains(fetcher->files, name_of(fetcher, i)))
      start_download(fetcher, name_of(fetcher, i));
  if (fetcher->under_way)
    return;
  g_autoptr(GBytes) cartridge = assemble(fetcher);
  finish(fetcher, cartridge);
}

static GHashTable *new_files(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

void fg_fetcher_fetch(FgFetcher *fetcher, GBytes *outline, const char *ticket) {
  g_autoptr(GHashTable) earlier = fetcher->files;
  fg_fetcher_give_up(fetcher);
  g_free(fetcher->ticket);
  fetcher->ticket = g_strdup(ticket);
  fetcher->outline = g_bytes_ref(outline);
  fetcher->cartridge = fg_cartridge_open(g_bytes_get_data(outline, NULL), g_bytes_get_size(outline));
  fetcher->cancellable = g_cancellable_new();
  fetcher->files = new_files();
  fetcher->bytes = 0;
  for (uint32_t i = 0; i < fg_bill_file_count(fetcher->cartridge); i++) {
    GBytes *file = g_hash_table_lookup(earlier, name_of(fetcher, i));
    if (file && g_hash_table_insert(fetcher->files, g_strdup(name_of(fetcher, i)), g_bytes_ref(file)))
      fetcher->bytes += g_bytes_get_size(file);
  }
  fg_bell_ring(fetcher->bell);
}

FgFetcher *fg_fetcher_new(SoupSession *session, const char *address, FgFetchedFunc fetched, void *data) {
  FgFetcher *fetcher = g_new(FgFetcher, 1);
  *fetcher = (FgFetcher){
      session, g_strdup(address), NULL, fetched, data, new_files(), .bell = fg_bell_new(go_on, fetcher)};
  return fetcher;
}

void fg_fetcher_free(FgFetcher *fetcher) {
  fg_fetcher_give_up(fetcher);
  fg_bell_free(fetcher->bell);
  g_hash_table_unref(fetcher->files);
  g_free(fetcher->address);
  g_free(fetcher->ticket);
  g_free(fetcher);
}
