#include "model/shortcuts/merge.h"

#include "model/error.h"
#include "model/fields.h"
#include "model/names.h"
#include "model/scope.h"
#include "model/script.h"

#include <glib/gi18n-lib.h>

/* A Gravity of 0 is no Gravity. */
static gboolean is_as_good_as_unset(const FgProperty *property) {
  uint32_t builtin = fg_builtin_index(property->name);
  return builtin != FG_NONE && !property->text && property->number == fg_builtins[builtin].start;
}

static const char *content(const FgProperty *property) {
  return property->is_list ? N_("a list") : property->text ? N_("text") : N_("a number");
}

/* `present` is the one of that name that holds at present, which may be a group's. */
static gboolean merge_property(FgProject *project, GPtrArray *into, const FgProperty *present,
                               const FgProperty *brought, const char *name, GError **error) {
  if (present && !g_str_equal(content(present), content(brought)))
    /* Translators: the last two are "a list", "text" or "a number". */
    return fg_fail(error, FG_ERROR_INVALID,
                   _("The property “%s” holds %s, and the shortcut needs it to be %s."), present->name,
                   _(content(present)), _(content(brought)));
  FgProperty *own = fg_records_find_named(into, name);
  if (!present || !g_str_has_suffix(brought->name, "?") || is_as_good_as_unset(present)) {
    own = fg_properties_set(project, into, name, brought->text, brought->number);
    own->is_list = brought->is_list;
    FG_EACH (FgItem, item, brought->items)
      g_ptr_array_add(own->items, fg_record_copy(project, item));
  }
  if (own)
    own->saved |= brought->saved;
  return TRUE;
}

gboolean fg_merge_properties(FgProject *project, FgOwner *owner, const GPtrArray *brought, GError **error) {
  GPtrArray *into = owner ? owner->properties : project->properties;
  g_autoptr(GPtrArray) parts = owner ? fg_scope_parts(project, owner) : g_ptr_array_new();
  FG_EACH (FgProperty, property, brought) {
    g_autofree char *name = g_strndup(property->name, strcspn(property->name, "?"));
    const FgProperty *present = fg_records_find_named(into, name);
    for (guint i = parts->len; !present && i-- > 0;)
      present = fg_records_find_named(((FgOwner *)parts->pdata[i])->properties, name);
    if (!merge_property(project, into, present, property, name, error))
      return FALSE;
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
  const FgCommand *present = fg_project_find_command(project, command->name);
  /* The behaviors must go on working if a script that has the command too is taken off. */
  if (!fg_records_find_named(project->commands, command->name))
    g_ptr_array_add(project->commands, fg_record_copy(project, command));
  if (!present)
    return TRUE;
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

gboolean fg_merge_game(FgProject *project, const FgProject *brought, GError **error) {
  FG_EACH (FgCommand, command, brought->commands)
    if (!merge_command(project, command, error))
      return FALSE;
  return fg_merge_properties(project, NULL, brought->properties, error);
}

static gboolean shows_actor(const FgProject *project, const FgOwner *scene, FgId actor) {
  g_autoptr(GPtrArray) parts = fg_scope_parts(project, scene);
  FG_EACH (FgScene, part, parts)
    FG_EACH (FgInstance, instance, part->instances)
      if (instance->actor == actor)
        return TRUE;
  return FALSE;
}

static gboolean has_child(const FgProject *project, const FgOwner *owner, const GPtrArray *siblings,
                          const FgRecord *child) {
  if (fg_record_name(child) && fg_records_find_named(siblings, fg_record_name(child)))
    return TRUE;
  if (child->kind == FG_RECORD_INSTANCE)
    return shows_actor(project, owner, ((FgInstance *)child)->actor);
  FG_EACH (FgLink, link, siblings)
    if (siblings == owner->links && link->target == ((FgLink *)child)->target)
      return TRUE;
  return FALSE;
}

static void merge_children(FgProject *project, const FgField *field, FgOwner *owner, const FgOwner *brought) {
  GPtrArray *siblings = FG_FIELD(GPtrArray *, owner, field);
  GPtrArray *added = g_ptr_array_new();
  FG_EACH (FgRecord, child, FG_FIELD(GPtrArray *, brought, field))
    if (!has_child(project, owner, siblings, child))
      g_ptr_array_add(added, fg_record_copy(project, child));
  g_ptr_array_extend_and_steal(siblings, added);
}

void fg_merge_setting(FgProject *project, FgOwner *owner, const FgOwner *brought, const char *key) {
  g_autofree char *name = g_strndup(key, strcspn(key, "?"));
  const FgField *first = fg_field_find(owner->record.kind, name);
  if (first->kind == FG_RECORD_PROPERTY || first->kind == FG_RECORD_BEHAVIOR || first->kind == FG_RECORD_FOLD)
    return;
  if (first->type == FG_FIELD_CHILDREN) {
    merge_children(project, first, owner, brought);
    return;
  }
  for (guint i = 0; i < fg_field_span(first); i++)
    if (g_str_has_suffix(key, "?") && !fg_field_is_default(first + i, owner))
      return;
  for (guint i = 0; i < fg_field_span(first); i++)
    fg_field_copy(first + i, owner, brought);
  if (first->type == FG_FIELD_CHILD) {
    FG_EACH_FIELD (field, first->kind)
      fg_field_copy(field, FG_FIELD(gpointer, owner, first), FG_FIELD(gpointer, brought, first));
  }
}

void fg_merge_settings(FgProject *project, FgOwner *owner, const FgOwner *brought, JsonObject *part) {
  g_autoptr(GList) keys = part ? json_object_get_members(part) : NULL;
  for (GList *key = keys; key; key = key->next) {
    g_autofree char *name = g_strndup(key->data, strcspn(key->data, "?"));
    if (!fg_field_find(brought->record.kind, name) || g_str_equal(name, "name"))
      continue;
    if (owner->record.kind == FG_RECORD_SCENE)
      fg_merge_setting(project, owner, brought, key->data);
    FG_EACH (FgOwner, actor, project->actors)
      if (fg_scope_is_member(actor, owner))
        fg_merge_setting(project, actor, brought, key->data);
  }
}
