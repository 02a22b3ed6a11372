#include "model/shortcuts/merge.h"

#include "model/error.h"
#include "model/names.h"
#include "model/text/calls.h"

#include <glib/gi18n-lib.h>

/* A Gravity of 0 is no Gravity. */
static gboolean is_as_good_as_unset(const FgProperty *property) {
  uint32_t builtin = fg_builtin_index(property->name);
  return builtin != FG_NONE && !property->text && property->number == fg_builtins[builtin].start;
}

gboolean fg_merge_properties(FgProject *project, GPtrArray *into, const GPtrArray *brought, GError **error) {
  FG_EACH (FgProperty, property, brought) {
    gboolean yields = g_str_has_suffix(property->name, "?");
    g_autofree char *name = g_strndup(property->name, strlen(property->name) - (yields ? 1 : 0));
    const FgProperty *present = fg_records_find_named(into, name);
    if (present && !present->text != !property->text)
      return fg_fail(error, FG_ERROR_INVALID,
                     present->text
                         ? _("The property “%s” holds text, and the shortcut needs it to be a number.")
                         : _("The property “%s” holds a number, and the shortcut needs it to be text."),
                     present->name);
    if (!present || !yields || is_as_good_as_unset(present))
      fg_properties_set(project, into, name, property->text, property->number);
  }
  return TRUE;
}

/* "walk(direction:int)" */
static char *signature(const FgCommand *command) {
  GString *text = g_string_new(command->name);
  g_string_append_c(text, '(');
  FG_EACH (FgCommandArgument, argument, command->arguments)
    g_string_append_printf(text, "%s%s:%s", argument == command->arguments->pdata[0] ? "" : ", ",
                           argument->name, fg_argument_types[argument->type].name);
  return g_string_free(g_string_append_c(text, ')'), FALSE);
}

static gboolean merge_command(FgProject *project, const FgCommand *command, GError **error) {
  const FgCommand *present = fg_records_find_named(project->commands, command->name);
  if (!present) {
    g_ptr_array_add(project->commands, fg_record_copy(project, command));
    return TRUE;
  }
  g_autofree char *has = signature(present);
  g_autofree char *needs = signature(command);
  if (!fg_name_equal(has, needs))
    return fg_fail(
        error, FG_ERROR_INVALID,
        _("The game has the command “%s”, and the shortcut needs “%s”. Rename that command first."), has,
        needs);
  return present->privilege == command->privilege || present->privilege == FG_PRIVILEGE_PLAYER ||
         fg_fail(error, FG_ERROR_INVALID,
                 _("Only the author may send the command “%s”, and the shortcut needs players to."),
                 present->name);
}

static gboolean on_same_key(const FgInputRow *a, const FgInputRow *b) {
  return fg_key_from_name(a->key) == fg_key_from_name(b->key) && a->modifiers == b->modifiers;
}

/* Only the first `count` rows were the author's: a shortcut may put several of its own on one key. */
static gboolean merge_row(FgProject *project, guint count, const FgInputRow *row, GError **error) {
  const FgInputRow *rival = NULL;
  gboolean has_other_key = FALSE;
  for (guint i = 0; i < count; i++) {
    const FgInputRow *present = project->inputs->pdata[i];
    gboolean does_the_same = present->event == row->event && fg_name_equal(present->command, row->command);
    if (does_the_same && on_same_key(present, row))
      return TRUE;
    has_other_key |= does_the_same && present->player == row->player;
    if (on_same_key(present, row))
      rival = present;
  }
  if (!rival)
    g_ptr_array_add(project->inputs, fg_record_copy(project, row));
  return !rival || has_other_key ||
         fg_fail(error, FG_ERROR_INVALID,
                 _("The key “%s” already sends “%s”, and the shortcut needs it for “%s”. Give that input row "
                   "another "
                   "key first."),
                 rival->key, rival->command, row->command);
}

gboolean fg_merge_game(FgProject *project, const FgProject *brought, GError **error) {
  FG_EACH (FgCommand, command, brought->commands)
    if (!merge_command(project, command, error))
      return FALSE;
  guint count = project->inputs->len;
  FG_EACH (FgInputRow, row, brought->inputs)
    if (!merge_row(project, count, row, error))
      return FALSE;
  return fg_merge_properties(project, project->properties, brought->properties, error);
}

/* Its actions may have been edited since, and its name may have been given a number. */
static gboolean has_behavior(const FgOwner *owner, const FgBehavior *wanted) {
  g_autoptr(JsonNode) wanted_event = fg_call_to_json(wanted->event, FG_ROLE_EVENT);
  FG_EACH (FgBehavior, behavior, owner->behaviors) {
    g_autoptr(JsonNode) event = fg_call_to_json(behavior->event, FG_ROLE_EVENT);
    if (g_str_has_prefix(behavior->name, wanted->name) && json_node_equal(event, wanted_event))
      return TRUE;
  }
  return FALSE;
}

gboolean fg_has_behaviors(const FgOwner *owner, const GPtrArray *brought) {
  FG_EACH (FgBehavior, behavior, brought)
    if (!has_behavior(owner, behavior))
      return FALSE;
  return brought->len > 0;
}

void fg_merge_behaviors(FgProject *project, FgOwner *owner, const GPtrArray *brought) {
  FG_EACH (FgBehavior, behavior, brought) {
    FgBehavior *copy = fg_record_copy(project, behavior);
    g_free(copy->name);
    copy->name = fg_records_unused_name(owner->behaviors, behavior->name);
    g_ptr_array_add(owner->behaviors, copy);
  }
}
