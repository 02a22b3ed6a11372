#include "model/compile/controls.h"

#include "model/names.h"
#include "model/script.h"

static void compile_command(FgCompiler *compiler, const FgCommand *command) {
  g_autoptr(GHashTable) seen = fg_compiler_new_name_table();
  guint32 first = compiler->tables.arguments->len;
  fg_compiler_go_to(compiler, (FgSpot){.record = command->record.id}, _("Command %s"), command->name);
  if (command->arguments->len > FG_MAX_ARGUMENTS)
    fg_compiler_error(compiler, _("There can be at most %d values here."), FG_MAX_ARGUMENTS);
  FG_EACH (FgCommandArgument, argument, command->arguments) {
    fg_compiler_claim_name(compiler, seen, argument);
    (void)FG_EMIT(compiler, arguments, FgCompiledArgument, fg_compiler_string(compiler, argument->name),
                  argument->type);
  }
  (void)FG_EMIT(compiler, commands, FgCompiledCommand, fg_compiler_string(compiler, command->name),
                command->privilege, FG_SPAN_SINCE(compiler, arguments, first));
}

static guint32 compile_key(FgCompiler *compiler, const char *name) {
  guint32 key = fg_key_from_name(name);
  if (key != FG_NONE)
    return key;
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  for (guint32 i = 0; i < fg_key_count(); i++)
    g_ptr_array_add(known, (char *)fg_key_at(i)->name);
  return fg_compiler_unknown(compiler, _("“%s” is not the name of a key."), name, known);
}

static void check_arguments(FgCompiler *compiler, const FgCommand *command, char *rest) {
  guint count = 0;
  for (const char *word; (word = fg_command_next_word(&rest)); count++) {
    const FgCommandArgument *argument =
        count < command->arguments->len ? command->arguments->pdata[count] : NULL;
    double number;
    if (argument && !fg_command_read_argument(argument->type, word, &number))
      fg_compiler_error(compiler, _("The command “%s” would be refused: “%s” is not a valid %s for %s."),
                        command->name, word, fg_argument_types[argument->type].name, argument->name);
  }
  if (count != command->arguments->len)
    fg_compiler_error(compiler,
                      _("The command “%s” would be refused: its number of arguments must be %u, not %u."),
                      command->name, command->arguments->len, count);
}

/* Gives the text with the command's name spelt as it is declared, so that equal rows are identical. */
static char *compile_command_text(FgCompiler *compiler, const char *text) {
  g_autofree char *words = g_strstrip(g_strdup(text));
  char *rest = words;
  const char *name = fg_command_next_word(&rest);
  if (!name || fg_compiler_look_up(compiler, FG_RECORD_COMMAND, name, NULL) == FG_NONE)
    return NULL;
  const FgCommand *command = fg_compiler_find(compiler, FG_RECORD_COMMAND, name);
  char *spelt = g_strconcat(command->name, *rest ? " " : "", g_strchug(rest), NULL);
  check_arguments(compiler, command, rest);
  if (command->privilege == FG_PRIVILEGE_AUTHOR)
    fg_compiler_warn(compiler, _("The command “%s” would be refused: only the author’s console may send it."),
                     name);
  return spelt;
}

/* The tag's fields are parted by bars and its end is a line's, so the description must hold neither. */
static void emit_tag(FgCompiler *compiler, const FgInputRow *row, guint32 key, const char *command,
                     guint script) {
  g_autoptr(GString) tag = g_string_new(row->description);
  g_string_replace(tag, "|", "¦", 0);
  g_string_prepend(tag, "[W_INPUT]|");
  g_string_append_printf(tag, "|%u|%s|%s|%s", script, fg_key_at(key)->name, fg_key_events[row->event].name,
                         row->modifiers ? "" : "none");
  for (guint bit = 0; fg_modifier_names[bit].name; bit++)
    if (row->modifiers & 1U << bit)
      g_string_append_printf(tag, "%s%s", row->modifiers & ((1U << bit) - 1) ? "+" : "",
                             fg_modifier_names[bit].name);
  g_string_append_printf(tag, "|%s", command);
  (void)FG_EMIT(compiler, tags, FgString, fg_compiler_string(compiler, g_strdelimit(tag->str, "\r\n", ' ')));
}

static gboolean is_go_on(const FgCompiler *compiler, const FgCompiledRow *row) {
  return fg_name_equal(compiler->tables.chars->data + row->command, FG_COMMAND_GO_ON);
}

/* Warns of a clash, and tells whether an identical row has been compiled. */
static gboolean is_repeat(FgCompiler *compiler, const FgCompiledRow *row) {
  const FgCompiledRow *rival = NULL;
  for (guint i = 0; i < compiler->tables.rows->len; i++) {
    const FgCompiledRow *other = &g_array_index(compiler->tables.rows, FgCompiledRow, i);
    if (memcmp(other, row, offsetof(FgCompiledRow, description)) == 0)
      return TRUE;
    if (other->key == row->key && other->event == row->event && other->modifiers == row->modifiers &&
        (other->player == row->player || fg_key_at(row->key)->device != FG_DEVICE_GAMEPAD) &&
        !is_go_on(compiler, row) && !is_go_on(compiler, other))
      rival = other;
  }
  if (rival)
    fg_compiler_warn(compiler, _("The key “%s” also sends “%s” for player %u. Both commands will be sent."),
                     fg_key_at(row->key)->name, compiler->tables.chars->data + rival->command, rival->player);
  return FALSE;
}

/* A command with arguments is spelt out, since its own description would fit several rows. */
static FgString describe(FgCompiler *compiler, const FgInputRow *row, const char *command) {
  const FgCommand *plain = fg_compiler_find(compiler, FG_RECORD_COMMAND, command);
  const char *fallback = plain && *plain->description ? plain->description : command;
  return fg_compiler_string(compiler, *row->description ? row->description : fallback);
}

/* `script` counts from 1, and is 0 for the game's own table. */
static void compile_row(FgCompiler *compiler, const FgInputRow *row, guint script) {
  if (!*row->key || !row->command[strspn(row->command, " \t")])
    fg_compiler_warn(compiler, _("This row does nothing until it has a key and a command."));
  guint32 key = *row->key ? compile_key(compiler, row->key) : FG_NONE;
  g_autofree char *command = compile_command_text(compiler, row->command);
  if (key == FG_NONE || !command)
    return;
  FgCompiledRow compiled = {key,
                            row->event,
                            row->modifiers,
                            row->player,
                            fg_compiler_string(compiler, command),
                            describe(compiler, row, command)};
  if (is_repeat(compiler, &compiled))
    return;
  g_array_append_val(compiler->tables.rows, compiled);
  if (row->player == 1)
    emit_tag(compiler, row, key, command, script);
}

void fg_compile_controls(FgCompiler *compiler) {
  FG_EACH (FgCommand, command, compiler->commands)
    compile_command(compiler, command);
  for (guint i = 0; i < compiler->project->inputs->len; i++) {
    const FgInputRow *row = compiler->project->inputs->pdata[i];
    FgSpot spot = {.record = row->record.id};
    if (*row->description)
      fg_compiler_go_to(compiler, spot, _("Input row %u (%s)"), i + 1, row->description);
    else
      fg_compiler_go_to(compiler, spot, _("Input row %u"), i + 1);
    compile_row(compiler, row, 0);
  }
  for (guint i = 0; i < compiler->scripts->len; i++) {
    const FgScript *script = compiler->scripts->pdata[i];
    FG_EACH (FgInputRow, row, fg_script_declarations(script)->inputs) {
      fg_compiler_go_to(compiler, (FgSpot){.record = script->record.id}, _("Script %s, input row (%s)"),
                        script->name, row->description);
      compile_row(compiler, row, i + 1);
    }
  }
}
