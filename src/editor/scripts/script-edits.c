#include "editor/scripts/script-edits.h"

#include "editor/behaviors/edits.h"
#include "editor/project/lookup.h"
#include "model/error.h"
#include "model/fields.h"
#include "model/script.h"
#include "model/text/json.h"

#include <glib/gi18n-lib.h>

enum { MAX_SCRIPT_MEGABYTES = 1 };

const char fg_blank_script[] = "-- Runs once, when it starts.\n"
                               "function trg_attach()\n"
                               "  print('Hello!')\n"
                               "end\n"
                               "\n"
                               "-- Runs in every frame.\n"
                               "function trg_tick()\n"
                               "end\n";

FgLink *fg_script_find_attachment(const FgOwner *owner, FgId script) {
  FG_EACH (FgLink, attachment, owner->scripts)
    if (attachment->target == script)
      return attachment;
  return NULL;
}

FgId fg_edit_add_script(FgDocument *document, const char *name, const char *source, FgId owner) {
  FgProject *project = fg_document_get_project(document);
  const FgScript *script = fg_script_add(project, name, source);
  FgId id = script->record.id;
  if (owner)
    fg_script_attach(project, fg_document_find(document, owner), script);
  fg_document_commit(document, NULL, _("Add %s"), script->name);
  return id;
}

gboolean fg_is_script_file(GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  const char *dot = name ? strrchr(name, '.') : NULL;
  return dot && g_ascii_strcasecmp(dot, ".lua") == 0;
}

FgId fg_edit_import_script(FgDocument *document, GFile *file, FgId owner, GError **error) {
  g_autoptr(GFileInfo) info = g_file_query_info(
      file, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_STANDARD_DISPLAY_NAME, 0, NULL, error);
  if (!info)
    return 0;
  const char *file_name = g_file_info_get_display_name(info);
  if (g_file_info_get_size(info) >> 20 >= MAX_SCRIPT_MEGABYTES)
    return fg_fail(error, FG_ERROR_INVALID, _("“%s” is too big: a script can take %d MB at most."), file_name,
                   MAX_SCRIPT_MEGABYTES);
  g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, error);
  g_autofree char *source = bytes ? fg_text_decode(bytes, file_name, error) : NULL;
  g_autofree char *name = g_strstrip(fg_script_name_for(file_name));
  return source ? fg_edit_add_script(document, *name ? name : _("Script"), source, owner) : 0;
}

gboolean fg_edit_attach_script(FgDocument *document, FgId script, FgId owner) {
  FgOwner *holder = fg_document_find(document, owner);
  const FgScript *record = fg_document_find(document, script);
  if (fg_script_find_attachment(holder, script))
    return FALSE;
  fg_script_attach(fg_document_get_project(document), holder, record);
  fg_document_commit(document, NULL, _("Attach %s to %s"), record->name, holder->name);
  return TRUE;
}

/* An instance's value for a property that nothing declares would be an error. */
static void drop_orphaned_values(FgProject *project, const FgScript *script) {
  FG_EACH (FgProperty, declared, fg_script_declarations(script)->properties) {
    FG_EACH (FgScene, scene, project->scenes) {
      FG_EACH (FgInstance, instance, scene->instances) {
        FgProperty *value = fg_records_find_named(instance->properties, declared->name);
        if (value && fg_builtin_index(value->name) == FG_NONE &&
            !fg_inherited_property(project, &instance->record, value->name, NULL))
          g_ptr_array_remove(instance->properties, value);
      }
    }
  }
}

void fg_edit_detach_script(FgDocument *document, FgId script, FgId owner) {
  FgOwner *holder = fg_document_find(document, owner);
  const FgScript *record = fg_document_find(document, script);
  g_ptr_array_remove(holder->scripts, fg_script_find_attachment(holder, script));
  drop_orphaned_values(fg_document_get_project(document), record);
  fg_document_commit(document, NULL, _("Detach %s from %s"), record->name, holder->name);
}

void fg_edit_shift_script(FgDocument *document, FgId script, FgId owner, int step) {
  FgOwner *holder = fg_document_find(document, owner);
  if (fg_edit_shift(holder->scripts, fg_script_find_attachment(holder, script), step))
    fg_document_commit(document, NULL, _("Move %s"), fg_own_name(fg_document_find(document, script)));
}

void fg_script_remove(FgProject *project, const FgScript *script) {
  FgScript *removed = fg_record_clone(script);
  fg_project_remove(project, script->record.id);
  drop_orphaned_values(project, removed);
  fg_record_free(removed);
}
