#include "editor/inputs/input-lines.h"

#include "editor/inputs/input-edits.h"
#include "editor/inputs/line-reader.h"
#include "model/error.h"
#include "model/fields.h"
#include "model/names.h"

#include <glib/gi18n-lib.h>

enum { DESCRIPTION, KEY, EVENT, MODIFIERS, COMMAND, INPUT_ARGUMENT_COUNT };

static void write_quoted(GString *lines, const char *before, const char *text) {
  g_autoptr(GString) escaped = g_string_new(text);
  g_string_replace(escaped, "\\", "\\\\", 0);
  g_string_replace(escaped, "'", "\\'", 0);
  g_string_replace(escaped, "\n", "\\n", 0);
  g_string_append_printf(lines, "%s'%s'", before, escaped->str);
}

static void write_command(GString *lines, const FgCommand *command) {
  write_quoted(lines, "MakeCommand(", command->name);
  write_quoted(lines, ", ", command->description);
  FG_EACH (FgCommandArgument, argument, command->arguments)
    g_string_append_printf(lines, ", '%s:%s'", argument->name, fg_argument_types[argument->type].name);
  if (command->privilege != FG_PRIVILEGE_PLAYER)
    g_string_append_printf(lines, ", {privilege = '%s'}", fg_privileges[command->privilege].name);
  g_string_append(lines, ")\n");
}

static void write_row(GString *lines, const FgInputRow *row) {
  g_autofree char *modifiers = fg_modifiers_to_text(row->modifiers);
  write_quoted(lines, "MakeInput(", row->description);
  write_quoted(lines, ", ", row->key);
  write_quoted(lines, ", ", fg_key_events[row->event].name);
  write_quoted(lines, ", ", modifiers);
  write_quoted(lines, ", ", row->command);
  if (row->player != 1)
    g_string_append_printf(lines, ", {player = %d}", row->player);
  g_string_append(lines, ")\n");
}

char *fg_input_lines_write(const FgProject *project) {
  GString *lines = g_string_new(NULL);
  FG_EACH (FgCommand, command, project->commands)
    write_command(lines, command);
  FG_EACH (FgInputRow, row, project->inputs)
    write_row(lines, row);
  return g_string_free(lines, FALSE);
}

static gboolean read_choice(const FgChoice *choices, const char *word, guint *index, GError **error) {
  *index = fg_choice_index(choices, word);
  if (*index != FG_NONE)
    return TRUE;
  g_autoptr(GString) known = g_string_new(choices->name);
  while ((++choices)->name)
    g_string_append_printf(known, ", %s", choices->name);
  return fg_fail(error, FG_ERROR_INVALID, _("“%s” is not one of: %s."), word, known->str);
}

static gboolean check_name(const char *name, GError **error) {
  g_autofree char *mistake = fg_name_explain_invalid(name);
  return !mistake || fg_fail(error, FG_ERROR_INVALID, "%s", mistake);
}

static gboolean has_twin(const FgProject *project, const FgInputRow *row) {
  FG_EACH (FgInputRow, other, project->inputs)
    if (other != row && fg_name_equal(other->key, row->key) && other->event == row->event &&
        other->modifiers == row->modifiers && other->player == row->player &&
        g_str_equal(other->command, row->command))
      return TRUE;
  return FALSE;
}

static gboolean read_player(const char *text, FgInputRow *row, GError **error) {
  gint64 player = 1;
  if (text && !g_ascii_string_to_signed(text, 10, 1, FG_MAX_LOCAL_PLAYERS, &player, NULL))
    return fg_fail(error, FG_ERROR_INVALID, _("The player must be from 1 to %d."), FG_MAX_LOCAL_PLAYERS);
  row->player = (int)player;
  return TRUE;
}

/* An unknown key is kept, for the table to mark. */
static gboolean read_row(FgProject *project, const FgLineCall *call, GError **error) {
  char **words = (char **)call->arguments->pdata;
  if (call->arguments->len != INPUT_ARGUMENT_COUNT)
    return fg_fail(error, FG_ERROR_INVALID,
                   _("MakeInput takes a description, a key, an event, modifiers and a command."));
  FgInputRow *row = fg_input_row_add(project, NULL);
  uint32_t key = fg_key_from_name(words[KEY]);
  fg_set_text(&row->description, words[DESCRIPTION]);
  fg_set_text(&row->key, key == FG_NONE ? words[KEY] : fg_key_at(key)->name);
  fg_set_text(&row->command, words[COMMAND]);
  if (!read_choice(fg_key_events, words[EVENT], &row->event, error) ||
      !read_player(g_hash_table_lookup(call->options, "player"), row, error))
    return FALSE;
  if (!fg_modifiers_from_text(words[MODIFIERS], &row->modifiers))
    return fg_fail(error, FG_ERROR_INVALID, _("“%s” must be none, or shift, control and alt joined by +."),
                   words[MODIFIERS]);
  if (has_twin(project, row))
    g_ptr_array_remove(project->inputs, row);
  return TRUE;
}

static gboolean read_argument(FgProject *project, FgCommand *command, guint index, const char *text,
                              GError **error) {
  g_auto(GStrv) parts = g_strsplit(text, ":", 2);
  if (g_strv_length(parts) != 2)
    return fg_fail(error, FG_ERROR_INVALID, _("“%s” must be a name and a type, such as power:int."), text);
  for (guint i = 0; i < index; i++)
    if (fg_name_equal(fg_record_name(command->arguments->pdata[i]), g_strstrip(parts[0])))
      return fg_fail(error, FG_ERROR_INVALID, _("There are two arguments called “%s”."), parts[0]);
  FgCommandArgument *argument = index < command->arguments->len ? command->arguments->pdata[index]
                                                                : fg_command_add_argument(project, command);
  fg_set_text(&argument->name, g_strstrip(parts[0]));
  return check_name(parts[0], error) &&
         read_choice(fg_argument_types, g_strstrip(parts[1]), &argument->type, error);
}

static gboolean read_command(FgProject *project, const FgLineCall *call, GError **error) {
  char **words = (char **)call->arguments->pdata;
  guint count = call->arguments->len;
  if (!check_name(count ? words[0] : "", error))
    return FALSE;
  if (!fg_records_find_named(project->commands, words[0]))
    fg_command_declare(project, words[0], "");
  FgCommand *command = fg_records_find_named(project->commands, words[0]);
  fg_set_text(&command->description, count > 1 ? words[1] : "");
  for (guint i = 2; i < count; i++)
    if (!read_argument(project, command, i - 2, words[i], error))
      return FALSE;
  g_ptr_array_set_size(command->arguments, (int)MAX(count, 2) - 2);
  const char *privilege = g_hash_table_lookup(call->options, "privilege");
  return read_choice(fg_privileges, privilege ? privilege : "player", &command->privilege, error);
}

static gboolean read_call(const FgLineCall *call, gpointer project, GError **error) {
  return (g_str_equal(call->function, "MakeInput") ? read_row : read_command)(project, call, error);
}

gboolean fg_input_lines_read(FgProject *project, const char *text, GError **error) {
  static const char *const functions[] = {"MakeInput", "MakeCommand", NULL};
  g_autoptr(FgProject) trial = fg_project_new("");
  if (!fg_line_reader_run(text, functions, read_call, trial, error))
    return FALSE;
  if (trial->inputs->len + trial->commands->len == 0)
    return fg_fail(error, FG_ERROR_INVALID, _("There are no MakeInput(…) or MakeCommand(…) lines."));
  return fg_line_reader_run(text, functions, read_call, project, error);
}
