#include "model/rename.h"

#include "model/error.h"
#include "model/fields.h"
#include "model/rename/renaming.h"
#include "model/scope.h"

typedef struct {
  FgRecord *child;
  GPtrArray *siblings;
} Family;

static gboolean is_parent(FgRecord *record, gpointer data) {
  Family *family = data;
  FG_EACH_FIELD (field, record->kind) {
    family->siblings = field->type == FG_FIELD_CHILDREN ? FG_FIELD(GPtrArray *, record, field) : NULL;
    if (family->siblings && g_ptr_array_find(family->siblings, family->child, NULL))
      return TRUE;
  }
  return FALSE;
}

static char **name_field_of(FgRecord *record) {
  FG_EACH_FIELD (field, record->kind)
    if (g_str_equal(field->column, "name"))
      return &FG_FIELD(char *, record, field);
  return NULL;
}

gboolean fg_project_rename(FgProject *project, FgId id, const char *name, GError **error) {
  Family family = {fg_project_find(project, id)};
  g_return_val_if_fail(family.child && name_field_of(family.child), FALSE);
  FgRecordKind kind = family.child->kind;
  g_autofree char *trimmed = g_strstrip(g_strdup(name));
  g_autofree char *old = g_strdup(*name_field_of(family.child));
  g_autofree char *mistake = fg_scope_explain_invalid_name(kind, trimmed);
  if (mistake)
    return fg_fail(error, FG_ERROR_INVALID, "%s", mistake);
  g_autoptr(GPtrArray) holders = g_ptr_array_new();
  g_autoptr(GHashTable) bearers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  FgRenaming renaming = {project, family.child, fg_record_walk(project, is_parent, &family), old, trimmed,
                         holders, bearers};
  if (kind == FG_RECORD_ACTOR || kind == FG_RECORD_GROUP) {
    if (!fg_renaming_check_free(&renaming, kind == FG_RECORD_GROUP ? project->actors : project->groups,
                                error))
      return FALSE;
  }
  if (!fg_renaming_check_free(&renaming, family.siblings, error) ||
      (kind == FG_RECORD_PROPERTY && !fg_renaming_gather_holders(&renaming, error)))
    return FALSE;
  if (*old)
    fg_renaming_rewrite_uses(&renaming);
  fg_renaming_rename_declarations(&renaming);
  fg_set_text(name_field_of(family.child), trimmed);
  return TRUE;
}
