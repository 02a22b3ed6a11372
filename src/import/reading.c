#include "import/reading.h"

#include "model/fields.h"
#include "model/media.h"

gboolean fg_reading_advance(const FgReading *reading, double part, GError **error) {
  const FgImportOptions *options = reading->options;
  if (options->progress)
    options->progress(options->data, reading->start + part * reading->share, reading->name);
  return !g_cancellable_set_error_if_cancelled(options->cancellable, error);
}

void fg_reading_note(const FgReading *reading, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *sentence = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  fg_import_note(reading->report, "%s: %s", reading->name, sentence);
}

gpointer fg_reading_find(const FgReading *reading, FgRecordKind kind, const char *origin) {
  return fg_index_find_imported(reading->index, fg_project_list(reading->parcel, kind), origin);
}

gpointer fg_reading_add(const FgReading *reading, FgRecordKind kind, const char *name, const char *origin) {
  GPtrArray *list = fg_project_list(reading->parcel, kind);
  FgRecord *record = fg_record_new(reading->parcel, kind);
  g_autofree char *trimmed = g_strstrip(g_strdup(name + strspn(name, "@ ")));
  g_autofree char *unused = fg_index_unused_name(reading->index, list, *trimmed ? trimmed : _("Unnamed"));
  fg_set_text(&FG_FIELD(char *, record, fg_field_find(kind, "name")), unused);
  fg_set_text(&record->imported_from, origin);
  g_ptr_array_add(list, record);
  return record;
}

FgAsset *fg_reading_add_file(const FgReading *reading, FgRecordKind kind, const char *name,
                             const char *origin, GBytes *data) {
  FgAsset *asset = fg_reading_add(reading, kind, name, origin);
  fg_set_text(&asset->format, fg_media_format(kind, data));
  g_bytes_unref(asset->data);
  asset->data = g_bytes_ref(data);
  return asset;
}
