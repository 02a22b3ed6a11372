#include "model/rename/renaming.h"

#include "model/error.h"
#include "model/fields.h"
#include "model/fold.h"
#include "model/names.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>

static void visit_call(FgRenaming *renaming, FgRole role, const FgCall *call, FgArgumentVisitor visit) {
  const FgDescriptor *descriptor = fg_descriptor_find(role, call->name);
  FG_EACH (FgArgument, argument, call->arguments) {
    const FgParameter *parameter =
        descriptor ? fg_descriptor_find_parameter(descriptor, argument->parameter) : NULL;
    if (parameter)
      visit(renaming, call, parameter, argument);
  }
}

static void visit_behavior(FgRenaming *renaming, FgBehavior *behavior, FgArgumentVisitor visit) {
  renaming->behavior = behavior;
  FG_EACH_FIELD (field, FG_RECORD_BEHAVIOR) {
    guint count = 0;
    FgRecord **calls = fg_field_children(field, behavior, &count);
    for (guint i = 0; i < count; i++)
      visit_call(renaming, field->role, (FgCall *)calls[i], visit);
  }
}

/* An actor's label and bar hold expressions too. */
static void visit_text(FgRenaming *renaming, FgParameterType type, char **text, FgArgumentVisitor visit) {
  FgArgument argument = {.text = *text};
  visit(renaming, NULL, &(FgParameter){.type = type}, &argument);
  *text = argument.text;
}

/* A shortcut's parameter that names a property names one of the game's. */
static void visit_fold(FgRenaming *renaming, const FgFold *fold, FgArgumentVisitor visit) {
  const FgShortcut *shortcut = fg_fold_get_shortcut(fold);
  FG_EACH (FgProperty, value, fold->values) {
    for (guint i = 0; shortcut && value->text && i < shortcut->parameters->len; i++) {
      const FgShortcutParameter *parameter = shortcut->parameters->pdata[i];
      if (!fg_name_equal(parameter->name, value->name))
        continue;
      const char *prefix = parameter->type == FG_PARAMETER_PROPERTY ? "game." : "";
      g_autofree char *text = g_strconcat(prefix, value->text, NULL);
      visit_text(renaming, parameter->type, &text, visit);
      fg_set_text(&value->text, text + strlen(prefix));
    }
  }
}

void fg_renaming_visit_arguments(FgRenaming *renaming, FgArgumentVisitor visit) {
  g_autoptr(GPtrArray) owners = fg_scope_owners(renaming->project);
  FG_EACH (FgOwner, owner, owners) {
    renaming->owner = owner;
    FG_EACH (FgBehavior, behavior, owner->behaviors)
      visit_behavior(renaming, behavior, visit);
    renaming->behavior = NULL;
    FG_EACH (FgFold, fold, owner->folds)
      visit_fold(renaming, fold, visit);
    if (owner->record.kind == FG_RECORD_ACTOR) {
      FgActor *actor = (FgActor *)owner;
      visit_text(renaming, FG_PARAMETER_TEMPLATE, &actor->label->text, visit);
      visit_text(renaming, FG_PARAMETER_NUMBER, &actor->bar->value, visit);
      visit_text(renaming, FG_PARAMETER_NUMBER, &actor->bar->maximum, visit);
    }
  }
  renaming->owner = NULL;
}

GArray *fg_renaming_parse(FgParameterType type, const char *text) {
  if (type == FG_PARAMETER_TEMPLATE)
    return fg_expression_parse_template(text, NULL);
  gboolean holds_expression = type == FG_PARAMETER_VALUE || type == FG_PARAMETER_NUMBER ||
                              type == FG_PARAMETER_PROPERTY || type == FG_PARAMETER_VALUES ||
                              type == FG_PARAMETER_STARTING_VALUES;
  return holds_expression ? fg_expression_parse(text, NULL) : NULL;
}

gboolean fg_renaming_is_argument(const FgRenaming *renaming, const char *name) {
  if (!renaming->behavior)
    return FALSE;
  g_autoptr(GPtrArray) arguments = fg_scope_arguments(renaming->project, renaming->behavior);
  return g_ptr_array_find_with_equal_func(arguments, name, (GEqualFunc)fg_name_equal, NULL);
}

void fg_renaming_follow(const FgRenaming *renaming, char **text) {
  if (*text && fg_name_equal(*text, renaming->old))
    fg_set_text(text, renaming->name);
}

gboolean fg_renaming_check_free(const FgRenaming *renaming, const GPtrArray *siblings, GError **error) {
  if (!*renaming->name || fg_name_equal(renaming->name, renaming->old) ||
      !fg_records_find_named(siblings, renaming->name))
    return TRUE;
  return fg_fail(error, FG_ERROR_EXISTS, _("The name “%s” is already taken."), renaming->name);
}
