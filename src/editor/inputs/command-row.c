#include "editor/inputs/command-row.h"

#include "editor/fields/add-label.h"
#include "editor/fields/choice-field.h"
#include "editor/fields/problem-note.h"
#include "editor/fields/text-field.h"
#include "editor/fields/views.h"
#include "editor/inputs/input-edits.h"
#include "editor/widgets.h"
#include "model/fields.h"
#include "model/rename.h"

#include <glib/gi18n-lib.h>

struct _FgCommandRow {
  GtkBox parent_instance;
  FgDocument *document;
  FgId id;
  FgId renaming;   /* the command or argument whose field holds a name that is not stored */
  GError *refusal; /* why not, once it was tried */
  FgControl *name, *description, *privilege;
  GtkWidget *cells, *arguments, *add_argument, *uses, *remove;
  FgProblemNote *note;
};

G_DEFINE_FINAL_TYPE(FgCommandRow, fg_command_row, GTK_TYPE_BOX)

static FgCommand *get_command(FgCommandRow *self) {
  return fg_records_find(fg_document_get_project(self->document)->commands, self->id);
}

/* The command, or the argument on whose line `part` is. */
static gpointer get_record(FgCommandRow *self, gpointer part) {
  FgCommand *command = get_command(self);
  if (!command || part == self->name)
    return command;
  return fg_records_find(command->arguments, fg_view_get_id(gtk_widget_get_parent(part)));
}

static void on_name_edited(FgCommandRow *self, FgControl *field) {
  self->renaming = ((FgRecord *)get_record(self, field))->id;
}

/* Not at each keystroke: a name on the way might be one that something else already uses. */
static void on_name_finished(FgCommandRow *self, FgControl *field) {
  const FgRecord *record = get_record(self, field);
  if (!record || record->id != self->renaming)
    return;
  g_autofree char *old = g_strdup(fg_record_name(record));
  g_clear_error(&self->refusal);
  if (!fg_project_rename(fg_document_get_project(self->document), record->id, fg_control_get_value(field),
                         &self->refusal)) {
    fg_command_row_refresh(self);
    return;
  }
  self->renaming = 0;
  fg_document_commit(self->document, NULL, _("Rename %s"), old);
}

static void on_edited(FgCommandRow *self, FgControl *field) {
  FgCommand *command = get_command(self);
  const char *value = fg_control_get_value(field);
  if (field == self->description)
    fg_set_text(&command->description, value);
  else if (field == self->privilege)
    command->privilege = fg_choice_index(fg_privileges, value);
  else
    ((FgCommandArgument *)get_record(self, field))->type = fg_choice_index(fg_argument_types, value);
  fg_document_commit(self->document, fg_control_get_merge_key(field), _("Change %s"), command->name);
}

static void append_argument(FgCommandRow *self) {
  FgCommand *command = get_command(self);
  FgId id = fg_command_add_argument(fg_document_get_project(self->document), command)->record.id;
  fg_document_commit(self->document, NULL, _("Add an Argument to %s"), command->name);
  fg_view_focus(fg_views_find(self->arguments, id));
}

static void remove_argument(FgCommandRow *self, GtkButton *button) {
  gtk_widget_grab_focus(self->add_argument);
  fg_widget_activate_for(self, "win.delete", ((FgRecord *)get_record(self, button))->id);
}

/* A line is a name, a type and a button. */
static GtkWidget *new_argument_line(gpointer row, FgId id) {
  GtkBox *line = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *name = g_object_new(FG_TYPE_TEXT_FIELD, NULL);
  GtkWidget *type = g_object_new(FG_TYPE_CHOICE_FIELD, "width-request", 150, "hexpand", FALSE, NULL);
  GtkWidget *remove = g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "has-frame", FALSE,
                                   "tooltip-text", _("Remove Argument"), NULL);
  fg_choice_field_offer(FG_CHOICE_FIELD(type), fg_options_of_choices, fg_argument_types, NULL);
  g_signal_connect_swapped(name, "edited", G_CALLBACK(on_name_edited), row);
  g_signal_connect_swapped(name, "finished", G_CALLBACK(on_name_finished), row);
  g_signal_connect_swapped(type, "edited", G_CALLBACK(on_edited), row);
  g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_argument), row);
  gtk_box_append(line, name);
  gtk_box_append(line, type);
  gtk_box_append(line, remove);
  return GTK_WIDGET(line);
}

static void refresh_name(FgCommandRow *self, FgControl *field, gconstpointer record) {
  gboolean is_pending = ((const FgRecord *)record)->id == self->renaming;
  if (!is_pending)
    fg_control_set_value(field, fg_record_name(record));
  fg_view_set_class(field, "has-error", is_pending && self->refusal);
}

static void refresh_argument(FgCommandRow *self, const FgCommand *command,
                             const FgCommandArgument *argument) {
  GtkWidget *name = gtk_widget_get_first_child(fg_views_find(self->arguments, argument->record.id));
  GtkWidget *type = gtk_widget_get_next_sibling(name);
  refresh_name(self, FG_CONTROL(name), argument);
  fg_control_set_value(FG_CONTROL(type), fg_argument_types[argument->type].name);
  fg_control_set_name(FG_CONTROL(name), _("Name of argument %s of %s"), argument->name, command->name);
  fg_control_set_name(FG_CONTROL(type), _("Type of argument %s of %s"), argument->name, command->name);
  fg_view_name(gtk_widget_get_next_sibling(type), _("Remove argument %s of %s"), argument->name,
               command->name);
}

static void refresh_problem(FgCommandRow *self, const FgCommand *command) {
  const GPtrArray *problems = fg_document_get_problems(self->document);
  const FgProblem *problem = fg_problem_at(problems, (FgSpot){.record = self->id});
  FG_EACH (FgRecord, argument, command->arguments)
    problem = problem ? problem : fg_problem_at(problems, (FgSpot){.record = argument->id});
  if (self->renaming != self->id && !fg_records_find(command->arguments, self->renaming))
    g_clear_error(&self->refusal);
  if (self->refusal)
    fg_problem_note_show_error(self->note, self->refusal);
  else
    fg_problem_note_show(self->note, problem);
  fg_view_mark(self, problem);
}

void fg_command_row_refresh(FgCommandRow *self) {
  const FgCommand *command = get_command(self);
  refresh_name(self, self->name, command);
  fg_control_set_value(self->description, command->description);
  fg_control_set_value(self->privilege, fg_privileges[command->privilege].name);
  fg_control_set_name(self->name, _("Name of command %s"), command->name);
  fg_control_set_name(self->description, _("Description of command %s"), command->name);
  fg_control_set_name(self->privilege, _("Privilege of %s"), command->name);
  fg_view_name(self->add_argument, _("Add an argument to %s"), command->name);
  fg_view_name(self->uses, _("Find uses of command %s"), command->name);
  fg_view_name(self->remove, _("Delete command %s"), command->name);

  fg_views_follow(self->arguments, command->arguments, new_argument_line, self);
  FG_EACH (FgCommandArgument, argument, command->arguments)
    refresh_argument(self, command, argument);
  refresh_problem(self, command);
}

GtkWidget *fg_command_row_new(FgDocument *document, FgId id, GtkWidget *headings) {
  FgCommandRow *self = g_object_new(FG_TYPE_COMMAND_ROW, NULL);
  self->document = document;
  self->id = id;
  fg_choice_field_offer(FG_CHOICE_FIELD(self->privilege), fg_options_of_choices, fg_privileges, NULL);
  fg_text_field_set_placeholder(FG_TEXT_FIELD(self->description), _("What it does"));
  fg_view_set_action(self->uses, "win.find-uses", id);
  fg_view_set_action(self->remove, "inputs.delete", id);
  fg_view_line_up(self->cells, headings);
  return GTK_WIDGET(self);
}

static void finalize(GObject *object) {
  g_clear_error(&FG_COMMAND_ROW(object)->refusal);
  G_OBJECT_CLASS(fg_command_row_parent_class)->finalize(object);
}

static void fg_command_row_class_init(FgCommandRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  g_type_ensure(FG_TYPE_CHOICE_FIELD);
  g_type_ensure(FG_TYPE_PROBLEM_NOTE);
  g_type_ensure(FG_TYPE_TEXT_FIELD);
  g_type_ensure(FG_TYPE_ADD_LABEL);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inputs/command-row.ui");
  gtk_widget_class_bind_template_child(widget_class, FgCommandRow, name);
  gtk_widget_class_bind_template_child(widget_class, FgCommandRow, description);
  gtk_widget_class_bind_template_child(widget_class, FgCommandRow, privilege);
  gtk_widget_class_bind_template_child(widget_class, FgCommandRow, cells);
  gtk_widget_class_bind_template_child(widget_class, FgCommandRow, arguments);
  gtk_widget_class_bind_template_child(widget_class, FgCommandRow, add_argument);
  gtk_widget_class_bind_template_child(widget_class, FgCommandRow, remove);
  gtk_widget_class_bind_template_child(widget_class, FgCommandRow, uses);
  gtk_widget_class_bind_template_child(widget_class, FgCommandRow, note);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_name_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_name_finished);
  gtk_widget_class_bind_template_callback(widget_class, append_argument);
}

static void fg_command_row_init(FgCommandRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
