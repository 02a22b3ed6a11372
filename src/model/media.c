#include "model/media.h"

#include "model/error.h"
#include "model/picture.h"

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
