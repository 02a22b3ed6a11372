#include "editor/inputs/input-edits.h"

#include "model/names.h"
#include "model/script.h"

#include <glib/gi18n-lib.h>

char *fg_command_text_get_name(const char *text) {
  g_autofree char *copy = g_strdup(text);
  char *rest = copy;
  const char *name = fg_command_next_word(&rest);
  return g_strdup(name ? name : "");
}

char *fg_command_text_new(const FgCommand *command) {
  static const char *const values[] = {[FG_ARGUMENT_INT] = "1",
                                       [FG_ARGUMENT_FLOAT] = "1",
                                       [FG_ARGUMENT_STRING] = "text",
                                       [FG_ARGUMENT_BOOL] = "true"};
  GString *text = g_string_new(command->name);
  FG_EACH (FgCommandArgument, argument, command->arguments)
    g_string_append_printf(text, " %s", values[argument->type]);
  return g_string_free(text, FALSE);
}

/* Not fg_records_unused_name(), whose space cannot stand in an expression. */
static gpointer add_named(FgProject *project, GPtrArray *records, FgRecordKind kind, const char *stem,
                          char **name) {
  *name = g_strdup(stem);
  for (guint number = 2; fg_records_find_named(records, *name); number++) {
    g_free(*name);
    *name = g_strdup_printf("%s%u", stem, number);
  }
  g_ptr_array_add(records, fg_record_new(project, kind));
  return records->pdata[records->len - 1];
}

FgCommand *fg_command_add(FgProject *project) {
  g_autofree char *name = NULL;
  FgCommand *command = add_named(project, project->commands, FG_RECORD_COMMAND, "command", &name);
  fg_set_text(&command->name, name);
  return command;
}

FgCommandArgument *fg_command_add_argument(FgProject *project, FgCommand *command) {
  g_autofree char *name = NULL;
  FgCommandArgument *argument =
      add_named(project, command->arguments, FG_RECORD_COMMAND_ARGUMENT, "value", &name);
  fg_set_text(&argument->name, name);
  return argument;
}

gboolean fg_command_can_declare(const FgProject *project, const char *text) {
  g_autofree char *name = fg_command_text_get_name(text);
  g_autofree char *mistake = fg_name_explain_invalid(name);
  return !mistake && !fg_project_find_command(project, name);
}

static FgArgumentType guess_type(const char *word) {
  static const FgArgumentType narrowest_first[] = {FG_ARGUMENT_INT, FG_ARGUMENT_FLOAT, FG_ARGUMENT_BOOL};
  double number = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(narrowest_first); i++)
    if (fg_command_read_argument(narrowest_first[i], word, &number))
      return narrowest_first[i];
  return FG_ARGUMENT_STRING;
}

void fg_command_declare(FgProject *project, const char *text, const char *description) {
  g_autofree char *copy = g_strdup(text);
  char *rest = copy;
  FgCommand *command = fg_command_add(project);
  fg_set_text(&command->name, fg_command_next_word(&rest));
  fg_set_text(&command->description, description);
  for (const char *word; (word = fg_command_next_word(&rest));)
    fg_command_add_argument(project, command)->type = guess_type(word);
}

FgInputRow *fg_input_row_add(FgProject *project, const FgCommand *command) {
  FgInputRow *row = fg_record_new(project, FG_RECORD_INPUT_ROW);
  g_ptr_array_add(project->inputs, row);
  if (command) {
    g_autofree char *text = fg_command_text_new(command);
    fg_set_text(&row->command, text);
    fg_set_text(&row->description, *command->description ? command->description : command->name);
  }
  return row;
}

FgInputRow *fg_input_row_find_sender(const FgProject *project, const char *command) {
  g_autoptr(GPtrArray) rows = fg_project_inputs(project);
  FG_EACH (FgInputRow, row, rows) {
    g_autofree char *name = fg_command_text_get_name(row->command);
    if (*name && fg_name_equal(name, command))
      return row;
  }
  return NULL;
}

char *fg_modifiers_to_text(FgModifiers modifiers) {
  GString *text = g_string_new(modifiers ? "" : "none");
  for (guint bit = 0; fg_modifier_names[bit].name; bit++)
    if (modifiers & 1U << bit)
      g_string_append_printf(text, "%s%s", text->len ? "+" : "", fg_modifier_names[bit].name);
  return g_string_free(text, FALSE);
}

char *fg_modifiers_to_label(FgModifiers modifiers) {
  GString *label = g_string_new(modifiers ? "" : _("None"));
  for (guint bit = 0; fg_modifier_names[bit].name; bit++)
    if (modifiers & 1U << bit)
      g_string_append_printf(label, "%s%s", label->len ? "+" : "", _(fg_modifier_names[bit].label));
  return g_string_free(label, FALSE);
}

gboolean fg_modifiers_from_text(const char *text, FgModifiers *modifiers) {
  g_auto(GStrv) names = g_strsplit(text, "+", -1);
  *modifiers = 0;
  for (char **name = names; *name; name++) {
    uint32_t bit =
        fg_choice_index(fg_modifier_names, fg_name_equal(g_strstrip(*name), "ctrl") ? "control" : *name);
    if (bit != FG_NONE)
      *modifiers |= 1U << bit;
    else if (!fg_name_equal(*name, "none"))
      return FALSE;
  }
  return TRUE;
}
