#include "editor/inputs/input-page.h"

#include "editor/fields/add-label.h"
#include "editor/fields/notices.h"
#include "editor/fields/views.h"
#include "editor/inputs/command-row.h"
#include "editor/inputs/input-edits.h"
#include "editor/inputs/input-lines.h"
#include "editor/inputs/input-row.h"
#include "editor/scripts/script-rows.h"

#include <glib/gi18n-lib.h>

struct _FgInputPage {
  AdwBin parent_instance;
  FgDocument *document;
  AdwToastOverlay *toasts;
  GtkWidget *inputs, *script_inputs, *input_headings, *no_inputs, *add_input;
  GtkWidget *commands, *script_commands, *command_headings, *no_commands, *add_command;
  GtkMenuButton *menu;
};

G_DEFINE_FINAL_TYPE(FgInputPage, fg_input_page, ADW_TYPE_BIN)

static GtkWidget *new_input_row(gpointer page, FgId id) {
  FgInputPage *self = page;
  return fg_input_row_view_new(self->document, id, self->input_headings);
}

static GtkWidget *new_command_row(gpointer page, FgId id) {
  FgInputPage *self = page;
  return fg_command_row_new(self->document, id, self->command_headings);
}

static void refresh(FgInputPage *self) {
  const FgProject *project = fg_document_get_project(self->document);
  fg_views_follow(self->inputs, project->inputs, new_input_row, self);
  fg_views_follow(self->commands, project->commands, new_command_row, self);
  FG_EACH_CHILD (row, self->inputs)
    fg_input_row_view_refresh(FG_INPUT_ROW_VIEW(row));
  FG_EACH_CHILD (row, self->commands)
    fg_command_row_refresh(FG_COMMAND_ROW(row));
  gboolean scripts_have_inputs =
      fg_script_rows_show(self->script_inputs, self->input_headings, project, FG_RECORD_INPUT_ROW);
  gboolean scripts_have_commands =
      fg_script_rows_show(self->script_commands, self->command_headings, project, FG_RECORD_COMMAND);
  gtk_widget_set_visible(self->no_inputs, project->inputs->len == 0 && !scripts_have_inputs);
  gtk_widget_set_visible(self->no_commands, project->commands->len == 0 && !scripts_have_commands);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "inputs.copy",
                                project->inputs->len + project->commands->len > 0);
}

/* The rows ask for a check of the whole game, which an edit on another page should not wait for. */
static void refresh_if_shown(FgInputPage *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    refresh(self);
}

static GtkWidget *find_row(FgInputPage *self, FgId record) {
  FG_EACH (FgCommand, command, fg_document_get_project(self->document)->commands)
    if (command->record.id == record || fg_records_find(command->arguments, record))
      return fg_views_find(self->commands, command->record.id);
  return fg_views_find(self->inputs, record);
}

void fg_input_page_reveal(FgInputPage *self, FgId record) {
  refresh(self);
  GtkWidget *row = find_row(self, record);
  if (!row)
    return;
  fg_view_focus(row);
  fg_view_scroll_to(row);
}

static void append_input(GtkWidget *widget, const char *action, GVariant *unused) {
  FgInputPage *self = FG_INPUT_PAGE(widget);
  FgProject *project = fg_document_get_project(self->document);
  const FgCommand *unsent = NULL;
  FG_EACH (FgCommand, command, project->commands)
    if (!unsent && command->privilege == FG_PRIVILEGE_PLAYER &&
        !fg_input_row_find_sender(project, command->name))
      unsent = command;
  FgId id = fg_input_row_add(project, unsent)->record.id;
  fg_document_commit(self->document, NULL, "%s", _("Add an Input"));
  fg_input_page_reveal(self, id);
}

static void append_command(GtkWidget *widget, const char *action, GVariant *unused) {
  FgInputPage *self = FG_INPUT_PAGE(widget);
  FgId id = fg_command_add(fg_document_get_project(self->document))->record.id;
  fg_document_commit(self->document, NULL, "%s", _("Add a Command"));
  fg_input_page_reveal(self, id);
}

static void delete_row(GtkWidget *widget, const char *action, GVariant *id) {
  FgInputPage *self = FG_INPUT_PAGE(widget);
  GtkWidget *row = find_row(self, g_variant_get_int64(id));
  gboolean is_command = FG_IS_COMMAND_ROW(row);
  fg_view_pass_focus(row, is_command ? self->add_command : self->add_input);
  if (is_command) {
    gtk_widget_activate_action_variant(widget, "win.delete", id);
    return;
  }
  fg_project_remove(fg_document_get_project(self->document), g_variant_get_int64(id));
  fg_document_commit(self->document, NULL, "%s", _("Delete an Input"));
  fg_notice_offer_undo(self->toasts, self->document, "%s", _("Input deleted"));
}

static void copy(GtkWidget *widget, const char *action, GVariant *unused) {
  FgInputPage *self = FG_INPUT_PAGE(widget);
  g_autofree char *lines = fg_input_lines_write(fg_document_get_project(self->document));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), lines);
  fg_notice_show(self->toasts, "%s", _("Inputs and commands copied"));
}

static void paste_text(gpointer page, const char *text) {
  FgInputPage *self = page;
  FgProject *project = fg_document_get_project(self->document);
  g_autofree char *before = fg_input_lines_write(project);
  g_autoptr(GError) error = NULL;
  if (!fg_input_lines_read(project, text, &error)) {
    fg_notice_show(self->toasts, _("Nothing was pasted. %s"), error->message);
    return;
  }
  g_autofree char *after = fg_input_lines_write(project);
  fg_document_commit(self->document, NULL, "%s", _("Paste Inputs"));
  if (g_str_equal(before, after))
    fg_notice_show(self->toasts, "%s", _("The table already has all of those lines"));
  else
    fg_notice_offer_undo(self->toasts, self->document, "%s", _("Lines pasted"));
}

static void paste(GtkWidget *widget, const char *action, GVariant *unused) {
  fg_clipboard_read(widget, paste_text);
}

GtkWidget *fg_input_page_new(FgDocument *document) {
  FgInputPage *self = g_object_new(FG_TYPE_INPUT_PAGE, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(refresh_if_shown), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

static void finalize(GObject *object) {
  g_object_unref(FG_INPUT_PAGE(object)->document);
  G_OBJECT_CLASS(fg_input_page_parent_class)->finalize(object);
}

static void install_actions(GtkWidgetClass *widget_class) {
  gtk_widget_class_install_action(widget_class, "inputs.add-input", NULL, append_input);
  gtk_widget_class_install_action(widget_class, "inputs.add-command", NULL, append_command);
  gtk_widget_class_install_action(widget_class, "inputs.delete", "x", delete_row);
  gtk_widget_class_install_action(widget_class, "inputs.copy", NULL, copy);
  gtk_widget_class_install_action(widget_class, "inputs.paste", NULL, paste);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "inputs.copy", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "inputs.paste", NULL);
}

static void fg_input_page_class_init(FgInputPageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  install_actions(widget_class);
  g_type_ensure(FG_TYPE_ADD_LABEL);
  gtk_widget_class_set_template_from_resource(widget_class, FG_RESOURCES "/inputs/input-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FgInputPage, toasts);
  gtk_widget_class_bind_template_child(widget_class, FgInputPage, inputs);
  gtk_widget_class_bind_template_child(widget_class, FgInputPage, input_headings);
  gtk_widget_class_bind_template_child(widget_class, FgInputPage, no_inputs);
  gtk_widget_class_bind_template_child(widget_class, FgInputPage, add_input);
  gtk_widget_class_bind_template_child(widget_class, FgInputPage, commands);
  gtk_widget_class_bind_template_child(widget_class, FgInputPage, script_inputs);
  gtk_widget_class_bind_template_child(widget_class, FgInputPage, script_commands);
  gtk_widget_class_bind_template_child(widget_class, FgInputPage, command_headings);
  gtk_widget_class_bind_template_child(widget_class, FgInputPage, no_commands);
  gtk_widget_class_bind_template_child(widget_class, FgInputPage, add_command);
  gtk_widget_class_bind_template_child(widget_class, FgInputPage, menu);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
}

static void fg_input_page_init(FgInputPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fg_view_name(self->add_input, "%s", _("Add an input"));
  fg_view_name(self->add_command, "%s", _("Add a command"));
  fg_view_name(self->menu, "%s", _("Copy or paste inputs"));
}
