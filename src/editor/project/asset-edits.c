#include "editor/project/asset-edits.h"

#include "editor/project/starting-look.h"
#include "import/import.h"
#include "model/media.h"
#include "model/picture.h"

#include <glib/gi18n-lib.h>
#include <math.h>

gboolean fg_is_file(FgRecordKind kind) {
  return kind == FG_RECORD_ASSET || kind == FG_RECORD_SOUND || kind == FG_RECORD_FONT;
}

FgAsset *fg_append_file(FgProject *project, FgRecordKind kind, GFile *file, GError **error) {
  g_autofree char *path = g_file_peek_path(file) ? g_file_get_path(file) : g_file_get_uri(file);
  g_autoptr(GBytes) data = fg_import_load(path, error);
  if (!data)
    return NULL;
  return kind == FG_RECORD_ASSET ? fg_picture_add(project, path, data, NULL, NULL, error)
                                 : fg_media_add(project, kind, path, data, error);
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
