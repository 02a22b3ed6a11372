#include "editor/inputs/input-row.h"

#include "editor/fields/choice-field.h"
#include "editor/fields/problem-note.h"
#include "editor/fields/text-field.h"
#include "editor/fields/views.h"
#include "editor/inputs/input-edits.h"
#include "editor/inputs/key-field.h"
#include "model/script.h"

#include <glib/gi18n-lib.h>

struct _FgInputRowView {
  GtkBox parent_instance;
  FgDocument *document;
  FgId id;
  FgControl *description, *key, *event, *modifiers, *command, *player;
  GtkWidget *cells, *remove, *footer, *declare;
  FgProblemNote *note;
};

G_DEFINE_FINAL_TYPE(FgInputRowView, fg_input_row_view, GTK_TYPE_BOX)

static FgInputRow *get_row(FgInputRowView *self) {
  return fg_records_find(fg_document_get_project(self->document)->inputs, self->id);
}

static void refresh_names(FgInputRowView *self, const FgInputRow *row) {
  const char *title = *row->description ? row->description : *row->command ? row->command : _("new input");
  fg_control_set_name(self->description, _("Description of %s"), title);
  fg_control_set_name(self->key, _("Key of %s"), title);
  fg_control_set_name(self->event, _("Event of %s"), title);
  fg_control_set_name(self->modifiers, _("Modifiers of %s"), title);
  fg_control_set_name(self->command, _("Command of %s"), title);
  fg_control_set_name(self->player, _("Player of %s"), title);
  fg_view_name(self->remove, _("Delete input %s"), title);
}

static void refresh_problem(FgInputRowView *self, const FgInputRow *row) {
  const FgProblem *problem =
      fg_problem_at(fg_document_get_problems(self->document), (FgSpot){.record = self->id});
  gboolean can_declare = fg_command_can_declare(fg_document_get_project(self->document), row->command);
  g_autofree char *name = fg_command_text_get_name(row->command);
  g_autofree char *label = g_strdup_printf(_("Declare “%s”"), name);
  gtk_button_set_label(GTK_BUTTON(self->declare), label);
  gtk_widget_set_visible(self->declare, can_declare);
  gtk_widget_set_visible(self->footer, problem || can_declare);
  fg_problem_note_show(self->note, problem);
  fg_view_mark(self, problem);
}

void fg_input_row_view_refresh(FgInputRowView *self) {
  const FgInputRow *row = get_row(self);
  g_autofree char *modifiers = fg_modifiers_to_text(row->modifiers);
  g_autofree char *player = g_strdup_printf("%d", row->player);
  fg_control_set_value(self->description, row->description);
  fg_control_set_value(self->key, row->key);
  fg_control_set_value(self->event, fg_key_events[row->event].name);
  fg_control_set_value(self->modifiers, modifiers);
  fg_control_set_value(self->command, row->command);
  fg_control_set_value(self->player, player);
  refresh_names(self, row);
  refresh_problem(self, row);
}

static void on_edited(FgInputRowView *self, FgControl *cell) {
  FgInputRow *row = get_row(self);
  const char *value = fg_control_get_value(cell);
  if (cell == self->description)
    fg_set_text(&row->description, value);
  else if (cell == self->key)
    fg_key_field_write(FG_KEY_FIELD(cell), row);
  else if (cell == self->event)
    row->event = fg_choice_index(fg_key_events, value);
  else if (cell == self->modifiers)
    fg_modifiers_from_text(value, &row->modifiers);
  else if (cell == self->command)
    fg_set_text(&row->command, value);
  else
    row->player = (int)g_ascii_strtoll(value, NULL, 10);
  fg_document_commit(self->document, fg_control_get_merge_key(cell), "%s", _("Change an Input"));
}

static void declare_command(FgInputRowView *self) {
  const FgInputRow *row = get_row(self);
  FgProject *project = fg_document_get_project(self->document);
  if (fg_command_can_declare(project, row->command))
    fg_command_declare(project, row->command, row->description);
  fg_view_focus(GTK_WIDGET(self->command));
  fg_document_commit(self->document, NULL, "%s", _("Declare a Command"));
}

static GPtrArray *list_modifiers(gpointer unused, const char *query) {
  GPtrArray *options = fg_options_new();
  for (guint set = 0; set <= (FG_MODIFIER_SHIFT | FG_MODIFIER_CONTROL | FG_MODIFIER_ALT); set++) {
    g_autofree char *value = fg_modifiers_to_text(set);
    g_autofree char *label = fg_modifiers_to_label(set);
    fg_options_add(options, value, label, NULL, NULL);
  }
  return options;
}

static GPtrArray *list_players(gpointer unused, const char *query) {
  GPtrArray *options = fg_options_new();
  for (int player = 1; player <= FG_MAX_LOCAL_PLAYERS; player++) {
    g_autofree char *number = g_strdup_printf("%d", player);
    fg_options_add(options, number, number, NULL, NULL);
  }
  return options;
}

static GPtrArray *list_commands(gpointer document, const char *query) {
  GPtrArray *options = fg_options_new();
  g_autoptr(GPtrArray) commands = fg_project_commands(fg_document_get_project(document));
  FG_EACH (FgCommand, command, commands) {
    g_autofree char *text = fg_command_text_new(command);
    if (command->privilege == FG_PRIVILEGE_PLAYER)
      fg_options_add(options, text, command->name, command->description, NULL);
  }
  return options;
}

GtkWidget *fg_input_row_view_new(FgDocument *document, FgId id, GtkWidget *headings) {
  FgInputRowView *self = g_object_new(FG_TYPE_INPUT_ROW_VIEW, NULL);
  self->document = document;
  self->id = id;
  fg_choice_field_offer(FG_CHOICE_FIELD(self->event), fg_options_of_choices, fg_key_events, NULL);
  fg_choice_field_offer(FG_CHOICE_FIELD(self->modifiers), list_modifiers, NULL, NULL);
  fg_choice_field_offer(FG_CHOICE_FIELD(self->player), list_players, NULL, NULL);
  fg_text_field_offer(FG_TEXT_FIELD(self->command), FG_TEXT_WHOLE, list_commands, document);
  fg_text_field_set_placeholder(FG_TEXT_FIELD(self->description), _("What it does"));
  fg_text_field_set_placeholder(FG_TEXT_FIELD(self->command), _("Command"));
  fg_view_set_action(self->remove, "inputs.delete", id);
  fg_view_line_up(self->cells, headings);
  return GTK_WIDGET(self);
}

static void fg_input_row_view_class_init(FgInputRowViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(FG_TYPE_CHOICE_FIELD);
  g_type_ensure(FG_TYPE_KEY_FIELD);
  g_type_ensure(FG_TYPE_PROBLEM_NOTE);
  g_type_ensure(FG_TYPE_TEXT_FIELD);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inputs/input-row.ui");
  gtk_widget_class_bind_template_child(widget_class, FgInputRowView, description);
  gtk_widget_class_bind_template_child(widget_class, FgInputRowView, key);
  gtk_widget_class_bind_template_child(widget_class, FgInputRowView, event);
  gtk_widget_class_bind_template_child(widget_class, FgInputRowView, modifiers);
  gtk_widget_class_bind_template_child(widget_class, FgInputRowView, command);
  gtk_widget_class_bind_template_child(widget_class, FgInputRowView, player);
  gtk_widget_class_bind_template_child(widget_class, FgInputRowView, cells);
  gtk_widget_class_bind_template_child(widget_class, FgInputRowView, remove);
  gtk_widget_class_bind_template_child(widget_class, FgInputRowView, footer);
  gtk_widget_class_bind_template_child(widget_class, FgInputRowView, declare);
  gtk_widget_class_bind_template_child(widget_class, FgInputRowView, note);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
  gtk_widget_class_bind_template_callback(widget_class, declare_command);
}

static void fg_input_row_view_init(FgInputRowView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
