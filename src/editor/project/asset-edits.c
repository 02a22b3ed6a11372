#include "editor/project/asset-edits.h"

#include "editor/project/starting-look.h"
#include "model/error.h"
#include "model/media.h"
#include "model/picture.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { MAX_FILE_MEGABYTES = 512 };

gboolean fg_is_file(FgRecordKind kind) {
  return kind == FG_RECORD_ASSET || kind == FG_RECORD_SOUND || kind == FG_RECORD_FONT;
}

static FgRecordKind find_kind(GBytes *data) {
  static const FgRecordKind kinds[] = {FG_RECORD_ASSET, FG_RECORD_SOUND, FG_RECORD_FONT};
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
    if (fg_media_format(kinds[i], data))
      return kinds[i];
  return FG_RECORD_KIND_COUNT;
}

static FgAsset *append_data(FgProject *project, FgRecordKind kind, const char *name, GBytes *data,
                            GError **error) {

  kind = kind == FG_RECORD_KIND_COUNT ? find_kind(data) : kind;
  switch (kind) {
  case FG_RECORD_ASSET:
    return fg_picture_add(project, name, data, NULL, NULL, error);
  case FG_RECORD_SOUND:
  case FG_RECORD_FONT:
    return fg_media_add(project, kind, name, data, error);
  default:
    fg_fail(
        error, FG_ERROR_INVALID,
        _("“%s” is not a picture (PNG, JPEG, GIF, SVG), a sound (WAV, Ogg, MP3, FLAC) or a font (TTF, OTF)."),
        name);
    return NULL;
  }
}

FgAsset *fg_append_file(FgProject *project, FgRecordKind kind, GFile *file, GError **error) {
  g_autoptr(GFileInfo) info = g_file_query_info(
      file, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_STANDARD_DISPLAY_NAME, 0, NULL, error);
  if (!info)
    return NULL;
  const char *name = g_file_info_get_display_name(info);
  if (g_file_info_get_size(info) >> 20 >= MAX_FILE_MEGABYTES) {
    fg_fail(error, FG_ERROR_INVALID, _("“%s” is too big: a file can take %d MB at most."), name,
            MAX_FILE_MEGABYTES);
    return NULL;
  }
  g_autoptr(GBytes) data = g_file_load_bytes(file, NULL, NULL, error);
  return data ? append_data(project, kind, name, data, error) : NULL;
}

gboolean fg_edit_replace_file(FgDocument *document, FgId asset, GFile *file, GError **error) {
  FgAsset *old = fg_document_find(document, asset);
  g_autoptr(FgProject) scratch = fg_project_new("");
  const FgAsset *new = fg_append_file(scratch, old->record.kind, file, error);
  if (!new)
    return FALSE;
  g_bytes_unref(old->data);
  old->data = g_bytes_ref(new->data);
  fg_set_text(&old->format, new->format);
  fg_document_commit(document, NULL, _("Replace %s"), old->name);
  return TRUE;
}

void fg_follow_grid(FgProject *project, const FgAsset *picture, int columns, int rows) {
  g_autoptr(FgProject) scratch = fg_project_new("");
  int width = 0, height = 0;
  if (!fg_picture_add(scratch, picture->name, picture->data, &width, &height, NULL))
    return;
  FG_EACH (FgActor, actor, project->actors) {
    FgOwner *owner = &actor->owner;
    if (fg_state_get_picture(project, actor, fg_starting_state(project, &owner->record)) != picture ||
        fabs(owner->width - (double)width / columns) >= 1 || fabs(owner->height - (double)height / rows) >= 1)
      continue;
    owner->width = fmax(1, round((double)width / picture->columns));
    owner->height = fmax(1, round((double)height / picture->rows));
  }
}
