#include "model/rename.h"

#include "engine/command.h"
#include "model/error.h"
#include "model/expression.h"
#include "model/fields.h"
#include "model/names.h"
#include "model/scope.h"

#include <glib/gi18n-lib.h>

typedef struct {
  FgProject *project;
  FgRecord *record, *parent;
  char *old;
  const char *name;
  GPtrArray *holders; /* of a property: the records whose property of that name is renamed */
  /* Where the walk has got to. Both are NULL in a play-test. */
  FgOwner *owner;
  FgBehavior *behavior;
} Renaming;

typedef void (*ArgumentVisitor)(Renaming *renaming, const FgCall *call, const FgParameter *parameter,
                                FgArgument *argument);

static void visit_call(Renaming *renaming, FgRole role, const FgCall *call, ArgumentVisitor visit) {
  const FgDescriptor *descriptor = fg_descriptor_find(role, call->name);
  FG_EACH (FgArgument, argument, call->arguments) {
    const FgParameter *parameter =
        descriptor ? fg_descriptor_find_parameter(descriptor, argument->parameter) : NULL;
    if (parameter)
      visit(renaming, call, parameter, argument);
  }
}

static void visit_behavior(Renaming *renaming, FgBehavior *behavior, ArgumentVisitor visit) {
  renaming->behavior = behavior;
  FG_EACH_FIELD (field, FG_RECORD_BEHAVIOR) {
    guint count = 0;
    FgRecord **calls = fg_field_children(field, behavior, &count);
    for (guint i = 0; i < count; i++)
      visit_call(renaming, field->role, (FgCall *)calls[i], visit);
  }
}

static void visit_arguments(Renaming *renaming, ArgumentVisitor visit) {
  GPtrArray *lists[] = {renaming->project->actors, renaming->project->scenes};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    FG_EACH (FgOwner, owner, lists[i]) {
      renaming->owner = owner;
      FG_EACH (FgBehavior, behavior, owner->behaviors)
        visit_behavior(renaming, behavior, visit);
    }
  }
  renaming->owner = NULL;
  renaming->behavior = NULL;
}

static gboolean holds_expression(const FgParameter *parameter) {
  return parameter->type == FG_PARAMETER_VALUE || parameter->type == FG_PARAMETER_NUMBER ||
         parameter->type == FG_PARAMETER_PROPERTY || parameter->type == FG_PARAMETER_VALUES ||
         parameter->type == FG_PARAMETER_STARTING_VALUES;
}

static gboolean is_argument(const Renaming *renaming, const char *name) {
  if (!renaming->behavior)
    return FALSE;
  g_autoptr(GPtrArray) arguments = fg_scope_arguments(renaming->project, renaming->behavior);
  return g_ptr_array_find_with_equal_func(arguments, name, (GEqualFunc)fg_name_equal, NULL);
}

static gboolean is_held(const Renaming *renaming, gconstpointer holder) {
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

/* The records that declare the old name and whose property the term may mean. */
static GPtrArray *find_holders(const Renaming *renaming, const FgTerm *term, gboolean is_written) {
  FgProject *project = renaming->project;
  GPtrArray *holders = g_ptr_array_new();
  if (term->kind != FG_TERM_NAME || !fg_name_equal(term->text, renaming->old) ||
      (!term->prefix && !is_written && is_argument(renaming, term->text)))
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
    if (fg_records_find_named(owner->properties, renaming->old))
      g_ptr_array_add(holders, owner);
  return holders;
}

static gboolean any_is_held(const Renaming *renaming, const GPtrArray *holders) {
  FG_EACH (FgRecord, holder, holders)
    if (is_held(renaming, holder))
      return TRUE;
  return FALSE;
}

/* One `other.Damage` may mean the property of several actors, and goes on working only if all are renamed. */
static void link_holders(Renaming *renaming, const FgCall *call, const FgParameter *parameter,
                         FgArgument *argument) {
  g_autoptr(GArray) terms = holds_expression(parameter) ? fg_expression_parse(argument->text, NULL) : NULL;
  for (guint i = 0; terms && i < terms->len; i++) {
    g_autoptr(GPtrArray) holders = find_holders(renaming, &g_array_index(terms, FgTerm, i), FALSE);
    if (!any_is_held(renaming, holders))
      continue;
    FG_EACH (FgRecord, holder, holders)
      if (!is_held(renaming, holder))
        g_ptr_array_add(renaming->holders, holder);
  }
}

static gboolean hears_renamed_command(const Renaming *renaming) {
  const char *command = renaming->behavior ? fg_call_get(renaming->behavior->event, "command") : NULL;
  return command && fg_name_equal(command, ((FgCommand *)renaming->parent)->name);
}

static void replace(GString *source, guint start, guint length, const char *prefix, const char *name) {
  g_string_erase(source, start, length);
  g_string_insert(source, start, name);
  g_string_insert(source, start, prefix);
}

/* Where a property and an argument would come to share a name, the property becomes self.NAME. */
static void rewrite_term(const Renaming *renaming, const FgTerm *term, gboolean is_written, GString *source) {
  FgRecordKind kind = renaming->record->kind;
  gboolean is_bare = term->kind == FG_TERM_NAME && !term->prefix && !is_written;
  if (kind == FG_RECORD_PROPERTY) {
    g_autoptr(GPtrArray) holders = find_holders(renaming, term, is_written);
    if (any_is_held(renaming, holders))
      replace(source, term->start, term->length,
              is_bare && is_argument(renaming, renaming->name) ? "self." : "", renaming->name);
  } else if (kind == FG_RECORD_COMMAND_ARGUMENT && is_bare && hears_renamed_command(renaming)) {
    if (fg_name_equal(term->text, renaming->old))
      replace(source, term->start, term->length, "", renaming->name);
    else if (fg_name_equal(term->text, renaming->name))
      replace(source, term->start, 0, "self.", "");
  } else if (kind == FG_RECORD_INSTANCE && !renaming->owner && term->prefix && *renaming->name &&
             fg_name_equal(term->prefix, renaming->old)) {
    replace(source, term->prefix_start, term->prefix_length, "", renaming->name);
  }
}

/* Names stand among the terms in the order of the source, so going backward keeps their places right. */
static void rewrite_expression(const Renaming *renaming, char **text, gboolean is_written) {
  g_autoptr(GArray) terms = fg_expression_parse(*text, NULL);
  if (!terms)
    return;
  g_autoptr(GString) source = g_string_new(*text);
  for (guint i = terms->len; i-- > 0;)
    rewrite_term(renaming, &g_array_index(terms, FgTerm, i), is_written, source);
  fg_set_text(text, source->str);
}

static void follow(const Renaming *renaming, char **text) {
  if (*text && fg_name_equal(*text, renaming->old))
    fg_set_text(text, renaming->name);
}

static void rewrite_argument(Renaming *renaming, const FgCall *call, const FgParameter *parameter,
                             FgArgument *argument) {
  FgRecordKind kind = renaming->record->kind;
  if (holds_expression(parameter))
    rewrite_expression(renaming, &argument->text, parameter->type == FG_PARAMETER_PROPERTY);
  else if (fg_scope_record_kind(parameter->type) == kind)
    follow(renaming, &argument->text);
  const char *spawned = kind == FG_RECORD_PROPERTY && argument->key ? fg_call_get(call, "actor") : NULL;
  if (spawned && is_held(renaming, fg_records_find_named(renaming->project->actors, spawned)))
    follow(renaming, &argument->key);
}

/* In a line of an input file, the name follows the word "command" or "console". */
static void rewrite_command_text(const Renaming *renaming, char **text, gboolean is_input_line) {
  g_autofree char *words = g_strdup(*text);
  char *rest = words, *word = fg_command_next_word(&rest);
  for (gboolean found = !is_input_line; word && !found; word = fg_command_next_word(&rest))
    found = g_ascii_strcasecmp(word, "command") == 0 || g_ascii_strcasecmp(word, "console") == 0;
  if (!word || !fg_name_equal(word, renaming->old))
    return;
  g_autoptr(GString) source = g_string_new(*text);
  replace(source, word - words, strlen(word), "", renaming->name);
  fg_set_text(text, source->str);
}

static void rewrite_rows_and_tests(const Renaming *renaming) {
  gboolean is_command = renaming->record->kind == FG_RECORD_COMMAND;
  FG_EACH (FgInputRow, row, renaming->project->inputs)
    if (is_command)
      rewrite_command_text(renaming, &row->command, FALSE);
  FG_EACH (FgPlayTest, test, renaming->project->tests) {
    FG_EACH (FgLine, line, test->input)
      if (is_command)
        rewrite_command_text(renaming, &line->text, TRUE);
    FG_EACH (FgLine, line, test->expect)
      rewrite_expression(renaming, &line->text, FALSE);
  }
}

static GPtrArray *properties_of(FgRecord *holder) {
  return holder->kind == FG_RECORD_PROJECT ? ((FgProject *)holder)->properties
                                           : ((FgOwner *)holder)->properties;
}

static void rename_among(const Renaming *renaming, const GPtrArray *properties) {
  FG_EACH (FgProperty, property, properties)
    follow(renaming, &property->name);
}

static void rename_declarations(const Renaming *renaming) {
  FG_EACH (FgRecord, holder, renaming->holders)
    rename_among(renaming, properties_of(holder));
  FG_EACH (FgScene, scene, renaming->project->scenes)
    FG_EACH (FgInstance, instance, scene->instances)
      if (instance->properties->len &&
          is_held(renaming, fg_records_find(renaming->project->actors, instance->actor)))
        rename_among(renaming, instance->properties);
}

static gboolean check_free(const Renaming *renaming, const GPtrArray *siblings, GError **error) {
  if (!*renaming->name || fg_name_equal(renaming->name, renaming->old) ||
      !fg_records_find_named(siblings, renaming->name))
    return TRUE;
  return fg_fail(error, FG_ERROR_EXISTS, _("The name “%s” is already taken."), renaming->name);
}

static gboolean gather_holders(Renaming *renaming, GError **error) {
  FgRecordKind kind = renaming->parent->kind;
  if (kind == FG_RECORD_INSTANCE || fg_scope_builtin(kind, renaming->old) != FG_NONE)
    return fg_fail(error, FG_ERROR_INVALID, _("“%s” is not declared here, so it cannot be renamed."),
                   renaming->old);
  if (fg_scope_builtin(kind, renaming->name) != FG_NONE)
    return fg_fail(error, FG_ERROR_EXISTS, _("“%s” is the name of a built-in property."), renaming->name);
  g_ptr_array_add(renaming->holders, renaming->parent);
  for (guint known = 0; known < renaming->holders->len;) {
    known = renaming->holders->len;
    visit_arguments(renaming, link_holders);
  }
  FG_EACH (FgRecord, holder, renaming->holders)
    if (!check_free(renaming, properties_of(holder), error))
      return FALSE;
  return TRUE;
}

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
  Renaming renaming = {project, family.child, fg_record_walk(project, is_parent, &family),
                       old,     trimmed,      holders};
  if (!check_free(&renaming, family.siblings, error) ||
      (kind == FG_RECORD_PROPERTY && !gather_holders(&renaming, error)))
    return FALSE;
  if (*old) {
    visit_arguments(&renaming, rewrite_argument);
    rewrite_rows_and_tests(&renaming);
  }
  rename_declarations(&renaming);
  fg_set_text(name_field_of(family.child), trimmed);
  return TRUE;
}
