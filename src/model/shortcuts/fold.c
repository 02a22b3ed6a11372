#include "model/fold.h"

#include "model/fields.h"
#include "model/names.h"
#include "model/shortcuts/application.h"

FgFold *fg_fold_of(const FgOwner *owner, const FgBehavior *behavior) {
  return *behavior->fold ? fg_records_find_named(owner->folds, behavior->fold) : NULL;
}

GPtrArray *fg_fold_list_rows(const FgOwner *owner, const FgFold *fold) {
  GPtrArray *rows = g_ptr_array_new();
  FG_EACH (FgBehavior, behavior, owner->behaviors)
    if (fg_name_equal(behavior->fold, fold->name))
      g_ptr_array_add(rows, behavior);
  return rows;
}

FgFold *fg_fold_add(FgProject *project, FgOwner *owner, const char *shortcut) {
  FgFold *fold = fg_record_new(project, FG_RECORD_FOLD);
  g_free(fold->name);
  fold->name = fg_records_unused_name(owner->folds, shortcut);
  fg_set_text(&fold->shortcut, g_str_equal(fold->name, shortcut) ? "" : shortcut);
  g_ptr_array_add(owner->folds, fold);
  return fold;
}

void fg_folds_prune(FgOwner *owner) {
  for (guint i = owner->folds->len; i-- > 0;) {
    g_autoptr(GPtrArray) rows = fg_fold_list_rows(owner, owner->folds->pdata[i]);
    if (!rows->len)
      g_ptr_array_remove_index(owner->folds, i);
  }
}

const char *fg_fold_get_shortcut_name(const FgFold *fold) {
  return *fold->shortcut ? fold->shortcut : fold->name;
}

const FgShortcut *fg_fold_get_shortcut(const FgFold *fold) {
  const GPtrArray *shortcuts = fg_shortcuts();
  FG_EACH (FgShortcut, shortcut, shortcuts)
    if (fg_name_equal(shortcut->name, fg_fold_get_shortcut_name(fold)))
      return shortcut;
  return NULL;
}

const char *fg_fold_get_label(const FgFold *fold) {
  const FgShortcut *shortcut = fg_fold_get_shortcut(fold);
  return shortcut ? shortcut->label : fg_fold_get_shortcut_name(fold);
}

/* The one of `properties` that `part` sets to nothing but that parameter. */
static const FgProperty *find_keeper(JsonObject *part, const GPtrArray *properties, const char *parameter) {
  JsonObject *listed = fg_member_object(part, "properties");
  g_autofree char *wanted = g_strconcat("{", parameter, "}", NULL);
  g_autoptr(GList) names = listed ? json_object_get_members(listed) : NULL;
  for (GList *name = names; name; name = name->next) {
    g_autofree char *bare = g_strndup(name->data, strcspn(name->data, "?"));
    if (g_str_equal(fg_member_text(listed, name->data), wanted))
      return fg_records_find_named(properties, bare);
  }
  return NULL;
}

char *fg_fold_get_value(const FgProject *project, const FgOwner *owner, const FgFold *fold,
                        const FgShortcutParameter *parameter) {
  JsonObject *file = fg_fold_get_shortcut(fold)->file;
  const FgProperty *value = find_keeper(fg_member_object(file, "own"), owner->properties, parameter->name);
  if (!value)
    value = find_keeper(fg_member_object(file, "game"), project->properties, parameter->name);
  if (!value || value->is_list ||
      parameter->type != (value->text ? FG_PARAMETER_TEMPLATE : FG_PARAMETER_NUMBER))
    value = fg_records_find_named(fold->values, parameter->name);
  if (!value)
    return g_strdup(parameter->fallback);
  return value->text ? g_strdup(value->text) : fg_number_to_text(value->number);
}

void fg_application_keep_values(const FgApplication *application, FgFold *fold) {
  for (guint i = 0; i < application->values->len; i++) {
    const FgShortcutParameter *parameter = application->shortcut->parameters->pdata[i];
    const char *text = application->values->pdata[i];
    double number = 0;
    gboolean is_number = (parameter->type == FG_PARAMETER_NUMBER || parameter->is_player) &&
                         fg_number_from_text(text, &number);
    fg_properties_set(application->project, fold->values, parameter->name,
                      is_number ? NULL
                      : *text   ? text
                                : FG_SHORTCUT_NONE,
                      number);
  }
}
