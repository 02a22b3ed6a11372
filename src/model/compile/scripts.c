#include "model/compile/scripts.h"

#include "model/compile/layout.h"
#include "model/lua-tokens.h"
#include "model/script.h"

enum { MOST_SCRIPTS = 30000 };

void fg_compiler_go_to_script(FgCompiler *compiler, const FgScript *script, guint line) {
  FgSpot spot = {.record = script->record.id, .line = line};
  if (line)
    fg_compiler_go_to(compiler, spot, _("Script %s, line %u"), script->name, line);
  else
    fg_compiler_go_to(compiler, spot, _("Script %s"), script->name);
}

void fg_scripts_declare(FgCompiler *compiler) {
  const FgProject *project = compiler->project;
  g_autoptr(GPtrArray) unused = g_ptr_array_new();
  fg_compiler_declare(compiler, compiler->scripts, 0);
  FG_EACH (FgScript, script, project->scripts)
    if (fg_compiler_index(compiler, script->record.id) == FG_NONE)
      g_ptr_array_add(unused, script);
  fg_compiler_declare(compiler, unused, compiler->scripts->len);
  fg_compiler_declare(compiler, compiler->commands, 0);
}

static FgHandlers handlers_of(const FgScript *script) {
  FgHandlers handlers = 0;
  FG_EACH (char, name, fg_script_declarations(script)->handlers) {
    handlers |= g_str_has_prefix(name, "cmd_") ? FG_HANDLES_COMMANDS : FG_HANDLES_TRIGGERS;
    handlers |= g_str_equal(name, "trg_tick")     ? FG_HANDLES_TICK
                : g_str_equal(name, "trg_hit")    ? FG_HANDLES_HIT
                : g_str_equal(name, "trg_detach") ? FG_HANDLES_DETACH
                                                  : 0;
  }
  return handlers;
}

static guint32 emit_script(FgCompiler *compiler, FgCompiledScript script, FgId behavior, guint32 kind) {
  FgRule rule;
  memset(&rule, 0, sizeof rule);
  rule.id = behavior;
  rule.where = fg_compiler_string(compiler, compiler->place);
  rule.kind = kind;
  script.rule = g_array_append_val(compiler->tables.rules, rule)->len - 1;
  if (compiler->tables.scripts->len == MOST_SCRIPTS)
    fg_compiler_error(compiler, _("A game can have at most %d scripts and pieces of code."), MOST_SCRIPTS);
  return g_array_append_val(compiler->tables.scripts, script)->len - 1;
}

static gboolean have_same_form(const FgCommand *a, const FgCommand *b) {
  if (a->privilege != b->privilege || a->arguments->len != b->arguments->len)
    return FALSE;
  for (guint i = 0; i < a->arguments->len; i++)
    if (((FgCommandArgument *)a->arguments->pdata[i])->type !=
        ((FgCommandArgument *)b->arguments->pdata[i])->type)
      return FALSE;
  return TRUE;
}

static void check_script(FgCompiler *compiler, const FgScript *script) {
  const FgDeclarations *declarations = fg_script_declarations(script);
  gboolean is_used = fg_compiler_index(compiler, script->record.id) < compiler->scripts->len;
  fg_compiler_go_to_script(compiler, script, declarations->error_line);
  if (declarations->error && is_used)
    fg_compiler_error(compiler, "%s", declarations->error);
  else if (declarations->error)
    fg_compiler_warn(compiler, "%s", declarations->error);
  if (declarations->error || !is_used)
    return;
  FG_EACH (FgCommand, command, declarations->commands) {
    const FgCommand *known = fg_compiler_find(compiler, FG_RECORD_COMMAND, command->name);
    if (known && !have_same_form(known, command))
      fg_compiler_error(
          compiler, _("The command “%s” is declared elsewhere with other arguments or another privilege."),
          command->name);
  }
  FG_EACH (char, handler, declarations->handlers)
    if (g_str_has_prefix(handler, "cmd_") &&
        !fg_compiler_find(compiler, FG_RECORD_COMMAND, handler + strlen("cmd_")))
      fg_compiler_warn(compiler,
                       _("%s() will never run, since nothing declares that command. Use MakeCommand()."),
                       handler);
}

void fg_compile_scripts(FgCompiler *compiler) {
  FG_EACH (FgScript, script, compiler->project->scripts)
    check_script(compiler, script);
  if (!compiler->runs_scripts)
    return;
  compiler->header.used_builtins = G_MAXUINT32;
  compiler->header.argument_code = compiler->tables.code->len;
  for (guint32 i = 0; i < FG_SCRIPT_VALUES; i++) {
    (void)FG_EMIT(compiler, code, FgInstruction, FG_OP_ARGUMENT, .index = i);
    (void)FG_EMIT(compiler, code, FgInstruction, FG_OP_END);
  }
  g_autoptr(GHashTable) attachable = fg_scripts_attachable(compiler->project);
  FG_EACH (FgScript, script, compiler->scripts) {
    fg_compiler_go_to_script(compiler, script, 0);
    emit_script(compiler,
                (FgCompiledScript){script->record.id, fg_compiler_string(compiler, script->name),
                                   fg_compiler_string(compiler, script->source), handlers_of(script)},
                0, 0);
    if (g_hash_table_contains(attachable, script))
      compiler->attachable_handlers |= handlers_of(script) | FG_HANDLES_TRIGGERS;
  }
}

void fg_compile_attachments(FgCompiler *compiler, const FgOwner *owner) {
  g_autoptr(GPtrArray) scripts = fg_scripts_of_owner(compiler->project, owner);
  FgKind *kind = fg_compiler_kind(compiler, owner);
  FgHandlers handlers = compiler->attachable_handlers;
  guint32 first = compiler->tables.indices->len;
  FG_EACH (FgScript, script, scripts) {
    (void)FG_EMIT(compiler, indices, guint32, fg_compiler_index(compiler, script->record.id));
    handlers |= handlers_of(script);
  }
  kind->scripts = FG_SPAN_SINCE(compiler, indices, first);
  kind->may_have_scripts = scripts->len || handlers;
  kind->hears_any |= handlers & FG_HANDLES_HIT ? FG_HEARS_BEGIN : 0;
  fg_compiler_go_to(compiler, (FgSpot){owner->record.id}, "%s", owner->name);
  if (scripts->len > FG_MAX_ATTACHED)
    fg_compiler_error(compiler, _("At most %d scripts can be attached to one owner."), FG_MAX_ATTACHED);
}

guint32 fg_compile_code(FgCompiler *compiler, const char *code) {
  g_autoptr(GString) source = g_string_new("local other");
  FG_EACH (char, name, compiler->arguments)
    g_string_append_printf(source, ", %s", fg_lua_is_name(name) ? name : "_");
  g_string_append_printf(source, " = ...; %s", code);
  guint line = 0;
  g_autofree char *mistake = fg_script_explain_syntax(source->str, &line);
  if (mistake)
    fg_compiler_error(compiler, _("Line %u: %s"), line, mistake);
  return emit_script(compiler, (FgCompiledScript){.source = fg_compiler_string(compiler, source->str)},
                     compiler->spot.record, fg_compiler_index(compiler, compiler->spot.owner));
}
