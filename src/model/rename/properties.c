/* Finds every declaration that has to be renamed together with a property. */
#include "model/error.h"
#include "model/names.h"
#include "model/rename/renaming.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>

static gboolean is_held(const FgRenaming *renaming, gconstpointer holder) {
  return g_ptr_array_find(renaming->holders, holder, NULL);
}

/* A play-test reads an instance's property as NAME.PROPERTY. */
static void add_actors_of_instances(const FgProject *project, const char *name, GPtrArray *holders) {
  FG_EACH (FgScene, scene, project->scenes) {
    const FgInstance *instance = fg_records_find_named(scene->instances, name);
    if (instance)
      g_ptr_array_add(holders, fg_records_find(project->actors, instance->actor));
  }
}

/* Appends the owner's parts that declare the old name. */
static void add_declarers(const FgRenaming *renaming, const FgOwner *owner, GPtrArray *holders) {
  g_autoptr(GPtrArray) parts = fg_scope_parts(renaming->project, owner);
  FG_EACH (FgOwner, part, parts)
    if (fg_records_find_named(part->properties, renaming->old))
      g_ptr_array_add(holders, part);
}

/* The records that declare the old name and whose property the term may mean. */
static GPtrArray *find_holders(const FgRenaming *renaming, const FgTerm *term, gboolean is_written) {
  FgProject *project = renaming->project;
  GPtrArray *holders = g_ptr_array_new();
  if (term->kind != FG_TERM_NAME || !fg_name_equal(term->text, renaming->old) ||
      (!term->prefix && !is_written && fg_renaming_is_argument(renaming, term->text)))
    return holders;
  g_autoptr(GPtrArray) owners = g_ptr_array_new();
  if (fg_term_has_prefix(term, "game"))
    g_ptr_array_add(holders, project);
  else if (renaming->owner)
    g_ptr_array_extend_and_steal(
        owners, fg_scope_holders(project, renaming->owner, renaming->behavior, term->prefix));
  else if (fg_term_has_prefix(term, "scene"))
    g_ptr_array_extend(owners, project->scenes, NULL, NULL);
  else if (term->prefix)
    add_actors_of_instances(project, term->prefix, owners);
  FG_EACH (FgOwner, owner, owners)
    add_declarers(renaming, owner, holders);
  return holders;
}

static gboolean any_is_held(const FgRenaming *renaming, const GPtrArray *holders) {
  FG_EACH (FgRecord, holder, holders)
    if (is_held(renaming, holder))
      return TRUE;
  return FALSE;
}

gboolean fg_renaming_owner_is_held(const FgRenaming *renaming, const FgOwner *owner) {
  g_autoptr(GPtrArray) holders = g_ptr_array_new();
  add_declarers(renaming, owner, holders);
  return any_is_held(renaming, holders);
}

static void hold_together(FgRenaming *renaming, const GPtrArray *holders) {
  if (!any_is_held(renaming, holders))
    return;
  FG_EACH (FgRecord, holder, holders)
    if (!is_held(renaming, holder))
      g_ptr_array_add(renaming->holders, holder);
}

/* One `other.Damage` may mean the property of several actors, and goes on working only if all are renamed. */
static void link_holders(FgRenaming *renaming, const FgCall *call, const FgParameter *parameter,
                         FgArgument *argument) {
  g_autoptr(GArray) terms = fg_renaming_parse(parameter->type, argument->text);
  for (guint i = 0; terms && i < terms->len; i++) {
    g_autoptr(GPtrArray) holders = find_holders(renaming, &g_array_index(terms, FgTerm, i), FALSE);
    hold_together(renaming, holders);
  }
}

/* So does a group's property that a member gives its own value. */
static void link_parts(FgRenaming *renaming) {
  g_autoptr(GPtrArray) owners = fg_scope_owners(renaming->project);
  FG_EACH (FgOwner, owner, owners) {
    g_autoptr(GPtrArray) holders = g_ptr_array_new();
    add_declarers(renaming, owner, holders);
    hold_together(renaming, holders);
  }
}

gboolean fg_renaming_means_property(const FgRenaming *renaming, const FgTerm *term, gboolean is_written) {
  g_autoptr(GPtrArray) holders = find_holders(renaming, term, is_written);
  return any_is_held(renaming, holders);
}

static GPtrArray *properties_of(FgRecord *holder) {
  return holder->kind == FG_RECORD_PROJECT ? ((FgProject *)holder)->properties
                                           : ((FgOwner *)holder)->properties;
}

static void rename_among(const FgRenaming *renaming, const GPtrArray *properties) {
  FG_EACH (FgProperty, property, properties)
    fg_renaming_follow(renaming, &property->name);
}

void fg_renaming_rename_declarations(const FgRenaming *renaming) {
  FG_EACH (FgScene, scene, renaming->project->scenes)
    FG_EACH (FgInstance, instance, scene->instances)
      if (instance->properties->len && renaming->holders->len &&
          fg_renaming_owner_is_held(renaming, fg_records_find(renaming->project->actors, instance->actor)))
        rename_among(renaming, instance->properties);
  FG_EACH (FgRecord, holder, renaming->holders)
    rename_among(renaming, properties_of(holder));
}

gboolean fg_renaming_gather_holders(FgRenaming *renaming, GError **error) {
  FgRecordKind kind = renaming->parent->kind;
  if (kind == FG_RECORD_INSTANCE || kind == FG_RECORD_FOLD ||
      fg_scope_builtin(kind, renaming->old) != FG_NONE)
    return fg_fail(error, FG_ERROR_INVALID, _("“%s” is not declared here, so it cannot be renamed."),
                   renaming->old);
  if (fg_scope_builtin(kind, renaming->name) != FG_NONE)
    return fg_fail(error, FG_ERROR_EXISTS, _("“%s” is the name of a built-in property."), renaming->name);
  g_ptr_array_add(renaming->holders, renaming->parent);
  for (guint known = 0; known < renaming->holders->len;) {
    known = renaming->holders->len;
    link_parts(renaming);
    fg_renaming_visit_arguments(renaming, link_holders);
  }
  FG_EACH (FgRecord, holder, renaming->holders)
    if (!fg_renaming_check_free(renaming, properties_of(holder), error))
      return FALSE;
  return TRUE;
}
