#include "model/media.h"

#include "model/error.h"
#include "model/fields.h"
#include "model/picture.h"
#include "model/stock.h"
#include "sound/sound.h"

#include <glib/gi18n-lib.h>

#define SIGNATURE(kind, format, offset, bytes)                                                               \
  { FG_RECORD_##kind, format, offset, bytes, sizeof(bytes) - 1 }

static const struct {
  FgRecordKind kind;
  const char *format;
  gsize offset;
  const char *bytes;
  gsize length;
} signatures[] = {
    SIGNATURE(SOUND, "wav", 8, "WAVE"),  SIGNATURE(SOUND, "ogg", 0, "OggS"),
    SIGNATURE(SOUND, "flac", 0, "fLaC"), SIGNATURE(SOUND, "mp3", 0, "ID3"),
    SIGNATURE(FONT, "otf", 0, "OTTO"),   SIGNATURE(FONT, "ttf", 0, "\0\1\0\0"),
    SIGNATURE(FONT, "ttf", 0, "true"),
};

const char *fg_media_format(FgRecordKind kind, GBytes *data) {
  if (kind == FG_RECORD_ASSET)
    return fg_picture_format(data);
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data(data, &size);
  for (gsize i = 0; i < G_N_ELEMENTS(signatures); i++)
    if (signatures[i].kind == kind && size >= signatures[i].offset + signatures[i].length &&
        memcmp(bytes + signatures[i].offset, signatures[i].bytes, signatures[i].length) == 0)
      return signatures[i].format;
  gboolean starts_mp3_frame = size >= 2 && bytes[0] == 0xff && (bytes[1] & 0xe6) == 0xe2;
  return kind == FG_RECORD_SOUND && starts_mp3_frame ? "mp3" : NULL;
}

const char *fg_media_require_format(FgRecordKind kind, GBytes *data, const char *file_name, GError **error) {
  const char *format = fg_media_format(kind, data);
  if (!format)
    fg_fail(error, FG_ERROR_INVALID,
            kind == FG_RECORD_SOUND  ? _("“%s” is not a WAV, Ogg, MP3 or FLAC sound.")
            : kind == FG_RECORD_FONT ? _("“%s” is not a TrueType or OpenType font.")
                                     : _("“%s” is not a PNG, JPEG, GIF or SVG picture."),
            file_name);
  return format;
}

FgAsset *fg_media_keep(FgProject *project, FgRecordKind kind, const char *base_name, GBytes *data) {
  GPtrArray *assets = fg_project_list(project, kind);
  FG_EACH (FgAsset, present, assets)
    if (g_bytes_equal(present->data, data))
      return present;
  const char *dot = strrchr(base_name, '.');
  const char *nameless = kind == FG_RECORD_SOUND  ? _("Sound")
                         : kind == FG_RECORD_FONT ? _("Font")
                                                  : _("Picture");
  g_autofree char *stem =
      g_strstrip(g_strndup(base_name, dot ? (gsize)(dot - base_name) : strlen(base_name)));
  g_autofree char *name = fg_records_unused_name(assets, *stem ? stem : nameless);
  FgAsset *asset = fg_record_new(project, kind);
  fg_set_text(&asset->name, name);
  fg_set_text(&asset->format, fg_media_format(kind, data));
  g_bytes_unref(asset->data);
  asset->data = g_bytes_ref(data);
  g_ptr_array_add(assets, asset);
  return asset;
}

static guint64 big_endian(const guint8 *bytes, int count) {
  guint64 number = 0;
  for (int i = 0; i < count; i++)
    number = number << 8 | bytes[i];
  return number;
}

/* A font starts with a list of its tables, each with its offset and length. */
static gboolean check_font(const char *name, GBytes *data, GError **error) {
  enum { HEAD = 12, ENTRY = 16 };
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data(data, &size);
  gsize tables = size < HEAD ? 0 : big_endian(bytes + 4, 2);
  gboolean is_whole = tables > 0 && HEAD + tables * ENTRY <= size;
  for (gsize at = HEAD; is_whole && at < HEAD + tables * ENTRY; at += ENTRY)
    is_whole = big_endian(bytes + at + 8, 4) + big_endian(bytes + at + 12, 4) <= size;
  return is_whole || fg_fail(error, FG_ERROR_DAMAGED, _("The font “%s” is damaged (%s)."), name,
                             _("the file ends too early"));
}

static gboolean check_sound(const char *name, GBytes *data, GError **error) {
  g_autoptr(GError) cause = NULL;
  g_autoptr(FgSound) sound = fg_sound_decode(name, data, &cause);
  return sound || fg_fail(error, FG_ERROR_DAMAGED, "%s", cause->message);
}

FgAsset *fg_media_add(FgProject *project, FgRecordKind kind, const char *file_name, GBytes *data,
                      GError **error) {
  g_autofree char *base_name = g_filename_display_basename(file_name);
  gboolean is_whole = fg_media_require_format(kind, data, base_name, error) &&
                      (kind == FG_RECORD_SOUND ? check_sound : check_font)(base_name, data, error);
  return is_whole ? fg_media_keep(project, kind, base_name, data) : NULL;
}

void fg_media_add_stock(FgProject *project, FgRecordKind kind, const char *name) {
  const char *format = kind == FG_RECORD_SOUND ? "ogg" : "svg";
  g_autofree char *path =
      g_strdup_printf("%s/%s.%s", kind == FG_RECORD_SOUND ? "sounds" : "pictures", name, format);
  GPtrArray *assets = fg_project_list(project, kind);
  GBytes *bytes = !*name || fg_records_find_named(assets, name) ? NULL : fg_stock_read(path, NULL);
  if (!bytes)
    return;
  FgAsset *asset = fg_record_new(project, kind);
  fg_set_text(&asset->name, name);
  fg_set_text(&asset->format, format);
  g_bytes_unref(asset->data);
  asset->data = bytes;
  g_ptr_array_add(assets, asset);
}
