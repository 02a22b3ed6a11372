#include "model/compile/calls.h"

#include "engine/words.h"
#include "model/compile/code.h"
#include "model/compile/layout.h"
#include "model/compile/scripts.h"
#include "model/names.h"
#include "model/scope.h"

static const FgChoice flag_choices[] = {{"false"}, {"true"}, {NULL}};

static FgOperand compile_color(FgCompiler *compiler, const char *text) {
  FgOperand color = {0};
  if (!fg_color_parse(text, &color.count))
    fg_compiler_error(compiler, _("“%s” is not a color such as #3a7d44."), text);
  return color;
}

static FgOperand compile_single(FgCompiler *compiler, const FgParameter *parameter, const char *text) {
  switch (parameter->type) {
  case FG_PARAMETER_VALUE:
  case FG_PARAMETER_NUMBER:
    return (FgOperand){.index =
                           fg_compile_expression(compiler, text, parameter->type == FG_PARAMETER_NUMBER)};
  case FG_PARAMETER_FLAG:
    return (FgOperand){.index = fg_compile_choice(compiler, flag_choices, text)};
  case FG_PARAMETER_CHOICE:
    return (FgOperand){.index = fg_compile_choice(compiler, parameter->choices, text)};
  case FG_PARAMETER_PROPERTY:
    return fg_compile_property(compiler, text);
  case FG_PARAMETER_TEMPLATE:
    return (FgOperand){.index = fg_compile_template(compiler, text)};
  case FG_PARAMETER_CODE:
    return (FgOperand){.index = fg_compile_code(compiler, text)};
  case FG_PARAMETER_COLOR:
    return compile_color(compiler, text);
  case FG_PARAMETER_ACTOR:
  case FG_PARAMETER_KIND:
  case FG_PARAMETER_SCENE:
    return fg_compile_who(compiler, parameter, text);
  case FG_PARAMETER_STATE:
    return (FgOperand){.index =
                           fg_compiler_require_name(compiler, _("There is no state called “%s”."), text,
                                                    fg_scope_states(compiler->project, compiler->owner))};
  case FG_PARAMETER_PLACE:
    return (FgOperand){.index = fg_compiler_require_place(compiler, text)};
  case FG_PARAMETER_TRIGGER:
    return (FgOperand){.index = fg_compiler_name(compiler, text)};
  default:
    return (FgOperand){.index =
                           fg_compiler_look_up(compiler, fg_scope_record_kind(parameter->type), text, NULL)};
  }
}

static void check_new_name(FgCompiler *compiler, GHashTable *seen, const char *name) {
  g_autofree char *mistake = fg_name_explain_invalid(name);
  if (mistake)
    fg_compiler_error(compiler, "%s", mistake);
  else if (!g_hash_table_add(seen, fg_name_fold(name)))
    fg_compiler_error(compiler, _("“%s” is given twice."), name);
}

static void compile_starting_value(FgCompiler *compiler, const FgCall *call, const FgArgument *argument) {
  const char *actor_name = fg_call_get(call, "actor");
  const FgOwner *actor = actor_name ? fg_compiler_find(compiler, FG_RECORD_ACTOR, actor_name) : NULL;
  guint32 column =
      actor ? fg_layout_require_column(compiler, actor, argument->key ? argument->key : "") : FG_NONE;
  guint32 code = fg_compile_expression(compiler, argument->text, column < FG_FIRST_TEXT_BUILTIN);
  fg_layout_note_write(compiler, column);
  (void)FG_EMIT(compiler, operands, FgOperand, .index = column);
  (void)FG_EMIT(compiler, operands, FgOperand, .index = code);
}

static FgOperand compile_list(FgCompiler *compiler, const FgCall *call, const FgParameter *parameter) {
  g_autoptr(GHashTable) seen = fg_compiler_new_name_table();
  guint32 first = compiler->tables.operands->len, count = 0;
  FG_EACH (FgArgument, argument, call->arguments) {
    if (!fg_word_equal(argument->parameter, parameter->name))
      continue;
    if (++count == FG_MAX_ARGUMENTS + 1)
      fg_compiler_error(compiler, _("There can be at most %d values here."), FG_MAX_ARGUMENTS);
    if (parameter->type == FG_PARAMETER_NAMES)
      check_new_name(compiler, seen, argument->text);
    else if (parameter->type == FG_PARAMETER_STARTING_VALUES)
      compile_starting_value(compiler, call, argument);
    else
      (void)FG_EMIT(compiler, operands, FgOperand,
                    .index = fg_compile_expression(compiler, argument->text, FALSE));
  }
  return (FgOperand){.index = first, .count = compiler->tables.operands->len - first};
}

static FgOperand compile_parameter(FgCompiler *compiler, const FgCall *call, const FgParameter *parameter) {
  if (parameter->type == FG_PARAMETER_NAMES || parameter->type == FG_PARAMETER_VALUES ||
      parameter->type == FG_PARAMETER_STARTING_VALUES)
    return compile_list(compiler, call, parameter);
  const char *text = fg_call_get(call, parameter->name);
  if (!text || !*text)
    text = parameter->fallback;
  if (text)
    return compile_single(compiler, parameter, text);
  if (parameter->required)
    fg_compiler_error(compiler, _("“%s” is missing."), parameter->name);
  return (FgOperand){.index = FG_NONE};
}

static void check_call(FgCompiler *compiler, const FgDescriptor *descriptor, const FgCall *call) {
  const char *target = fg_call_get(call, "target");
  gboolean acts_on_itself = (descriptor->traits & FG_TRAIT_TARGETS_INSTANCE) &&
                            (!target || !*target || fg_word_equal(target, "@self"));
  if (((descriptor->traits & FG_TRAIT_NEEDS_INSTANCE) || acts_on_itself) &&
      compiler->owner->record.kind == FG_RECORD_SCENE)
    fg_compiler_error(compiler, _("“%s” is for actors, and a scene cannot use it."), descriptor->name);
  else if (!fg_scope_allows(compiler->owner, compiler->behavior, descriptor))
    fg_compiler_error(compiler, _("“%s” works only under an event about touching."), descriptor->name);
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  for (const FgParameter *parameter = descriptor->parameters; parameter->name; parameter++)
    g_ptr_array_add(known, (char *)parameter->name);
  FG_EACH (FgArgument, argument, call->arguments)
    if (!fg_descriptor_find_parameter(descriptor, argument->parameter))
      fg_compiler_unknown(compiler, _("There is no parameter called “%s”."), argument->parameter, known);
}

FgCompiledCall fg_compile_call(FgCompiler *compiler, FgRole role, const FgCall *call) {
  compiler->spot.call = call->record.id;
  compiler->spot.parameter = NULL;
  guint32 index = fg_descriptor_index(role, call->name);
  if (index == FG_NONE)
    return (FgCompiledCall){fg_compile_unknown_descriptor(compiler, role, call->name)};
  const FgDescriptor *descriptor = fg_descriptor_at(role, index);
  check_call(compiler, descriptor, call);
  FgOperand operands[FG_MAX_PARAMETERS];
  guint count = 0;
  for (const FgParameter *parameter = descriptor->parameters; parameter->name; parameter++) {
    compiler->spot.parameter = parameter->name;
    operands[count++] = compile_parameter(compiler, call, parameter);
  }
  FgCompiledCall compiled = {index, compiler->tables.operands->len};
  g_array_append_vals(compiler->tables.operands, operands, count);
  if (descriptor->traits & FG_TRAIT_REMEMBERS)
    compiled.memory = fg_layout_add_hidden(fg_layout_of(compiler, compiler->owner));
  return compiled;
}
