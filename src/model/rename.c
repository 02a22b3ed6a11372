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

/* An actor's label and bar hold expressions too. */
static void visit_text(Renaming *renaming, FgParameterType type, char **text, ArgumentVisitor visit) {
  FgArgument argument = {.text = *text};
  visit(renaming, NULL, &(FgParameter){.type = type}, &argument);
  *text = argument.text;
}

static void visit_arguments(Renaming *renaming, ArgumentVisitor visit) {
  g_autoptr(GPtrArray) owners = fg_scope_owners(renaming->project);
  FG_EACH (FgOwner, owner, owners) {
    renaming->owner = owner;
    FG_EACH (FgBehavior, behavior, owner->behaviors)
      visit_behavior(renaming, behavior, visit);
    renaming->behavior = NULL;
    if (owner->record.kind == FG_RECORD_ACTOR) {
      FgActor *actor = (FgActor *)owner;
      visit_text(renaming, FG_PARAMETER_TEMPLATE, &actor->label->text, visit);
      visit_text(renaming, FG_PARAMETER_NUMBER, &actor->bar->value, visit);
      visit_text(renaming, FG_PARAMETER_NUMBER, &actor->bar->maximum, visit);
    }
  }
  renaming->owner = NULL;
}

/* NULL if it holds no expression, or one with a mistake. */
static GArray *parse(FgParameterType type, const char *text) {
  if (type == FG_PARAMETER_TEMPLATE)
    return fg_expression_parse_template(text, NULL);
  gboolean holds_expression = type == FG_PARAMETER_VALUE || type == FG_PARAMETER_NUMBER ||
                              type == FG_PARAMETER_PROPERTY || type == FG_PARAMETER_VALUES ||
                              type == FG_PARAMETER_STARTING_VALUES;
  return holds_expression ? fg_expression_parse(text, NULL) : NULL;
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

/* Appends the owner's parts that declare the old name. */
static void add_declarers(const Renaming *renaming, const FgOwner *owner, GPtrArray *holders) {
  g_autoptr(GPtrArray) parts = fg_scope_parts(renaming->project, owner);
  FG_EACH (FgOwner, part, parts)
    if (fg_records_find_named(part->properties, renaming->old))
      g_ptr_array_add(holders, part);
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
    add_declarers(renaming, owner, holders);
  return holders;
}

static gboolean any_is_held(const Renaming *renaming, const GPtrArray *holders) {
  FG_EACH (FgRecord, holder, holders)
    if (is_held(renaming, holder))
      return TRUE;
  return FALSE;
}

static gboolean owner_is_held(const Renaming *renaming, const FgOwner *owner) {
  g_autoptr(GPtrArray) holders = g_ptr_array_new();
  add_declarers(renaming, owner, holders);
  return any_is_held(renaming, holders);
}

static void hold_together(Renaming *renaming, const GPtrArray *holders) {
  if (!any_is_held(renaming, holders))
    return;
  FG_EACH (FgRecord, holder, holders)
    if (!is_held(renaming, holder))
      g_ptr_array_add(renaming->holders, holder);
}

/* One `other.Damage` may mean the property of several actors, and goes on working only if all are renamed. */
static void link_holders(Renaming *renaming, const FgCall *call, const FgParameter *parameter,
                         FgArgument *argument) {
  g_autoptr(GArray) terms = parse(parameter->type, argument->text);
  for (guint i = 0; terms && i < terms->len; i++) {
    g_autoptr(GPtrArray) holders = find_holders(renaming, &g_array_index(terms, FgTerm, i), FALSE);
    hold_together(renaming, holders);
  }
}

/* So does a group's property that a member gives its own value. */
static void link_parts(Renaming *renaming) {
  g_autoptr(GPtrArray) owners = fg_scope_owners(renaming->project);
  FG_EACH (FgOwner, owner, owners) {
    g_autoptr(GPtrArray) holders = g_ptr_array_new();
    add_declarers(renaming, owner, holders);
    hold_together(renaming, holders);
  }
}

/* Whether the old name means the renamed state in that actor, or in all of that group's members that have it.
 */
static gboolean means_renamed_state(const Renaming *renaming, const FgOwner *owner) {
  FG_EACH (FgActor, actor, renaming->project->actors)
    if (&actor->owner.record != renaming->parent && fg_scope_is_member(&actor->owner, owner) &&
        fg_records_find_named(actor->states, renaming->old))
      return FALSE;
  return fg_scope_is_member((FgOwner *)renaming->parent, owner);
}

static gboolean is_renamed_state_property(const Renaming *renaming, const FgTerm *term) {
  if (!renaming->owner || term->kind != FG_TERM_NAME || fg_builtin_index(term->text) != FG_STATE ||
      fg_term_has_prefix(term, "game"))
    return FALSE;
  g_autoptr(GPtrArray) holders =
      fg_scope_holders(renaming->project, renaming->owner, renaming->behavior, term->prefix);
  return holders->len && means_renamed_state(renaming, holders->pdata[0]);
}

/* Whether the term is a text that State is compared with, or all that State is set to. */
static gboolean names_renamed_state(const Renaming *renaming, const FgCall *call, const GArray *terms,
                                    guint at) {
  const FgTerm *term = &g_array_index(terms, FgTerm, at);
  if (term->kind != FG_TERM_TEXT || !term->length || !fg_name_equal(term->text, renaming->old))
    return FALSE;
  for (guint next = 1; next <= 2 && at + next < terms->len; next++)
    if ((term[next].opcode == FG_OP_EQUAL || term[next].opcode == FG_OP_UNEQUAL) && (next == 2 || at > 0))
      return is_renamed_state_property(renaming, next == 1 ? term - 1 : term + 1);
  const char *property = call && terms->len == 1 ? fg_call_get(call, "property") : NULL;
  g_autoptr(GArray) written = property ? fg_expression_parse(property, NULL) : NULL;
  return written && is_renamed_state_property(renaming, &g_array_index(written, FgTerm, 0));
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
  } else if ((kind == FG_RECORD_ACTOR || kind == FG_RECORD_GROUP) && term->kind == FG_TERM_KIND &&
             fg_name_equal(term->text, renaming->old)) {
    g_autofree char *mistake = fg_name_explain_invalid(renaming->name);
    g_autofree char *quoted = fg_expression_quote(renaming->name);
    replace(source, term->start, term->length, "", mistake ? quoted : renaming->name);
  } else if (kind == FG_RECORD_INSTANCE && !renaming->owner && term->prefix && *renaming->name &&
             fg_name_equal(term->prefix, renaming->old)) {
    replace(source, term->prefix_start, term->prefix_length, "", renaming->name);
  }
}

/* Names stand among the terms in the order of the source, so going backward keeps their places right. */
static void rewrite_expression(const Renaming *renaming, const FgCall *call, FgParameterType type,
                               char **text) {
  g_autoptr(GArray) terms = parse(type, *text);
  if (!terms)
    return;
  g_autoptr(GString) source = g_string_new(*text);
  for (guint i = terms->len; i-- > 0;) {
    const FgTerm *term = &g_array_index(terms, FgTerm, i);
    if (renaming->record->kind == FG_RECORD_STATE && names_renamed_state(renaming, call, terms, i)) {
      g_autofree char *quoted = fg_expression_quote(renaming->name);
      guint quote = term->start - (g_utf8_prev_char(*text + term->start) - *text);
      replace(source, term->start - quote, term->length + 2 * quote, "", quoted);
    } else {
      rewrite_term(renaming, term, type == FG_PARAMETER_PROPERTY, source);
    }
  }
  fg_set_text(text, source->str);
}

static void follow(const Renaming *renaming, char **text) {
  if (*text && fg_name_equal(*text, renaming->old))
    fg_set_text(text, renaming->name);
}

/* Paths, instances and layers are found by name in whatever scene is running, so uses follow only the last
 * one. */
static gboolean is_last_of_its_name(const Renaming *renaming) {
  guint count = 0;
  FG_EACH (FgScene, scene, renaming->project->scenes) {
    if (renaming->record->kind == FG_RECORD_LAYER)
      count += fg_records_find_named(scene->layers, renaming->old) != NULL;
    else
      count += (fg_records_find_named(scene->paths, renaming->old) != NULL) +
               (fg_records_find_named(scene->instances, renaming->old) != NULL);
  }
  return count == 1 && *renaming->name;
}

static gboolean names_renamed_record(const Renaming *renaming, FgParameterType type) {
  FgRecordKind kind = renaming->record->kind;
  if (type == FG_PARAMETER_STATE)
    return kind == FG_RECORD_STATE && means_renamed_state(renaming, renaming->owner);
  if (type == FG_PARAMETER_PLACE)
    return (kind == FG_RECORD_PATH || kind == FG_RECORD_INSTANCE) && is_last_of_its_name(renaming);
  return fg_scope_record_kind(type) == (kind == FG_RECORD_GROUP ? FG_RECORD_ACTOR : kind);
}

static void rewrite_argument(Renaming *renaming, const FgCall *call, const FgParameter *parameter,
                             FgArgument *argument) {
  FgRecordKind kind = renaming->record->kind;
  rewrite_expression(renaming, call, parameter->type, &argument->text);
  if (names_renamed_record(renaming, parameter->type))
    follow(renaming, &argument->text);
  const char *spawned = kind == FG_RECORD_PROPERTY && argument->key ? fg_call_get(call, "actor") : NULL;
  if (spawned && owner_is_held(renaming, fg_records_find_named(renaming->project->actors, spawned)))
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
      rewrite_expression(renaming, NULL, FG_PARAMETER_VALUE, &line->text);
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
  FG_EACH (FgScene, scene, renaming->project->scenes)
    FG_EACH (FgInstance, instance, scene->instances)
      if (instance->properties->len && renaming->holders->len &&
          owner_is_held(renaming, fg_records_find(renaming->project->actors, instance->actor)))
        rename_among(renaming, instance->properties);
  FG_EACH (FgRecord, holder, renaming->holders)
    rename_among(renaming, properties_of(holder));
}

static void rename_starting_state(const Renaming *renaming, const GPtrArray *properties) {
  FgProperty *state = fg_records_find_named(properties, fg_builtins[FG_STATE].name);
  if (state)
    follow(renaming, &state->text);
}

/* Actors and instances name their layers and their starting states. */
static void rewrite_settings(const Renaming *renaming) {
  FgRecordKind kind = renaming->record->kind;
  FG_EACH (FgScene, scene, renaming->project->scenes) {
    g_autoptr(GPtrArray) parts = fg_scope_parts(renaming->project, &scene->owner);
    gboolean has_layer = kind == FG_RECORD_LAYER && g_ptr_array_find(parts, renaming->parent, NULL);
    FG_EACH (FgInstance, instance, scene->instances) {
      if (has_layer)
        follow(renaming, &instance->layer);
      else if (kind == FG_RECORD_STATE && instance->actor == renaming->parent->id)
        rename_starting_state(renaming, instance->properties);
    }
  }
  FG_EACH (FgActor, actor, renaming->project->actors)
    if (kind == FG_RECORD_LAYER && is_last_of_its_name(renaming))
      follow(renaming, &actor->layer);
  if (kind == FG_RECORD_STATE)
    rename_starting_state(renaming, properties_of(renaming->parent));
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
    link_parts(renaming);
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
  if (kind == FG_RECORD_ACTOR || kind == FG_RECORD_GROUP) {
    if (!check_free(&renaming, kind == FG_RECORD_GROUP ? project->actors : project->groups, error))
      return FALSE;
  }
  if (!check_free(&renaming, family.siblings, error) ||
      (kind == FG_RECORD_PROPERTY && !gather_holders(&renaming, error)))
    return FALSE;
  if (*old) {
    visit_arguments(&renaming, rewrite_argument);
    rewrite_rows_and_tests(&renaming);
    rewrite_settings(&renaming);
  }
  rename_declarations(&renaming);
  fg_set_text(name_field_of(family.child), trimmed);
  return TRUE;
}
