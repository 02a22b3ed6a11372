#include "model/compile/code.h"

#include "model/compile/layout.h"
#include "model/expression.h"
#include "model/names.h"
#include "model/scope.h"

#define NO_OTHER                                                                                             \
  _("There is no “other” here. It comes from an event about touching, or from picking an instance.")

guint32 fg_compile_choice(FgCompiler *compiler, const FgChoice *choices, const char *text) {
  guint32 index = fg_choice_index(choices, text);
  if (index != FG_NONE && !fg_scope_allows_choice(compiler->owner, compiler->behavior, text))
    return fg_compiler_error(compiler, NO_OTHER);
  if (index != FG_NONE)
    return index;
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  for (; choices->name; choices++)
    g_ptr_array_add(known, (char *)choices->name);
  return fg_compiler_unknown(compiler, _("“%s” is not one of the choices."), text, known);
}

FgOperand fg_compile_who(FgCompiler *compiler, const FgParameter *parameter, const char *text) {
  if (fg_choice_index(parameter->choices, text) != FG_NONE)
    return (FgOperand){fg_compile_choice(compiler, fg_who_choices, text)};
  if (parameter->type == FG_PARAMETER_ACTOR &&
      fg_index_find_named(compiler->index, compiler->project->groups, text))
    fg_compiler_error(compiler, _("“%s” is a group, and one actor is needed here."), text);
  return (FgOperand){FG_WHO_KIND, fg_compiler_look_up(compiler, fg_scope_record_kind(parameter->type), text,
                                                      parameter->choices)};
}

/* In an expression a choice goes without its @, unless an actor has that name. */
static FgInstruction compile_kind(FgCompiler *compiler, const FgTerm *term) {
  g_autofree char *choice = g_strconcat("@", term->text, NULL);
  gboolean is_choice = fg_choice_index(term->parameter->choices, choice) != FG_NONE &&
                       !fg_compiler_find(compiler, FG_RECORD_ACTOR, term->text);
  return (FgInstruction){FG_OP_CONSTANT, .constant = fg_who_to_value(fg_compile_who(
                                             compiler, term->parameter, is_choice ? choice : term->text))};
}

static gboolean some_holder_has(const FgCompiler *compiler, const GPtrArray *holders, const char *name) {
  FG_EACH (FgOwner, holder, holders)
    if (fg_layout_column(fg_layout_of(compiler, holder), name) != FG_NONE)
      return TRUE;
  return FALSE;
}

/* Its index is FG_NONE if there is no such property. */
static FgOperand resolve(FgCompiler *compiler, const FgTerm *term) {
  if (fg_term_has_prefix(term, "game"))
    return (FgOperand){FG_SCOPE_GAME, fg_layout_column(&compiler->game, term->text)};
  gboolean of_other = fg_term_has_prefix(term, "other"), of_scene = fg_term_has_prefix(term, "scene");
  if (!term->prefix || fg_term_has_prefix(term, "self") ||
      (of_scene && compiler->owner->record.kind == FG_RECORD_SCENE))
    return (FgOperand){FG_SCOPE_OWN, fg_layout_column(fg_layout_of(compiler, compiler->owner), term->text)};
  g_autoptr(GPtrArray) holders = fg_scope_holders_with(compiler->index, compiler->project, compiler->owner,
                                                       compiler->behavior, term->prefix);
  if ((!of_other && !of_scene) || !some_holder_has(compiler, holders, term->text))
    return (FgOperand){.index = FG_NONE};
  if (of_other && fg_builtin_index(term->text) != FG_NONE)
    return (FgOperand){FG_SCOPE_OTHER_BUILTIN, fg_builtin_index(term->text)};
  return (FgOperand){of_other ? FG_SCOPE_OTHER : FG_SCOPE_SCENE, fg_compiler_name(compiler, term->text)};
}

/* Makes room for the property wherever a script may add it. An owner's own scripts are trusted to; any script
 * is, for the game, a scene or the other, but only if nothing there declares it. */
static void expect_from_scripts(FgCompiler *compiler, const FgTerm *term) {
  gboolean is_declared = resolve(compiler, term).index != FG_NONE, of_game = fg_term_has_prefix(term, "game");
  gboolean of_another = fg_term_has_prefix(term, "other") || fg_term_has_prefix(term, "scene");
  if (term->prefix && !of_game && !of_another && !fg_term_has_prefix(term, "self"))
    return;
  g_autoptr(GPtrArray) holders = fg_scope_holders_with(compiler->index, compiler->project, compiler->owner,
                                                       compiler->behavior, term->prefix);
  if (of_game)
    fg_layout_expect(compiler, &compiler->game, term->text);
  FG_EACH (FgOwner, holder, holders) {
    FgLayout *layout = fg_layout_of(compiler, holder);
    if (!of_game && (layout->runs_scripts || compiler->attachable_handlers || (of_another && !is_declared)))
      fg_layout_expect(compiler, layout, term->text);
  }
  if (!is_declared && resolve(compiler, term).index != FG_NONE)
    fg_layout_doubt(compiler, term->text);
}

static FgOperand require_property(FgCompiler *compiler, const FgTerm *term, gboolean is_read) {
  if (compiler->runs_scripts)
    expect_from_scripts(compiler, term);
  FgOperand property = resolve(compiler, term);
  if (property.index != FG_NONE)
    return property;
  if (fg_term_has_prefix(term, "other") &&
      !fg_scope_allows_choice(compiler->owner, compiler->behavior, "@other")) {
    fg_compiler_error(compiler, NO_OTHER);
    return property;
  }
  g_autofree char *name =
      term->prefix ? g_strconcat(term->prefix, ".", term->text, NULL) : g_strdup(term->text);
  g_autoptr(GPtrArray) known = fg_compiler_suggests(compiler)
                                   ? (is_read ? fg_scope_names : fg_scope_properties)(
                                         compiler->project, compiler->owner, compiler->behavior)
                                   : NULL;
  fg_compiler_unknown(compiler, _("There is no property called “%s”."), name, known);
  return property;
}

FgOperand fg_compile_property(FgCompiler *compiler, const char *source) {
  g_autoptr(GArray) terms = fg_expression_parse(source, NULL);
  const FgTerm *name = terms ? fg_expression_as_name(terms) : NULL;
  if (!name)
    return (FgOperand){.index =
                           fg_compiler_error(compiler, _("“%s” is not the name of a property."), source)};
  fg_layout_note_write(compiler, fg_builtin_index(name->text));
  return require_property(compiler, name, FALSE);
}

static FgInstruction compile_name(FgCompiler *compiler, const FgTerm *term) {
  guint index;
  if (!term->prefix && compiler->arguments &&
      g_ptr_array_find_with_equal_func(compiler->arguments, term->text, (GEqualFunc)fg_name_equal, &index))
    return (FgInstruction){FG_OP_ARGUMENT, .index = index};
  if (!term->prefix && fg_name_equal(term->text, "frame"))
    return (FgInstruction){FG_OP_FRAME};
  FgOperand property = require_property(compiler, term, TRUE);
  gboolean may_be_unset =
      property.index >= FG_BUILTIN_COUNT &&
      (fg_layout_of(compiler, compiler->owner)->runs_scripts || compiler->attachable_handlers);
  return (FgInstruction){property.form == FG_SCOPE_OWN && !may_be_unset ? FG_OP_OWN : FG_OP_PROPERTY,
                         property.form, property.index};
}

guint32 fg_compile_unknown_descriptor(FgCompiler *compiler, FgRole role, const char *name) {
  const char *formats[] = {[FG_ROLE_EVENT] = _("There is no event called “%s”."),
                           [FG_ROLE_FILTER] = _("There is no filter called “%s”."),
                           [FG_ROLE_ACTION] = _("There is no action called “%s”."),
                           [FG_ROLE_FUNCTION] = _("There is no function called “%s”.")};
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  for (guint32 i = 0; i < fg_descriptor_count(role); i++)
    g_ptr_array_add(known, (char *)fg_descriptor_at(role, i)->name);
  return fg_compiler_unknown(compiler, formats[role], name, known);
}

static void check_value_count(FgCompiler *compiler, const FgDescriptor *function, guint count) {
  g_autoptr(GString) usage = g_string_new(NULL);
  guint least = 0, most = 0;
  for (const FgParameter *parameter = function->parameters; parameter->name; parameter++) {
    g_string_append_printf(usage, "%s%s", most++ ? ", " : "", parameter->name);
    least += parameter->required;
  }
  gboolean is_variadic = function->traits & FG_TRAIT_VARIADIC;
  if (is_variadic && count > FG_MAX_ARGUMENTS)
    fg_compiler_error(compiler, _("There can be at most %d values here."), FG_MAX_ARGUMENTS);
  else if (count < least || (count > most && !is_variadic))
    fg_compiler_error(compiler, _("%s() has the wrong number of values. Write it as %s(%s%s)."),
                      function->name, function->name, usage->str, is_variadic ? ", …" : "");
}

static FgInstruction compile_call(FgCompiler *compiler, const FgTerm *term) {
  guint32 index = fg_descriptor_index(FG_ROLE_FUNCTION, term->text);
  if (index == FG_NONE)
    fg_compile_unknown_descriptor(compiler, FG_ROLE_FUNCTION, term->text);
  else if (!fg_scope_allows(compiler->owner, compiler->behavior, fg_descriptor_at(FG_ROLE_FUNCTION, index)))
    fg_compiler_error(compiler, _("“%s” is for actors, and a scene cannot use it."), term->text);
  else
    check_value_count(compiler, fg_descriptor_at(FG_ROLE_FUNCTION, index), term->count);
  return (FgInstruction){FG_OP_CALL, term->count, index};
}

static FgInstruction compile_term(FgCompiler *compiler, const FgTerm *term) {
  switch (term->kind) {
  case FG_TERM_NUMBER:
    return (FgInstruction){FG_OP_CONSTANT, .constant = term->number};
  case FG_TERM_TEXT:
    return (FgInstruction){FG_OP_CONSTANT, .constant = fg_compiler_literal(compiler, term->text)};
  case FG_TERM_NAME:
    return compile_name(compiler, term);
  case FG_TERM_KIND:
    return compile_kind(compiler, term);
  case FG_TERM_CALL:
    return compile_call(compiler, term);
  case FG_TERM_OPERATOR:
    break;
  }
  return (FgInstruction){term->opcode, .index = term->count};
}

static int stack_growth(const FgTerm *term) {
  if (term->kind != FG_TERM_OPERATOR)
    return 1 - (int)term->count;
  return term->opcode == FG_OP_NEGATE || term->opcode == FG_OP_NOT || term->opcode == FG_OP_TRUTH ? 0 : -1;
}

static guint32 compile_source(FgCompiler *compiler, GArray *(*parse)(const char *source, GError **error),
                              const char *source, gboolean needs_number) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) terms = parse(source, &error);
  if (!terms)
    return fg_compiler_error(compiler, "%s", error->message);
  guint32 first = compiler->tables.code->len;
  int depth = 0;
  for (guint i = 0; i < terms->len; i++) {
    const FgTerm *term = &g_array_index(terms, FgTerm, i);
    FgInstruction instruction = compile_term(compiler, term);
    g_array_append_val(compiler->tables.code, instruction);
    depth += stack_growth(term);
    if (depth > FG_STACK_SIZE)
      return fg_compiler_error(compiler, _("The expression holds more than %d values at once."),
                               FG_STACK_SIZE);
  }
  (void)FG_EMIT(compiler, code, FgInstruction, FG_OP_END);
  const FgTerm *last = &g_array_index(terms, FgTerm, terms->len - 1);
  if (needs_number &&
      (last->kind == FG_TERM_TEXT || (last->kind == FG_TERM_OPERATOR && last->opcode == FG_OP_JOIN)))
    fg_compiler_error(compiler, _("A number is needed here, not a text."));
  return first;
}

guint32 fg_compile_expression(FgCompiler *compiler, const char *source, gboolean needs_number) {
  return compile_source(compiler, fg_expression_parse, source, needs_number);
}

guint32 fg_compile_template(FgCompiler *compiler, const char *source) {
  return compile_source(compiler, fg_expression_parse_template, source, FALSE);
}
